// Writes each square's period into a picture of the board.
#pragma once

#include "model/replay.hpp"
#include "problems/skakac/algorithm/board.hpp"
#include "util/notation.hpp"

namespace plegma::skakac {

inline void note_periods(const Board& board, replay::Replay& story) {
  story.notes_title = say({"the period of each square", "η περίοδος κάθε τετραγώνου"});
  for (int square = 0; square < board.square_count(); ++square) {
    story.cell_facts.emplace_back(
        std::to_string(board.periods[square]),
        say({"Square {0} has period {1}.", "Το τετράγωνο {0} έχει περίοδο {1}."},
            name_of(board.square_at(square), 1), board.periods[square]));
  }
}

}  // namespace plegma::skakac
