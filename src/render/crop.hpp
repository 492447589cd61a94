// Cuts a picture down to the part that matters.
#pragma once

#include "model/replay.hpp"

namespace plegma {

/// The last frame alone, with no caption. A large grid keeps only the cells around the mistake.
replay::Replay cropped_to_mistake(replay::Replay story);

}  // namespace plegma
