// Reads a Skakac input.
#pragma once

#include "kit/reader.hpp"
#include "problems/skakac/board.hpp"

namespace plegma::skakac {

inline Board read_board(Reader& reader, const Limits& limits) {
  Board board;
  reader.begin_line({{"the line 'N T'", "η γραμμή 'N T'"}});
  const std::uint64_t size = reader.number({{"the size N", "το μέγεθος N"}}, limits.size);
  board.size = static_cast<int>(size);
  board.seconds = reader.number({{"the time T", "ο χρόνος T"}}, limits.seconds);
  reader.end_line();

  const auto coordinate = [&](const Phrase& name) {
    return static_cast<int>(reader.number({name}, {1, size})) - 1;
  };
  reader.begin_line({{"the line 'X Y'", "η γραμμή 'X Y'"}});
  board.start.row = coordinate({"the starting row X", "η αρχική γραμμή X"});
  board.start.column = coordinate({"the starting column Y", "η αρχική στήλη Y"});
  reader.end_line();

  board.periods.reserve(size * size);
  for (std::uint64_t row = 1; row <= size; ++row) {
    reader.begin_line({{"row {0} of {1}", "η γραμμή {0} από τις {1} της σκακιέρας"}, row, size});
    for (std::uint64_t column = 1; column <= size; ++column) {
      board.periods.push_back(reader.number(
          {{"the period in row {0}, column {1}", "η περίοδος στη γραμμή {0}, στήλη {1}"},
           row,
           column},
          limits.period));
    }
    reader.end_line();
  }
  reader.end_input();
  return board;
}

}  // namespace plegma::skakac
