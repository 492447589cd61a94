// Looks for a small edit with which a failing program passes. docs/diagnosis.md gives the method.
#pragma once

#include "mutation/case_pool.hpp"
#include "mutation/confirmation.hpp"

namespace plegma {

struct Fix {
  Edit edit;
  /// It passes `fixed` of the `failures` on which the program was seen to fail.
  std::size_t fixed;
  std::size_t failures;
  std::optional<Edit> second{};  // that completes a partial fix
  Confirmation confirmation{};
  bool fails_guessed_inputs = false;  // and passes the real tests
  bool is_doubtful = false;           // too few inputs speak for an edit that is so unlikely
  std::vector<Edit> rivals{};  // as likely, on other lines, and with too little to tell them apart

  bool is_partial() const { return fixed < failures; }
  /// Whether this one edit is all that the program needs, as far as was seen.
  bool is_single() const { return !is_partial() && rivals.empty(); }
};

struct EditSearchResult {
  enum class End {
    finished,
    out_of_time,
    not_built,       // no copy with switches compiles
    not_reproduced,  // in a batch, the program passes or is too slow on every failing input
  };

  End end = End::finished;
  std::optional<Fix> fix{};
  std::size_t edits_tried = 0;
};

/// Every edit that it offers is clean under the checked build. Precondition: changed copies of the
/// program may be run. It takes up to `seconds`, and a few more if guessed inputs were in the way.
EditSearchResult search_for_edit(FailingProgram& program, Deadline& deadline, double seconds);

}  // namespace plegma
