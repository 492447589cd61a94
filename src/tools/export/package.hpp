// A folder being exported, with a record of what is in it.
// The record is how --force knows an earlier export, and which files the user has added since.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/suite.hpp"
#include "tools/files.hpp"

namespace plegma {

struct ExportedTest {
  std::string name;  // numbered, so that sorting keeps the suite's order
  bool is_sample;
  std::vector<int> subtasks;  // none for a sample
  std::string input;
  std::string answer;
};

class Package {
 public:
  using Progress = std::function<void(std::size_t tests_done, std::size_t tests)>;

  Package(const Problem& exported, std::string_view chosen_style, Path folder, Progress progress)
      : problem(exported),
        style(chosen_style),
        folder_(std::move(folder)),
        progress_(std::move(progress)) {}

  void add(const std::string& path, std::string_view bytes);
  /// A relative symbolic link to a file that is already added.
  void link(const std::string& path, const std::string& original);

  /// Makes the tests one at a time, as some are large.
  void for_each_test(const std::function<void(const ExportedTest&)>& visit) const;

  /// Writes the record. Files that the user added to `earlier`, if it is an export, are kept.
  void finish(const Path& earlier);

  const Problem& problem;
  const std::string_view style;

 private:
  Path folder_;
  Progress progress_;
  std::set<std::string> paths_;
};

bool is_export(const Path& folder);

/// Each fills a package for one kind of judge.
void lay_out_tests(Package& package);
void lay_out_dmoj(Package& package);
void lay_out_kattis(Package& package);

}  // namespace plegma
