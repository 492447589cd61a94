// Cars on Ice push by push, or the cycle that jams the lot.
#include <deque>
#include <set>

#include "base/lookup.hpp"
#include "problems/cars/check.hpp"
#include "problems/cars/problem.hpp"

namespace plegma::cars {
namespace {

using trace::Role;

enum Kind { kEmpty, kCar, kPushed, kPath, kAtFault };
constexpr std::array<trace::Look, 5> kLooks{{
    {Role::plain, "", ".", "", {"empty", "κενό"}},
    {Role::piece, "", "→", {}, {"a car, and the way it faces", "αυτοκίνητο και η κατεύθυνσή του"}},
    {Role::active, "[]", "→", {}, {"the car that is pushed", "το αυτοκίνητο που σπρώχνεται"}},
    {Role::trail, "", "~", "•", {"its path", "η πορεία του"}},
    {Role::fault, "!!", "→", {}, {"where it goes wrong", "εδώ γίνεται το λάθος"}},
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

Text lot_after(std::uint64_t pushes) {
  if (pushes == 0) return say({"The lot at the start.", "Ο χώρος στην αρχή."});
  return say(by_count(pushes, {"The lot after {0} push.", "Ο χώρος μετά από {0} ώθηση."},
                      {"The lot after {0} pushes.", "Ο χώρος μετά από {0} ωθήσεις."}),
             pushes);
}

/// A side up to this is shown whole.
constexpr int kLongestSide = 24;

/// The lines near the given ones, or all of them if there are few.
std::vector<int> lines_near(const std::vector<Square>& centres, int Square::*line, int count) {
  if (count <= kLongestSide) return trace::all_lines(count);
  const int width = std::max(3, 16 / static_cast<int>(centres.size()));
  std::set<int> lines;
  for (const Square centre : centres) {
    const int first = std::clamp(centre.*line - width / 2, 0, count - width);
    for (int offset = 0; offset < width; ++offset) lines.insert(first + offset);
  }
  return {lines.begin(), lines.end()};
}

/// The part of the lot around the squares that matter, as the cars leave it.
class Scene {
 public:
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
                                   ? trace::Cell{kCar, std::string(kArrows[lot.facing_at(square)])}
                                   : trace::Cell{kEmpty, "."});
      }
    }
  }

  bool is_whole() const {
    return std::ssize(panel_.cells) == std::ptrdiff_t{lot_.rows()} * lot_.columns();
  }
  std::size_t cell_count() const { return panel_.cells.size(); }
  bool shows(Square square) { return find(panel_, square) != nullptr; }

  trace::Frame still(std::uint64_t moment, const Text& caption,
                     const std::vector<Square>& at_fault = {}) const {
    trace::Frame frame{moment, "", caption, {panel_}, std::nullopt};
    for (const Square square : at_fault) {
      if (trace::Cell* cell = find(frame.panels[0], square)) cell->look = kAtFault;
    }
    return frame;
  }

  /// The moment before push `number`, with the path drawn as far as the edge or the car it hits.
  /// A crash is the trace's mistake, so the caption does not tell it again.
  trace::Frame before_push(std::uint64_t number, Square car, std::optional<Square> hit) const {
    const Facing facing = lot_.facing_at(car);
    trace::Frame frame = hit ? still(number, lot_after(number - 1), {*hit})
                             : still(number, say(kLeaves[facing], number, name_of(car)));
    frame.label = "#" + std::to_string(number);
    frame.slide = {car, ahead({0, 0}, facing), hit};
    for (Square at = car; lot_.contains(at) && at != hit; at = ahead(at, facing)) {
      if (trace::Cell* cell = find(frame.panels[0], at))
        *cell = at == car ? trace::Cell{kPushed, cell->text} : trace::Cell{kPath, "~"};
    }
    return frame;
  }

  /// Adds a frame for the push, if it is in view.
  void play(std::uint64_t number, Square car, std::vector<trace::Frame>& frames) {
    trace::Cell* const cell = find(panel_, car);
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
  static trace::Cell* find(trace::Panel& panel, Square square) {
    if (square.row < panel.rows.front() || square.row > panel.rows.back()) return nullptr;
    const auto row = std::find(panel.rows.begin(), panel.rows.end(), square.row);
    if (row == panel.rows.end()) return nullptr;
    const auto column = std::find(panel.columns.begin(), panel.columns.end(), square.column);
    if (column == panel.columns.end()) return nullptr;
    return &panel.cells[(row - panel.rows.begin()) * std::ssize(panel.columns) +
                        (column - panel.columns.begin())];
  }

  const Lot& lot_;
  trace::Panel panel_;
};

void note_if_partial(const Scene& scene, trace::Trace& story) {
  if (scene.is_whole()) return;
  story.remarks.emplace_back(
      say({"The lot is large: only the numbered rows and columns are shown, with the pushes among "
           "them. The rest is left out.",
           "Ο χώρος είναι μεγάλος: φαίνονται μόνο οι αριθμημένες γραμμές και στήλες, με τις "
           "ωθήσεις τους. Τα υπόλοιπα παραλείπονται."}));
}

/// In a large lot, the scene is set around the first few cars of the cycle.
void tell_jam(const Lot& lot, const std::vector<Square>& jam, trace::Trace& story) {
  constexpr std::size_t kMostShown = 8;
  const std::vector<Square> shown(
      jam.begin(), jam.begin() + static_cast<std::ptrdiff_t>(std::min(jam.size(), kMostShown)));
  const Scene scene(lot, shown);
  story.has_answer = false;
  story.remarks.emplace_back(
      say({"No answer: {0}", "Δεν υπάρχει απάντηση: {0}"}, describe_jam(lot, jam)));
  note_if_partial(scene, story);
  story.frames.push_back(
      scene.still(0,
                  say({"Each marked car waits for another marked car, so none can go first.",
                       "Κάθε σημειωμένο αυτοκίνητο περιμένει ένα άλλο σημειωμένο, οπότε κανένα δεν "
                       "μπορεί να φύγει πρώτο."}),
                  jam));
}

/// Draws the pushes as they come, in a scene around the first of them.
class OrderTeller {
 public:
  explicit OrderTeller(const Lot& lot) : lot_(lot) {}

  void add(Square car) { scene_around(car).play(++pushes_, car, frames_); }

  void tell(trace::Trace& story) && {
    const Scene& scene = scene_around({});
    const Phrase summary = by_count(
        pushes_, {"The lot empties after {0} push.", "Ο χώρος αδειάζει μετά από {0} ώθηση."},
        {"The lot empties after {0} pushes.", "Ο χώρος αδειάζει μετά από {0} ωθήσεις."});
    story.remarks.emplace_back(say(summary, pushes_));
    note_if_partial(scene, story);
    story.last_moment = pushes_;
    story.frames = std::move(frames_);
    story.frames.push_back(
        scene.still(pushes_ + 1, say({"The lot is empty.", "Ο χώρος είναι άδειος."})));
    const std::size_t key_frames = scene.cell_count() <= 100 ? 16 : 3;
    story.keep_key_frames(key_frames, key_frames);
  }

 private:
  Scene& scene_around(Square first) {
    return scene_ ? *scene_ : scene_.emplace(lot_, std::vector{first});
  }

  const Lot& lot_;
  std::optional<Scene> scene_;
  std::uint64_t pushes_ = 0;
  std::vector<trace::Frame> frames_;
};

/// `replay` has stopped at the mistake, and `recent` are its last pushes.
void tell_mistake(const Replay& replay, const std::deque<Square>& recent, const Mistake& mistake,
                  trace::Trace& story) {
  std::vector<Square> centres{mistake.square.value_or(recent.empty() ? Square{} : recent.back())};
  if (mistake.hit) centres.push_back(*mistake.hit);
  Scene scene(replay.lot(), centres);
  note_if_partial(scene, story);
  const std::uint64_t pushes = replay.pushes();
  std::uint64_t number = pushes - recent.size();
  if (number > 0) {
    story.remarks.emplace_back(
        say({"The replay begins after push {0}.", "Η αναπαραγωγή αρχίζει μετά την ώθηση {0}."},
            number));
    std::vector<Square> still_to_go;
    std::copy_if(recent.begin(), recent.end(), std::back_inserter(still_to_go),
                 [&](Square car) { return scene.shows(car); });
    scene.remove_cars(
        [&](Square car) { return !replay.has_car(car) && count_in(still_to_go, car) == 0; });
  }
  for (const Square car : recent) scene.play(++number, car, story.frames);
  if (!mistake.square) centres.clear();
  story.last_moment = pushes + (mistake.hit ? 1 : 0);
  story.frames.push_back(mistake.hit ? scene.before_push(pushes + 1, centres[0], mistake.hit)
                                     : scene.still(pushes + 1, lot_after(pushes), centres));
  story.keep_key_frames(0, scene.cell_count() <= 100 ? 4 : 1);
  story.mistake = mistake.reason;
}

void tell_own_order(const Lot& lot, trace::Trace& story) {
  Gates gates(lot);
  const Clearing clearing = clear(gates);
  if (!clearing.jam.empty()) {
    tell_jam(lot, clearing.jam, story);
    return;
  }
  OrderTeller teller(lot);
  for_each_push(gates, clearing.runs, [&](Square car) { teller.add(car); });
  std::move(teller).tell(story);
}

// Where a mistake's scene lies is known only at the end, and an output cannot be read twice. So
// the last pushes are kept: as many as a contest's lot can have, which is 32 MB.
void tell_output(const Lot& lot, Source& output, trace::Trace& story) {
  if (const std::vector<Square> jam = find_jam(lot); !jam.empty()) {
    tell_jam(lot, jam, story);
    return;
  }
  Replay replay(lot);
  OrderTeller teller(lot);
  std::deque<Square> recent;
  const std::optional<Mistake> mistake = find_mistake(replay, output, [&](Square car) {
    teller.add(car);
    if (replay.pushes() > kContestLimits.most_cells) recent.pop_front();
    recent.push_back(car);
  });
  if (mistake) {
    tell_mistake(replay, recent, *mistake, story);
  } else {
    std::move(teller).tell(story);
    story.remarks.emplace_back(say(trace::kOutputIsRight));
  }
}

}  // namespace

std::optional<trace::Trace> CarsProblem::explain(Source& input, Source* output,
                                                 Budget& /*budget*/) const {
  const Lot lot = read_lot(input);
  trace::Trace story{.looks = kLooks,
                     .moments_left_out = {"pushes {0} to {1} are left out",
                                          "οι ωθήσεις {0} έως {1} παραλείπονται"},
                     .position = {"push {0} of {1}", "ώθηση {0} από {1}"}};
  output == nullptr ? tell_own_order(lot, story) : tell_output(lot, *output, story);
  return story;
}

}  // namespace plegma::cars
