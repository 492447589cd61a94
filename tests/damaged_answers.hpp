// Damages an answer line by line, for comparing a checker with a naive model.
#pragma once

#include <string>
#include <vector>

#include "model/checker.hpp"
#include "model/rng.hpp"
#include "util/memory_streams.hpp"

namespace plegma {

/// Drops, repeats, swaps or replaces up to two items. `stranger` makes an item that may be new.
template <class Item, class Stranger>
std::vector<Item> damaged(std::vector<Item> items, Rng& rng, Stranger stranger) {
  for (int edits = rng.below(3); edits > 0; --edits) {
    const int kind = items.empty() ? 0 : rng.below(6);
    const auto place = [&] { return items.begin() + rng.below(std::ssize(items)); };
    if (kind == 0) {
      items.push_back(stranger());
      continue;
    }
    const auto first = place();
    const auto second = place();
    if (kind == 1) items.erase(first);
    if (kind == 2) items.insert(first, Item(*second));
    if (kind == 3) *first = stranger();
    if (kind >= 4) std::iter_swap(first, second);
  }
  return items;
}

/// Why the output is wrong, in English; empty if it is right.
inline std::string error_message(MakeChecker make_checker, std::string_view input,
                                 std::string_view output) {
  MemorySource input_source(input);
  MemorySource output_source(output);
  Budget budget;
  return make_checker(input_source, budget)(output_source).value_or(Text()).in(Language::english);
}

}  // namespace plegma
