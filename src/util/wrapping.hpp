// Fits plain text to a width. Widths count characters, which is right for Latin and Greek.
#pragma once

#include <string>
#include <string_view>

namespace plegma {

/// Fills lines of at most `width` characters. The first starts with `lead`, and the rest are
/// indented as far. Ends with a line feed.
std::string wrapped(std::string_view text, std::size_t width, std::string_view lead = "");

/// Puts `lead` before the first line, and as many spaces before each other that is not empty.
std::string indented(std::string_view lines, std::string_view lead);

std::string padded(std::string_view text, std::size_t width);

}  // namespace plegma
