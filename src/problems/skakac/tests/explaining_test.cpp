#include <gtest/gtest.h>

#include "explained.hpp"
#include "problems/skakac/algorithm/reachable.hpp"
#include "problems/skakac/naive.hpp"
#include "problems/skakac/problem.hpp"
#include "problems/skakac/shapes.hpp"

namespace plegma::skakac {
namespace {

using replay::Role;

// A shuttle repeats, so its first 2,520 seconds and its last stand for all of it.
bool obeys_the_rules(const Board& board, const replay::Step& from, const replay::Step& to) {
  if (!to.shuttle) {
    return to.moment == from.moment + 1 && naive::is_leap(from.square, to.square) &&
           board.is_open(board.number_of(to.square), to.moment);
  }
  bool obeys = from.square == to.square && naive::is_leap(to.square, *to.shuttle) &&
               to.moment > from.moment && (to.moment - from.moment) % 2 == 0 &&
               board.is_open(board.number_of(to.square), to.moment);
  for (Time second = from.moment + 1; second <= std::min(to.moment, from.moment + 2'520);
       ++second) {
    obeys = obeys &&
            board.is_open(
                board.number_of((second - from.moment) % 2 == 0 ? to.square : *to.shuttle), second);
  }
  return obeys;
}

void expect_true_story(const Board& board) {
  SCOPED_TRACE(format_input(board));
  const replay::Replay story = explained(problem(), format_input(board));
  for (const replay::Step& step : story.steps) {
    ASSERT_TRUE(step.previous == replay::kNoStep
                    ? step.moment == 0 && step.square == board.start
                    : obeys_the_rules(board, story.steps[step.previous], step));
  }
  for (const replay::Frame& frame : story.frames) {
    for (const Square knight : squares_in_role(story, frame.panels[0], Role::piece)) {
      const int route = frame.panels[0].cells[board.number_of(knight)].route;
      if (route == replay::kNoStep && frame.moment > kContestLimits.seconds.max) continue;
      ASSERT_EQ(story.steps.at(route).square, knight);
      ASSERT_EQ(story.steps.at(route).moment, frame.moment);
    }
  }
  const SquareSet answer = reachable_squares(board);
  EXPECT_EQ(story.frames.back().moment, board.seconds);
  EXPECT_EQ(squares_in_role(story, story.frames.back().panels[0], Role::piece),
            board.squares_of(answer));
  EXPECT_EQ(story.featured_route != replay::kNoStep, answer.any());
}

TEST(SkakacReplay, EveryRouteIsRealAndTheEndIsTheAnswer) {
  Rng rng(1);
  for (const Time seconds : std::vector<Time>{0, 1, 2, 7, 100, 101, 4'999, 1'000'000, 1'000'020,
                                              1'000'000'000'000'000'000}) {
    expect_true_story(scattered_board(9, seconds, 15, {2, 30}, rng));
    expect_true_story(
        corridor_board(7, seconds, {std::max<Time>(4, seconds / 4 * 2), true, true}, rng));
    expect_true_story(doomed_board(4, seconds, rng));
  }
}

TEST(SkakacReplay, EachSecondIsWhatNaiveSays) {
  Rng rng(2);
  const Board board = scattered_board(8, 60, 20, {2, 6}, rng);
  const replay::Replay story = explained(problem(), format_input(board));
  Snapshot now = starting_snapshot(board);
  ASSERT_EQ(story.frames.size(), 61U);
  for (const replay::Frame& frame : story.frames) {
    SquareSet closed;
    for (int square = 0; square < board.square_count(); ++square)
      closed[square] = !board.is_open(square, now.second);
    ASSERT_EQ(squares_in_role(story, frame.panels[0], Role::piece), board.squares_of(now.squares));
    ASSERT_EQ(squares_in_role(story, frame.panels[0], Role::blocked), board.squares_of(closed));
    now = naive::next_second(board, now);
  }
}

}  // namespace
}  // namespace plegma::skakac
