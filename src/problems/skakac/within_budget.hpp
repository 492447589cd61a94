// Solves a game within a time budget, or says what is known of the answer.
#pragma once

#include <string>
#include <vector>

#include "model/budget.hpp"
#include "problems/skakac/extensions/long_game.hpp"
#include "problems/skakac/extensions/two_cores.hpp"
#include "util/notation.hpp"

namespace plegma::skakac {

inline std::vector<Text> describe_doubt(const Board& board, const SquareSet& certain,
                                        const SquareSet& doubtful) {
  const auto names_of = [&](const SquareSet& squares) {
    std::string names;
    for (const Square square : board.squares_of(squares)) names += " " + name_of(square, 1);
    return names;
  };
  return {say({"Squares certainly in the answer ({0}):{1}",
               "Τετράγωνα που σίγουρα ανήκουν στην απάντηση ({0}):{1}"},
              certain.count(), names_of(certain)),
          say({"Squares in doubt ({0}):{1}", "Αμφίβολα τετράγωνα ({0}):{1}"}, doubtful.count(),
              names_of(doubtful)),
          say({"The knight cannot end on any other square.",
               "Ο ίππος δεν μπορεί να καταλήξει σε κανένα άλλο τετράγωνο."})};
}

/// The right answer. Throws GaveUp if a game past the contest's limit outlasts the budget.
inline SquareSet reachable_within(Budget& budget, const Board& board) {
  if (budget.do_both != nullptr && board.seconds <= kContestLimits.seconds.max)
    return reachable_on_two_cores(board, budget.do_both);
  return reachable_in_any_game(board, [&](const SquareSet& certain, const SquareSet& doubtful) {
    try {
      budget.check();
    } catch (const GaveUp& spent) {
      throw GaveUp(spent.message(), describe_doubt(board, certain, doubtful));
    }
  });
}

}  // namespace plegma::skakac
