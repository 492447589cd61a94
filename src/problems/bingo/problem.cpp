#include "problems/bingo/problem.hpp"

#include "problems/bingo/check.hpp"
#include "problems/bingo/shapes.hpp"
#include "problems/bingo/validate.hpp"
#include "util/memory_streams.hpp"
#include "util/notation.hpp"

namespace plegma::bingo {
namespace {

Description describe() {
  return {.id = "bingo",
          .title = say({"Bingo", "Μπίνγκο"}),
          .origin = say({"COCI 2023/24, round 4, task 1", "COCI 2023/24, 4ος γύρος, πρόβλημα 1"}),
          .resources = {.seconds = 1, .memory_mb = 512, .output_mb = 8},
          .styles = {},
          .subtasks = {{12, in_symbols("n = 1")},
                       {22, say({"at most one winner", "το πολύ ένας νικητής"})},
                       {16, no_more_limits()}},
          .limits = {
              bounds("n", kContestLimits.players), bounds("m", kContestLimits.balls_drawn),
              say({"Numbers are from {0} to {1}. None repeats on a card or among the balls.",
                   "Οι αριθμοί είναι από {0} έως {1}. Κανένας δεν επαναλαμβάνεται σε μια κάρτα ή "
                   "στις μπάλες."},
                  kBalls.min, kBalls.max),
              say({"Names have {0} to {1} letters from a to z. No two names or cards are the same.",
                   "Τα ονόματα έχουν {0} έως {1} λατινικά γράμματα από a έως z. Δεν υπάρχουν δύο "
                   "ίδια ονόματα ή δύο ίδιες κάρτες."},
                  kContestLimits.name_bytes.min, kContestLimits.name_bytes.max)}};
}

}  // namespace

BingoProblem::BingoProblem() : BuiltInProblem(describe(), files()) {}

NoAnswer BingoProblem::solve(Source& input, Sink& output, std::string_view /*style*/,
                             Budget& /*budget*/) const {
  const Game game = read_game(input);
  const std::vector<std::size_t> found = winners(game);
  std::string answer = std::to_string(found.size()) + "\n";
  for (const std::size_t player : found) answer.append(game.players[player].name).append("\n");
  output.write(answer);
  return std::nullopt;
}

std::string BingoProblem::normalize(std::string_view input, std::string_view /*style*/) const {
  MemorySource source(input);
  return format_input(read_game(source));
}

std::vector<int> BingoProblem::validate(Source& input) const {
  return bingo::validate(input);
}

Checker BingoProblem::checker(Source& input, Budget& budget) const {
  return make_checker(input, budget);
}

const Problem& problem() {
  static const BingoProblem instance;
  return instance;
}

}  // namespace plegma::bingo
