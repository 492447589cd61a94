// Makes the tests of a coach's problem, and keeps them in its folder.
#pragma once

#include "verification/verification.hpp"

namespace plegma {

struct NewTest {
  std::string path;  // in the folder, without ".in" or ".ans"
  std::string input;
  std::string answer;
};

struct NewTests {
  std::vector<NewTest> tests;
  std::vector<std::size_t> in_subtask;  // how many each takes, the coach's own apart
  std::size_t for_weak_spots = 0;       // of them, those that catch a changed solution
  std::vector<Text> notes{};
};

/// For each subtask: its smallest inputs, a few random ones, and its largest of every kind. Then
/// the inputs on which a slightly changed solution is wrong, though it passes all of those. None
/// has the input of a test that the problem has, or a path that `is_taken`. Throws Error if the
/// folder lacks a solution, or a sure way to make inputs.
NewTests make_tests(const FolderProblem& problem, std::uint64_t seed,
                    const std::function<bool(const std::string& path)>& is_taken,
                    const VerificationOptions& options);

}  // namespace plegma
