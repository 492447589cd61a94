// Finds the prompt, label or debugging print that spoils right answers, and its line.
#pragma once

#include "diagnosis/trials.hpp"

namespace plegma {

std::optional<Finding> mend_extra_output(const Inquiry& inquiry,
                                         const std::vector<const Trial*>& trials);

}  // namespace plegma
