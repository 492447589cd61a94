#include "problems/skakac/routes.hpp"

#include <algorithm>
#include <cassert>

#include "problems/skakac/algorithm/search.hpp"
#include "problems/skakac/algorithm/sieve.hpp"
#include "problems/skakac/extensions/limits.hpp"

namespace plegma::skakac {
namespace {

/// Where the knight can be at each second from 0 to `last`. It may end early if the knight dies.
std::vector<HalfBoard> history_of(const Board& board, const Moves& moves, Time last) {
  std::vector<HalfBoard> history;
  history.reserve(last + 1);
  HalfBoard knight;
  knight.insert(board.start);
  history.push_back(knight);
  Sieve sieve(board, moves);
  for (Time second = 0; second < last && !(knight == HalfBoard());) {
    const auto length = static_cast<std::size_t>(std::min<Time>(last - second, Sieve::kSegment));
    HalfBoard* const open = sieve.fill<Shorts8>(second, length);
    for (std::size_t at = 0; at < length; ++at, ++second) {
      const bool is_even = (board.start.row + board.start.column + second) % 2 == 0;
      is_even ? leap<0>(knight.rows, open[at].rows) : leap<1>(knight.rows, open[at].rows);
      open[at] = sieve.wheel_after(second);
      history.push_back(knight);
    }
  }
  return history;
}

}  // namespace

Routes::Routes(const Board& board, std::vector<replay::Step>& steps)
    : board_(board),
      moves_(board),
      last_second_(std::min(board.seconds, kContestLimits.seconds.max)),
      history_(history_of(board, moves_, last_second_)),
      steps_(steps) {
  for (int square = 0; square < board.square_count(); ++square) {
    arrivals_.push_back(moves_.is_anchor(square) ? first_arrival(square) : kNever);
  }
  known_steps_[{0, board.number_of(board.start)}] = static_cast<int>(steps_.size());
  steps_.push_back({replay::kNoStep, board.start, 0, std::nullopt});
}

bool Routes::can_be_on(int square, Time second) const {
  return second < history_.size() && board_.parity_of(square) == second % 2 &&
         history_[second].contains(board_.square_at(square));
}

// Once on an anchor, the knight can be there every other second, so bisection finds the first time.
Time Routes::first_arrival(int anchor) const {
  const Time parity = board_.parity_of(anchor);
  Time low = 0;
  Time high = last_second_ / 2 + 1;
  while (low < high) {
    const Time middle = (low + high) / 2;
    const Time second = 2 * middle + parity;
    if (second > last_second_ || can_be_on(anchor, second)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return 2 * low + parity <= last_second_ ? 2 * low + parity : kNever;
}

// The anchor that was reached first makes for the shortest story.
int Routes::best_square_before(int square, Time second) const {
  int best = -1;
  for (const int before : moves_.from(square)) {
    if (can_be_on(before, second - 1) && (best < 0 || arrivals_[before] < arrivals_[best]))
      best = before;
  }
  return best;
}

int Routes::route_to(int square, Time second) {
  constexpr Time kShortestShuttle = 6;  // anything shorter is clearer move by move
  assert(second > last_second_ || can_be_on(square, second));
  if (second > last_second_ && arrivals_[square] == kNever) return replay::kNoStep;
  std::vector<replay::Step> unknown;
  while (!known_steps_.contains({second, square})) {
    replay::Step& step = unknown.emplace_back(
        replay::Step{replay::kNoStep, board_.square_at(square), second, std::nullopt});
    if (arrivals_[square] != kNever &&
        (second - arrivals_[square] >= kShortestShuttle || second > last_second_)) {
      const Moves::Targets& near = moves_.from(square);
      step.shuttle = board_.square_at(*std::find_if(
          near.begin(), near.end(), [&](int other) { return moves_.is_anchor(other); }));
      second = arrivals_[square];
    } else {
      square = best_square_before(square, second--);
    }
  }
  int last = known_steps_[{second, square}];
  for (; !unknown.empty(); unknown.pop_back()) {
    replay::Step& step = steps_.emplace_back(unknown.back());
    step.previous = std::exchange(last, static_cast<int>(steps_.size()) - 1);
    known_steps_[{step.moment, board_.number_of(step.square)}] = last;
  }
  return last;
}

}  // namespace plegma::skakac
