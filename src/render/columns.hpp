// A few lines of several texts, side by side.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "render/terminal.hpp"

namespace plegma {

struct Column {
  Text title;
  std::string_view text;
  std::optional<std::size_t> place{};  // an offset, whose line is shown and marked
};

/// The titles, and under them at most `rows` lines. Precondition: `rows` is at least 3.
std::string side_by_side(const std::vector<Column>& columns, std::size_t rows,
                         const TerminalStyle& style);

}  // namespace plegma
