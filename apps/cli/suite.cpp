#include "cli/suite.hpp"

#include "formats/names.hpp"
#include "util/lookup.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {

Suite::Suite(const NamedProblem& named, const std::optional<std::string>& path, Console& console)
    : problem_(named.get()) {
  if (!path) return;
  if (named.layout() != nullptr) {
    throw Error(say(
        {"--tests is for the built-in problems: put these tests in {0} itself",
         "το --tests είναι για τα ενσωματωμένα προβλήματα: βάλε αυτά τα αρχεία στο ίδιο το {0}"},
        problem_.description().id));
  }
  extended_.emplace(problem_, folder_.emplace(*path), [&](const std::string& name) {
    console.progress(say({"checking {0}", "έλεγχος του {0}"}, printable(name)));
  });
  const SortedFiles& files = extended_->files();
  console.note(
      say({"Tests added from {0}: {1}.", "Αρχεία ελέγχου που προστέθηκαν από το {0}: {1}."},
          printable(*path), files.tests.size()));
  if (files.others.empty()) return;
  console.note(say({"Files left out, as they are not named like tests ({0}): {1}",
                    "Αρχεία που παραλείφθηκαν, γιατί δεν έχουν όνομα αρχείου ελέγχου ({0}): {1}"},
                   files.others.size(), list_of_names(files.others, 10)));
}

bool Suite::is_added(std::string_view name) const {
  return extended_ && find_by(problem_.tests(""), &TestCase::name, name) == nullptr;
}

}  // namespace plegma::cli
