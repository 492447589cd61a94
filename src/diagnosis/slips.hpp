// Recognises the mistakes of a problem's kept wrong solutions. Their answers are on record in the
// problem's slips.txt, so none of them has to be compiled.
#pragma once

#include "diagnosis/trials.hpp"

namespace plegma {

std::optional<Finding> recognise_slip(const Inquiry& inquiry, Trials& trials);

/// Of an output's numbers and words alone, so that it is the same in every style.
std::uint64_t fingerprint_of(std::string_view output);

}  // namespace plegma
