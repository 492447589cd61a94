// Makes a failing input as small as the problem's steps can.
#pragma once

#include <functional>
#include <string>

#include "judge/tester.hpp"

namespace plegma {

struct Counterexample {
  std::string input;
  TestResult result;
  bool fully_shrunk = false;
};

/// Every step keeps the input legal and the verdict the same, and no input is run twice.
/// `on_progress` is called before each try, and may throw to stop.
void shrink(const Tester& tester, Counterexample& example, double seconds,
            const std::function<void(std::size_t bytes)>& on_progress);

}  // namespace plegma
