#include "problems/skakac/routes.hpp"

#include <algorithm>
#include <cassert>

#include "problems/skakac/algorithm/search.hpp"

namespace plegma::skakac {

Routes::Routes(const Board& board, std::vector<trace::Step>& steps)
    : board_(board),
      moves_(board),
      last_second_(std::min(board.seconds, kContestLimits.seconds.max)),
      steps_(steps) {
  history_.reserve(last_second_ + 1);
  history_.emplace_back().insert(board.start);
  Scanner(board, best_backend()).advance(starting_snapshot(board), last_second_, &history_);
  for (int square = 0; square < board.square_count(); ++square) {
    arrivals_.push_back(moves_.is_anchor(square) ? first_arrival(square) : kNever);
  }
  known_steps_[{0, board.number_of(board.start)}] = static_cast<int>(steps_.size());
  steps_.push_back({trace::kNoStep, board.start, 0, std::nullopt});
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
  if (second > last_second_ && arrivals_[square] == kNever) return trace::kNoStep;
  std::vector<trace::Step> unknown;
  while (!known_steps_.contains({second, square})) {
    trace::Step& step = unknown.emplace_back(
        trace::Step{trace::kNoStep, board_.square_at(square), second, std::nullopt});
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
    trace::Step& step = steps_.emplace_back(unknown.back());
    step.previous = std::exchange(last, static_cast<int>(steps_.size()) - 1);
    known_steps_[{step.moment, board_.number_of(step.square)}] = last;
  }
  return last;
}

}  // namespace plegma::skakac
