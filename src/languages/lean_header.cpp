#include "languages/lean_header.hpp"

#include <array>

#include <span>

#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {

std::string lean_header_for(const std::string& source) {
  // Each header, and then parts of the names that call for it.
  constexpr std::array<std::string_view, 21> kOnDemand{
      "array array",
      "bit popcount countr_ countl_ bit_",
      "bitset bitset",
      "chrono chrono",
      "ctime clock time(",
      "deque deque",
      "fstream fstream",
      "functional function hash",
      "iomanip setw setprecision setfill",
      "iterator _iterator",
      "list list",
      "map map",
      "memory _ptr make_unique make_shared",
      "numeric accumulate iota gcd lcm partial_sum",
      "queue queue",
      "random mt19937 random_",
      "set set<",
      "sstream stringstream",
      "stack stack",
      "unordered_map unordered_map",
      "unordered_set unordered_set"};
  // Their guards keep out the parts of <algorithm> and <cmath> that take longest to compile.
  std::string header = "#define _GLIBCXX_BITS_SPECFUN_H\n#define _PSTL_GLUE_ALGORITHM_DEFS_H\n";
  if (!contains_any(source, {"ranges", "chrono"})) header += "#define _RANGES_ALGO_H\n";
  const auto include = [&](std::string_view name) {
    header.append("#include <").append(name).append(">\n");
  };
  for (const std::string_view name :
       {"algorithm", "cassert", "cctype", "climits", "cmath", "cstdint", "cstdio", "cstdlib",
        "cstring", "iostream", "limits", "string", "tuple", "vector"})
    include(name);
  const std::string text = replaced(source, " ", "");
  for (const std::string_view entry : kOnDemand) {
    const std::vector<std::string_view> words = split(entry, ' ');
    if (any_in(std::span(words).subspan(1),
               [&](std::string_view part) { return contains_any(text, {part}); }))
      include(words.front());
  }
  return header;
}

}  // namespace plegma
