// Where a source reads and prints.
#pragma once

#include <vector>

#include "syntax/outline.hpp"

namespace plegma {

/// Whether a simple statement writes to standard output.
bool is_print(const SourceCode& code, const Statement& statement);

/// Whether a simple statement reads from the input.
bool is_read(const SourceCode& code, const Statement& statement);

/// Whether a print has no value and no text, and so only ends a line or writes a space.
bool prints_only_space(const SourceCode& code, const Statement& print);

/// The argument of each call in the statement that shows a prompt before it reads, as Python's
/// `input("N = ")` does.
std::vector<Span> prompts_in(const SourceCode& code, const Statement& statement);

/// The strings and characters, but for the formats of `scanf` and characters that are operands.
std::vector<const Token*> printable_literals(const SourceCode& code);

/// The first of those that holds these whole words, or null.
const Token* literal_with(const SourceCode& code, std::string_view words);

enum class InputOutput { none, reads, prints, flushes };

/// The costliest that the line does.
InputOutput input_output_on(const SourceCode& code, int line);

}  // namespace plegma
