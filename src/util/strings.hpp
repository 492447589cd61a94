// Cutting and editing strings.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace plegma {

/// The pieces between separators. A final separator adds no empty piece.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Lines count from 1. One that is not there is empty.
std::string_view line_of(std::string_view text, int line);

/// The pieces between runs of white space.
std::vector<std::string> words_of(std::string_view text);

/// The same, but that quotes and backslashes hold a word together, as in a shell.
std::vector<std::string> shell_split(std::string_view text);

/// Like `printable`, but a tab becomes spaces, and a CR at the end is dropped.
std::string printable_line(std::string_view line);

/// Like that, but keeps the line feeds, and ends with one unless empty.
std::string printable_lines(std::string_view text);

bool is_ascii(std::string_view text);

/// Only the letters A to Z change.
std::string lower_case(std::string text);

/// Without the spaces, tabs and CRs at its ends.
std::string_view trimmed(std::string_view text);

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);

/// Whether `word` is among those that `list` has between spaces.
bool is_listed(std::string_view word, std::string_view list);

/// Whether a word of the text is a whole number of more than this size, with either sign.
bool has_number_above(std::string_view text, std::uint64_t most);

/// Its `stable_hash`, in 16 digits.
std::string hex_hash(std::string_view bytes);

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);

/// Each no-break space, as word processors and web pages have them, becomes a space.
std::string with_plain_spaces(std::string text);

/// Every line ends with one LF, the last too, and no DOS end-of-file mark follows.
std::string with_plain_line_ends(std::string text);

}  // namespace plegma
