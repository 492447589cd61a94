// Draws a trace as text. Colour only repeats what the characters already say.
#pragma once

#include <string>

#include "model/trace.hpp"

namespace plegma {

struct TerminalStyle {
  Language language;
  std::size_t width;
  bool has_colour;
};

/// The key frames, the legend, the remarks, a route and the mistake.
std::string draw_trace(const trace::Trace& story, const TerminalStyle& style);

/// Only the last frame, with its legend and route: the picture of a mistake.
std::string draw_last_frame(const trace::Trace& story, const TerminalStyle& style);

}  // namespace plegma
