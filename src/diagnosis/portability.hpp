// What passes here, and would or might fail on a real judge.
#pragma once

#include "diagnosis/memory.hpp"

namespace plegma {

std::vector<Finding> diagnose_portability(const DiagnosisContext& context,
                                          const std::vector<LargeArray>& arrays);

}  // namespace plegma
