// The code page in which Greek Windows editors save, when they do not save UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace plegma {

bool is_utf8(std::string_view text);

/// Each line that is not well-formed UTF-8 is read as Windows-1253. The rest stay as they are.
std::string as_utf8(std::string_view text);

}  // namespace plegma
