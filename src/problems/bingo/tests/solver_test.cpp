#include <gtest/gtest.h>

#include "model/in_memory.hpp"
#include "problems/bingo/naive.hpp"
#include "problems/bingo/problem.hpp"
#include "problems/bingo/shapes.hpp"
#include "util/unicode.hpp"

namespace plegma::bingo {
namespace {

std::string solved(const std::string& input) {
  return answer_to(problem(), input, "");
}

std::string one_winner(const std::string& name_line, const std::string& gap = " ") {
  std::string input = "1" + (gap == " " ? "" : gap) + "\n" + name_line + "\n";
  for (int number = 1; number <= kCells; ++number)
    input += std::to_string(number) + (number % kSide == 0 ? "\n" : gap);
  return input + "5\n1 2 3 4 5\n";
}

TEST(BingoSolver, MatchesNaiveForEveryNumberOfBalls) {
  Rng rng(1);
  int mixed_games = 0;
  for (int balls = 0; balls <= 90; ++balls) {
    Dealer dealer(balls, rng);
    for (int player = 0; player < 50; ++player) dealer.deal_at_random();
    int count = 0;
    std::string names;
    for (const Player& player : dealer.game().players) {
      if (!naive::has_bingo(player.card, dealer.game().balls)) continue;
      ++count;
      names += player.name + "\n";
    }
    mixed_games += count > 0 && count < 50 ? 1 : 0;
    ASSERT_EQ(solved(format_input(dealer.game())), std::to_string(count) + "\n" + names);
  }
  EXPECT_GT(mixed_games, 30);
}

TEST(BingoSolver, EachLineWinsAloneAndNotWithACellMissing) {
  Rng rng(2);
  for (const CellMask line : kLines) {
    Dealer dealer(40, rng);
    dealer.deal(line);
    for (CellMask rest = line; rest != 0; rest &= rest - 1) dealer.deal(line ^ (rest & -rest));
    EXPECT_TRUE(naive::has_bingo(dealer.game().players[0].card, dealer.game().balls));
    EXPECT_EQ(winners(dealer.game()), std::vector<std::size_t>{0});
  }
}

TEST(BingoNames, AreAnyLineAndComeBackAsWritten) {
  for (const std::string& name : std::vector<std::string>{
           "Ελένη  Π.", "Smith, John;", "42", "\"q\"", "<b>&", "👩\u200D🔬", std::string(200, 'x')}) {
    EXPECT_EQ(solved(one_winner(name)), "1\n" + name + "\n");
  }
}

TEST(BingoNames, LoseOnlyTheirPadding) {
  EXPECT_EQ(solved(one_winner(" \u00A0an\u200Bna\t\t")), "1\nanna\n");
  EXPECT_EQ(solved(one_winner(";anna;;;;", ";")), "1\nanna\n");
  EXPECT_EQ(solved(one_winner("\"Smith, John\",,,,", ",")), "1\nSmith, John\n");
}

TEST(BingoNames, AreRefusedWhenTooLongOrNotPlainText) {
  for (const std::string& name : std::vector<std::string>{std::string(201, 'x'), "a\x1B[2Jb",
                                                          "a\tb", "caf\xE9", "a\xC2\x9B"}) {
    EXPECT_THROW(solved(one_winner(name)), InputError) << printable(name);
  }
}

}  // namespace
}  // namespace plegma::bingo
