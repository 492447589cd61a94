// A replay as a still picture, in HTML that needs web/board.css and no script.
#pragma once

#include <string>

#include "model/replay.hpp"

namespace plegma {

/// A few key frames side by side, with the caption and the legend.
std::string still_figure(const replay::Replay& story, const Text& caption, Language language);

/// The last frame alone, cut down to the mistake that it shows.
std::string figure_of_end(const replay::Replay& story, Language language);

}  // namespace plegma
