// Cutting and editing strings.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace plegma {

/// The pieces between separators. A final separator adds no empty piece.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The pieces between runs of white space.
std::vector<std::string> words_of(std::string_view text);

/// Like `printable`, but keeps the line feeds, and ends with one unless empty.
std::string printable_lines(std::string_view text);

/// Only the letters A to Z change.
std::string lower_case(std::string text);

/// Without the spaces, tabs and CRs at its ends.
std::string_view trimmed(std::string_view text);

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);

/// Each no-break space, as word processors and web pages have them, becomes a space.
std::string with_plain_spaces(std::string text);

}  // namespace plegma
