// A verdict says what happened to a program. A finding says why, in the program's own code.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/line_edit.hpp"
#include "util/message.hpp"

namespace plegma {

struct Finding {
  std::string_view code;  // the same in every language and release
  Text message;
  std::optional<int> line{};  // in the student's own file, from 1
  std::optional<std::string> test{};
  int column = 0;               // in bytes, from 1; 0 if it is not known
  std::string quotation{};      // a tool's own words, safe to print
  bool is_incidental = false;   // a real fault, that does not explain the failure
  bool is_exponential = false;  // a slow method that explodes even on a small input
  /// What two students with this mistake have in common, where the code alone is too broad: the
  /// edit, or the known bug. It has no full stop.
  Text gist{};
  std::optional<LineEdit> edit{};  // only if the program was seen to pass with it
};

/// docs/diagnosis.md says what each means.
namespace code {
constexpr std::string_view kOutOfBounds = "out-of-bounds";
constexpr std::string_view kBadPointer = "bad-pointer";
constexpr std::string_view kUninitialised = "uninitialised";
constexpr std::string_view kOverflow = "overflow";
constexpr std::string_view kDivisionByZero = "division-by-zero";
constexpr std::string_view kMissingReturn = "missing-return";
constexpr std::string_view kException = "exception";
constexpr std::string_view kEndlessRecursion = "endless-recursion";
constexpr std::string_view kEndlessLoop = "endless-loop";
constexpr std::string_view kTooSlow = "too-slow";
constexpr std::string_view kSlowIo = "slow-io";
constexpr std::string_view kTooMuchMemory = "too-much-memory";
constexpr std::string_view kExtraOutput = "extra-output";
constexpr std::string_view kOutputForm = "output-form";
constexpr std::string_view kKnownBug = "known-slip";
constexpr std::string_view kWrongLogic = "wrong-logic";
constexpr std::string_view kBadRead = "bad-read";
constexpr std::string_view kLeftoverState = "leftover-state";
constexpr std::string_view kMissingOutput = "missing-output";
constexpr std::string_view kMissingFlush = "missing-flush";
constexpr std::string_view kWrongSignature = "wrong-signature";
constexpr std::string_view kVaries = "answers-vary";
constexpr std::string_view kCompileError = "compile-error";
constexpr std::string_view kWarning = "warning";
constexpr std::string_view kNotPortable = "not-portable";
constexpr std::string_view kAdapted = "adapted";
}  // namespace code

}  // namespace plegma
