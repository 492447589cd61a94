// The verdict that follows from the way a run ended, before its output is looked at.
#pragma once

#include <optional>

#include "judge/verdict.hpp"
#include "model/problem.hpp"
#include "platform/runner.hpp"

namespace plegma {

/// Nothing if the run ended well. A run that was stopped as cancelled is `skipped`.
std::optional<TestResult> judge_ending(const RunResult& run, const Resources& limits);

}  // namespace plegma
