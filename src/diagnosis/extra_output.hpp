// Finds the prompt, label or debugging print that spoils right answers, and its line.
#pragma once

#include "diagnosis/trials.hpp"

namespace plegma {

std::optional<Finding> fix_extra_output(const DiagnosisContext& context,
                                        const std::vector<const Trial*>& trials);

}  // namespace plegma
