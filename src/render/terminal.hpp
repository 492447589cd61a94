// Draws a replay as text. Colour only repeats what the characters already say.
#pragma once

#include <string>

#include "model/replay.hpp"

namespace plegma {

struct TerminalStyle {
  Language language;
  std::size_t width;
  bool has_colour;
};

/// The key frames, the legend, the remarks, a route and the mistake.
std::string draw_replay(const replay::Replay& story, const TerminalStyle& style);

/// Only the last frame, with its legend and route: the picture of a mistake.
std::string draw_last_frame(const replay::Replay& story, const TerminalStyle& style);

}  // namespace plegma
