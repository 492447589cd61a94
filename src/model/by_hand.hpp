// A problem as a game to solve by tapping, and its input as a picture to edit by tapping.
// Nothing here has state: a game is its input and the moves so far, so an undo is one move less.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/replay.hpp"
#include "model/rng.hpp"
#include "util/error.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma::by_hand {

/// A cell of the picture, counted through all of its panels; or the game's own button.
using Move = int;
constexpr Move kButton = -1;

struct Position {
  /// One frame, whose slide is that of the last move. The mistake says why that move was refused.
  replay::Replay picture;
  std::optional<Text> button{};
  std::string answer{};  // what the moves so far would print
  bool is_solved = false;
};

struct Field {
  Text label;
  std::uint64_t value;
};

/// What a tap does. Some write a number, which the user gives first.
struct Tool {
  Text label;
  bool takes_number = false;
};

struct Sheet {
  replay::Replay picture;  // one frame
  std::vector<Field> fields;
  std::vector<Tool> tools;
};

/// Throws Error if it is not a number in the range.
inline std::uint64_t typed_number(std::string_view typed, Range range) {
  const std::optional<std::uint64_t> value = parse_digits(trimmed(typed));
  if (value && range.contains(*value)) return *value;
  throw Error(say({"expected a whole number from {0} to {1}, found {2}",
                   "αναμενόταν ακέραιος από {0} έως {1}, αλλά βρέθηκε {2}"},
                  range.min, range.max, quote(typed)));
}

/// A tool used on a cell; or with no cell, a field set.
struct Edit {
  int control;
  std::optional<int> cell;
  std::string number;  // as it was typed

  std::uint64_t number_in(Range range) const { return typed_number(number, range); }
};

/// Each of the last three throws Error if the input is malformed, or too large to do by hand.
/// Precondition: every cell that is named is in the picture.
struct Rules {
  Phrase summary;  // of the problem, in a sentence
  Phrase how_to_play;
  std::string (*puzzle)(int level, Rng& rng);  // levels are 0, 1 and 2
  /// Stops at the first move that is refused.
  Position (*play)(std::string_view input, std::span<const Move> moves);
  Sheet (*sheet)(std::string_view input);
  std::string (*edited)(std::string_view input, const Edit& edit);
};

inline int count_cells(const replay::Replay& picture) {
  std::size_t cells = 0;
  for (const replay::Panel& panel : picture.frames.at(0).panels) cells += panel.cells.size();
  return static_cast<int>(cells);
}

/// A replay of one frame.
inline replay::Replay still(std::span<const replay::Look> looks, replay::Frame frame) {
  constexpr Phrase kNow{"now", "τώρα"};
  return {.looks = looks, .moments_left_out = kNow, .position = kNow, .frames = {std::move(frame)}};
}

}  // namespace plegma::by_hand
