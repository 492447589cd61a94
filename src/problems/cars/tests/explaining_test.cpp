#include <gtest/gtest.h>

#include "explained.hpp"
#include "problems/cars/algorithm/clearing.hpp"
#include "problems/cars/naive.hpp"
#include "problems/cars/problem.hpp"
#include "problems/cars/shapes.hpp"

namespace plegma::cars {
namespace {

using replay::Role;

TEST(CarsReplay, EachFrameIsTheLotBeforeTheSolversNextPush) {
  Rng rng(1);
  for (const int side : {1, 3, 10, 24, 25, 60}) {
    Rows rows = random_lot(side, side, 70, rng);
    const Lot lot(rows);
    Gates gates(lot);
    const std::vector<Square> order = pushes_of(gates, clear(gates).runs);
    const replay::Replay story = explained(problem(), format_input(rows, Style::spaced));
    std::size_t made = 0;
    for (const replay::Frame& frame : story.frames) {
      while (made + 1 < frame.moment) ASSERT_TRUE(naive::try_push(rows, order.at(made++)));
      const replay::Panel& panel = frame.panels[0];
      std::vector<Square> waiting;
      for (const int row : panel.rows) {
        for (const int column : panel.columns) {
          if (rows[row][column] != '.' && Square{row, column} != order.at(made))
            waiting.push_back({row, column});
        }
      }
      ASSERT_EQ(squares_in_role(story, panel, Role::piece), waiting);
      ASSERT_EQ(squares_in_role(story, panel, Role::active),
                made < order.size() ? std::vector{order[made]} : waiting);
    }
    EXPECT_TRUE(naive::is_empty(rows));
    EXPECT_EQ(story.frames.size() == order.size() + 1, side <= 24);
  }
}

TEST(CarsReplay, ShowsTheCollisionAndItsPath) {
  const replay::Replay story = explained(problem(), "1 6\nE.N.NN\n", "(0,2) (0,0)");
  const replay::Panel& panel = story.frames.back().panels[0];
  EXPECT_EQ(squares_in_role(story, panel, Role::active), (std::vector<Square>{{0, 0}}));
  EXPECT_EQ(squares_in_role(story, panel, Role::trail),
            (std::vector<Square>{{0, 1}, {0, 2}, {0, 3}}));
  EXPECT_EQ(squares_in_role(story, panel, Role::fault), (std::vector<Square>{{0, 4}}));
}

TEST(CarsReplay, ReplaysOnlyTheLastPushesOfAHugeOutput) {
  // The first five pushes fall out of the record. The last repeats the very first.
  constexpr int kRows = 1'000;
  constexpr int kColumns = 4'001;
  std::string output;
  for (int push = 0; push < 4'000'005; ++push)
    output += "(" + std::to_string(push / kColumns) + "," + std::to_string(push % kColumns) + ")\n";
  const replay::Replay story =
      explained(problem(), format_input(Rows(kRows, std::string(kColumns, 'W')), Style::compact),
                output + "(0,0)\n");
  EXPECT_EQ(story.remarks.back().text.in(Language::english), "The replay begins after push 5.");
  const replay::Frame& first = story.frames.front();
  EXPECT_EQ(first.moment, 6U);
  EXPECT_EQ(squares_in_role(story, first.panels[0], Role::active), (std::vector<Square>{{0, 5}}));
  EXPECT_EQ(squares_in_role(story, first.panels[0], Role::piece).size(), 16U * 16 - 6);
  EXPECT_EQ(story.frames.size(), 16U * 16 - 5 + 1);
}

TEST(CarsReplay, MarksTheCycleOfAJam) {
  const replay::Replay story = explained(problem(), "2 3\nESE\nNW.\n");
  EXPECT_FALSE(story.has_answer);
  EXPECT_EQ(squares_in_role(story, story.frames.back().panels[0], Role::fault),
            (std::vector<Square>{{0, 0}, {0, 1}, {1, 0}, {1, 1}}));
}

}  // namespace
}  // namespace plegma::cars
