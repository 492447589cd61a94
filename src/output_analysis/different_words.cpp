#include "output_analysis/different_words.hpp"

#include <algorithm>

#include "util/strings.hpp"

namespace plegma {
namespace {

std::vector<std::vector<std::string>> words_by_line(std::string_view text) {
  std::vector<std::vector<std::string>> lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!trimmed(line).empty()) lines.push_back(words_of(line));
  }
  return lines;
}

}  // namespace

DifferentWords first_different_words(std::string_view output, std::string_view answer) {
  const auto own_lines = words_by_line(output);
  const auto its_lines = words_by_line(answer);
  const auto [own, its] =
      std::mismatch(own_lines.begin(), own_lines.end(), its_lines.begin(), its_lines.end());
  if (own == own_lines.end()) return {};
  if (its == its_lines.end()) return {*own, {}};
  const auto [given, right] = std::mismatch(own->begin(), own->end(), its->begin(), its->end());
  const auto [given_end, right_end] = std::mismatch(own->rbegin(), std::reverse_iterator(given),
                                                    its->rbegin(), std::reverse_iterator(right));
  return {{given, given_end.base()}, {right, right_end.base()}};
}

}  // namespace plegma
