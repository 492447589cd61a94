// Cars on Ice push by push, or the cycle that jams the lot.
#include <deque>

#include "problems/cars/check.hpp"
#include "problems/cars/problem.hpp"
#include "problems/cars/scene.hpp"
#include "util/lookup.hpp"

namespace plegma::cars {
namespace {

void note_if_partial(const Scene& scene, replay::Replay& story) {
  if (scene.is_whole()) return;
  story.remarks.emplace_back(
      say({"The lot is large: only the numbered rows and columns are shown, with the pushes among "
           "them. The rest is left out.",
           "Ο χώρος είναι μεγάλος: φαίνονται μόνο οι αριθμημένες γραμμές και στήλες, με τις "
           "ωθήσεις τους. Τα υπόλοιπα παραλείπονται."}));
}

/// In a large lot, the scene is set around the first few cars of the cycle.
void tell_jam(const Lot& lot, const std::vector<Square>& jam, replay::Replay& story) {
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

  void tell(replay::Replay& story) && {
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
  std::vector<replay::Frame> frames_;
};

/// `replay` has stopped at the mistake, and `recent` are its last pushes.
void tell_mistake(const Replay& replay, const std::deque<Square>& recent, const Mistake& mistake,
                  replay::Replay& story) {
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

void tell_own_order(const Lot& lot, replay::Replay& story) {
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
void tell_output(const Lot& lot, Source& output, replay::Replay& story) {
  if (const std::vector<Square> jam = find_jam(lot); !jam.empty()) {
    tell_jam(lot, jam, story);
    return;
  }
  Replay replay(lot);
  OrderTeller teller(lot);
  std::deque<Square> recent;
  const std::optional<Mistake> mistake = find_mistake(replay, output, [&](Square car) {
    teller.add(car);
    if (recent.size() == kContestLimits.most_cells) recent.pop_front();
    recent.push_back(car);
  });
  if (mistake) {
    tell_mistake(replay, recent, *mistake, story);
  } else {
    std::move(teller).tell(story);
    story.remarks.emplace_back(say(replay::kOutputIsRight));
  }
}

}  // namespace

std::optional<replay::Replay> CarsProblem::explain(Source& input, Source* output,
                                                   Budget& /*budget*/) const {
  const Lot lot = read_lot(input);
  replay::Replay story{.looks = kLooks,
                       .moments_left_out = {"pushes {0} to {1} are left out",
                                            "οι ωθήσεις {0} έως {1} παραλείπονται"},
                       .position = {"push {0} of {1}", "ώθηση {0} από {1}"}};
  output == nullptr ? tell_own_order(lot, story) : tell_output(lot, *output, story);
  return story;
}

}  // namespace plegma::cars
