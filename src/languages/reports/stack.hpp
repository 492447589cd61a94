// Finds the student's own lines in a stack trace.
#pragma once

#include <string_view>
#include <vector>

namespace plegma {

/// The 12 of ".../NAME:12" or "(NAME:12)"; 0 if the text names no line of that file.
int own_line_in(std::string_view text, std::string_view source_name);

/// One for each line of the trace that has one, in their order.
std::vector<int> own_lines_in(std::string_view trace, std::string_view source_name);

/// The line that stands most often in a stack, if that is more than once; else 0.
int repeated_line(const std::vector<int>& stack);

/// A line's or a column's number; 0 for anything else.
int place_number(std::string_view text);

}  // namespace plegma
