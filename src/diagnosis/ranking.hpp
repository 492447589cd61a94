// Decides which clues a student hears of, and in what order. It runs nothing and words nothing.
#pragma once

#include "diagnosis/clues.hpp"

namespace plegma {

/// What a clue has to do with the failure.
enum class Bearing {
  unknown,  // there is no failure, or the clue was not seen on any input
  explains,
  cured_by_the_edit,  // a fault that goes away with the edit that comes before it
  // A fault with one of the rest is real, and is incidental.
  on_another_input,
  absent_from_a_failure,
  harmless,          // the failure is the same without it
  beside_the_cause,  // a confirmed mistake in the output explains the failure
};

constexpr bool is_incidental(Bearing bearing) {
  return bearing >= Bearing::on_another_input;
}

struct RankedClue {
  Clue clue;
  Bearing bearing = Bearing::unknown;
  std::optional<SuggestedEdit> remedy{};  // an edit on the same line
};

/// The likeliest cause first. A clue that is only an effect of another is left out.
std::vector<RankedClue> rank(const Clues& clues);

}  // namespace plegma
