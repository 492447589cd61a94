// Lists facts "the knight can be on this square at all the seconds of this progression", earliest
// first, as Dijkstra's algorithm lists distances. Its cost depends on the periods, not on T.
// Leaps can be reversed, so the same search also runs backwards in time.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <queue>
#include <vector>

#include "problems/skakac/algorithm/moves.hpp"
#include "problems/skakac/algorithm/progression.hpp"

namespace plegma::skakac {

/// For each anchor, a second from which the knight is known to be able to be there.
using Arrivals = std::vector<Time>;
constexpr Time kNever = UINT64_MAX;

struct Visit {
  Progression elapsed;  // seconds since the search's own start, in its own direction
  std::int16_t square;
  std::int16_t origin;    // the square that this walk began on
  std::int16_t waypoint;  // the last anchor before this square; failing that, the origin
  std::int16_t leaps;     // since the waypoint, or kLostCount
};

class Search {
 public:
  static constexpr std::int16_t kLostCount = INT16_MAX;

  /// Begins on `squares` at second `from`, and moves towards second `to`, earlier or later.
  Search(const Board& board, const Moves& moves, const SquareSet& squares, Time from, Time to)
      : board_(board),
        moves_(moves),
        length_(from <= to ? to - from : from - to),
        phases_(board.periods.size()),
        known_(board.periods.size()) {
    for (int square = 0; square < board.square_count(); ++square) {
      const Time period = board.periods[square];
      phases_[square] = from <= to ? (period - from % period) % period : from % period;
      const auto number = static_cast<std::int16_t>(square);
      if (squares[square]) queue_.push({{0, 0}, number, number, number, 0});
    }
  }

  /// Whether the visit includes the second that the search runs to.
  bool reaches_end(const Visit& visit) const { return visit.elapsed.contains(length_); }

  /// A search that has filled its share of memory, about 100 MB, should go no further.
  bool is_full() const { return queue_.size() > 4'000'000; }

  /// The next visit that says something new, or nothing once all are listed.
  std::optional<Visit> next() {
    while (!queue_.empty()) {
      Visit visit = queue_.top();
      queue_.pop();
      if (settled_[visit.square]) continue;
      if (moves_.is_anchor(visit.square)) {
        // From here on the knight can be here every other second: no later visit adds to that.
        visit.elapsed.step = 2;
        settled_.set(visit.square);
        return visit;
      }
      if (remember(visit)) return visit;
    }
    return std::nullopt;
  }

  /// Queues the visits that are one leap on from this one.
  void extend(Visit visit) {
    if (moves_.is_anchor(visit.square)) {
      visit.waypoint = visit.square;
      visit.leaps = 0;
    }
    if (visit.leaps != kLostCount) ++visit.leaps;
    const Progression later{visit.elapsed.first + 1, visit.elapsed.step};
    for (const std::int16_t target : moves_.from(visit.square)) {
      if (settled_[target]) continue;
      if (const auto open = intersect(later, board_.periods[target], phases_[target], length_)) {
        queue_.push({*open, target, visit.origin, visit.waypoint, visit.leaps});
      }
    }
  }

 private:
  /// Earliest first; then the smaller step, which is likelier to cover the others.
  struct Later {
    /// A single second, with step 0, covers the least: the subtraction wraps it to the last place.
    static Time rank_of(Time step) { return step - 1; }

    bool operator()(const Visit& left, const Visit& right) const {
      if (left.elapsed.first != right.elapsed.first)
        return left.elapsed.first > right.elapsed.first;
      return rank_of(left.elapsed.step) > rank_of(right.elapsed.step);
    }
  };

  /// False if an earlier visit to the square covers this one. Missing such a visit only repeats
  /// work, so only the likeliest are kept: the first few, and the last few.
  bool remember(const Visit& visit) {
    constexpr std::size_t kFirstKept = 16;
    constexpr std::size_t kLastKept = 8;
    std::vector<Progression>& known = known_[visit.square];
    const auto covers = [&](const Progression& earlier) { return earlier.covers(visit.elapsed); };
    if (std::any_of(known.begin(), known.end(), covers)) return false;
    if (known.size() == kFirstKept + kLastKept) known.erase(known.begin() + kFirstKept);
    known.push_back(visit.elapsed);
    return true;
  }

  const Board& board_;
  const Moves& moves_;
  Time length_;
  std::vector<Time> phases_;  // a square is open when elapsed ≡ phase (mod its period)
  std::vector<std::vector<Progression>> known_;
  SquareSet settled_;
  std::priority_queue<Visit, std::vector<Visit>, Later> queue_;
};

}  // namespace plegma::skakac
