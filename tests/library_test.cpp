#include <gtest/gtest.h>

#include "plegma/plegma.hpp"

namespace plegma {
namespace {

using Periods = std::vector<std::vector<std::uint64_t>>;
using Positions = std::vector<Position>;

BingoCard counting_card(int first) {
  BingoCard card{};
  for (auto& row : card) {
    for (int& number : row) number = first++;
  }
  return card;
}

TEST(Library, SolvesSkakac) {
  const Periods periods{{1, 3, 2}, {2, 3, 2}, {3, 1, 1}};
  EXPECT_EQ(solve_skakac(periods, {0, 0}, 2), (Positions{{0, 0}, {0, 2}}));
  EXPECT_EQ(solve_skakac(periods, {1, 1}, 2), Positions{});
}

TEST(Library, GivesNoSkakacResultOnceTheBudgetIsSpent) {
  // Two halves that never join, each with a shuttle and a vast number of walks.
  Periods periods(30, std::vector<std::uint64_t>(30));
  for (std::uint64_t square = 0; square < 900; ++square) {
    periods[square / 30][square % 30] = 3 + 2 * (square * square % 97);
  }
  periods[14] = periods[15] = std::vector<std::uint64_t>(30, 1'000'000'000'000'000'000);
  periods[6][14] = periods[7][16] = periods[22][14] = periods[23][16] = 1;
  EXPECT_FALSE(solve_skakac(periods, {6, 14}, 1'000'000'000'000'000'000, std::chrono::seconds(0)));
  EXPECT_TRUE(solve_skakac(periods, {6, 14}, 1'000'000, std::chrono::seconds(0)));
}

TEST(Library, SolvesCars) {
  const CarsResult cleared = solve_cars({"ES", ".E"});
  EXPECT_EQ(cleared.order, (Positions{{1, 1}, {0, 1}, {0, 0}}));
  EXPECT_TRUE(cleared.jam.empty());
  const CarsResult jammed = solve_cars({"NE.W"});
  EXPECT_TRUE(jammed.order.empty());
  EXPECT_EQ(jammed.jam, (Positions{{0, 1}, {0, 3}}));
}

TEST(Library, SolvesBingo) {
  EXPECT_EQ(solve_bingo({counting_card(30), counting_card(1)}, {5, 9, 13, 17, 21}),
            std::vector<std::size_t>{1});
}

TEST(Library, RefusesArgumentsOutsideTheLimits) {
  EXPECT_THROW(solve_skakac({}, {0, 0}, 1), std::invalid_argument);
  EXPECT_THROW(solve_skakac({{1, 1}}, {0, 0}, 1), std::invalid_argument);
  EXPECT_THROW(solve_skakac({{0}}, {0, 0}, 1), std::invalid_argument);
  EXPECT_THROW(solve_skakac({{1}}, {0, -1}, 1), std::invalid_argument);
  EXPECT_THROW(solve_skakac({{1}}, {0, 0}, UINT64_MAX), std::invalid_argument);
  EXPECT_THROW(solve_cars({}), std::invalid_argument);
  EXPECT_THROW(solve_cars({"N", "NN"}), std::invalid_argument);
  EXPECT_THROW(solve_cars({"x"}), std::invalid_argument);
  EXPECT_THROW(solve_bingo({counting_card(70)}, {}), std::invalid_argument);
  EXPECT_THROW(solve_bingo({}, {3, 3}), std::invalid_argument);
  EXPECT_THROW(solve_bingo({}, {-3}), std::invalid_argument);
}

}  // namespace
}  // namespace plegma
