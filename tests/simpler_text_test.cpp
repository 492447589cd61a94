#include "shape/simpler_text.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "shape/text_axes.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using Row = std::vector<std::int64_t>;
using Rows = std::vector<Row>;

Rows rows_in(std::string_view text) {
  Rows rows;
  for (const std::string_view line : split(text, '\n')) {
    rows.emplace_back();
    for (const std::string& word : words_of(line))
      rows.back().push_back(whole_number_in(word).value_or(0));
  }
  return rows;
}

/// Takes the first step after which the input is still legal and still fails, until none is left.
std::string shrunk_text(std::string input, const std::function<bool(const std::string&)>& holds) {
  EXPECT_TRUE(holds(input));
  for (bool improved = true; improved;) {
    improved = any_in(simpler_texts(input), [&](const Candidate& step) {
      const std::string next = step();
      if (next == input || !holds(next)) return false;
      input = next;
      return true;
    });
  }
  return input;
}

std::string shrunk_numbers(const std::string& input,
                           const std::function<bool(const Rows&)>& holds) {
  return shrunk_text(input, [&](const std::string& text) {
    const Rows rows = rows_in(text);
    return !rows.empty() && !any_in(rows, [](const Row& row) { return row.empty(); }) &&
           holds(rows);
  });
}

bool has_shape(const Rows& rows, std::size_t first, std::int64_t count, std::int64_t width) {
  return count > 0 && std::ssize(rows) == static_cast<std::int64_t>(first) + count &&
         std::all_of(rows.begin() + static_cast<std::ptrdiff_t>(first), rows.end(),
                     [&](const Row& row) { return std::ssize(row) == width; });
}

bool holds_above(const Rows& rows, std::int64_t bound) {
  return std::any_of(rows.begin() + 1, rows.end(), [&](const Row& row) {
    return any_in(row, [&](std::int64_t value) { return value > bound; });
  });
}

TEST(SimplerText, AListKeepsItsCountOnOneLineOrMany) {
  EXPECT_EQ(shrunk_numbers("5\n3 -70 900 12 4\n",
                           [](const Rows& rows) {
                             return has_shape(rows, 1, 1, rows[0][0]) && holds_above(rows, 776);
                           }),
            "1\n777\n");
  EXPECT_EQ(shrunk_numbers("4\n3\n900\n12\n4\n",
                           [](const Rows& rows) {
                             return has_shape(rows, 1, rows[0][0], 1) && holds_above(rows, 776);
                           }),
            "1\n777\n");
  EXPECT_EQ(shrunk_numbers("3 8 987654321 2\n",
                           [](const Rows& rows) {
                             return std::ssize(rows[0]) == rows[0][0] + 1 && rows[0][0] > 0 &&
                                    std::accumulate(rows[0].begin(), rows[0].end(), 0L) > 5'000'000;
                           }),
            "1 5000000\n");
}

TEST(SimplerText, AMatrixLosesRowsAndColumns) {
  EXPECT_EQ(shrunk_numbers("2 3\n1 2 3\n4 50 6\n",
                           [](const Rows& rows) {
                             return rows[0].size() == 2 &&
                                    has_shape(rows, 1, rows[0][0], rows[0][1]) &&
                                    holds_above(rows, 9);
                           }),
            "1 1\n10\n");
  EXPECT_EQ(shrunk_numbers("3\n1 2 3\n4 5 60\n7 8 9\n",
                           [](const Rows& rows) {
                             return has_shape(rows, 1, rows[0][0], rows[0][0]) &&
                                    holds_above(rows, 9);
                           }),
            "1\n10\n");
}

TEST(SimplerText, AGridOfLettersDoesToo) {
  EXPECT_EQ(shrunk_text("3 4\n.#..\n..#x\n#...\n",
                        [](const std::string& text) {
                          const std::vector<std::string> words = words_of(text);
                          return words.size() > 2 && words[0] == std::to_string(words.size() - 2) &&
                                 std::all_of(words.begin() + 2, words.end(),
                                             [&](const std::string& row) {
                                               return std::to_string(row.size()) == words[1];
                                             }) &&
                                 contains_any(text, {"#x"});
                        }),
            "1 2\n#x\n");
}

TEST(SimplerText, APermutationAndATreeAreRenumbered) {
  EXPECT_EQ(shrunk_numbers("6\n2 6 4 1 5 3\n",
                           [](const Rows& rows) {
                             if (!has_shape(rows, 1, 1, rows[0][0])) return false;
                             Row all(rows[1].size());
                             std::iota(all.begin(), all.end(), 1);
                             return std::is_permutation(all.begin(), all.end(), rows[1].begin()) &&
                                    all != rows[1];
                           }),
            "2\n2 1\n");
  const auto has_fork = [](const Rows& rows) {
    if (!has_shape(rows, 1, rows[0][0] - 1, 2)) return false;
    std::multiset<std::int64_t> ends;
    for (std::size_t edge = 1; edge < rows.size(); ++edge)
      ends.insert(rows[edge].begin(), rows[edge].end());
    const std::set<std::int64_t> nodes(ends.begin(), ends.end());
    return *nodes.begin() == 1 && *nodes.rbegin() == rows[0][0] &&
           std::ssize(nodes) == rows[0][0] &&
           any_in(nodes, [&](std::int64_t node) { return ends.count(node) > 2; });
  };
  EXPECT_EQ(rows_in(shrunk_numbers("7\n1 2\n2 7\n7 3\n7 5\n5 4\n4 6\n", has_fork)).size(), 4U);
}

TEST(SimplerText, QuestionsFollowTheirPlaces) {
  EXPECT_EQ(shrunk_numbers("5 2\n1 2 3 40 5\n1 2\n4 4\n",
                           [](const Rows& rows) {
                             if (rows[0].size() != 2 || !has_shape(rows, 2, rows[0][1], 2) ||
                                 std::ssize(rows[1]) != rows[0][0])
                               return false;
                             const Row& last = rows.back();
                             return last[0] >= 1 && last[0] <= last[1] && last[1] <= rows[0][0] &&
                                    rows[1][last[0] - 1] > 9;
                           }),
            "1 1\n10\n1 1\n");
}

TEST(SimplerText, CasesOfAnyLengthAreDropped) {
  EXPECT_EQ(
      shrunk_numbers("3\n2\n1 2\n3 4\n3\n5 6\n70 8\n9 1\n1\n2 3\n",
                     [](const Rows& rows) {
                       std::int64_t at = 1;
                       for (std::int64_t left = rows[0][0]; left > 0; --left) {
                         if (at >= std::ssize(rows) || rows[at].size() != 1 || rows[at][0] < 1)
                           return false;
                         const std::int64_t end = at + 1 + rows[at][0];
                         while (++at < end) {
                           if (at >= std::ssize(rows) || rows[at].size() != 2) return false;
                         }
                       }
                       return at == std::ssize(rows) && holds_above(rows, 9);
                     }),
      "1\n1\n10 0\n");
}

}  // namespace
}  // namespace plegma
