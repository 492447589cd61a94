// Puts the student's own names to a line that a tool has pointed at.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "languages/source_code.hpp"

namespace plegma {

/// `grid[row]`, in `grid[row][column]`.
struct Indexed {
  std::string expression;
  std::string declaration;     // of its variable, or whatever statement first names that
  std::array<int, 2> columns;  // of its brackets: C reports the first, and C++ the second
};

/// All that a line indexes with brackets, `at`, `get` or `charAt`.
std::vector<Indexed> indexed_on(const SourceCode& code, int line);

struct Named {
  std::string name;
  int line;
};

/// The last function that starts on the line or before it.
std::optional<Named> function_around(const SourceCode& code, int line);

/// The variable that a line declares, assigns to or grows; empty if that is unclear.
std::string variable_filled_on(const SourceCode& code, int line);

}  // namespace plegma
