#include "problems/cars/check.hpp"

#include <gmock/gmock.h>

#include <map>

#include "damaged_answers.hpp"
#include "problems/cars/naive.hpp"
#include "problems/cars/shapes.hpp"
#include "util/memory_streams.hpp"

namespace plegma::cars {
namespace {

// A valid order that owes nothing to the solver.
std::vector<Square> random_order(Rows rows, Rng& rng) {
  std::vector<Square> order;
  while (!naive::is_empty(rows)) {
    const Square square{rng.below(static_cast<int>(rows.size())),
                        rng.below(static_cast<int>(rows[0].size()))};
    if (naive::try_push(rows, square)) order.push_back(square);
  }
  return order;
}

TEST(CarsChecker, AcceptsADamagedOrderExactlyWhenNaiveDoes) {
  Rng rng(1);
  int accepted = 0;
  for (int round = 0; round < 1'500; ++round) {
    const int columns = round % 25 == 0 ? 130 : rng.between(1, 6);
    const int rows = rng.between(1, 5);
    const Rows upright = random_lot(rows, columns, 60, rng);
    const Rows lot = turned(upright, rng.below(8));
    const auto order = damaged(random_order(lot, rng), rng, [&] {
      return Square{rng.below(6), rng.below(6)};
    });
    std::string output;
    for (const Square push : order)
      output += name_of(push) + rng.pick(std::array{"\n", "\n", "\r\n", " "});
    if (rng.percent(50)) std::erase(output, ' ');
    const bool is_right = naive::empties(lot, order);
    ASSERT_EQ(error_message(make_checker, format_input(lot, Style::compact), output).empty(),
              is_right)
        << output;
    accepted += is_right ? 1 : 0;
  }
  EXPECT_THAT(accepted, testing::AllOf(testing::Gt(300), testing::Lt(1'000)));
}

TEST(CarsPushReader, ReadsEveryLineAsItDoesTokenByToken) {
  const Lot lot(120, 10'050);
  const auto first_push = [&](const std::string& text) -> std::string {
    MemorySource source(text);
    PushReader reader(source, lot);
    std::vector<Square> pushes;
    reader.read(pushes, 1);
    if (!pushes.empty()) return name_of(pushes.front());
    return reader.error() ? "malformed" : "empty";
  };
  const std::string bytes("0179 ,():/\0\x80", 12);
  Rng rng(2);
  for (int round = 0; round < 4'000; ++round) {
    std::string line = name_of({rng.pick(std::array{0, 7, 10, 119, 120}),
                                rng.pick(std::array{0, 9, 100, 9'999, 10'000, 10'050})});
    for (int edits = rng.below(3); edits > 0; --edits) {
      const std::size_t at = rng.below(line.size());
      const std::size_t removed = rng.below(2);
      const std::size_t added = rng.pick(std::array{0, 1, 1, 8});
      line.replace(at, removed, added, rng.pick(bytes));
    }
    if (rng.percent(50)) std::erase(line, ' ');
    // The fast path needs more text to follow, and a space at its end keeps a line off it.
    const std::string rest = rng.pick(std::array{"\n", "\r\n"}) + std::string(64, '\n');
    ASSERT_EQ(first_push(line + rest), first_push((line + " ").append(rest))) << line;
  }
}

TEST(CarsPushReader, ReadsAllFormsOfLineInBatches) {
  const Lot lot(2'000, 2'000);
  Rng rng(3);
  std::vector<Square> written;
  std::string text;
  for (int line = 0; line < 20'000; ++line) {
    written.push_back({rng.below(2'000) >> rng.below(11), rng.below(2'000) >> rng.below(11)});
    std::string push = name_of(written.back());
    if (rng.percent(50)) std::erase(push, ' ');
    text += push + rng.pick(std::array{"\n", "\r\n"});
  }
  MemorySource source(text);
  PushReader reader(source, lot);
  std::vector<Square> read;
  int batches = 0;
  for (std::vector<Square> pushes; reader.read(pushes, 1), !pushes.empty(); ++batches)
    read.insert(read.end(), pushes.begin(), pushes.end());
  EXPECT_EQ(read, written);
  EXPECT_LT(batches, 100);
}

TEST(CarsChecker, FindsACarInTheWayHoweverManyChunksOff) {
  for (int turn = 0; turn < 8; ++turn) {
    for (const int gap : {0, 62, 63, 64, 127, 128, 200}) {
      const Rows rows = turned({"..E" + std::string(gap, '.') + "N" + std::string(70, '.')}, turn);
      const std::vector<Square> order = naive::find_order(rows).value();
      const Lot lot(rows);
      Replay replay(lot);
      EXPECT_FALSE(replay.try_push(order[1]));
      EXPECT_EQ(replay.try_pushes(order), 2U);
    }
  }
}

TEST(CarsChecker, NamesTheFirstMistakeOfALongOutputOnOneCoreOrTwo) {
  const std::string input = format_input(Rows(600, std::string(600, 'N')), Style::compact);
  const auto reason = [&](DoBoth do_both, const std::map<int, std::string>& changes) {
    std::string output;
    for (int cell = 0; cell < 600 * 600; ++cell) {
      output += changes.contains(cell) ? changes.at(cell) : name_of({cell / 600, cell % 600});
      output += '\n';
    }
    MemorySource input_source(input);
    MemorySource output_source(output);
    Budget budget;
    budget.do_both = do_both;
    return make_checker(input_source, budget)(output_source).value_or(Text()).in(Language::english);
  };
  const DoBoth in_turn = [](const std::function<void()>& one, const std::function<void()>& other) {
    other();
    one();
  };
  for (const DoBoth do_both : {DoBoth(), in_turn}) {
    EXPECT_EQ(reason(do_both, {}), "");
    EXPECT_THAT(reason(do_both, {{150'000, "(0, 0)"}, {250'000, "x"}}),
                testing::StartsWith("push 150001:"));
    EXPECT_THAT(reason(do_both, {{150'000, "(0, 600)"}, {150'001, "(0, 0)"}}),
                testing::StartsWith("line 150001: expected a column"));
  }
}

TEST(CarsChecker, SaysWhy) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"(0,3)\n(0,0)\n",
       "push 2: the car at (0, 0) slides east (right) and hits the car at (0, 2)"},
      {"(0,1)\n", "push 1: there is no car at (0, 1)"},
      {"(0,3)\n(0,3)\n", "push 2: the car at (0, 3) has already left"},
      {"(0,3)\n(0,2)\n", "the car at (0, 0) is never pushed"},
      {"(0,3)\n", "the car at (0, 2) is never pushed: it is free"},
      {"(0,3)\n(0,4)\n", "line 2: expected a column (a whole number from 0 to 3), found '4'"},
      {"(0,-1)\n", "found '-1'"},
      {"(0,03)\n", "found '03'"},
      {"(0,4294967299)\n", "found '4294967299'"},
      {"3\n(0,3)\n", "line 1: expected a push such as (4, 3), found '3'"},
      {"(0 3)\n", "expected ',', found '3'"},
      {"(0,3", "expected ')', found the end of the output"}};
  for (const auto& [output, reason] : cases) {
    EXPECT_THAT(error_message(make_checker, "1 4\nE.NS\n", output), testing::HasSubstr(reason));
  }
}

TEST(CarsChecker, BlamesTheInputIfTheLotCannotBeEmptied) {
  EXPECT_THROW(error_message(make_checker, "1 2\nEW\n", "(0,0)\n(0,1)\n"), Error);
}

TEST(CarsChecker, AcceptsAnAnswerOnOneEnormousLine) {
  std::string output;
  for (int cell = 0; cell < 400 * 400; ++cell) output += name_of({cell / 400, cell % 400});
  const std::string input = format_input(Rows(400, std::string(400, 'N')), Style::spaced);
  EXPECT_EQ(error_message(make_checker, input, output), "");
}

}  // namespace
}  // namespace plegma::cars
