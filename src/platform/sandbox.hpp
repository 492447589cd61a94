// A runner for programs that are not trusted. docs/grading.md says what it promises.
#pragma once

#include "platform/runner.hpp"
#include "util/error.hpp"

namespace plegma {

class NoSandbox : public Error {
 public:
  using Error::Error;
};

/// `outside` finds the tools. The `secrets` stay hidden even if they lie among the system's files.
/// Throws NoSandbox if this machine has none that works.
std::unique_ptr<Runner> sandboxed_runner(const Runner& outside, const std::vector<Path>& secrets);

Text remedy_for(const NoSandbox& failure);

}  // namespace plegma
