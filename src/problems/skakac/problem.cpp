#include "model/problem.hpp"

#include "model/wording.hpp"
#include "problems/skakac/check.hpp"
#include "problems/skakac/validate.hpp"

namespace plegma::skakac {

namespace {

constexpr std::array<Subtask, 2> kSubtasks{
    {{40, [] { return "T < " + with_thousands(kShortGame); }}, {60, no_more_limits}}};

std::vector<Text> limits() {
  return {bounds("N", kContestLimits.size), bounds("T", kContestLimits.seconds),
          to_text("1 ≤ X, Y ≤ N"), bounds("K", kContestLimits.period)};
}

}  // namespace

// Defined in explain.cpp and testing.cpp.
trace::Trace explain(Source& input, Source* output, Budget& budget);
extern const Testing testing;

extern constexpr Problem problem{
    .id = "skakac",
    .title = {"Skakac", "Ο ίππος (Skakac)"},
    .origin = {"COCI 2011/12, round 1, task 6", "COCI 2011/12, 1ος γύρος, πρόβλημα 6"},
    .resources = {.seconds = 1.5, .memory_mb = 64, .output_mb = 8},
    .styles = {},
    .subtasks = kSubtasks,
    .limits = limits,
    .solve = solve,
    .validate = validate,
    .make_checker = make_checker,
    .explain = explain,
    .testing = testing,
};

}  // namespace plegma::skakac
