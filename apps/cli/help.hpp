// The text of --help.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace plegma::cli {

/// By exit status.
inline constexpr std::array<Phrase, 4> kExitMeanings{{
    {"done; accepted; valid; all passed; full score; no counterexample",
     "επιτυχία· σωστή απάντηση· έγκυρη είσοδος· πέρασαν όλα· άριστα· κανένα αντιπαράδειγμα"},
    {"the answer is no", "η απάντηση είναι αρνητική"},
    {"the call or its input cannot be used, or the result cannot be written",
     "η κλήση ή η είσοδος έχει πρόβλημα, ή το αποτέλεσμα δεν μπορεί να γραφτεί"},
    {"gave up at a stated budget, or an internal failure",
     "εξαντλήθηκε ο διαθέσιμος χρόνος, ή εσωτερικό σφάλμα"},
}};

/// For one command, or for the whole program if `command` is null.
std::string help_for(const Command* command, Language language);

}  // namespace plegma::cli
