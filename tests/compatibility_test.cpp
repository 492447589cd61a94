// The public header, as release 1.0.0 (commit d403151) offered it. Add to this; never change it.
#include <gtest/gtest.h>

#include <type_traits>

#include "plegma/plegma.hpp"

namespace {

using Positions = std::vector<plegma::Position>;
using Periods = std::vector<std::vector<std::uint64_t>>;
using Card = std::array<std::array<int, 5>, 5>;

static_assert(std::is_same_v<plegma::BingoCard, Card>);

TEST(Compatibility, FunctionsKeepTheirTypes) {
  std::optional<Positions> (*const skakac)(const Periods&, plegma::Position, std::uint64_t,
                                           std::chrono::duration<double>) = plegma::solve_skakac;
  plegma::CarsResult (*const cars)(const std::vector<std::string>&) = plegma::solve_cars;
  std::vector<std::size_t> (*const bingo)(const std::vector<Card>&, const std::vector<int>&) =
      plegma::solve_bingo;
  EXPECT_EQ(skakac({{1}}, {0, 0}, 0, std::chrono::seconds(1)), Positions(1));
  EXPECT_EQ(cars({".N"}).order, (Positions{{0, 1}}));
  EXPECT_TRUE(bingo({}, {}).empty());
  EXPECT_THROW(cars({}), std::invalid_argument);
}

TEST(Compatibility, TheBudgetIsOptional) {
  EXPECT_EQ(plegma::solve_skakac({{1}}, {}, 1), Positions());
}

TEST(Compatibility, StructsKeepTheirMembersInOrder) {
  const plegma::CarsResult result = plegma::solve_cars({".EW"});
  const auto& [order, jam] = result;
  EXPECT_EQ(&order, &result.order);
  EXPECT_EQ(&jam, &result.jam);
  const plegma::Position position{3, 4};
  const auto [row, column] = position;
  EXPECT_EQ(std::pair(row, column), std::pair(3, 4));
  EXPECT_EQ(std::pair(position.row, position.column), std::pair(3, 4));
  EXPECT_TRUE(position != plegma::Position());
}

}  // namespace
