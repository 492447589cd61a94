// Where a wrong output parts from a right answer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/tester.hpp"

namespace plegma {

/// Places are offsets. The first is the one to mark. A second is the next difference, which is what
/// matters when the first is only a count.
struct Comparison {
  std::string answer;
  std::vector<std::size_t> in_output;  // none unless the verdict is a wrong answer
  std::vector<std::size_t> in_answer;  // none if the output need not be like the answer
};

Comparison compare(const Tester& tester, std::string_view input, const TestResult& result);

}  // namespace plegma
