// Why a program runs out of time: an endless loop, a slow method, or slow input and output.
#pragma once

#include "diagnosis/context.hpp"

namespace plegma {

/// Precondition: the failure is a time-out, or an output past its limit.
std::vector<Finding> diagnose_time(const DiagnosisContext& context);

}  // namespace plegma
