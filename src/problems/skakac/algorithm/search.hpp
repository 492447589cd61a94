// Lists facts "the knight can be on this square at all the seconds of this progression", as
// Dijkstra's algorithm lists distances. Its cost depends on the periods, and hardly on T.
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

inline SquareSet reached_by(const Arrivals& arrivals, Time second) {
  SquareSet anchors;
  for (std::size_t at = 0; at < arrivals.size(); ++at) anchors[at] = arrivals[at] <= second;
  return anchors;
}

struct Visit {
  Progression elapsed;  // seconds since the search's own start, in its own direction
  std::int16_t square;
  std::int16_t origin;    // the square that this walk began on
  std::int16_t waypoint;  // the last anchor before this square; failing that, the origin
  std::int16_t leaps;     // since the waypoint, or kLostCount
  double eta = 0;         // about when it will get to the goal; visits are taken in this order
};

struct Tactics {
  /// By square, how many of a visit's seconds it takes for one to get to the goal. If null, visits
  /// are taken earliest first.
  const double* odds = nullptr;
  /// Later visits to a square are widened. Such a rough search ends soon, with false facts too.
  std::uint64_t patience = UINT64_MAX;
  /// Past this many waiting visits, 64 MB, the search goes depth first and needs no more.
  std::size_t most_queued = 2'000'000;
};

class Search {
 public:
  static constexpr std::int16_t kLostCount = INT16_MAX;

  /// Begins on `squares` at second `from`, and moves towards second `to`, earlier or later.
  Search(const Board& board, const Moves& moves, const SquareSet& squares, Time from, Time to,
         Tactics tactics)
      : board_(board),
        moves_(moves),
        tactics_(tactics),
        length_(from <= to ? to - from : from - to),
        places_(board.periods.size()) {
    for (int square = 0; square < board.square_count(); ++square) {
      const Time period = board.periods[square];
      places_[square].phase = from <= to ? (period - from % period) % period : from % period;
      const auto number = static_cast<std::int16_t>(square);
      if (squares[square]) add({{0, 0}, number, number, number, 0});
    }
  }

  /// Whether the visit includes the second that the search runs to.
  bool reaches_end(const Visit& visit) const { return visit.elapsed.contains(length_); }

  /// The next visit that says something new, or nothing once all are listed.
  std::optional<Visit> next() {
    while (!stack_.empty() || !queue_.empty()) {
      Visit visit = stack_.empty() ? queue_.top() : stack_.back();
      stack_.empty() ? queue_.pop() : stack_.pop_back();
      if (visit.elapsed.first > places_[visit.square].full_from) continue;
      if (moves_.is_anchor(visit.square) || remember(visit)) return visit;
    }
    return std::nullopt;
  }

  /// Adds the visits that are one leap on from this one.
  void extend(Visit visit) {
    if (moves_.is_anchor(visit.square)) {
      visit.waypoint = visit.square;
      visit.leaps = 0;
    }
    if (visit.leaps != kLostCount) ++visit.leaps;
    const Progression later{visit.elapsed.first + 1, visit.elapsed.step};
    for (const std::int16_t target : moves_.from(visit.square)) {
      const Place& place = places_[target];
      if (place.full_from <= later.first) continue;
      if (const auto open = intersect(later, board_.periods[target], place.phase, length_)) {
        add({*open, target, visit.origin, visit.waypoint, visit.leaps});
      }
    }
  }

 private:
  struct Place {
    Time phase = 0;  // the square is open when elapsed ≡ phase (mod its period)
    Time full_from = kNever;
    std::uint64_t visits = 0;
    std::vector<Progression> known;
  };

  struct Later {
    bool operator()(const Visit& left, const Visit& right) const { return left.eta > right.eta; }
  };

  void add(Visit visit) {
    auto& [first, step] = visit.elapsed;
    if (places_[visit.square].full_from <= first) return;
    if (moves_.is_anchor(visit.square)) step = 2;
    note_if_full(visit);
    const double odds = tactics_.odds != nullptr ? tactics_.odds[visit.square] : 0;
    visit.eta = static_cast<double>(first) + static_cast<double>(step) * odds;
    // Ties go to the step that covers more.
    if (step != 0) visit.eta -= 1 / static_cast<double>(step);
    queue_.size() < tactics_.most_queued ? queue_.push(visit) : stack_.push_back(visit);
  }

  /// A full visit has all of the square's seconds from its first on. No later one adds to that.
  void note_if_full(const Visit& visit) {
    if (visit.elapsed.step == 2 * stride_of(board_, visit.square))
      places_[visit.square].full_from = visit.elapsed.first;
  }

  /// False if another visit to the square covers this one. Missing such a visit only repeats
  /// work, so only the likeliest are kept: the first few, and the last few.
  bool remember(Visit& visit) {
    constexpr std::size_t kFirstKept = 16;
    constexpr std::size_t kLastKept = 8;
    std::vector<Progression>& known = places_[visit.square].known;
    const auto covers = [&](const Progression& earlier) { return earlier.covers(visit.elapsed); };
    if (std::any_of(known.begin(), known.end(), covers)) return false;
    if (++places_[visit.square].visits > tactics_.patience) {
      visit.elapsed = widened(visit.elapsed, known.back());
      note_if_full(visit);
    }
    if (known.size() == kFirstKept + kLastKept) known.erase(known.begin() + kFirstKept);
    known.push_back(visit.elapsed);
    return true;
  }

  const Board& board_;
  const Moves& moves_;
  Tactics tactics_;
  Time length_;
  std::vector<Place> places_;  // by square
  std::priority_queue<Visit, std::vector<Visit>, Later> queue_;
  std::vector<Visit> stack_;
};

}  // namespace plegma::skakac
