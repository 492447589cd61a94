#include "diagnosis/context.hpp"

#include "diagnosis/wording.hpp"
#include "mutation/obstacles.hpp"

#include <algorithm>

#include "platform/system.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {

DiagnosisContext::DiagnosisContext(const Evidence& evidence)
    : Evidence(evidence),
      suite(tester.problem.tests(tester.style)),
      source{code_of(tester.program)} {}

const TestCase* DiagnosisContext::failed_test() const {
  if (!failure) return nullptr;
  return find_by(suite, &TestCase::name, failure->test.value_or(failure->shrunk_from.value_or("")));
}

bool DiagnosisContext::has_small_failure() const {
  constexpr std::uint64_t kSmallNumber = 200;
  if (!failure) return false;
  if (const TestCase* const test = failed_test(); test != nullptr && failure->test)
    return test->is_small;
  // A short input can still ask for much work, by the sizes on its first line.
  const std::string_view input = failure->input;
  return input.size() <= kShortInput &&
         !has_number_above(input.substr(0, input.find('\n')), kSmallNumber);
}

std::vector<const TestCase*> DiagnosisContext::quick_tests() const {
  constexpr std::int64_t kQuickMs = 20;
  std::vector<const TestCase*> tests;
  std::vector<std::pair<std::size_t, const TestCase*>> small;  // by the input's length
  for (const TestCase& test : own_inputs) tests.push_back(&test);
  for (const TestCase& test : suite) {
    if (test.is_sample) tests.push_back(&test);
    if (!test.is_sample && test.is_small) small.emplace_back(test.make_input().size(), &test);
  }
  std::sort(small.begin(), small.end());
  for (std::size_t turn = 0; turn < small.size(); ++turn)
    tests.push_back(small[turn % 2 == 0 ? small.size() - 1 - turn / 2 : turn / 2].second);
  for (std::size_t index = suite.size(); index-- > 0;) {
    const auto time = passed.find(suite[index].name);
    if (!suite[index].is_small && time != passed.end() && time->second <= kQuickMs)
      tests.push_back(&suite[index]);
  }
  return tests;
}

bool DiagnosisContext::may_run_changed_copies() const {
  const std::lock_guard lock(seeking_obstacle_);
  if (!may_run_changed_copies_) {
    std::optional<Text> obstacle;
    if (failure) {
      obstacle = why_no_changed_copies(tester, failure->input, failure->result);
    } else if (!suite.empty()) {
      const std::string input = suite.front().make_input();
      obstacle = why_no_changed_copies(tester, input, tester.test(input));
    }
    if (obstacle) remark(no_change_was_tried(*obstacle));
    may_run_changed_copies_ = !obstacle;
  }
  return *may_run_changed_copies_;
}

std::optional<Path> DiagnosisContext::tool(std::string_view name, std::string_view package,
                                           const Phrase& loss) const {
  std::optional<Path> path = tester.program.runner().find_tool(name);
  if (!path && !kIsWindows) remark(say(loss, package));
  return path;
}

void DiagnosisContext::remark(const Text& text) const {
  const std::lock_guard lock(mutex_);
  const auto is_same = [&](const Text& other) {
    return other.in(Language::english) == text.in(Language::english);
  };
  if (!any_in(remarks_, is_same)) remarks_.push_back(text);
}

std::vector<Text> DiagnosisContext::remarks() const {
  const std::lock_guard lock(mutex_);
  return remarks_;
}

}  // namespace plegma
