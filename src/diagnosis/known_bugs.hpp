// Recognises the mistakes of a problem's wrong jury solutions. Their answers are on record in the
// problem's known_bugs.txt, so none of them has to be compiled.
#pragma once

#include "diagnosis/trials.hpp"

namespace plegma {

std::optional<Finding> recognise_known_bug(const DiagnosisContext& context, Trials& trials);

}  // namespace plegma
