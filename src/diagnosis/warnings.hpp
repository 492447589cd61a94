// The few warnings that nearly always mean a fault.
#pragma once

#include "diagnosis/context.hpp"

namespace plegma {

/// A Greek letter in a literal that reads as Latin. Only for a program that fails.
std::optional<Finding> greek_in_literal(const DiagnosisContext& context);

/// Right programs draw some of them too, so those are given only if the program fails.
std::vector<Finding> telling_warnings(const DiagnosisContext& context, const Program& plain);

}  // namespace plegma
