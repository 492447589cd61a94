// Right idea, wrong form. A mend is reported only if the checker accepts it on every trial.
#pragma once

#include "base/lookup.hpp"
#include "diagnosis/trials.hpp"

namespace plegma {

/// Coordinates that are swapped or shifted, the order, the count, and the punctuation.
std::optional<Finding> mend_form(const Inquiry& inquiry, const std::vector<const Trial*>& trials);

/// Prompts, labels and debugging prints.
std::optional<Finding> mend_extra_output(const Inquiry& inquiry,
                                         const std::vector<const Trial*>& trials);

/// `mend` takes a trial, and gives its output as mended.
template <class Mend>
bool mends_all(const std::vector<const Trial*>& trials, Mend mend) {
  return !any_in(trials, [&](const Trial* trial) { return !trial->accepts(mend(*trial)); });
}

}  // namespace plegma
