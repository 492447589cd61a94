// Judges a Cars output by replaying it, and says what is wrong with it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "model/checker.hpp"
#include "problems/cars/input.hpp"
#include "problems/cars/jam.hpp"
#include "problems/cars/push_reader.hpp"
#include "problems/cars/replay.hpp"

namespace plegma::cars {

struct Mistake {
  Text reason;
  /// The cell pushed or the car forgotten, unless the format is at fault.
  std::optional<Square> square;
  std::optional<Square> hit;
};

/// By facing.
constexpr std::array<Phrase, 4> kCollision{{
    {"push {0}: the car at {1} slides north (up) and hits the car at {2}",
     "ώθηση {0}: το αυτοκίνητο στο {1} γλιστρά βόρεια (πάνω) και χτυπά το αυτοκίνητο στο {2}"},
    {"push {0}: the car at {1} slides south (down) and hits the car at {2}",
     "ώθηση {0}: το αυτοκίνητο στο {1} γλιστρά νότια (κάτω) και χτυπά το αυτοκίνητο στο {2}"},
    {"push {0}: the car at {1} slides west (left) and hits the car at {2}",
     "ώθηση {0}: το αυτοκίνητο στο {1} γλιστρά δυτικά (αριστερά) και χτυπά το αυτοκίνητο στο {2}"},
    {"push {0}: the car at {1} slides east (right) and hits the car at {2}",
     "ώθηση {0}: το αυτοκίνητο στο {1} γλιστρά ανατολικά (δεξιά) και χτυπά το αυτοκίνητο στο {2}"},
}};

/// Why the replay has just refused to push this square.
inline Mistake explain_refusal(const Replay& replay, Square square) {
  constexpr Phrase kNoCar{"push {0}: there is no car at {1}",
                          "ώθηση {0}: δεν υπάρχει αυτοκίνητο στο {1}"};
  constexpr Phrase kGone{"push {0}: the car at {1} has already left",
                         "ώθηση {0}: το αυτοκίνητο στο {1} έχει ήδη φύγει"};
  const std::uint64_t push = replay.pushes() + 1;
  const std::string car = name_of(square);
  const std::string lead = "push " + std::to_string(push) + ": " + car;
  if (!replay.lot().has_car(square)) return {say(kNoCar, push, car), square, {}};
  if (!replay.has_car(square))
    return {say(kGone, push, car).with_brief(lead + " has already left"), square, {}};
  const Facing facing = replay.lot().facing_at(square);
  Square hit = ahead(square, facing);
  while (!replay.has_car(hit)) hit = ahead(hit, facing);
  return {
      say(kCollision[facing], push, car, name_of(hit)).with_brief(lead + " hits " + name_of(hit)),
      square, hit};
}

/// After the last push: a car that is still there, if any. It is free, unless the lot is jammed.
inline std::optional<Mistake> find_forgotten(Replay& replay) {
  const Lot& lot = replay.lot();
  const std::uint64_t cars = lot.count_cars();
  if (replay.pushes() == cars) return std::nullopt;
  Square car;
  for (int row = 0; row < lot.rows() && !replay.is_free(car); ++row) {
    for (int column = 0; column < lot.columns() && !replay.is_free(car); ++column)
      car = {row, column};
  }
  return Mistake{say({"the car at {0} is never pushed: it is free, but the output ends after {1} "
                      "of {2} pushes",
                      "το αυτοκίνητο στο {0} δεν σπρώχνεται ποτέ: είναι ελεύθερο, αλλά η έξοδος "
                      "τελειώνει μετά από {1} από τις {2} ωθήσεις"},
                     name_of(car), replay.pushes(), cars),
                 car,
                 {}};
}

/// Replays the output up to its mistake, if it has one, and calls on_push(Square) on the way.
/// With `do_both`, a second core replays each long batch of pushes while the next is read.
template <class OnPush>
std::optional<Mistake> find_mistake(Replay& replay, Source& output, OnPush on_push,
                                    DoBoth do_both = nullptr) {
  constexpr std::size_t kWorthAThread = 100'000;
  const std::size_t batch = do_both != nullptr ? kWorthAThread : 1'000;
  PushReader reader(output, replay.lot());
  std::vector<Square> pushes;
  std::vector<Square> next;
  for (reader.read(pushes, batch); !pushes.empty(); pushes.swap(next)) {
    std::size_t done = 0;
    const auto read_next = [&] { reader.read(next, batch); };
    const auto push_all = [&] { done = replay.try_pushes(pushes); };
    if (do_both != nullptr && pushes.size() >= kWorthAThread) {
      do_both(read_next, push_all);
    } else {
      read_next();
      push_all();
    }
    for (std::size_t push = 0; push < done; ++push) on_push(pushes[push]);
    if (done < pushes.size()) return explain_refusal(replay, pushes[done]);
  }
  if (reader.error()) return Mistake{*reader.error(), {}, {}};
  return find_forgotten(replay);
}

inline Checker make_checker(Source& input, Budget& budget) {
  return [lot = read_lot(input), do_both = budget.do_both](Source& output) {
    Replay replay(lot);
    std::optional<Text> reason = reason_of(find_mistake(
        replay, output, [](Square /*car*/) {}, do_both));
    if (!reason) return reason;
    // A right answer proves that the lot empties. Before blaming a wrong one, make sure of that.
    if (const std::vector<Square> jam = find_jam(lot); !jam.empty())
      throw Error(describe_jam(lot, jam));
    return reason;
  };
}

}  // namespace plegma::cars
