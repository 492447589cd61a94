// Right idea, wrong form. A mend is reported only if the checker accepts it on every printout.
// These need outputs alone, and not the program that made them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/lookup.hpp"
#include "io/memory_streams.hpp"
#include "problem/problem.hpp"

namespace plegma {

/// A longer input or output is left alone, as each mend goes through all of it.
constexpr std::size_t kLongestMended = 1 << 18;

struct Printout {
  std::string_view input;
  std::string_view answer;
  std::string_view output;
  const Checker* checker;

  bool accepts(std::string_view mended) const {
    MemorySource source(mended);
    return !(*checker)(source);
  }
};

/// The first is wrong.
using Printouts = std::vector<Printout>;

/// `mend` takes a printout, and gives its output as mended.
template <class Mend>
bool mends_all(const Printouts& printouts, Mend mend) {
  return !any_in(printouts, [&](const Printout& each) { return !each.accepts(mend(each)); });
}

/// Coordinates that are swapped or shifted, the order, the count, and the punctuation.
std::optional<Text> mend_form(const Problem& problem, const Printouts& printouts);

/// Whether the output has more in it than the answer, white space aside.
bool is_longer(const Printout& printout);

/// On which side of right answers something else is printed.
struct Surplus {
  bool is_before;
  bool is_after;

  std::optional<Text> advice() const;
};
Surplus find_surplus(const Printouts& printouts);

}  // namespace plegma
