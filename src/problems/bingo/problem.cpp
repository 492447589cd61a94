#include "model/problem.hpp"

#include "model/wording.hpp"
#include "problems/bingo/check.hpp"
#include "problems/bingo/validate.hpp"

namespace plegma::bingo {

namespace {

constexpr std::array<Subtask, 3> kSubtasks{
    {{12, [] { return to_text("n = 1"); }},
     {22,
      [] {
        return say({"at most one winner", "το πολύ ένας νικητής"});
      }},
     {16, no_more_limits}}};

std::vector<Text> limits() {
  return {bounds("n", kContestLimits.players), bounds("m", kContestLimits.balls_drawn),
          say({"Numbers are from {0} to {1}. None repeats on a card or among the balls.",
               "Οι αριθμοί είναι από {0} έως {1}. Κανένας δεν επαναλαμβάνεται σε μια κάρτα ή στις "
               "μπάλες."},
              kBalls.min, kBalls.max),
          say({"Names have {0} to {1} letters from a to z. No two names or cards are the same.",
               "Τα ονόματα έχουν {0} έως {1} λατινικά γράμματα από a έως z. Δεν υπάρχουν δύο ίδια "
               "ονόματα ή δύο ίδιες κάρτες."},
              kContestLimits.name_bytes.min, kContestLimits.name_bytes.max)};
}

}  // namespace

// Defined in explain.cpp and testing.cpp.
trace::Trace explain(Source& input, Source* output, Budget& budget);
extern const Testing testing;

extern constexpr Problem problem{
    .id = "bingo",
    .title = {"Bingo", "Μπίνγκο"},
    .origin = {"COCI 2023/24, round 4, task 1", "COCI 2023/24, 4ος γύρος, πρόβλημα 1"},
    .resources = {.seconds = 1, .memory_mb = 512, .output_mb = 8},
    .styles = {},
    .subtasks = kSubtasks,
    .limits = limits,
    .solve = solve,
    .validate = validate,
    .make_checker = make_checker,
    .explain = explain,
    .testing = testing,
};

}  // namespace plegma::bingo
