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

}  // namespace

extern constexpr Problem problem{
    .id = "bingo",
    .styles = {},
    .subtasks = kSubtasks,
    .solve = solve,
    .validate = validate,
    .make_checker = make_checker,
};

}  // namespace plegma::bingo
