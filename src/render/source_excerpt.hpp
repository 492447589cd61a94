// A line of a program among its neighbours.
#pragma once

#include <string>
#include <string_view>

#include "render/terminal.hpp"

namespace plegma {

/// `line` and `column` are from 1; a column of 0 is not marked. Long lines are cut around it.
/// Empty if the source has no such line.
std::string source_excerpt(std::string_view source, int line, int column, int neighbours,
                           const TerminalStyle& style);

}  // namespace plegma
