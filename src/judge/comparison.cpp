#include "judge/comparison.hpp"

#include <algorithm>

#include "problem/in_memory.hpp"

namespace plegma {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n";

/// Moves `at` past the next word. At the end that is empty, and lies at the end.
std::string_view next_word(std::string_view text, std::size_t& at) {
  const std::size_t start = std::min(text.find_first_not_of(kWhiteSpace, at), text.size());
  at = std::min(text.find_first_of(kWhiteSpace, start), text.size());
  return text.substr(start, at - start);
}

}  // namespace

Comparison compare(const Tester& tester, std::string_view input, const TestResult& result) {
  Comparison comparison{answer_to(tester.problem, input, tester.style), {}, {}};
  if (result.verdict != Verdict::wrong_answer) return comparison;
  if (const std::optional<std::size_t> place =
          tester.problem.locate_mistake(input, result.output)) {
    comparison.in_output = {*place};
    return comparison;
  }
  std::size_t in_output = result.output.starts_with("\uFEFF") ? 3 : 0;
  std::size_t in_answer = 0;
  while (comparison.in_output.size() < 2) {
    const std::string_view given = next_word(result.output, in_output);
    const std::string_view right = next_word(comparison.answer, in_answer);
    if (given != right) {
      comparison.in_output.push_back(in_output - given.size());
      comparison.in_answer.push_back(in_answer - right.size());
    }
    if (given.empty() || right.empty()) break;
  }
  return comparison;
}

}  // namespace plegma
