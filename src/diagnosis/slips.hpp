// Recognises the mistakes of a problem's kept wrong solutions. Their answers are on record in the
// problem's slips.txt, so none of them has to be compiled.
#pragma once

#include "diagnosis/trials.hpp"

namespace plegma {

std::optional<Finding> recognise_slip(const Inquiry& inquiry, Trials& trials);

}  // namespace plegma
