// Laying out plain text. Widths count characters, which is right for Latin and Greek.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plegma {

/// The pieces between separators. A final separator adds no empty piece.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Fills lines of at most `width` characters. The first starts with `lead`, and the rest are
/// indented as far. Ends with a line feed.
std::string wrapped(std::string_view text, std::size_t width, std::string_view lead = "");

std::string padded(std::string_view text, std::size_t width);

/// Like `printable`, but keeps the line feeds, and ends with one unless empty.
std::string printable_lines(std::string_view text);

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);

}  // namespace plegma
