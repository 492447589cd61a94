// Points in JSON.
#pragma once

#include <nlohmann/json.hpp>

#include "util/quantities.hpp"

namespace plegma {

/// A whole number has no point, as a reader may want an integer.
inline nlohmann::ordered_json points_json(double points) {
  const double rounded = rounded_points(points);
  const auto whole = static_cast<std::int64_t>(rounded);
  if (static_cast<double>(whole) == rounded) return whole;
  return rounded;
}

}  // namespace plegma
