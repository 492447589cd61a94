#include <gtest/gtest.h>

#include "model/in_memory.hpp"
#include "problems/cars/algorithm/clearing.hpp"
#include "problems/cars/naive.hpp"
#include "problems/cars/problem.hpp"
#include "problems/cars/shapes.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"

namespace plegma::cars {
namespace {

void expect_real_jam(const Rows& rows, const std::vector<Square>& jam) {
  ASSERT_GE(jam.size(), 2U);
  for (std::size_t at = 0; at < jam.size(); ++at) {
    ASSERT_TRUE(naive::has_car(rows, jam[at]));
    ASSERT_EQ(count_in(jam, jam[at]), 1);
    ASSERT_EQ(count_in(naive::cars_ahead(rows, jam[at]), jam[(at + 1) % jam.size()]), 1);
  }
}

// The gate search on its own, asked for each car in turn.
Clearing searched(Gates& gates) {
  Clearing clearing;
  GateSearch search(gates, clearing);
  for (int cell = 0; cell < gates.lot().rows() * gates.lot().columns(); ++cell) {
    const Square car{cell / gates.lot().columns(), cell % gates.lot().columns()};
    if (!gates.lot().has_car(car)) continue;
    const auto [gate, depth] = gates.exit_of({kWest, car.row}, car.column);
    const int position = is_horizontal(gate.facing) ? car.column : car.row;
    if (depth >= gates.cursor(gate) && !search.drive_out(gate, position)) break;
  }
  return clearing;
}

// With and without peeling. A valid order and a real jam each prove themselves.
bool expect_cleared_or_jammed(const Rows& rows) {
  const Lot lot(rows);
  bool empties = true;
  for (const auto method : {clear, searched}) {
    Gates gates(lot);
    const Clearing result = method(gates);
    empties = result.jam.empty();
    if (empties) {
      EXPECT_TRUE(naive::empties(rows, pushes_of(gates, result.runs)))
          << format_input(rows, Style::compact);
    } else {
      expect_real_jam(rows, result.jam);
    }
  }
  return empties;
}

std::string solved(const std::string& input, std::string_view style) {
  return answer_to(problem(), input, style);
}

TEST(CarsSolver, MatchesNaiveOnEveryLotOfSixCells) {
  for (const int columns : {1, 2, 3, 6}) {
    for (int code = 0; code < 15'625 && !HasFailure(); ++code) {
      Rows rows(6 / columns);
      for (int cell = 0, rest = code; cell < 6; ++cell, rest /= 5)
        rows[cell / columns] += ".NSEW"[rest % 5];
      ASSERT_EQ(expect_cleared_or_jammed(rows), naive::find_order(rows).has_value());
    }
  }
}

TEST(CarsSolver, EmptiesEveryShapeAcrossChunkBoundaries) {
  Rng rng(1);
  const std::array sides{1, 2, 5, 17, 63, 64, 65, 129};
  for (const int rows : sides) {
    for (const int columns : sides) {
      for (const Rows& lot :
           {random_lot(rows, columns, 100, rng), random_lot(rows, columns, 20, rng),
            snake_lot(rows, columns), spiral_lot(rows, columns), weave_lot(rows, columns)}) {
        const Rows image = turned(lot, rng.below(8));
        ASSERT_TRUE(expect_cleared_or_jammed(rng.percent(50) ? with_lanes(image) : image));
      }
    }
  }
}

TEST(CarsSolver, FindsTheJamWhenOneCarIsTurned) {
  Rng rng(2);
  int jams = 0;
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    const int side = rng.between(2, round % 10 == 0 ? 80 : 12);
    Rows rows = random_lot(side, side + 1, 60, rng);
    std::string& row = rows[rng.below(side)];
    const char letter = rng.pick(kFacingLetters);
    row[rng.below(side)] = letter;
    const bool empties = expect_cleared_or_jammed(rows);
    ASSERT_EQ(empties, naive::find_order(rows).has_value());
    jams += empties ? 0 : 1;
  }
  EXPECT_GT(jams, 80);
  EXPECT_LT(jams, 320);
}

// Gates that work in long bursts leave every side with cars that face in.
Rows rough_lot(int rows, int columns, int percent_go_on, Rng& rng) {
  Rows lot(rows, std::string(columns, '?'));
  for (int undecided = rows * columns; undecided > 0;) {
    const Facing facing = rng.pick(kFacings);
    const int far = is_ascending(facing) ? 1 : 0;
    Square at = is_horizontal(facing) ? Square{rng.between(0, rows - 1), far * (columns - 1)}
                                      : Square{far * (rows - 1), rng.between(0, columns - 1)};
    for (; at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
         at = ahead(at, opposite(facing))) {
      if (lot[at.row][at.column] != '?') continue;
      lot[at.row][at.column] = rng.percent(10) ? '.' : kFacingLetters[facing];
      --undecided;
      if (!rng.percent(percent_go_on)) break;
    }
  }
  return lot;
}

TEST(CarsSolver, PeelsAndSearchesByTurnsInRoughLots) {
  Rng rng(4);
  int jams = 0;
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    const int most = round % 10 == 0 ? 140 : 14;
    Rows rows = rough_lot(rng.between(2, most), rng.between(2, most), rng.between(50, 97), rng);
    ASSERT_TRUE(expect_cleared_or_jammed(rows));
    std::string& row = rows[rng.below(rows.size())];
    row[rng.below(row.size())] = kFacingLetters[round % 4];
    jams += expect_cleared_or_jammed(rows) ? 0 : 1;
  }
  EXPECT_GT(jams, 60);
}

TEST(CarsSolver, LanesDoNotStopThePeeling) {
  Rng rng(5);
  const Lot lot(with_lanes(random_lot(500, 500, 100, rng)));
  Gates gates(lot);
  Gates searched_gates(lot);
  EXPECT_LT(4 * clear(gates).runs.size(), searched(searched_gates).runs.size());
}

TEST(CarsSolver, ReadsAndWritesBothStylesAtEveryWidth) {
  Rng rng(3);
  for (int columns = 1; columns <= 135; ++columns) {
    const Rows rows = random_lot(columns == 135 ? 135 : 3, columns, 80, rng);
    const Lot lot(rows);
    Gates gates(lot);
    std::string spaced;
    for (const Square car : pushes_of(gates, clear(gates).runs)) spaced += name_of(car) + "\n";
    std::string compact = spaced;
    std::erase(compact, ' ');
    ASSERT_EQ(solved(format_input(rows, Style::compact), "spaced"), spaced);
    ASSERT_EQ(solved(format_input(rows, Style::spaced), "compact"), compact);
  }
}

TEST(CarsSolver, RefusesABadByteAtEveryPlaceOfARow) {
  for (const Style style : {Style::spaced, Style::compact}) {
    const std::string clean = format_input({std::string(35, 'W')}, style);
    for (std::size_t at = clean.find('\n') + 1; at + 1 < clean.size(); ++at) {
      EXPECT_THROW(solved(std::string(clean).replace(at, 1, "x"), ""), InputError) << at;
    }
  }
}

TEST(CarsSolver, WritesFiveDigitPositions) {
  EXPECT_EQ(solved("1 20000\n" + std::string(19'999, '.') + "E\n", "spaced"), "(0, 19999)\n");
  Rows column(20'000, ".");
  column.back() = "N";
  EXPECT_EQ(solved(format_input(column, Style::compact), "spaced"), "(19999, 0)\n");
}

#ifndef NDEBUG
TEST(CarsDeathTest, BrokenPreconditionsAreCaught) {
  const Lot lot({"N.", "WE"});
  EXPECT_DEATH(lot.facing_at({0, 1}), "has_car");
  Gates gates(lot);
  EXPECT_DEATH(gates.advance({kWest, 1}, 2), "AllBut");
}
#endif

TEST(CarsSolver, LargestAnswerHasItsKnownSize) {
  EXPECT_EQ(solved(format_input(spiral_lot(2000, 2000), Style::compact), "spaced").size(),
            47'560'000U);
}

}  // namespace
}  // namespace plegma::cars
