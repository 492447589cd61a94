// The verdict that follows from the way a run ended, before its output is looked at.
#pragma once

#include <optional>

#include "judge/runner.hpp"
#include "judge/verdict.hpp"
#include "problem/problem.hpp"

namespace plegma {

/// Nothing if the run ended well. A run that was stopped as unwanted is `skipped`.
std::optional<TestResult> judge_ending(const RunResult& run, const Resources& limits);

/// Whether this is what a loader, a compiler or Java says when it is refused address space.
bool shows_lack_of_address_space(std::string_view errors);

}  // namespace plegma
