#include "model/problem.hpp"

#include "model/wording.hpp"
#include "problems/cars/check.hpp"
#include "problems/cars/validate.hpp"

namespace plegma::cars {

namespace {

constexpr std::array<Subtask, 2> kSubtasks{
    {{70, [] { return "N, M ≤ " + with_thousands(kSmallSide); }}, {30, no_more_limits}}};

std::vector<Text> limits() {
  return {bounds("N, M", kContestLimits.side),
          say({"The lot can be emptied.", "Ο χώρος μπορεί να αδειάσει."})};
}

}  // namespace

// Defined in explain.cpp and testing.cpp.
trace::Trace explain(Source& input, Source* output, Budget& budget);
extern const Testing testing;

extern constexpr Problem problem{
    .id = "cars",
    .title = {"Cars on Ice", "Αυτοκίνητα στον πάγο"},
    .origin = {"CCO 2015, day 2, task 1", "CCO 2015, 2η ημέρα, πρόβλημα 1"},
    .resources = {.seconds = 5, .memory_mb = 512, .output_mb = 100},
    .styles = kStyleNames,
    .subtasks = kSubtasks,
    .limits = limits,
    .solve = solve,
    .validate = validate,
    .make_checker = make_checker,
    .explain = explain,
    .testing = testing,
};

}  // namespace plegma::cars
