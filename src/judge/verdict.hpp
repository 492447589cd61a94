// What happened when a program was given one input.
#pragma once

#include <array>
#include <cstdint>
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

  bool failed() const {
    return verdict != Verdict::accepted && verdict != Verdict::skipped &&
           verdict != Verdict::unchecked;
  }
};

}  // namespace plegma
