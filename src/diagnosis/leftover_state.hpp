// Tries a wrongly answered case of an input by itself. If it is then answered rightly, the program
// keeps something from one case to the next.
#pragma once

#include "diagnosis/leads.hpp"

namespace plegma {

/// It takes one or two runs of the program.
std::optional<Finding> leftover_state(const Tester& tester, const TracedFailure& failure);

}  // namespace plegma
