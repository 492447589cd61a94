// The runner for students' code: in bubblewrap, unless the user has turned that off.
#pragma once

#include "platform/local_runner.hpp"

namespace plegma::cli {

class Sandbox {
 public:
  /// Throws Error, with the remedy, if bubblewrap does not work here.
  Sandbox(const Runner& outside, const std::vector<Path>& secrets, bool is_off);

  const Runner& runner() const { return *runner_; }

 private:
  std::optional<Bubblewrap> bubblewrap_;
  std::unique_ptr<LocalRunner> runner_;
};

}  // namespace plegma::cli
