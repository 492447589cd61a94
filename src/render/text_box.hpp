// The lines of a text that a page shows in a box.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/columns.hpp"

namespace plegma {

struct TextBox {
  std::size_t first_number;
  std::vector<std::string> lines;
  std::optional<std::size_t> marked;  // in `lines`
  std::optional<Text> extent;         // if some lines are left out
};

/// A long text keeps the lines around its mark.
TextBox text_box(const Column& column);

/// With no tabs, and cut short if it is very long.
std::string line_for_page(std::string_view line);

}  // namespace plegma
