// Says what a fault is, in the student's own names.
#pragma once

#include "diagnosis/context.hpp"
#include "languages/reports/fault.hpp"

namespace plegma {

/// With no `test`. `is_small` is said of the input on which it happened.
Finding describe_fault(const Fault& fault, const SourceCode& source, bool is_small);

}  // namespace plegma
