#include "problems/cars/shapes.hpp"

#include <algorithm>
#include <utility>

namespace plegma::cars {
namespace {

Rows empty_lot(int rows, int columns) {
  Rows lot(rows, std::string(columns, '.'));
  return lot;
}

/// Each letter of `from` becomes the one at the same place in `to`.
void translate(Rows& lot, std::string_view from, std::string_view to) {
  std::array<char, 128> image{};
  for (std::size_t at = 0; at < from.size(); ++at) image[from[at]] = to[at];
  for (std::string& row : lot) {
    for (char& letter : row) letter = image[letter];
  }
}

}  // namespace

// Plays a clearing: time and again, the outermost undecided car at a random gate faces out.
Rows random_lot(int rows, int columns, int percent_full, Rng& rng) {
  constexpr char kUndecided = '?';
  constexpr char kWall = '#';  // all round the lot, so that a walk needs no other test to stop
  if (percent_full == 0) return empty_lot(rows, columns);
  const std::ptrdiff_t pitch = columns + 1;
  std::string cells((rows + 2) * pitch, kWall);
  const auto cell_at = [&](int row, int column) { return &cells[(row + 1) * pitch + column]; };
  for (int row = 0; row < rows; ++row) {
    std::generate_n(cell_at(row, 0), columns, [&] {
      return percent_full == 100 || rng.percent(percent_full) ? kUndecided : '.';
    });
  }
  struct OpenGate {
    char* next;
    std::ptrdiff_t step;
    char letter;
  };
  std::vector<OpenGate> gates;
  for (int row = 0; row < rows; ++row)
    gates.insert(gates.end(), {{cell_at(row, 0), 1, 'W'}, {cell_at(row, columns - 1), -1, 'E'}});
  for (int column = 0; column < columns; ++column) {
    gates.insert(gates.end(),
                 {{cell_at(0, column), pitch, 'N'}, {cell_at(rows - 1, column), -pitch, 'S'}});
  }
  for (auto undecided = std::count(cells.begin(), cells.end(), kUndecided); undecided > 0;) {
    OpenGate& gate = gates[rng.below(gates.size())];
    char* cell = gate.next;
    while (*cell != kUndecided && *cell != kWall) cell += gate.step;
    if (*cell == kWall) {
      gate = gates.back();
      gates.pop_back();
      continue;
    }
    *cell = gate.letter;
    gate.next = cell + gate.step;
    --undecided;
  }
  Rows lot;
  for (int row = 0; row < rows; ++row) lot.emplace_back(cell_at(row, 0), columns);
  return lot;
}

Rows snake_lot(int rows, int columns) {
  Rows lot;
  for (int row = 0; row < rows; ++row) {
    lot.emplace_back(columns, row % 2 == 0 ? 'E' : 'W');
    (row % 2 == 0 ? lot.back().back() : lot.back().front()) = 'S';
  }
  return lot;
}

// Walks inward from the top left corner. Each car faces the one before it.
Rows spiral_lot(int rows, int columns) {
  constexpr std::array<Facing, 4> kClockwise{kEast, kSouth, kWest, kNorth};
  Rows lot = empty_lot(rows, columns);
  Square at{0, -1};
  std::array<int, 2> lengths{columns, rows - 1};
  for (int side = 0; lengths[side % 2] > 0; --lengths[side++ % 2]) {
    for (int step = 0; step < lengths[side % 2]; ++step) {
      at = ahead(at, kClockwise[side % 4]);
      lot[at.row][at.column] = kFacingLetters[opposite(kClockwise[side % 4])];
    }
  }
  return lot;
}

Rows weave_lot(int rows, int columns) {
  Rows lot = empty_lot(rows, columns);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) lot[row][column] = "SE"[(row + column) % 2];
  }
  return lot;
}

// The crossings are left empty, so the lanes can leave first and the rest as it could before.
Rows with_lanes(Rows lot) {
  const std::size_t rows = lot.size();
  const std::size_t columns = lot[0].size();
  if (rows < 4 || columns < 4) return lot;
  lot[rows / 2 - 1].assign(columns, 'E');
  lot[rows / 2].assign(columns, 'W');
  for (std::size_t row = 0; row < rows; ++row) {
    lot[row].replace(columns / 2 - 1, 2, row == rows / 2 - 1 || row == rows / 2 ? ".." : "SN");
  }
  return lot;
}

Rows turned(Rows lot, int symmetry) {
  if ((symmetry & 1) != 0) {
    std::reverse(lot.begin(), lot.end());
    translate(lot, ".NSWE", ".SNWE");
  }
  if ((symmetry & 2) != 0) {
    for (std::string& row : lot) std::reverse(row.begin(), row.end());
    translate(lot, ".NSWE", ".NSEW");
  }
  if ((symmetry & 4) == 0) return lot;
  Rows transposed(lot[0].size(), std::string(lot.size(), '.'));
  for (std::size_t row = 0; row < lot.size(); ++row) {
    for (std::size_t column = 0; column < lot[0].size(); ++column)
      transposed[column][row] = lot[row][column];
  }
  translate(transposed, ".NSWE", ".WENS");
  return transposed;
}

Rows rows_of(const Lot& lot) {
  Rows rows(lot.rows());
  for (int row = 0; row < lot.rows(); ++row) {
    for (int column = 0; column < lot.columns(); ++column)
      rows[row] += lot.letter_at({row, column});
  }
  return rows;
}

std::string format_input(const Rows& lot, Style style) {
  const std::size_t pitch = style == Style::spaced ? 2 : 1;
  std::string line(pitch * (lot[0].size() - 1) + 2, ' ');
  line.back() = '\n';
  std::string text = std::to_string(lot.size()) + " " + std::to_string(lot[0].size()) + "\n";
  text.reserve(text.size() + lot.size() * line.size());
  for (const std::string& row : lot) {
    char* cell = line.data();
    for (const char letter : row) *std::exchange(cell, cell + pitch) = letter;
    text += line;
  }
  return text;
}

}  // namespace plegma::cars
