#include "problems/skakac/check.hpp"

#include <gmock/gmock.h>

#include "damaged_answers.hpp"
#include "problems/skakac/naive.hpp"
#include "problems/skakac/shapes.hpp"

namespace plegma::skakac {
namespace {

TEST(SkakacChecker, AcceptsADamagedAnswerExactlyWhenNaiveDoes) {
  Rng rng(1);
  int accepted = 0;
  for (int round = 0; round < 1'500; ++round) {
    const Board board = finale_board(5, rng.between<Time>(1, 30), rng);
    const std::vector<Square> right = board.squares_of(naive::reachable_squares(board));
    const auto listed = damaged(right, rng, [&] { return board.square_at(rng.below(25)); });
    const std::size_t count = listed.size() + (rng.percent(10) ? 1 : 0);
    std::string output = std::to_string(count) + "\n";
    for (const Square square : listed)
      output += std::to_string(square.row + 1) + " " + std::to_string(square.column + 1) + "\n";
    const bool is_right = listed == right && count == right.size();
    ASSERT_EQ(error_message(make_checker, format_input(board), output).empty(), is_right) << output;
    accepted += is_right ? 1 : 0;
  }
  EXPECT_THAT(accepted, testing::AllOf(testing::Gt(300), testing::Lt(1'000)));
}

TEST(SkakacChecker, SaysWhy) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1\n1 1", "square (1, 3) is missing"},
      {"1\n2 2", "square (2, 2) is closed at second 2: its period is 3"},
      {"1\n3 3", "square (3, 3) is unreachable at second 2: it is open, but no route"},
      {"1\n2 1",
       "square (2, 1) is unreachable at second 2: row + column is 3 there, but the knight's sum "
       "changes between odd and even at every move, and is now even"},
      {"2\n1 3\n1 1", "square (1, 1) must come before (1, 3)"},
      {"3\n1 1\n1 1\n1 3", "square (1, 1) is listed twice"},
      {"3\n1 1\n1 3", "the count is 3, but the list after it has 2"},
      {"1\n1 1\n1 3", "line 3: expected the end of the output, as the count is 1, found '1'"},
      {"2\r\n1 1\r\n1 -3", "line 3: expected a column (a whole number from 1 to 3), found '-3'"},
      {"2\n1 1\n1 4294967299", "found '4294967299'"},
      {"18446744073709551618\n1 1\n1 3", "found '18446744073709551618'"},
      {"02\n1 1\n1 3", "found '02'"},
      {"", "found the end of the output"}};
  for (const auto& [output, reason] : cases) {
    EXPECT_THAT(error_message(make_checker, "3 2\n1 1\n1 3 2\n2 3 2\n3 1 1\n", output),
                testing::HasSubstr(reason));
  }
}

}  // namespace
}  // namespace plegma::skakac
