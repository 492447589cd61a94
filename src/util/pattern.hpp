// Picks values out of a tool's messages. Unlike std::regex, it takes linear time and no stack.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace plegma {

using Captures = std::vector<std::string_view>;

/// Looks for the pattern in each line in turn. A "{}" takes as little as it can; at either end of
/// the pattern it reaches that end of the line.
std::optional<Captures> match(std::string_view text, std::string_view pattern);

/// The number that the text starts with, which may have a minus sign.
std::optional<std::int64_t> leading_number(std::string_view text, int base = 10);

}  // namespace plegma
