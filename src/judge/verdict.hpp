// What happened when a program was given one input.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "text/message.hpp"

namespace plegma {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  skipped
};

/// The same in every language.
constexpr std::string_view code_of(Verdict verdict) {
  constexpr std::array<std::string_view, 7> kCodes{"AC",  "WA", "TLE",    "MLE",
                                                   "OLE", "RE", "SKIPPED"};
  return kCodes[static_cast<std::size_t>(verdict)];
}

struct TestResult {
  static constexpr std::size_t kKeptOutput = 1 << 16;

  Verdict verdict = Verdict::skipped;
  Text message{};
  std::int64_t time_ms = 0;
  std::int64_t memory_kb = 0;
  std::string output{};  // its first kKeptOutput bytes, if it failed
  std::string errors{};

  bool failed() const { return verdict != Verdict::accepted && verdict != Verdict::skipped; }
};

}  // namespace plegma
