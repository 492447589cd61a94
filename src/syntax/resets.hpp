// The statement that puts a variable back as it was at the start, as between two cases of an input.
#pragma once

#include "syntax/outline.hpp"

namespace plegma {

/// The statement that last gave the variable a value before this token. If there is none, one that
/// empties the variable, such as `seen.clear();`. Nothing if its type is not known well enough.
std::optional<std::string> reset_of(const SourceCode& code, const Outline& outline,
                                    const Variable& variable, std::size_t token);

}  // namespace plegma
