// Playing and editing by hand, and the engine that offers them to the site.
#include <nlohmann/json.hpp>

#include "every_problem.hpp"
#include "site_api/engine.hpp"
#include "util/memory_streams.hpp"

namespace plegma {
namespace {

using ByHand = EveryProblem;
PLEGMA_FOR_EVERY_PROBLEM(ByHand);

using by_hand::count_cells;

// Random taps, of which the refused ones are dropped, solve a small puzzle in the end.
TEST_P(ByHand, AGameIsSolvedOnlyWithARightAnswer) {
  const by_hand::Rules rules = problem.hand_rules().value();
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Rng rng(seed);
    const std::string puzzle = rules.puzzle(0, rng);
    std::vector<by_hand::Move> moves;
    by_hand::Position now = rules.play(puzzle, moves);
    int refusals = 0;
    for (int tries = 0; tries < 50'000 && !now.is_solved; ++tries) {
      const bool presses = now.button && rng.percent(5);
      moves.push_back(presses ? by_hand::kButton : rng.below(count_cells(now.picture)));
      by_hand::Position next = rules.play(puzzle, moves);
      if (next.picture.mistake) {
        ASSERT_EQ(next.answer, now.answer);
        moves.pop_back();
        ++refusals;
      } else {
        now = std::move(next);
      }
    }
    ASSERT_TRUE(now.is_solved) << puzzle;
    EXPECT_GT(refusals, 0);
    MemorySource answer(now.answer);
    EXPECT_FALSE(checker_for(problem, puzzle)(answer)) << puzzle << now.answer;
  }
}

TEST_P(ByHand, EveryPuzzleIsALegalInput) {
  Rng rng(1);
  for (int round = 0; round < 150; ++round) {
    const std::string puzzle = problem.hand_rules().value().puzzle(round % 3, rng);
    ASSERT_TRUE(problem.is_legal(puzzle)) << puzzle;
  }
}

TEST_P(ByHand, EveryEditGivesAnInputThatCanBeEditedAgain) {
  const by_hand::Rules rules = problem.hand_rules().value();
  Rng rng(2);
  std::string input = rules.puzzle(1, rng);
  int changes = 0;
  for (int round = 0; round < 200; ++round) {
    const by_hand::Sheet sheet = rules.sheet(input);
    const auto number = rng.between<std::uint64_t>(1, 9);
    by_hand::Edit edit{0, std::nullopt, std::to_string(number)};
    if (round % 5 > 0) edit.cell = rng.below(count_cells(sheet.picture));
    edit.control =
        static_cast<int>(rng.below(edit.cell ? sheet.tools.size() : sheet.fields.size()));
    const std::string before = std::exchange(input, rules.edited(input, edit));
    changes += input != before ? 1 : 0;
    if (!edit.cell) {
      ASSERT_EQ(rules.sheet(input).fields[edit.control].value, number);
    }
  }
  EXPECT_GT(changes, 100);
  EXPECT_THROW(rules.edited(input, {0, std::nullopt, "-1"}), Error);
  EXPECT_THROW(rules.edited(input, {0, std::nullopt, "1000"}), Error);
}

TEST_P(ByHand, TheEngineIgnoresATapOutsideThePicture) {
  const std::string input = file_of(problem, "samples/1.in");
  nlohmann::json request{{"call", "edit"}, {"problem", about.id}, {"control", 0}, {"cell", 999}};
  EXPECT_EQ(engine::respond(request.dump(), input, "").file, input);
  request.update({{"call", "play"}, {"moves", nlohmann::json::array()}});
  const std::string at_start = engine::respond(request.dump(), input, "").json;
  request["moves"].push_back(999);
  EXPECT_EQ(engine::respond(request.dump(), input, "").json, at_start);
}

TEST_P(ByHand, TheEngineAnswersJudgesAndPlacesAnError) {
  const auto ask = [&](const char* call, std::string_view input, std::string_view output = "") {
    const nlohmann::json request{{"call", call}, {"problem", about.id}, {"language", "el"}};
    const engine::Reply reply = engine::respond(request.dump(), input, output);
    return std::pair(nlohmann::json::parse(reply.json), reply.file);
  };
  const std::string input = file_of(problem, "samples/1.in");
  const std::string answer = file_of(problem, "samples/1.ans");
  EXPECT_EQ(ask("solve", input).second, answer);
  EXPECT_EQ(ask("check", input, answer).first["verdict"], "σωστή απάντηση");
  const nlohmann::json wrong = ask("check", input, "\xFF?\n" + answer).first;
  EXPECT_EQ(wrong["isRight"], false);
  EXPECT_EQ(wrong["texts"][1]["marked"], 0);
  const nlohmann::json refused = ask("solve", input + "\n  9x").first;
  EXPECT_EQ(refused["place"], (nlohmann::json{count_in(input, '\n') + 2, 3})) << refused;
}

}  // namespace
}  // namespace plegma
