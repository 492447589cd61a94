// Shows a text that a program read or wrote: indented, safe to print, and cut only if long.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/terminal.hpp"

namespace plegma {

struct ExcerptOptions {
  enum class Keep { start, end, both_ends };

  std::size_t most_lines;
  Keep keep = Keep::start;
  /// Offsets whose lines are kept in place of those. The first gets a mark.
  std::vector<std::size_t> places{};
  std::size_t longest_line = 120;  // in bytes
};

std::string excerpt(std::string_view text, const ExcerptOptions& options,
                    const TerminalStyle& style);

/// From 1. The column counts characters.
struct TextPosition {
  std::size_t line;
  std::size_t column;
};
TextPosition position_in(std::string_view text, std::size_t offset);

}  // namespace plegma
