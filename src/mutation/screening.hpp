// Each edit is first tried on one failing case. Those runs are most of a search, and the ones that
// never end are most of its time, so this works out which edits need a run, and how long it may be.
#pragma once

#include "mutation/case_pool.hpp"
#include "mutation/traps.hpp"

namespace plegma {

/// The time that a changed copy gets: a few times the program's own, and at most `most`.
int milliseconds_for_edits(const SourceCode& code, std::optional<std::int64_t> own_microseconds,
                           int most);

/// What the runs with one trap each have shown about a failing case.
class Screening {
 public:
  /// `runs` are the program's run with no trap, and then one for each of the traps.
  Screening(const SourceCode& code, std::span<const Trap* const> traps,
            std::span<const JobResult> runs);

  /// False if the edit lies in code that the case does not reach.
  bool may_matter(const Edit& edit) const;

  /// The time that an edit gets. `usual_microseconds` is of the program's runs to the end on any
  /// case, if it has had some.
  int milliseconds(std::optional<std::int64_t> usual_microseconds, int most) const;

 private:
  const SourceCode& code_;
  std::vector<const Trap*> unreached_;
  std::optional<std::int64_t> longest_microseconds_;  // of the runs that ended
  bool has_crashed_;
};

}  // namespace plegma
