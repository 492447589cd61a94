// What a problem's samples show of each variable. It stands in for a limit that is not stated.
#pragma once

#include <set>
#include "input_format/constraints.hpp"
#include "input_format/ranges.hpp"

namespace plegma::input_format {

struct Observed {
  std::optional<Bounds> bounds;
  std::set<std::string> letters;
};

/// By variable. A sample that is not legal is left out.
std::vector<Observed> observe(const Format& format, const std::vector<std::string>& samples);

/// To one digit that matters: 78 becomes 80. Precondition: it is not negative.
std::int64_t rounded_up(std::int64_t value);

bool fits_all(const Format& format, const std::vector<std::string>& samples);

/// Adds one constraint, unless it cannot be read or a sample breaks it.
bool add_if_samples_agree(Format& format, const std::string& constraint, Standing standing,
                          const std::vector<std::string>& samples);

}  // namespace plegma::input_format
