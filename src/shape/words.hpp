// An input of an unknown format, as lines of words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plegma {

using Words = std::vector<std::string>;
using WordTable = std::vector<Words>;

WordTable table_of(std::string_view text);
std::string text_of(const WordTable& table);

/// Twice this, and the difference of any two, still fit.
constexpr std::int64_t kLargestNumber = 4'000'000'000'000'000'000;

/// Up to that size, with no leading zero, and no sign but a minus.
std::optional<std::int64_t> whole_number_in(const std::string& word);

/// How many characters follow its point.
int decimals_in(const std::string& word);

/// In units of the last of so many decimal places: "1.5" is 150 with two. Nothing if it has more.
/// It may have leading zeros.
std::optional<std::int64_t> scaled_number_in(const std::string& word, int decimals);

/// Its characters, each in UTF-8.
Words letters_of(std::string_view word);

std::string joined(const Words& words, std::string_view between = "");

}  // namespace plegma
