// Shortens a sentence so that what is left still reads as one.
#pragma once

#include <string>
#include <string_view>

#include "util/unicode.hpp"

namespace plegma {

/// At most `most` characters, ending before a clause or an aside. If that would keep less
/// than a quarter of the room, it is cut anywhere, and ends with "...".
inline std::string leading_clauses(std::string_view sentence, std::size_t most) {
  if (count_characters(sentence) <= most) return std::string(sentence);
  std::string_view kept;
  for (std::size_t end = 0; end < sentence.size(); ++end) {
    if (count_characters(sentence.substr(0, end)) > most) break;
    for (const std::string_view mark : {": ", ", but ", ", as ", ", found ", " (a "}) {
      if (sentence.substr(end, mark.size()) == mark) kept = sentence.substr(0, end);
    }
  }
  return 4 * kept.size() >= most ? std::string(kept) : abridged(sentence, most - 3);
}

}  // namespace plegma
