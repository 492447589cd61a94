// Standard output and standard error, and whether a person is watching them.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace plegma {

enum class StandardStream { output, error };

/// Throws Error if it cannot, and Interrupted if the reader has gone.
void write_standard_output(std::string_view bytes);

/// If this fails, there is nowhere left to say so.
void write_standard_error(std::string_view bytes);

/// Whether it is a terminal that understands escape codes.
bool is_capable_terminal(StandardStream stream);

/// Whether a person types at standard input.
bool is_input_typed();

/// In columns, if standard output is a terminal.
std::optional<std::size_t> terminal_width();

}  // namespace plegma
