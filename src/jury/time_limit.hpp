// The time limit of a package that states none, as Kattis finds it.
#pragma once

#include "jury/folder_problem.hpp"

namespace plegma {

/// Times every accepted submission that runs here on every test, and applies the rule to the
/// slowest. Nothing if none runs. The result is cached, so that verdicts do not drift.
std::optional<double> measure_time_limit(const FolderProblem& problem, const Jury& jury,
                                         const TimeRule& rule, const Cache& cache,
                                         const std::function<void(const std::string&)>& progress);

}  // namespace plegma
