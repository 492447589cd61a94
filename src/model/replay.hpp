// An explanation as pictures of grids, in terms that belong to no one problem.
// The terminal and the replay page both draw from this and from nothing else.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "util/core/square.hpp"
#include "util/message.hpp"

namespace plegma::replay {

/// What a cell is to the story. Each view has its own colours for these.
enum class Role { plain, blocked, piece, active, trail, marked, winning, fault };

/// One kind of cell. Its text and brackets must tell it from the others with no colour.
struct Look {
  Role role;
  std::string_view brackets;             // none, or one character for each side
  std::string_view example;              // for a legend; as wide as any text
  std::optional<std::string_view> icon;  // replaces the text on the page
  Phrase meaning;
};

constexpr int kNoStep = -1;

struct Cell {
  int look;  // in Replay::looks
  std::string text;
  int route = kNoStep;  // the last step of a route that ends here, at this frame's moment
};

struct Panel {
  std::string title;
  /// The rows and columns shown, ascending. A large grid shows only some.
  std::vector<int> rows;
  std::vector<int> columns;
  std::vector<Cell> cells;  // row by row
};

/// The piece on `from`, in the first panel, is about to slide.
struct Slide {
  Square from;
  Square direction;
  std::optional<Square> hit;  // if none, it leaves the grid
};

struct Frame {
  std::uint64_t moment;  // a second, a push or a ball; a jump means that frames are left out
  std::string label;     // a few characters
  Text caption;
  std::vector<Panel> panels;
  std::optional<Slide> slide;
  bool is_key = true;  // a terminal has room only for these
};

/// Routes share their beginnings, so each is a chain of steps that leads back to moment 0.
struct Step {
  int previous;
  Square square;
  std::uint64_t moment;
  /// If set, the step began on the same square, and went to this one and back until `moment`.
  std::optional<Square> shuttle;
};

/// A sentence beside the pictures. A replay holds it back until its moment.
struct Remark {
  Remark(Text sentence, std::uint64_t first_moment = 0)
      : text(std::move(sentence)), moment(first_moment) {}
  Text text;
  std::uint64_t moment;
};

/// What arrives from outside the grids: an item at each moment from 1 on.
struct Strip {
  Text title;
  std::vector<std::string> items;
};

struct Replay {
  std::span<const Look> looks;
  Phrase moments_left_out;        // from {0} to {1}
  Phrase position;                // at moment {0} of {1}
  std::uint64_t last_moment = 0;  // a frame after it shows the outcome
  int first_number = 0;           // what the problem calls its first row and column
  bool has_axes = true;
  bool prints_captions = true;  // in a terminal, where the label may say enough

  bool has_answer = true;
  std::vector<Frame> frames{};    // never empty
  std::vector<Remark> remarks{};  // the answer in words, and what is left out
  std::optional<Text> mistake{};  // in the given output; the last frame shows it
  std::optional<Strip> strip{};

  std::vector<Step> steps{};
  int featured_route = kNoStep;
  /// If not empty, for each cell of the first panel: a short note, and a sentence to show on
  /// request.
  std::vector<std::pair<std::string, Text>> cell_facts{};
  Text notes_title{};  // for the legend

  /// From moment 0 on.
  std::vector<Step> route_to(int last) const {
    std::vector<Step> route;
    for (; last != kNoStep; last = steps[last].previous) route.push_back(steps[last]);
    return {route.rbegin(), route.rend()};
  }

  /// Leaves only the first and the last few frames as key frames.
  void keep_key_frames(std::size_t first, std::size_t last) {
    for (std::size_t index = first; index + last < frames.size(); ++index)
      frames[index].is_key = false;
  }
};

/// 0, 1, ..., count - 1
inline std::vector<int> all_lines(int count) {
  std::vector<int> lines(count);
  for (int line = 0; line < count; ++line) lines[line] = line;
  return lines;
}

constexpr Phrase kMistake{"Mistake in the output: {0}", "Λάθος στην έξοδο: {0}"};
constexpr Phrase kShuttle{"to {0} and back, until {1}", "στο {0} και πίσω, μέχρι {1}"};
constexpr Phrase kOutputIsRight{"The output is right.", "Η έξοδος είναι σωστή."};

}  // namespace plegma::replay
