// Puts a name to an unset value, of which Valgrind knows only the function that it came from.
#pragma once

#include "diagnosis/context.hpp"
#include "languages/reports/fault.hpp"

namespace plegma {

/// The local variables of the function around this line which are declared with no value, and are
/// not given one for certain before anything else is done with them.
std::vector<const Variable*> declared_without_value(const OutlinedCode& source, int line);

/// Fills in the name, and makes `origin` the declaration, if the variable can be told.
void name_unset_variable(const DiagnosisContext& context, const Program& plain, Fault& fault);

}  // namespace plegma
