// The problem on the command line, with the tests that --tests adds to it.
#pragma once

#include "cli/named_problem.hpp"
#include "formats/folder.hpp"
#include "jury/added_tests.hpp"

namespace plegma::cli {

constexpr Option kTests{"tests",
                        "FOLDER",
                        {"add your own test files to the problem's",
                         "προσθέτει τα δικά σου αρχεία ελέγχου σε εκείνα του προβλήματος"}};

class Suite {
 public:
  /// Notes how many tests were added, and which files were not taken for tests.
  Suite(const NamedProblem& named, const std::optional<std::string>& path, Console& console);

  const Problem& problem() const { return extended_ ? *extended_ : problem_; }

  /// Whether the test of this name is one of the user's.
  bool is_added(std::string_view name) const;

 private:
  const Problem& problem_;
  std::optional<Folder> folder_;
  std::optional<WithAddedTests> extended_;
};

}  // namespace plegma::cli
