#include <gtest/gtest.h>

#include <numeric>
#include <stdexcept>

#include "problems/skakac/check.hpp"
#include "problems/skakac/extensions/long_game.hpp"
#include "problems/skakac/extensions/two_cores.hpp"
#include "problems/skakac/naive.hpp"
#include "problems/skakac/shapes.hpp"

namespace plegma::skakac {
namespace {

constexpr Time kLongest = kProductLimits.seconds.max;

SquareSet solved(const Board& board, Backend backend = best_backend()) {
  // NOLINTNEXTLINE(*AddressEscape): copies
  return reachable_in_any_game(
      board, [](const SquareSet&, const SquareSet&) {}, backend);
}

void do_in_turn(const std::function<void()>& one, const std::function<void()>& other) {
  other();
  one();
}

template <class Method>
SquareSet run_to_end(Method&& method, const Board& board) {
  Arrivals arrivals(board.periods.size(), kNever);
  for (;;) {
    if (const auto answer = method.run(100, arrivals)) return *answer;
  }
}

SquareSet at_most(const Board& board, std::uint64_t patience) {
  const Moves moves(board);
  return run_to_end(ForwardSearch(board, moves, starting_snapshot(board), {.patience = patience}),
                    board);
}

// Every method alone and all together, on every back end, from the start and from a later second.
void expect_all_methods_give(const SquareSet& expected, const Board& board) {
  SCOPED_TRACE(format_input(board));
  const Moves moves(board);
  for (const Backend backend : {Backend::portable, best_backend()}) {
    Scanner scanner(board, moves, backend);
    const Snapshot start = starting_snapshot(board);
    for (const Snapshot& known : {start, scanner.advance(start, board.seconds / 3)}) {
      ASSERT_EQ(scanner.advance(known, board.seconds).squares, expected);
      ASSERT_EQ(scan_on_two_cores(board, moves, scanner, known, do_in_turn, 1'000), expected);
      ASSERT_EQ(run_to_end(ForwardSearch(board, moves, known), board), expected);
      ASSERT_EQ(run_to_end(BackwardSearch(board, moves, scanner, known), board), expected);
      BackwardSearch steered(board, moves, scanner, known);
      steered.steer(odds_against(board, moves, known.squares));
      ASSERT_EQ(run_to_end(steered, board), expected);
    }
    ASSERT_EQ(solved(board, backend), expected);
  }
  ASSERT_EQ(at_most(board, 2) & expected, expected);
}

void expect_survival_as_naive_says(const Board& board) {
  const SquareSet expected = naive::reachable_squares(board);
  ASSERT_TRUE(expected.any()) << format_input(board);
  expect_all_methods_give(expected, board);
}

TEST(SkakacSolver, MatchesNaiveOnSmallBoardsOfEveryShape) {
  Rng rng(1);
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    const int size = rng.between(3, 9);
    const Time seconds = rng.between<Time>(1, 400);
    const int percent_open = rng.between(0, 50);
    const Time longest = rng.between<Time>(2, 30);
    expect_survival_as_naive_says(scattered_board(size, seconds, percent_open, {2, longest}, rng));
    expect_survival_as_naive_says(distinct_board(size, seconds, rng));
    expect_survival_as_naive_says(finale_board(size, seconds, rng));
    expect_survival_as_naive_says(extreme_board(size, seconds, rng));
  }
}

TEST(SkakacSolver, MatchesNaiveOnEverySizeAcrossSieveSegments) {
  Rng rng(2);
  for (int size = 3; size <= 32 && !HasFailure(); ++size) {
    const Time seconds = rng.between<Time>(2040, 4200);
    expect_survival_as_naive_says(scattered_board(size, seconds, 20, {2, 60}, rng));
    expect_survival_as_naive_says(finale_board(size, static_cast<Time>(size), rng));
  }
}

TEST(SkakacSolver, MatchesNaiveOnBoardsTooSmallToMoveOnAndAtSecondZero) {
  for (const Time seconds : {0, 1, 2, 20'000}) {
    for (const Board& board :
         {Board{1, seconds, {0, 0}, {1}}, Board{2, seconds, {1, 0}, {1, 1, 7, 1}},
          Board{3, seconds, {1, 1}, std::vector<Time>(9, 1)}}) {
      EXPECT_EQ(solved(board).count(), seconds == 0 ? 1U : 0U);
      expect_all_methods_give(naive::reachable_squares(board), board);
    }
  }
}

// Whoever stands somewhere at second 2 came through two permanent squares, so no death is later.
TEST(SkakacSolver, KnightDiesBySecondTwoOrNever) {
  Rng rng(3);
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    Board board = doomed_board(rng.between(3, 6), 2, rng);
    ASSERT_TRUE(naive::reachable_squares(board).none());
    for (Time& period : board.periods) period = rng.percent(25) ? rng.between<Time>(1, 2) : period;
    const bool survives = naive::reachable_squares(board).any();
    ++outcomes[survives ? 1 : 0];
    board.seconds = rng.between<Time>(3, 300);
    ASSERT_EQ(naive::reachable_squares(board).any(), survives);
    expect_all_methods_give(naive::reachable_squares(board), board);
  }
  EXPECT_GT(std::min(outcomes[0], outcomes[1]), 50);
}

// What can die late is a branch of the walk. T sweeps over its life, and over the far shuttle's
// start.
TEST(SkakacSolver, MatchesNaiveAroundALateCorridor) {
  Rng rng(4);
  for (int round = 0; round < 16 && !HasFailure(); ++round) {
    const Corridor corridor{2 * rng.between<Time>(9'000, 15'000), true, round % 2 == 0};
    Board board = corridor_board(rng.between(3, 8), 2 * corridor.entry - 1, corridor, rng);
    Snapshot now = starting_snapshot(board);
    for (const Time after : {0, 1, 2, 3, 5, 8, 9, 130, 131, 140, 9'000}) {
      board.seconds = corridor.entry - 1 + after;
      while (now.second < board.seconds) now = naive::next_second(board, now);
      expect_all_methods_give(now.squares, board);
      if (after <= 1) {
        ASSERT_EQ(now.squares.count(), 1 + after);
      }
    }
    EXPECT_EQ(now.squares.count(), corridor.ends_in_shuttle ? 2U : 1U);
  }
}

TEST(SkakacSolver, SearchesMatchTheScanAtFullSize) {
  Rng rng(5);
  for (int round = 0; round < 24; ++round) {
    const Time longest = std::array<Time, 3>{40, 1'000, 1'000'000}[round % 3];
    const Board board = scattered_board(30, 1'000'000 - round, 10, {2, longest}, rng);
    const SquareSet expected = Scanner(board, Moves(board), Backend::portable)
                                   .advance(starting_snapshot(board), board.seconds)
                                   .squares;
    ASSERT_TRUE(expected.any());
    ASSERT_EQ(solved(board), expected) << format_input(board);
    ASSERT_EQ(reachable_on_two_cores(board, do_in_turn), expected) << format_input(board);
  }
}

// With periods up to 6 the board repeats every 60 seconds, and has long since settled by 6,000.
TEST(SkakacSolver, MatchesAnEquivalentShortGameAtTheLongestTime) {
  Rng rng(6);
  for (int round = 0; round < 30; ++round) {
    Board board = scattered_board(10, kLongest - rng.below<Time>(60), 8, {2, 6}, rng);
    const SquareSet answer = solved(board);
    board.seconds = 6'000 + board.seconds % 60;
    ASSERT_EQ(answer, naive::reachable_squares(board));
  }
}

TEST(SkakacSolver, CrossesABridgeThatOpensOnceInTenToTheEighteenSeconds) {
  Rng rng(7);
  for (int round = 0; round < 30; ++round) {
    const Corridor corridor{2 * rng.between(kLongest / 3, kLongest / 2 - 1000), true, true};
    Board board = corridor_board(12, corridor.entry - 1, corridor, rng);

    EXPECT_EQ(solved(board).count(), 1U);
    board.seconds = kLongest - 1;
    EXPECT_GE(solved(board).count(), 2U);
  }
}

TEST(SkakacSolver, ForwardAndBackwardAgreeAtTheLongestTime) {
  Rng rng(8);
  for (int round = 0; round < 40; ++round) {
    const Board board =
        scattered_board(12, kLongest - round, 12, {2, round % 2 == 0 ? 1'000'000U : 30'000U}, rng);
    const Moves moves(board);
    Scanner scanner(board, moves, best_backend());
    const SquareSet forward =
        run_to_end(ForwardSearch(board, moves, starting_snapshot(board)), board);
    ASSERT_TRUE(forward.any());
    ASSERT_EQ(run_to_end(BackwardSearch(board, moves, scanner, starting_snapshot(board)), board),
              forward);
    ASSERT_EQ(solved(board), forward);
  }
}

TEST(SkakacSolver, SearchGoesOnDepthFirstWithAFullQueue) {
  Rng rng(12);
  for (int round = 0; round < 200; ++round) {
    const Board board = scattered_board(6, rng.between<Time>(1, 400), 10, {2, 30}, rng);
    const Moves moves(board);
    ForwardSearch search(board, moves, starting_snapshot(board),
                         {.most_queued = rng.below<std::size_t>(4)});
    ASSERT_EQ(run_to_end(search, board), naive::reachable_squares(board)) << format_input(board);
  }
}

// From its 17th segment on, the scan may play two halves at once. A shuttle that is first reached
// in the early half spoils the guess from which the late half starts.
TEST(SkakacSolver, ScanMatchesNaiveWhereverALateAnchorIsReached) {
  Rng rng(13);
  for (Time round = 0; round < 24 && !HasFailure(); ++round) {
    const Time seconds = 19 * Sieve::kSegment + round;
    const Corridor corridor{16 * Sieve::kSegment + round / 2 * Sieve::kSegment / 8 - 4, true, true};
    const Board board = round % 2 == 0 ? corridor_board(6, seconds, corridor, rng)
                                       : scattered_board(7, seconds, 25, {2, 40}, rng);
    const SquareSet expected = naive::reachable_squares(board);
    for (const Backend backend : {Backend::portable, best_backend()}) {
      Scanner scanner(board, Moves(board), backend);
      EXPECT_EQ(scanner.advance(starting_snapshot(board), seconds).squares, expected)
          << format_input(board);
    }
  }
}

/// Odd prime periods, and a shuttle in two opposite corners.
Board prime_board(int size, Rng& rng) {
  constexpr std::array<Time, 24> kPrimes{3,  5,  7,  11, 13, 17, 19, 23, 29, 31, 37, 41,
                                         43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97};
  Board board{size, kLongest, {0, 0}, {}};
  for (int square = 0; square < size * size; ++square) board.periods.push_back(rng.pick(kPrimes));
  for (const int square : {0, size + 2}) {
    board.periods[square] = board.periods[size * size - 1 - square] = 1;
  }
  return board;
}

/// Turns stand in for time, so that the machine's pace does not matter.
SquareSet solved_within(int turns, const Board& board) {
  return reachable_in_any_game(board, [&](const SquareSet&, const SquareSet&) {
    if (--turns == 0) throw std::runtime_error("out of turns on " + format_input(board));
  });
}

TEST(SkakacSolver, SteersAcrossABoardOfPrimes) {
  Rng rng(14);
  for (int round = 0; round < 5; ++round) {
    EXPECT_TRUE(solved_within(300, prime_board(22, rng))[22 * 22 - 1]);
  }
}

// This board takes dozens of turns, which a search that starts afresh in each would never have.
TEST(SkakacSolver, SteeredSearchGoesOnFromTurnToTurn) {
  Rng rng(14);
  const Board board = prime_board(26, rng);
  EXPECT_THROW(solved_within(10, board), std::runtime_error);
  EXPECT_TRUE(solved_within(300, board)[0]);
}

// Every crossing stands on multiples of 3 one or two seconds apart, or on a square that opens once.
TEST(SkakacSolver, RulesOutWhatLiesBehindAWall) {
  Rng rng(15);
  const std::vector<std::vector<Time>> walls{
      {12, 12, 12, 12}, {3, 3, 5, 5, 3, 3, 3, 3}, {kLongest - 11, kLongest - 11}};
  for (const std::vector<Time>& wall : walls) {
    Board board = prime_board(24, rng);
    for (int square = 0; square < 24 * std::ssize(wall); ++square) {
      board.periods[8 * 24 + square] = wall[square / 24];
    }
    const SquareSet answer = solved_within(300, board);
    EXPECT_TRUE(answer[0]);
    EXPECT_FALSE(answer[24 * 24 - 1]);
  }
}

// Each shuttle has so many walks around it that neither exact search ends, and only long periods
// lie between the two.
TEST(SkakacSolver, RulesOutWhatLiesBeyondADesertWithoutScanning) {
  Rng rng(17);
  for (int round = 0; round < 4; ++round) {
    Board board{30, 1'000'000, {0, 0}, {}};
    for (int square = 0; square < 900; ++square) {
      const auto [row, column] = board.square_at(square);
      const bool is_near = row + column < 12 || row + column > 46;
      const Time near = (row + column) % 2 == 1 ? 1 : 2 * rng.between<Time>(2, 20);
      board.periods.push_back(is_near ? near : 2 * rng.between<Time>(150, 400) + 1);
    }
    board.periods.front() = board.periods.back() = 1;
    Race exact(board, best_backend());
    ASSERT_FALSE(exact.run(4));
    EXPECT_EQ(Race(board, best_backend()).run_briefly(),
              exact.scanner.advance(exact.known, board.seconds).squares);
  }
}

// A period takes over openings from half of itself, all along a chain such as 7, 14, 28, 56.
TEST(SkakacSolver, SieveOpensJustTheMultiplesOfEachPeriod) {
  Rng rng(18);
  for (int round = 0; round < 20; ++round) {
    Board board{12, 5'000, {0, 0}, {}};
    for (int square = 0; square < 144; ++square)
      board.periods.push_back(rng.between<Time>(1, 15) << (square % 2 * rng.below(9)));
    const Moves moves(board);
    Sieve sieve(board, moves);
    for (Time second = rng.below<Time>(50); second < board.seconds;) {
      const Time length = rng.between<Time>(1, Sieve::kSegment - second % Sieve::kSegment);
      HalfBoard* const open = sieve.fill<Shorts8>(second, length);
      for (Time at = 0; at < length; ++at, ++second) {
        SquareSet expected = moves.usable();
        for (int square = 0; square < 144; ++square)
          expected[square] = expected[square] && board.is_open(square, second + 1);
        ASSERT_TRUE(open[at] == half_of(board, expected, (second + 1) % 2)) << second + 1;
        open[at] = sieve.wheel_after(second);
      }
    }
  }
}

TEST(SkakacSolver, WhatIsCertainAndDoubtfulBracketsTheAnswer) {
  Rng rng(16);
  int reports = 0;
  for (int round = 0; round < 10; ++round) {
    const Board board = scattered_board(30, 1'500'000 + round, 10, {2, 1'000}, rng);
    const SquareSet expected = Scanner(board, Moves(board), best_backend())
                                   .advance(starting_snapshot(board), board.seconds)
                                   .squares;
    const auto check = [&](const SquareSet& certain, const SquareSet& doubtful) {
      ++reports;
      EXPECT_EQ(certain & expected, certain);
      EXPECT_EQ((certain | doubtful) & expected, expected);
      EXPECT_TRUE((certain & doubtful).none());
    };
    EXPECT_EQ(reachable_in_any_game(board, check), expected);
  }
  EXPECT_GT(reports, 0);
}

TEST(SkakacSolver, GivesUpOnlyPastTheContestLimit) {
  Rng rng(9);
  Board board = scattered_board(30, kLongest, 10, {2, 1'000}, rng);
  Budget spent(0);
  EXPECT_THROW(reachable_within(spent, board), GaveUp);
  board.seconds = kContestLimits.seconds.max;
  EXPECT_EQ(reachable_within(spent, board), solved(board));
}

#ifdef __x86_64__
TEST(SkakacSolver, PicksTheBackEndThatTheProcessorHas) {
  EXPECT_EQ(best_backend(), __builtin_cpu_supports("avx2") ? Backend::avx2 : Backend::portable);
}
#endif

TEST(SkakacProgression, IntersectionMatchesEnumeration) {
  Rng rng(10);
  for (int round = 0; round < 20'000; ++round) {
    const Progression seconds{rng.below<Time>(60), rng.below<Time>(15)};
    const Time period = rng.between<Time>(1, 20);
    const Time phase = rng.below(period);
    const Time last = rng.below<Time>(200);
    const std::optional<Progression> both = intersect(seconds, period, phase, last);
    for (Time second = 0; second <= last; ++second) {
      ASSERT_EQ(both && both->contains(second),
                seconds.contains(second) && second % period == phase);
    }
  }
}

// Moduli up to 2^63 take the path that has no wider integer to lean on.
TEST(SkakacModular, MatchesWideArithmetic) {
  __extension__ using Wide = unsigned __int128;
  Rng rng(11);
  for (int round = 0; round < 20'000; ++round) {
    const Time most = Time{INT64_MAX} >> rng.below(62);
    const Time modulus = rng.between<Time>(1, most);
    const Time left = rng.below(modulus);
    const Time right = rng.below(modulus);
    ASSERT_EQ(add_mod(left, right, modulus), (left + right) % modulus);
    ASSERT_EQ(multiply_mod(left, right, modulus), static_cast<Time>(Wide{left} * right % modulus));
    const auto [divisor, factor] = bezout(left, modulus);
    ASSERT_EQ(divisor, std::gcd(left, modulus));
    ASSERT_EQ(static_cast<Time>(Wide{factor} * left % modulus), divisor % modulus);
  }
}

#ifndef NDEBUG
TEST(SkakacDeathTest, BrokenPreconditionsAreCaught) {
  EXPECT_DEATH(intersect({0, 1}, 5, 5, 9), "phase < period");
  EXPECT_DEATH(bezout(5, 5), "value < modulus");
  const Board board{3, 2, {0, 0}, std::vector<Time>(9, 1)};
  EXPECT_DEATH(Scanner(board, Moves(board), Backend::portable).advance(starting_snapshot(board), 3),
               "until");
}
#endif

TEST(SkakacProgression, IntersectionDoesNotOverflow) {
  const auto late = intersect({1, 999'999'937}, 999'999'929, 0, kLongest).value_or(Progression{});
  EXPECT_EQ(late.first % 999'999'937, 1U);
  EXPECT_EQ(late.first % 999'999'929, 0U);
  EXPECT_EQ(late.step, 0U);
  EXPECT_FALSE(intersect({2, kLongest - 1}, kLongest, 0, kLongest));
}

}  // namespace
}  // namespace plegma::skakac
