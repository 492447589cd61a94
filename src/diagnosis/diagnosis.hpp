// Finds out why a program fails, and what might make it fail elsewhere. It only looks: the verdicts
// are settled before it starts. docs/diagnosis.md gives the methods.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/tester.hpp"
#include "languages/reports/fault.hpp"

namespace plegma {

struct Failure {
  std::optional<std::string> test;  // none for a counterexample
  std::string input;
  TestResult result;
  std::optional<std::string> shrunk_from{};  // a test of the suite
  std::optional<Scale> scale{};              // if it is one of the generator's largest inputs
  /// If the program itself ended well, the faults that its checked build saw on this input.
  std::vector<Fault> faults{};
};

/// What judging has shown.
struct Evidence {
  const Tester& tester;
  std::optional<Failure> failure{};
  std::map<std::string, std::int64_t> passed{};  // the tests' names, and their milliseconds
  std::function<void(const Text&)> on_progress = [](const Text&) {};
  int threads = 1;
  std::vector<TestCase> own_inputs{};  // which may have no answers
};

struct Diagnosis {
  std::vector<Finding> findings;  // the likeliest cause first
  std::vector<Text> remarks;      // what could not be tried, and what to install
  /// If no finding explains the failure: that the search for an edit found none, or why it did not
  /// run.
  std::optional<Text> search_note{};
};

/// A step that fails in any way is remarked on, and the rest go on: a score never depends on them.
void attempt(const std::function<void(const Text&)>& remark, const std::function<void()>& step);

/// Any failure of a detector, a tool or the machine becomes a remark.
Diagnosis diagnose(const Evidence& evidence);

}  // namespace plegma
