// The one place that decides which of a problem's assumptions an evaluation has to own up to.
#pragma once

#include "evaluation/evaluate.hpp"

namespace plegma {

/// Those on which its verdicts rest. `assumed` is the problem's, less what the user has stated.
std::vector<Assumption> assumptions_behind(const Evaluation& evaluation, const Assumed& assumed);

/// A finding that makes the output match the answer is no fact while another answer may be right.
void qualify_findings(Evaluation& evaluation);

}  // namespace plegma
