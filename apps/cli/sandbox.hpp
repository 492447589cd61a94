// The runner for students' code: in a sandbox, unless the user has turned that off.
#pragma once

#include "platform/local_runner.hpp"

namespace plegma::cli {

/// Throws Error, with the remedy, if there is no sandbox here.
std::unique_ptr<Runner> runner_for_students(const Runner& outside, const std::vector<Path>& secrets,
                                            bool is_trusted);

}  // namespace plegma::cli
