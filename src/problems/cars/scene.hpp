// Pictures of a lot, or of the part of a large one that matters.
#pragma once

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "model/replay.hpp"
#include "problems/cars/algorithm/lot.hpp"
#include "util/notation.hpp"

namespace plegma::cars {

enum Kind { kEmpty, kCar, kPushed, kPath, kAtFault };
inline constexpr std::array<replay::Look, 5> kLooks{{
    {replay::Role::plain, "", ".", "", {"empty", "κενό"}},
    {replay::Role::piece,
     "",
     "→",
     {},
     {"a car, and the way it faces", "αυτοκίνητο και η κατεύθυνσή του"}},
    {replay::Role::active,
     "[]",
     "→",
     {},
     {"the car that is pushed", "το αυτοκίνητο που σπρώχνεται"}},
    {replay::Role::trail, "", "~", "•", {"its path", "η πορεία του"}},
    {replay::Role::fault, "!!", "→", {}, {"where it goes wrong", "εδώ γίνεται το λάθος"}},
}};
constexpr std::array<std::string_view, 4> kArrows{"↑", "↓", "←", "→"};

/// The captions of a push, by facing.
constexpr std::array<Phrase, 4> kLeaves{{
    {"Push {0}: the car at {1} slides north (up) and leaves.",
     "Ώθηση {0}: το αυτοκίνητο στο {1} γλιστρά βόρεια (πάνω) και φεύγει."},
    {"Push {0}: the car at {1} slides south (down) and leaves.",
     "Ώθηση {0}: το αυτοκίνητο στο {1} γλιστρά νότια (κάτω) και φεύγει."},
    {"Push {0}: the car at {1} slides west (left) and leaves.",
     "Ώθηση {0}: το αυτοκίνητο στο {1} γλιστρά δυτικά (αριστερά) και φεύγει."},
    {"Push {0}: the car at {1} slides east (right) and leaves.",
     "Ώθηση {0}: το αυτοκίνητο στο {1} γλιστρά ανατολικά (δεξιά) και φεύγει."},
}};

inline Text lot_after(std::uint64_t pushes) {
  if (pushes == 0) return say({"The lot at the start.", "Ο χώρος στην αρχή."});
  return say(by_count(pushes, {"The lot after {0} push.", "Ο χώρος μετά από {0} ώθηση."},
                      {"The lot after {0} pushes.", "Ο χώρος μετά από {0} ωθήσεις."}),
             pushes);
}

/// The part of the lot around the squares that matter, as the cars leave it.
class Scene {
 public:
  /// A side up to this is shown whole.
  static constexpr int kLongestSide = 24;

  Scene(const Lot& lot, const std::vector<Square>& centres)
      : lot_(lot),
        panel_{{},
               lines_near(centres, &Square::row, lot.rows()),
               lines_near(centres, &Square::column, lot.columns()),
               {}} {
    for (const int row : panel_.rows) {
      for (const int column : panel_.columns) {
        const Square square{row, column};
        panel_.cells.push_back(lot.has_car(square)
                                   ? replay::Cell{kCar, std::string(kArrows[lot.facing_at(square)])}
                                   : replay::Cell{kEmpty, "."});
      }
    }
  }

  bool is_whole() const {
    return std::ssize(panel_.cells) == std::ptrdiff_t{lot_.rows()} * lot_.columns();
  }
  std::size_t cell_count() const { return panel_.cells.size(); }
  bool shows(Square square) { return find(panel_, square) != nullptr; }

  replay::Frame still(std::uint64_t moment, const Text& caption,
                      const std::vector<Square>& at_fault = {}) const {
    replay::Frame frame{moment, "", caption, {panel_}, std::nullopt};
    for (const Square square : at_fault) {
      if (replay::Cell* cell = find(frame.panels[0], square)) cell->look = kAtFault;
    }
    return frame;
  }

  /// The moment before push `number`, with the path drawn as far as the edge or the car it hits.
  /// A crash is the replay's mistake, so the caption does not tell it again.
  replay::Frame before_push(std::uint64_t number, Square car, std::optional<Square> hit) const {
    const Facing facing = lot_.facing_at(car);
    replay::Frame frame = hit ? still(number, lot_after(number - 1), {*hit})
                              : still(number, say(kLeaves[facing], number, name_of(car)));
    frame.label = "#" + std::to_string(number);
    frame.slide = {car, ahead({0, 0}, facing), hit};
    for (Square at = car; lot_.contains(at) && at != hit; at = ahead(at, facing)) {
      if (replay::Cell* cell = find(frame.panels[0], at))
        *cell = at == car ? replay::Cell{kPushed, cell->text} : replay::Cell{kPath, "~"};
    }
    return frame;
  }

  /// Adds a frame for the push, if it is in view.
  void play(std::uint64_t number, Square car, std::vector<replay::Frame>& frames) {
    replay::Cell* const cell = find(panel_, car);
    if (cell == nullptr) return;
    frames.push_back(before_push(number, car, std::nullopt));
    *cell = {kEmpty, "."};
  }

  /// Takes away, with no frame, the cars that `has_left`.
  template <class HasLeft>
  void remove_cars(HasLeft has_left) {
    for (const int row : panel_.rows) {
      for (const int column : panel_.columns) {
        if (has_left(Square{row, column})) *find(panel_, {row, column}) = {kEmpty, "."};
      }
    }
  }

 private:
  /// The lines near the given ones, or all of them if there are few.
  static std::vector<int> lines_near(const std::vector<Square>& centres, int Square::*line,
                                     int count) {
    if (count <= kLongestSide) return replay::all_lines(count);
    const int width = std::max(3, 16 / static_cast<int>(centres.size()));
    std::set<int> lines;
    for (const Square centre : centres) {
      const int first = std::clamp(centre.*line - width / 2, 0, count - width);
      for (int offset = 0; offset < width; ++offset) lines.insert(first + offset);
    }
    return {lines.begin(), lines.end()};
  }

  static replay::Cell* find(replay::Panel& panel, Square square) {
    if (square.row < panel.rows.front() || square.row > panel.rows.back()) return nullptr;
    const auto row = std::find(panel.rows.begin(), panel.rows.end(), square.row);
    if (row == panel.rows.end()) return nullptr;
    const auto column = std::find(panel.columns.begin(), panel.columns.end(), square.column);
    if (column == panel.columns.end()) return nullptr;
    return &panel.cells[(row - panel.rows.begin()) * std::ssize(panel.columns) +
                        (column - panel.columns.begin())];
  }

  const Lot& lot_;
  replay::Panel panel_;
};

}  // namespace plegma::cars
