// A problem whose suite goes on with a coach's own tests. In all else it is the problem itself.
#pragma once

#include "formats/folder.hpp"
#include "formats/test_files.hpp"
#include "model/forwarding.hpp"

namespace plegma {

class WithAddedTests final : public ForwardingProblem {
 public:
  /// Checks every test. Throws Error for one that is not legal, and JuryFailure for a wrong answer.
  /// `progress` hears of each test by name, and may throw to stop.
  WithAddedTests(const Problem& problem, const Folder& folder,
                 const std::function<void(const std::string&)>& progress);

  const SortedFiles& files() const { return files_; }

  /// An added test is read again each time, as some are large.
  std::vector<TestCase> tests(std::string_view style) const override;

 private:
  std::string input_of(const TestFiles& test, std::string_view style) const;
  std::string legal_input(const TestFiles& test) const;

  const Folder& folder_;
  SortedFiles files_;
};

}  // namespace plegma
