// Cuts a picture down to the part that matters.
#pragma once

#include "model/trace.hpp"

namespace plegma {

/// The last frame alone, with no caption. A large grid keeps only the cells around the mistake.
trace::Trace cropped_to_mistake(trace::Trace story);

}  // namespace plegma
