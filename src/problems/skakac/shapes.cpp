#include "problems/skakac/shapes.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "problems/skakac/algorithm/moves.hpp"

namespace plegma::skakac {
namespace {

constexpr Time kLongestPeriod = kContestLimits.period.max;

std::vector<Square> leaps_from(const Board& board, Square from) {
  std::vector<Square> targets;
  for (const Square leap : kKnightLeaps) {
    const Square to{from.row + leap.row, from.column + leap.column};
    if (board.contains(to)) targets.push_back(to);
  }
  return targets;
}

/// The start has a leap.
template <class DrawPeriod>
Board filled_board(int size, Time seconds, Rng& rng, DrawPeriod draw_period) {
  assert(size >= 3);
  Board board{size, seconds, {}, {}};
  do {
    board.start = board.square_at(rng.below(size * size));
  } while (leaps_from(board, board.start).empty());
  for (int square = 0; square < size * size; ++square) board.periods.push_back(draw_period());
  return board;
}

Board with_shuttle(Board board, Rng& rng) {
  const Square first = rng.pick(leaps_from(board, board.start));
  const Square second = rng.pick(leaps_from(board, first));
  board.periods[board.number_of(first)] = 1;
  board.periods[board.number_of(second)] = rng.between<Time>(1, 2);
  return board;
}

/// A divisor of `second` above 2, if it has one: itself, or one with a small cofactor or value.
Time divisor_of(Time second, Rng& rng) {
  std::vector<Time> divisors{second};
  for (Time small = 2; small < 1000 && small * small <= second; ++small) {
    if (second % small != 0) continue;
    if (small > 2) divisors.push_back(small);
    if (second / small > 2) divisors.push_back(second / small);
  }
  return rng.pick(divisors);
}

/// A walk from the start on which only consecutive squares are a leap apart.
std::vector<Square> walk_without_shortcuts(const Board& board, std::size_t most, Rng& rng) {
  std::vector<Square> walk{board.start};
  SquareSet barred;
  barred.set(board.number_of(board.start));
  while (walk.size() < most) {
    std::vector<Square> choices = leaps_from(board, walk.back());
    std::erase_if(choices, [&](Square square) { return barred[board.number_of(square)]; });
    if (choices.empty()) break;
    for (const Square square : choices) barred.set(board.number_of(square));
    walk.push_back(rng.pick(choices));
  }
  return walk;
}

}  // namespace

Board scattered_board(int size, Time seconds, int percent_open, Range periods, Rng& rng) {
  const auto draw = [&] {
    return rng.percent(percent_open) ? 1 : rng.between(periods.min, periods.max);
  };
  return with_shuttle(filled_board(size, seconds, rng, draw), rng);
}

Board distinct_board(int size, Time seconds, Rng& rng) {
  Board board = filled_board(size, seconds, rng, [period = Time{1}]() mutable { return ++period; });
  rng.shuffle(board.periods);
  return with_shuttle(board, rng);
}

Board finale_board(int size, Time seconds, Rng& rng) {
  const auto draw = [&]() -> Time {
    if (rng.percent(30)) return 1;
    const Time second = seconds - rng.below(std::min<Time>(seconds, 4));
    const Time period = divisor_of(second, rng);
    return rng.percent(15) ? period + 1 : period;
  };
  return with_shuttle(filled_board(size, seconds, rng, draw), rng);
}

Board extreme_board(int size, Time seconds, Rng& rng) {
  // The last two are T to a program that keeps only the low bits of a period.
  const std::array periods{seconds,
                           seconds + 1,
                           std::max<Time>(seconds - 1, 1),
                           (seconds + 1) / 2,
                           2 * seconds,
                           kLongestPeriod,
                           kLongestPeriod - 1,
                           (Time{1} << 16) + 1,
                           (Time{1} << 16) + seconds,
                           (Time{1} << 29) + seconds};
  const auto draw = [&] { return rng.percent(40) ? 1 : rng.pick(periods); };
  return with_shuttle(filled_board(size, seconds, rng, draw), rng);
}

Board doomed_board(int size, Time seconds, Rng& rng) {
  Board board = filled_board(size, seconds, rng, [&] { return rng.between<Time>(1, 3); });
  const bool dies_at_once = rng.percent(50);
  for (const Square first : leaps_from(board, board.start)) {
    board.periods[board.number_of(first)] = dies_at_once ? 2 : 1;
    if (dies_at_once) continue;
    for (const Square second : leaps_from(board, first)) board.periods[board.number_of(second)] = 3;
  }
  return board;
}

Board corridor_board(int size, Time seconds, Corridor corridor, Rng& rng) {
  const Time closed =
      (seconds < kLongestPeriod / 2 ? kLongestPeriod : kProductLimits.period.max) - 1000;
  Board board = filled_board(size, seconds, rng, [&] { return closed + rng.below<Time>(1000); });
  std::vector<Square> walk;
  const auto length = rng.between<std::size_t>(5, 9);
  while (walk.size() < 5) walk = walk_without_shortcuts(board, length, rng);
  for (std::size_t at = 0; at < walk.size(); ++at) {
    Time& period = board.periods[board.number_of(walk[at])];
    if (at < 2 || (corridor.ends_in_shuttle && at + 2 >= walk.size())) {
      period = 1;
    } else {
      const Time second = corridor.entry + at - 2;
      period = at == 2 && corridor.opens_once ? second : divisor_of(second, rng);
    }
  }
  return board;
}

std::string format_input(const Board& board) {
  std::string text = std::to_string(board.size) + " " + std::to_string(board.seconds) + "\n" +
                     std::to_string(board.start.row + 1) + " " +
                     std::to_string(board.start.column + 1) + "\n";
  for (int square = 0; square < board.square_count(); ++square) {
    text += std::to_string(board.periods[square]) + ((square + 1) % board.size == 0 ? "\n" : " ");
  }
  return text;
}

}  // namespace plegma::skakac
