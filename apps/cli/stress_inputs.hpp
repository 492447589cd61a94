// Where `stress` gets its new inputs and their answers from, when the problem lacks either.
#pragma once

#include "cli/run_options.hpp"

namespace plegma::cli {

constexpr Option kSeconds{"seconds",
                          "N",
                          {"how long to look for a failure (default 10)",
                           "για πόσα δευτερόλεπτα αναζητείται αποτυχία (προεπιλογή 10)"}};
constexpr Option kConstraints{
    "constraints",
    "TEXT",
    {"the statement's limits, such as \"N <= 2*10^5, A <= 10^9\", to try the largest inputs too",
     "τα όρια της εκφώνησης, όπως \"N <= 2*10^5, A <= 10^9\", για δοκιμή και στις μεγαλύτερες "
     "εισόδους"}};

/// Gives the problem its reference and its format, and shows the format if it is guessed. Returns a
/// plan that says so. Throws Error if the options need a format, and there is none.
StressPlan prepare_inputs(NamedProblem& named, const CommandLine& line, Console& console);

}  // namespace plegma::cli
