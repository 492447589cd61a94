// Looks for a small edit with which a failing program passes. docs/diagnosis.md gives the method.
#pragma once

#include "diagnosis/cases.hpp"
#include "diagnosis/confirmation.hpp"

namespace plegma {

struct Fix {
  Edit edit;
  /// Of the inputs on which the program was seen to fail. If these differ, it is a partial fix.
  std::size_t fixed;
  std::size_t failures;
  std::optional<Edit> second{};  // that completes a partial fix
  Confirmation confirmation{};
  bool fails_guessed_inputs = false;  // and passes the real tests
  bool is_doubtful = false;           // too few inputs speak for an edit that is so unlikely
  std::vector<Edit> rivals{};  // as likely, on other lines, and with too little to tell them apart
};

std::optional<Fix> search_for_edit(const DiagnosisContext& context, Cases& cases);

}  // namespace plegma
