#include "statement/markdown_limits.hpp"

#include "util/error.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using Lines = std::vector<std::string_view>;

/// Such as "|---|:-:|".
bool is_table_rule(std::string_view line) {
  return contains_any(line, {"-"}) && contains_any(line, {"|", ":"}) &&
         line.find_first_not_of("|-: \t>") == std::string_view::npos;
}

/// Short rows are filled with cells, and the lines above a rule are read again for each of them.
void require_small_tables(const Lines& lines) {
  constexpr std::size_t kMostColumns = 100;
  constexpr std::size_t kMostCells = 100'000;
  constexpr std::size_t kMostRereading = 10'000'000;
  std::size_t cells = 0;
  std::size_t rereading = 0;
  // These three are of the lines since the last empty one.
  std::size_t height = 0;
  std::size_t most_bars = 0;
  bool has_rule = false;
  for (const std::string_view line : lines) {
    if (trimmed(line).empty()) {
      height = most_bars = 0;
      has_rule = false;
      continue;
    }
    most_bars = std::max<std::size_t>(most_bars, count_in(line, '|'));
    if (is_table_rule(line)) {
      has_rule = true;
      rereading += height * height;
    }
    ++height;
    if (!has_rule) continue;
    cells += most_bars;
    if (most_bars <= kMostColumns + 1 && cells <= kMostCells && rereading <= kMostRereading)
      continue;
    throw Error(say({"a text's tables may have {0} columns, and {1} cells in all; each needs an "
                     "empty line before it",
                     "οι πίνακες ενός κειμένου μπορούν να έχουν έως {0} στήλες και {1} κελιά "
                     "συνολικά· ο καθένας θέλει πριν μια κενή σειρά"},
                    kMostColumns, with_thousands(kMostCells)));
  }
}

/// Each unclosed bracket searches its paragraph, and each use of a reference copies its address.
void require_few_links(const Lines& lines, std::size_t brackets) {
  constexpr std::size_t kMostInParagraph = 5'000;
  constexpr std::size_t kMostCopiedBytes = 64 << 20;
  std::size_t marks = 0;
  std::size_t reference_bytes = 0;
  for (const std::string_view line : lines) {
    if (trimmed(line).empty()) marks = reference_bytes = 0;
    marks += count_in(line, '<') + count_in(line, '[');
    if (reference_bytes > 0 || contains_any(line, {"]:"})) reference_bytes += line.size();
    if (marks <= kMostInParagraph && reference_bytes * brackets <= kMostCopiedBytes) continue;
    throw Error(say({"a paragraph may have {0} links and tags, and a text's links may take {1} MB",
                     "μια παράγραφος μπορεί να έχει έως {0} συνδέσμους και ετικέτες, και οι "
                     "σύνδεσμοι ενός κειμένου έως {1} MB"},
                    with_thousands(kMostInParagraph), kMostCopiedBytes >> 20));
  }
}

}  // namespace

void require_markdown_within_limits(std::string_view source) {
  const Lines lines = split(source, '\n');
  require_small_tables(lines);
  require_few_links(lines, count_in(source, '['));
}

}  // namespace plegma
