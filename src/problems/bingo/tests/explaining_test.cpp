#include <gtest/gtest.h>

#include "explained.hpp"
#include "problems/bingo/naive.hpp"
#include "problems/bingo/problem.hpp"
#include "problems/bingo/shapes.hpp"
#include "util/lookup.hpp"

namespace plegma::bingo {
namespace {

TEST(BingoReplay, ACardShowsItsDecisiveBallFromWhenNaiveSaysItWins) {
  Rng rng(1);
  Dealer dealer(60, rng);
  for (int player = 0; player < 30; ++player) dealer.deal_at_random();
  const Game& game = dealer.game();
  const replay::Replay story = explained(problem(), format_input(game));
  ASSERT_EQ(story.frames.size(), 61U);
  std::vector<std::size_t> shown_winners;
  for (std::size_t player = 0; player < game.players.size(); ++player) {
    const Card& card = game.players[player].card;
    std::vector<Ball> drawn;
    std::vector<Square> decisive;
    for (const Ball ball : game.balls) {
      drawn.push_back(ball);
      const auto cell = static_cast<int>(std::find(card.begin(), card.end(), ball) - card.begin());
      if (decisive.empty() && naive::has_bingo(card, drawn))
        decisive = {{cell / kSide, cell % kSide}};
      const replay::Panel& panel = story.frames[drawn.size()].panels[player];
      ASSERT_EQ(squares_in_role(story, panel, replay::Role::active), decisive);
      ASSERT_EQ(std::ssize(squares_in_role(story, panel, replay::Role::plain)),
                std::count_if(card.begin(), card.end(),
                              [&](Ball number) { return count_in(drawn, number) == 0; }));
    }
    if (!decisive.empty()) shown_winners.push_back(player);
  }
  EXPECT_FALSE(shown_winners.empty());
  EXPECT_EQ(shown_winners, winners(game));
}

}  // namespace
}  // namespace plegma::bingo
