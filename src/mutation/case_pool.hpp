// The small inputs on which a program and its changed copies are tried, each with its answer. A
// diagnosis and `verify` both keep theirs here, and judge every output through it.
#pragma once

#include <deque>

#include "model/generator.hpp"
#include "mutation/mutants.hpp"

namespace plegma {

constexpr std::size_t kShortInput = 4'000;  // bytes

/// The test's input, if it is short and no method is likely to be slow on it.
inline std::optional<std::string> short_input_of(const TestCase& test) {
  if (!test.is_small && !test.is_sample && !test.stored) return std::nullopt;
  std::string input = test.make_input();
  return input.size() <= kShortInput ? std::optional(std::move(input)) : std::nullopt;
}

struct Case {
  std::string input;
  std::string answer;    // one right output
  const TestCase* test;  // null unless the input is a test's
  bool is_generated = false;
  int milliseconds = 0;                // that a changed copy gets
  std::optional<TestResult> result{};  // of the program as it is, once that is known
  std::optional<bool> is_legal{};      // once that has been asked
  Checker checker{};                   // made on first use
  std::map<std::string, std::optional<Text>, std::less<>> objections{};  // by output

  Job job(std::vector<std::size_t> edits = {}) const {
    return {&input, milliseconds, 2 * answer.size() + 1'000, std::move(edits)};
  }
};

using Cases = std::vector<Case*>;

/// A case stays where it is for as long as the pool lives. The time that a problem's own programs
/// take is spent from the deadline.
class CasePool {
 public:
  /// A coach's checker is a process for each output, and a search has thousands of outputs that are
  /// plainly wrong. So an output that does not read like the answer is `rationed`: after the first
  /// hundred or so, it is taken as wrong without asking.
  enum class Asking { always, rationed };

  CasePool(const Tester& tester, Deadline& deadline, int threads)
      : tester_(tester), deadline_(deadline), threads_(threads) {}

  /// The case with this input, which is made if it is new. With no `answer`, the problem gives it.
  Case& add(std::string input, const TestCase* test, std::optional<std::string> answer = {});
  Case& add(const TestCase& test) { return add(test.make_input(), &test); }
  bool has(std::string_view input) const { return by_input_.contains(input); }

  /// Small legal inputs from the problem's generator, from this index on. There are fewer than
  /// `most` if the problem has no more, or if its programs are too slow to make them in `seconds`.
  Cases generated(std::size_t from, std::size_t most, double seconds);

  /// The generator's inputs for the next `count` seeds, of sizes up to about `largest`. Those that
  /// the pool has already are left out, and the rest are not yet known to be legal.
  std::vector<std::string> new_inputs(std::size_t count, std::uint64_t largest);

  /// Whether the validator accepts the input, and an answer to it is known.
  bool is_legal(Case& each);

  /// Nothing if the output is right.
  std::optional<Text> objection_to(Case& each, std::string_view output, Asking asking);
  bool passes(Case& each, const JobResult& result, Asking asking);

 private:
  /// Nothing if the input is long or illegal. For any thread.
  std::optional<std::string> answer_if_usable(const std::string& input) const;
  void generate_more();

  /// Plegma's own code takes no time worth counting, so only another program's is spent.
  template <class Work>
  auto timed(Part part, Work work);

  const Tester& tester_;
  Deadline& deadline_;
  int threads_;
  std::deque<Case> cases_;
  std::map<std::string_view, Case*> by_input_;
  std::optional<Generator> generator_ =
      tester_.problem.lack_of(Part::solution) ? std::nullopt : tester_.problem.generator();
  Cases generated_;
  std::uint64_t seeds_used_ = 0;
  int near_misses_left_ = 120;  // outputs with as many words as the answer
  int other_misses_left_ = 16;
};

}  // namespace plegma
