// Cars on Ice by hand: push the cars, or park and turn them.
#include "model/by_hand.hpp"

#include "problems/cars/check.hpp"
#include "problems/cars/problem.hpp"
#include "problems/cars/scene.hpp"
#include "problems/cars/shapes.hpp"
#include "util/memory_streams.hpp"

namespace plegma::cars {
namespace {

Lot small_lot(std::string_view input) {
  MemorySource source(input);
  Lot lot = read_lot(source);
  if (std::max(lot.rows(), lot.columns()) <= Scene::kLongestSide) return lot;
  throw Error(say({"A lot can be played or edited by hand only up to {0}×{0}.",
                   "Με το χέρι παίζεις ή αλλάζεις χώρους μόνο έως {0}×{0}."},
                  Scene::kLongestSide));
}

Square square_of(const Lot& lot, int cell) {
  return {cell / lot.columns(), cell % lot.columns()};
}

std::string make_puzzle(int level, Rng& rng) {
  const int side = 4 + 2 * level;
  return format_input(random_lot(side, side, 75, rng), Style::spaced);
}

by_hand::Position play(std::string_view input, std::span<const by_hand::Move> moves) {
  const Lot lot = small_lot(input);
  Replay replay(lot);
  std::string answer;
  std::optional<Mistake> mistake;
  Square last;
  for (const by_hand::Move move : moves) {
    last = square_of(lot, move);
    if (!replay.try_push(last)) {
      mistake = explain_refusal(replay, last);
      break;
    }
    answer += name_of(last) + "\n";
  }
  Scene scene(lot, {{}});
  scene.remove_cars([&](Square car) { return !replay.has_car(car); });
  const std::uint64_t cars = lot.count_cars() - replay.pushes();
  replay::Frame frame =
      mistake && mistake->hit ? scene.before_push(1, last, mistake->hit) : scene.still(0, {});
  frame.caption = cars == 0 ? say({"The lot is empty!", "Ο χώρος άδειασε!"})
                            : say({"Cars left: {0}", "Αυτοκίνητα που απομένουν: {0}"}, cars);
  if (!mistake && !moves.empty()) frame.slide = {last, ahead({}, lot.facing_at(last)), {}};

  by_hand::Position position{by_hand::still(kLooks, std::move(frame)), {}, answer, cars == 0};
  position.picture.mistake = reason_of(mistake);
  if (!find_jam(lot).empty()) {
    position.picture.remarks.emplace_back(
        say({"This lot cannot be emptied. Can you find the cars that wait for one another?",
             "Αυτός ο χώρος δεν αδειάζει. Μπορείς να βρεις τα αυτοκίνητα που περιμένουν το ένα το "
             "άλλο;"}));
  }
  return position;
}

enum LotField { kRowCount, kColumnCount };
enum LotTool { kTurn, kRemove };

by_hand::Sheet sheet_of(std::string_view input) {
  const Lot lot = small_lot(input);
  return {by_hand::still(kLooks, Scene(lot, {{}}).still(0, {})),
          {{say({"Rows", "Γραμμές"}), static_cast<std::uint64_t>(lot.rows())},
           {say({"Columns", "Στήλες"}), static_cast<std::uint64_t>(lot.columns())}},
          {{say({"parks or turns a car", "βάζει ή στρίβει αυτοκίνητο"})},
           {say({"removes a car", "αφαιρεί αυτοκίνητο"})}}};
}

std::string edited(std::string_view input, const by_hand::Edit& edit) {
  constexpr std::string_view kClockwise = ".NESWN";
  const Lot lot = small_lot(input);
  Rows rows = rows_of(lot);
  if (edit.cell) {
    const Square square = square_of(lot, *edit.cell);
    char& letter = rows[square.row][square.column];
    letter = edit.control == kTurn ? kClockwise[kClockwise.find(letter) + 1] : '.';
  } else if (const auto count = static_cast<std::size_t>(edit.number_in({1, Scene::kLongestSide}));
             edit.control == kRowCount) {
    rows.resize(count, std::string(lot.columns(), '.'));
  } else {
    for (std::string& row : rows) row.resize(count, '.');
  }
  return format_input(rows, Style::spaced);
}

}  // namespace

std::optional<by_hand::Rules> CarsProblem::hand_rules() const {
  return by_hand::Rules{
      {"Push every car out of an icy lot, in an order that causes no crash.",
       "Σπρώξε όλα τα αυτοκίνητα έξω από τον παγωμένο χώρο, με σειρά που δεν προκαλεί σύγκρουση."},
      {"Tap a car to push it. It slides the way it faces, and cannot stop. Empty the lot.",
       "Πάτα ένα αυτοκίνητο για να το σπρώξεις. Γλιστρά προς τα εκεί που κοιτάζει και δεν "
       "σταματά. Άδειασε τον χώρο."},
      make_puzzle,
      play,
      sheet_of,
      edited};
}

}  // namespace plegma::cars
