#include "problems/bingo/check.hpp"

#include <gmock/gmock.h>

#include "damaged_answers.hpp"
#include "problems/bingo/naive.hpp"
#include "problems/bingo/shapes.hpp"

namespace plegma::bingo {
namespace {

TEST(BingoChecker, AcceptsADamagedAnswerExactlyWhenNaiveDoes) {
  Rng rng(1);
  int accepted = 0;
  for (int round = 0; round < 1'500; ++round) {
    Game game =
        Dealer(62, rng).deal_at_random().deal_at_random().deal_at_random().deal_at_random().game();
    std::vector<std::string> right;
    for (Player& player : game.players) {
      if (round % 2 == 0) player.name = rng.pick(std::array{"ann", "ann", "ann b", "Ζωή", "7"});
      if (naive::has_bingo(player.card, game.balls)) right.push_back(player.name);
    }
    const auto listed = damaged(right, rng, [&] { return rng.pick(game.players).name; });
    std::string output = std::to_string(listed.size()) + "\n";
    for (const std::string& name : listed) output += name + "\n";
    ASSERT_EQ(error_message(make_checker, format_input(game), output).empty(), listed == right)
        << output;
    accepted += listed == right ? 1 : 0;
  }
  EXPECT_THAT(accepted, testing::AllOf(testing::Gt(300), testing::Lt(1'000)));
}

TEST(BingoChecker, SaysWhy) {
  Rng rng(2);
  Game game = Dealer(30, rng).deal(kLines[1]).deal(0).deal(kLines.back()).deal(kLines[8]).game();
  for (std::size_t player = 0; player < 4; ++player)
    game.players[player].name = std::string(1, "abcd"[player]);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"2 c d", "'a' is missing, but completed row 2 (" + std::to_string(game.players[0].card[5])},
      {"2 a d", "'c' is missing, but completed the diagonal from the top right"},
      {"2 a c", "'d' is missing, but completed column 4"},
      {"4 a b c d", "'b' has no Bingo"},
      {"4 a a c d", "'a' is listed once too often"},
      {"3 a d c", "'c' must come before 'd'"},
      {"3 A c d", "no player is called 'A'"},
      {"2 a c d", "as the count is 2, found 'd'"},
      {"-1", "found '-1'"}};
  for (const auto& [output, reason] : cases) {
    EXPECT_THAT(error_message(make_checker, format_input(game), output),
                testing::HasSubstr(reason));
  }
}

}  // namespace
}  // namespace plegma::bingo
