// A place on a grid.
#pragma once

#include <string>

namespace plegma {

/// Rows and columns count from 0 here, whatever a problem's formats do.
struct Square {
  int row = 0;
  int column = 0;

  friend constexpr bool operator==(Square left, Square right) {
    return left.row == right.row && left.column == right.column;
  }
  friend constexpr bool operator!=(Square left, Square right) { return !(left == right); }
};

/// "(4, 3)", for a message. `first` is the number that the problem gives its first row and column.
inline std::string name_of(Square square, int first = 0) {
  return "(" + std::to_string(square.row + first) + ", " + std::to_string(square.column + first) +
         ")";
}

}  // namespace plegma
