// The public library: checks its arguments, and hands them to the solvers.
#include "plegma/plegma.hpp"

#include <stdexcept>

#include "util/core/stopwatch.hpp"
#include "problems/bingo/algorithm/game.hpp"
#include "problems/cars/algorithm/clearing.hpp"
#include "problems/skakac/extensions/long_game.hpp"

namespace plegma {
namespace {

void require(bool holds, const char* rule) {
  if (!holds) throw std::invalid_argument(std::string("plegma: ") + rule);
}

std::vector<Position> positions_of(const std::vector<Square>& squares) {
  std::vector<Position> positions;
  positions.reserve(squares.size());
  for (const Square square : squares) positions.push_back({square.row, square.column});
  return positions;
}

bingo::Ball new_ball(int number, bingo::BallSet& seen) {
  require(number > 0 && bingo::kBalls.contains(static_cast<std::uint64_t>(number)),
          "Bingo numbers must be from 1 to 90");
  require(!seen[number], "a number must not repeat on a card or among the balls");
  seen.set(number);
  return static_cast<bingo::Ball>(number);
}

}  // namespace

std::optional<std::vector<Position>> solve_skakac(
    const std::vector<std::vector<std::uint64_t>>& periods, Position start, std::uint64_t seconds,
    std::chrono::duration<double> budget) {
  const skakac::Limits& limits = skakac::kProductLimits;
  require(limits.size.contains(periods.size()), "the board must have 1 to 32 rows");
  require(limits.seconds.contains(seconds), "seconds must be at most 10^18");
  require(budget.count() >= 0, "the budget must not be negative");
  skakac::Board board{static_cast<int>(periods.size()), seconds, {start.row, start.column}, {}};
  require(board.contains(board.start), "the start must be on the board");
  for (const std::vector<std::uint64_t>& row : periods) {
    require(row.size() == periods.size(), "the board must be square");
    for (const std::uint64_t period : row) {
      require(limits.period.contains(period), "periods must be from 1 to 10^18");
      board.periods.push_back(period);
    }
  }
  struct OutOfTime {};
  const Stopwatch stopwatch;
  const auto check_budget = [&](const auto& /*certain*/, const auto& /*doubtful*/) {
    if (stopwatch.seconds() >= budget.count()) throw OutOfTime();
  };
  try {
    return positions_of(board.squares_of(skakac::reachable_in_any_game(board, check_budget)));
  } catch (const OutOfTime&) {
    return std::nullopt;
  }
}

CarsResult solve_cars(const std::vector<std::string>& rows) {
  const cars::Limits& limits = cars::kProductLimits;
  require(limits.side.contains(rows.size()) && limits.side.contains(rows[0].size()),
          "each side of the lot must be from 1 to 20,000");
  require(rows.size() * rows[0].size() <= limits.most_cells,
          "the lot must have at most 10^8 cells");
  for (const std::string& row : rows) {
    require(row.size() == rows[0].size(), "the lot's rows must be of equal length");
    require(row.find_first_not_of("NSEW.") == std::string::npos, "cells must be N, S, E, W or '.'");
  }
  const cars::Lot lot(rows);
  cars::Gates gates(lot);
  const cars::Clearing clearing = cars::clear(gates);
  if (!clearing.jam.empty()) return {{}, positions_of(clearing.jam)};
  return {positions_of(cars::pushes_of(gates, clearing.runs)), {}};
}

std::vector<std::size_t> solve_bingo(const std::vector<BingoCard>& cards,
                                     const std::vector<int>& balls) {
  bingo::Game game;
  for (const BingoCard& card : cards) {
    bingo::BallSet on_card;
    bingo::Ball* cell = game.players.emplace_back().card.data();
    for (const std::array<int, bingo::kSide>& row : card) {
      for (const int number : row) *cell++ = new_ball(number, on_card);
    }
  }
  bingo::BallSet drawn;
  for (const int number : balls) game.balls.push_back(new_ball(number, drawn));
  return bingo::winners(game);
}

}  // namespace plegma
