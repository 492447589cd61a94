// Contest code hides loops and declarations in macros, so they are expanded before it is traced.
// The compiler's preprocessor does that. It is kept from the headers, whose text would be thousands
// of lines to outline, and every token is then put back on the line that it came from.
#pragma once

#include "syntax/source_code.hpp"

namespace plegma {

/// Whether the source has macros or conditional parts, and no header of its own that may need them.
bool needs_expansion(const SourceCode& code);

/// What to give the preprocessor: a pragma stands for each directive that must outlast it.
std::string with_headers_hidden(const SourceCode& code);

/// From the preprocessor's output for that.
std::string with_headers_restored(const SourceCode& code, std::string_view preprocessed);

}  // namespace plegma
