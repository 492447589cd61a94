// Pictures of the cards and of the draw.
#pragma once

#include <array>

#include "model/replay.hpp"
#include "problems/bingo/algorithm/game.hpp"

namespace plegma::bingo {

enum Kind { kUndrawn, kDrawn, kInLine, kDecisive };
inline constexpr std::array<replay::Look, 4> kLooks{{
    {replay::Role::plain, "", "17", {}, {"not drawn", "δεν κληρώθηκε"}},
    {replay::Role::marked, "()", "17", {}, {"drawn", "κληρώθηκε"}},
    {replay::Role::winning, "[]", "17", {}, {"in a complete line", "σε πλήρη πεντάδα"}},
    {replay::Role::active,
     "**",
     "17",
     {},
     {"completed the card's first line", "συμπλήρωσε την πρώτη πεντάδα της κάρτας"}},
}};

/// `decisive` is the ball that completed the card's first line, or 0.
inline replay::Panel panel_of(const Player& player, const BallSet& drawn, Ball decisive) {
  const CellMask cells = drawn_cells(player.card, drawn);
  CellMask in_lines = 0;
  for (const CellMask line : kLines) in_lines |= (cells & line) == line ? line : 0;
  replay::Panel panel{player.name, replay::all_lines(kSide), replay::all_lines(kSide), {}};
  for (int cell = 0; cell < kCells; ++cell) {
    Kind kind = (cells >> cell & 1) != 0 ? kDrawn : kUndrawn;
    if ((in_lines >> cell & 1) != 0) kind = player.card[cell] == decisive ? kDecisive : kInLine;
    panel.cells.push_back({kind, std::to_string(player.card[cell])});
  }
  return panel;
}

inline replay::Strip strip_of(const std::vector<Ball>& balls) {
  replay::Strip strip{say({"Balls drawn", "Μπάλες που κληρώθηκαν"}), {}};
  for (const Ball ball : balls) strip.items.push_back(std::to_string(ball));
  return strip;
}

/// Once `count` of the balls are drawn.
inline Text caption_of(const std::vector<Ball>& balls, std::size_t count) {
  if (count == 0) return say({"No ball is drawn yet.", "Δεν έχει κληρωθεί ακόμη καμία μπάλα."});
  return say({"Ball {0} of {1} is the number {2}.", "Η μπάλα {0} από τις {1} είναι ο αριθμός {2}."},
             count, balls.size(), balls[count - 1]);
}

}  // namespace plegma::bingo
