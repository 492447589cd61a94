// What DMOJ's site shows of a checker's reason, where the numbers and names are at their longest.
#include "util/clauses.hpp"

#include <gtest/gtest.h>

#include "model/in_memory.hpp"
#include "problems/registry.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"

namespace plegma {
namespace {

std::string on_dmoj(std::string_view id, const std::string& input, std::string_view output) {
  MemorySource source(output);
  const Problem& problem = find_by(built_in_problems(), &RegisteredProblem::id, id)->get();
  return leading_clauses(checker_for(problem, input)(source).value().brief(), 50);
}

TEST(BriefReason, Skakac) {
  std::string board = "30 1000000\n30 30\n";
  for (int square = 0; square < 900; ++square)
    board.append(square == 898 ? "7" : "1").append(square % 30 == 29 ? "\n" : " ");
  EXPECT_EQ(on_dmoj("skakac", board, "1 30 29"), "square (30, 29) is closed at second 1000000");
  EXPECT_EQ(on_dmoj("skakac", board, "1 29 30"),
            "square (29, 30) is unreachable at second 1000000");
  EXPECT_EQ(on_dmoj("skakac", board, "0"), "square (1, 1) is missing");
  EXPECT_EQ(on_dmoj("skakac", board, "many"), "line 1: expected the number of squares");
  EXPECT_EQ(on_dmoj("skakac", board, "1 1 31"), "line 1: expected a column");
  EXPECT_EQ(on_dmoj("skakac", board, "0 0"), "line 1: expected the end of the output");
}

TEST(BriefReason, Cars) {
  const std::string lot = "1 2000\n" + std::string(1998, '.') + "EE\n";
  EXPECT_EQ(on_dmoj("cars", lot, "(0,1998)"), "push 1: (0, 1998) hits (0, 1999)");
  EXPECT_EQ(on_dmoj("cars", lot, "(0,1999) (0,1999)"), "push 2: (0, 1999) has already left");
  EXPECT_EQ(on_dmoj("cars", lot, "(0,1997)"), "push 1: there is no car at (0, 1997)");
  EXPECT_EQ(on_dmoj("cars", lot, ""), "the car at (0, 1999) is never pushed: it is free");
  EXPECT_EQ(on_dmoj("cars", lot, "pushing the first car"),
            "line 1: expected a push such as (4, 3)");
}

TEST(BriefReason, Bingo) {
  std::string game = "3\n";
  for (const char letter : {'a', 'b', 'c'}) {
    game += std::string(20, letter) + "\n";
    for (int cell = 1; cell <= 25; ++cell)
      game += std::to_string(cell + 25 * (letter - 'a')) + (cell % 5 == 0 ? "\n" : " ");
  }
  game += "10\n1 2 3 4 5 26 27 28 29 30\n";
  const std::string a(20, 'a');
  const std::string b(20, 'b');
  const std::string c(20, 'c');
  EXPECT_EQ(on_dmoj("bingo", game, "2\n" + b + "\n" + a), "'" + a + "' must come earlier");
  EXPECT_EQ(on_dmoj("bingo", game, "1\n" + a), "'" + b + "' is missing");
  EXPECT_EQ(on_dmoj("bingo", game, "1\n" + c), "'" + c + "' has no Bingo");
}

TEST(BriefReason, WithNoClauseToKeepItIsCutBetweenCharacters) {
  EXPECT_EQ(leading_clauses("a: αβγδεζηθικλμ", 12), "a: αβγδεζ...");
}

}  // namespace
}  // namespace plegma
