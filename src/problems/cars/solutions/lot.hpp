// The reading and writing that the Cars solutions share. Either style of input will do.
#pragma once

#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

struct Cell {
  int row;
  int column;
};

struct Lot {
  int rows = 0;
  int columns = 0;
  std::vector<std::string> cells;

  char& at(Cell cell) { return cells[cell.row][cell.column]; }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
  }

  std::vector<Cell> cars() const {
    std::vector<Cell> found;
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        if (cells[row][column] != '.') found.push_back({row, column});
      }
    }
    return found;
  }

  void push(Cell car) {
    std::printf("(%d, %d)\n", car.row, car.column);
    at(car) = '.';
  }
};

inline Cell next_cell(Cell cell, char facing) {
  if (facing == 'N') --cell.row;
  if (facing == 'S') ++cell.row;
  if (facing == 'W') --cell.column;
  if (facing == 'E') ++cell.column;
  return cell;
}

/// The nearest car in front of this one, or the first cell outside the lot.
inline Cell first_in_way(Lot& lot, Cell car) {
  Cell cell = next_cell(car, lot.at(car));
  while (lot.contains(cell) && lot.at(cell) == '.') cell = next_cell(cell, lot.at(car));
  return cell;
}

inline Lot read_lot() {
  std::ios::sync_with_stdio(false);
  Lot lot;
  std::cin >> lot.rows >> lot.columns;
  lot.cells.assign(lot.rows, std::string(lot.columns, '.'));
  for (std::string& row : lot.cells) {
    for (char& cell : row) std::cin >> cell;
  }
  return lot;
}
