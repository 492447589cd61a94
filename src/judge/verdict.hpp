// What happened when a program was given one input.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "util/message.hpp"

namespace plegma {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  skipped,
  unchecked  // it ended well, and nothing can tell whether its output is right
};

/// The same in every language.
constexpr std::string_view code_of(Verdict verdict) {
  constexpr std::array<std::string_view, 8> kCodes{"AC",  "WA", "TLE",     "MLE",
                                                   "OLE", "RE", "SKIPPED", "RAN"};
  return kCodes[static_cast<std::size_t>(verdict)];
}

/// Such a run goes on until the limit, so it is slow to repeat.
constexpr bool is_broken_limit(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
         verdict == Verdict::output_limit;
}

/// What passed between a program and the jury's.
struct Dialogue {
  /// With ← before the jury's lines, → before the program's, and `---` between passes. The
  /// middle of a long one is left out.
  std::string text;
  /// Where the program's last turn starts, if that was rejected: in the text, and in its output.
  std::optional<std::size_t> mistake_in_text{};
  std::optional<std::size_t> mistake_in_output{};
  std::optional<std::string> heard{};  // by the program in its last pass, unless that is huge
  bool is_stuck = false;               // each was waiting for the other
};

struct TestResult {
  static constexpr std::size_t kKeptOutput = 1 << 16;

  Verdict verdict = Verdict::skipped;
  Text message{};
  std::int64_t time_ms = 0;
  std::int64_t memory_kb = 0;
  bool may_be_the_machine = false;  // a limit of the machine's own is named in the message
  std::string output{};             // whole if it is wrong; else its first kKeptOutput bytes
  std::string errors{};             // the end of standard error
  double credit = 0;  // for a wrong answer, the part of the test's points that it still earns
  bool checker_crashed = false;
  std::optional<Text> note{};  // from a checker whose rule is only assumed, on this output
  bool varies = false;         // of two runs on this input, one passed and one failed
  bool is_partly_right = false;
  std::shared_ptr<const Dialogue> dialogue{};  // null unless the problem has a referee

  bool is_stuck() const { return dialogue && dialogue->is_stuck; }
  bool failed() const {
    return verdict != Verdict::accepted && verdict != Verdict::skipped &&
           verdict != Verdict::unchecked;
  }
};

/// Whether the program itself did better in `pass` than in `failure`, on one input. The same output
/// can get two verdicts, as two tests with one input need not be judged alike; and a program that
/// is near a limit may fall on either side of it.
inline bool contradicts(const TestResult& pass, const TestResult& failure) {
  const bool has_same_output = failure.verdict == Verdict::wrong_answer &&
                               failure.output.substr(0, TestResult::kKeptOutput) == pass.output;
  // An interactor may reply at random, and then it is not the program that varies.
  const bool heard_otherwise =
      pass.dialogue && failure.dialogue &&
      !pass.dialogue->heard.value_or("").starts_with(failure.dialogue->heard.value_or(""));
  return failure.failed() && !is_broken_limit(failure.verdict) && !pass.failed() &&
         pass.verdict != Verdict::skipped && !has_same_output && !heard_otherwise;
}

}  // namespace plegma
