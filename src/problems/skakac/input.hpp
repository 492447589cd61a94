// Reads a Skakac input.
#pragma once

#include "model/forgiving_reader.hpp"
#include "problems/skakac/extensions/limits.hpp"

namespace plegma::skakac {

constexpr Phrase kNoSize{"expected the line 'N T', found the end of the input",
                         "αναμενόταν η γραμμή 'N T', αλλά βρέθηκε το τέλος της εισόδου"};
constexpr Phrase kBadSize{"expected the size N (a whole number from {0} to {1}), found {2}",
                          "αναμενόταν το μέγεθος N (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};
constexpr Phrase kBadTime{"expected the time T (a whole number from {0} to {1}), found {2}",
                          "αναμενόταν ο χρόνος T (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};
constexpr Phrase kNoStart{"expected the line 'X Y', found the end of the input",
                          "αναμενόταν η γραμμή 'X Y', αλλά βρέθηκε το τέλος της εισόδου"};
constexpr Phrase kBadStartRow{
    "expected the starting row X (a whole number from {0} to {1}), found {2}",
    "αναμενόταν η αρχική γραμμή X (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};
constexpr Phrase kBadStartColumn{
    "expected the starting column Y (a whole number from {0} to {1}), found {2}",
    "αναμενόταν η αρχική στήλη Y (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};
constexpr Phrase kNoRow{
    "expected row {0} of {1}, found the end of the input",
    "αναμενόταν η γραμμή {0} από τις {1} της σκακιέρας, αλλά βρέθηκε το τέλος της εισόδου"};
constexpr Phrase kBadPeriod{
    "expected the period in row {3}, column {4} (a whole number from {0} to {1}), found {2}",
    "αναμενόταν η περίοδος στη γραμμή {3}, στήλη {4} (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};

inline Board read_board(Reader& reader, const Limits& limits) {
  Board board;
  reader.begin_line({kNoSize});
  const std::uint64_t size = reader.number({kBadSize}, limits.size);
  board.size = static_cast<int>(size);
  board.seconds = reader.number({kBadTime}, limits.seconds);
  reader.end_line();

  reader.begin_line({kNoStart});
  board.start.row = static_cast<int>(reader.number({kBadStartRow}, {1, size})) - 1;
  board.start.column = static_cast<int>(reader.number({kBadStartColumn}, {1, size})) - 1;
  reader.end_line();

  board.periods.reserve(size * size);
  for (std::uint64_t row = 1; row <= size; ++row) {
    reader.begin_line({kNoRow, row, size});
    for (std::uint64_t column = 1; column <= size; ++column)
      board.periods.push_back(reader.number({kBadPeriod, row, column}, limits.period));
    reader.end_line();
  }
  reader.end_input();
  return board;
}

inline Board read_board(Source& input) {
  ForgivingReader reader(input);
  return read_board(reader, kProductLimits);
}

}  // namespace plegma::skakac
