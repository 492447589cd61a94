// Measured amounts, as each language writes them: 1,234.5 in English and 1.234,5 in Greek.
#pragma once

#include <cstdint>

#include "util/message.hpp"

namespace plegma {

/// With exactly this many digits after the point.
Text with_decimals(double amount, int digits);

/// With as few as it needs, up to three.
Text decimal(double amount);

/// Points as judges give them, to two places.
double rounded_points(double points);
Text points_text(double points);

/// "917 MB", "3.6 GB"
Text amount_of_memory(std::int64_t bytes);

/// "7 s", "40 minutes": an estimate, so never more than two digits that matter.
Text rough_duration(double seconds);

}  // namespace plegma
