// Guesses from one input in an unknown format: which of its parts form a sequence, and
// which number counts them. Most guesses are wrong, and only cost a run of the validator.
//
//     3 2        3 counts the lines below, 2 the words of each
//     5 7
//     1 4
//     9 9
#pragma once

#include "shape/words.hpp"

namespace plegma {

struct WordPlace {
  int line;
  int word;

  bool operator==(const WordPlace&) const = default;
};

/// Where one sequence lies.
struct Run {
  enum class Of { lines, words, letters };

  Of of;
  int line;
  int first_word = 0;        // for words, those before it are not items; for letters, it holds them
  int stride = 1;            // lines to an item
  bool is_reversed = false;  // for lines: its items count from the last
};

/// Sequences that lose the same items together, as the rows of a matrix lose a column.
struct Axis {
  int length;
  std::vector<Run> runs;
  std::optional<WordPlace> count{};
};

/// The likeliest first.
std::vector<Axis> guess_axes(const WordTable& table);

/// Takes the items in [begin, end) out of every run, and lowers the count.
void drop_items(WordTable& table, const Axis& axis, int begin, int end);

}  // namespace plegma
