// Puts the student's own names to a line that a tool has pointed at.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "syntax/source_code.hpp"

namespace plegma {

/// `grid[row]`, in `grid[row][column]`.
struct Indexed {
  std::string expression;
  std::string declaration;     // of its variable, or whatever statement first names that
  std::array<int, 2> columns;  // of its brackets: C reports the first, and C++ the second
};

/// All that a line indexes with brackets, `at`, `get` or `charAt`.
std::vector<Indexed> indexed_on(const SourceCode& code, int line);

/// Whether the line takes a member or an element of an element, as `a[i].x` and `a[i][j]` do.
bool looks_into_an_element(const SourceCode& code, int line);

/// The variable that a line declares, assigns to or grows; empty if that is unclear.
std::string variable_filled_on(const SourceCode& code, int line);

}  // namespace plegma
