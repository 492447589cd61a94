// Results as JSON. docs/judging.md lists the keys, which are a promise to every later release.
// It is all ASCII, so that nothing which a program wrote can reach a terminal unescaped.
#pragma once

#include <optional>
#include <string>

#include "judge/failure_search.hpp"
#include "judge/grading.hpp"

namespace plegma {

/// What every report says of the program itself.
struct ProgramNotes {
  std::vector<Finding> findings;
  std::optional<Text> hint;
  std::optional<int> next_hint{};  // the number of the problem's hint to start from
};

/// A grade on only some of the tests has no score.
std::string grade_json(const Tester& tester, const Grade& grade, bool is_scored,
                       const ProgramNotes& notes, Language language);

std::string search_json(const Tester& tester, const SearchResult& search, std::uint64_t seed,
                        const ProgramNotes& notes, Language language);

/// `inputs` are those of the `tests`.
std::string runs_json(const Tester& tester, const std::vector<std::string>& inputs,
                      const std::vector<GradedTest>& tests, const ProgramNotes& notes,
                      Language language);

}  // namespace plegma
