// What a problem has not stated, so that Plegma works from a guess or a default in its place.
#pragma once

#include <string_view>

#include "util/message.hpp"

namespace plegma {

/// The parts of a problem that are only assumed. A reader sets them, and each has its consequence:
///
///   comparison   An output passes if it differs only in digits or letter case, with a note. Any
///                other difference fails, with a note that several answers may be right.
///   inputs       A generated input may be illegal. It fails no problem, and it cannot rule out an
///                edit that the real tests confirm.
///   interactor   There is none, so a program is judged only while it says what a sample does.
///   points       The subtasks share them equally. A score that is not full, and an export, say so.
///   the limits   A verdict or an export that rests on one says that it is a default.
///
/// A folder with a setting that affects a score, and that Plegma does not know, is not opened at
/// all.
struct Assumed {
  bool comparison = false;
  bool inputs = false;
  bool time_limit = false;
  bool memory_limit = false;
  bool interactor = false;
  bool points = false;
};

/// An assumption on which a result rests, in words for whoever reads that result.
struct Assumption {
  std::string_view part;  // the same in every language and release
  Text message;
};

namespace assumed_part {
constexpr std::string_view kComparison = "compare";
constexpr std::string_view kInputs = "input";
constexpr std::string_view kInteractor = "interactor";
constexpr std::string_view kPoints = "subtasks";
constexpr std::string_view kTimeLimit = "time_limit";
constexpr std::string_view kMemoryLimit = "memory_limit";
}  // namespace assumed_part

Assumption assumed_points();
Assumption assumed_time_limit(double seconds);
Assumption assumed_memory_limit(int memory_mb);

}  // namespace plegma
