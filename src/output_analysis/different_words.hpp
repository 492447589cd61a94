// The first words in which an output differs from an answer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plegma {

struct DifferentWords {
  std::vector<std::string> given;
  std::vector<std::string> right;
};

/// What is left of the first lines that differ, without the words that they share at either end.
/// Blank lines do not count.
DifferentWords first_different_words(std::string_view output, std::string_view answer);

}  // namespace plegma
