// A place on a grid.
#pragma once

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

}  // namespace plegma
