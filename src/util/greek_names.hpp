// File names as Greek Windows puts them in a zip, which does not say how they are encoded.
#pragma once

#include <string>
#include <string_view>

namespace plegma {

/// UTF-8 stays. Anything else is read in code page 737, as Explorer writes it, or in Windows-1253
/// if that gives more Greek letters.
std::string name_as_utf8(std::string_view name);

}  // namespace plegma
