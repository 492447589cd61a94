// How the program does on the first cases, before any edit is tried.
#pragma once

#include "mutation/edit_ranking.hpp"
#include "mutation/failing_program.hpp"

namespace plegma {

struct SortedCases {
  Cases failing;              // those that are best for screening edits come first
  std::vector<Check> checks;  // passing and failing ones in turn
  std::optional<std::int64_t> usual_microseconds;  // of the runs that ended, if the probe tells
};

/// Runs the program as it is on some cases.
using RunCases = std::function<std::vector<JobResult>(std::span<Case* const>)>;

/// Sets each case's time too. A case on which the program is slow is left out, unless no other
/// fails.
SortedCases sort_cases(const FailingProgram& program, std::span<Case* const> cases,
                       const RunCases& run);

}  // namespace plegma
