// The loops of a source, and its reading and printing.
#pragma once

#include <vector>

#include "languages/source_code.hpp"

namespace plegma {

/// Its first and last lines.
struct Loop {
  int first;
  int last;

  bool holds(int line) const { return line >= first && line <= last; }
};

/// In the order in which they start, so an inner loop comes after the outer ones. Unlike an
/// outline, this takes a source of any length, and counts a comprehension as a loop.
std::vector<Loop> loops_of(const SourceCode& code);

bool is_printing_word(std::string_view word);

/// The strings and characters, but for the formats of `scanf` and characters that are operands.
std::vector<const Token*> printable_literals(const SourceCode& code);

/// The first of those that holds these whole words, or null.
const Token* literal_with(const SourceCode& code, std::string_view words);

enum class InputOutput { none, reads, prints, flushes };

/// The costliest that the line does.
InputOutput input_output_on(const SourceCode& code, int line);

}  // namespace plegma
