// Groups of tests, as every judge has them in some form, and the subtasks that give their scores.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

struct ScoredGroup {
  SettingPlace place;
  std::string name{};  // may be empty
  /// All of them go with its worst test. If it has none, each test earns its own.
  std::optional<double> points{};
  std::vector<std::size_t> tests{};  // places among the layout's
  std::vector<double> test_points{};
  /// Other groups, without which it earns nothing.
  std::set<std::size_t> dependencies{};
  Arguments validator_arguments{};
};

/// What a partly right test does to a group that depends on its own.
enum class PartlyRight { passes, lowers_score };

/// Gives the layout its subtasks and its validations. If no group has points, a program gets 100
/// for passing every test. Call it once the tests and the validators are there.
void score_by_groups(const std::vector<ScoredGroup>& groups, PartlyRight dependency,
                     Layout& layout);

/// One group in which each of the layout's tests has an equal part of `total`.
ScoredGroup equal_parts(const Layout& layout, double total, SettingPlace place);

/// Marks the tests of a first group that is worth nothing, which is where judges put the samples.
void take_samples_from(const std::vector<ScoredGroup>& groups, Layout& layout);

}  // namespace plegma
