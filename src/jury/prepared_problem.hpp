// A problem whose tests are made once, however many programs are judged on them.
#pragma once

#include <map>
#include <mutex>

#include "model/forwarding.hpp"

namespace plegma {

class PreparedProblem final : public ForwardingProblem {
 public:
  using ForwardingProblem::ForwardingProblem;

  std::vector<TestCase> tests(std::string_view style) const override;

  /// Changes whenever a test, its answer or its points do.
  std::string fingerprint() const;

 private:
  std::vector<TestCase> prepare(std::string_view style) const;

  mutable std::mutex mutex_;
  mutable std::map<std::string, std::vector<TestCase>, std::less<>> tests_;  // by style
};

}  // namespace plegma
