// How a class fares on each test.
#pragma once

#include <map>

#include "classroom/class_results.hpp"

namespace plegma {

struct TestFailures {
  std::string test;
  int runs = 0;
  std::map<std::string, int> by_verdict{};

  int failures() const {
    int sum = 0;
    for (const auto& [verdict, count] : by_verdict) sum += count;
    return sum;
  }
};

/// Of the tests of one problem that anyone fails, the most failed first.
std::vector<TestFailures> failures_by_test(const ClassResults& results, std::size_t problem);

/// Names a test, or a few, that nearly everyone fails who passes the rest. That is what a malformed
/// test or a wrong answer looks like.
std::optional<Text> doubt_about_tests(const ClassResults& results, std::size_t problem);

}  // namespace plegma
