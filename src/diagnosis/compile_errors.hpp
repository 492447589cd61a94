// The first error of a program that does not compile, and what it means.
#pragma once

#include "diagnosis/context.hpp"

namespace plegma {

Finding explain_compile_error(const DiagnosisContext& context);

}  // namespace plegma
