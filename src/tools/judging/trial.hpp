// One run of a program on one input, and its verdict.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "model/problem.hpp"
#include "tools/judging/program.hpp"

namespace plegma {

enum class Outcome {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  skipped
};

/// AC, WA, TLE, MLE, OLE, RE or SKIPPED, in every language.
std::string_view code_of(Outcome outcome);

struct Trial {
  Outcome outcome = Outcome::skipped;
  std::int64_t time_ms = 0;
  std::int64_t memory_kb = 0;
  Text message;
  std::string output;  // its first kKeptOutput bytes, if it failed
  std::string errors;

  static constexpr std::size_t kKeptOutput = 1 << 16;
  bool failed() const { return outcome != Outcome::accepted && outcome != Outcome::skipped; }
};

/// Everything that stays the same from one trial to the next.
struct Contestant {
  const Problem& problem;
  const Program& program;
  Resources resources;
  std::string_view style;
  std::optional<std::string> io_name;  // the program reads NAME.in and writes NAME.out

  /// Each trial has a folder of its own, so several may run at once.
  Trial attempt(std::string_view input) const;

  /// Advice, if the program passes this failed input when it is written in another style.
  std::optional<Text> style_hint(std::string_view failed_input) const;
};

}  // namespace plegma
