#include "model/problem.hpp"

#include "model/wording.hpp"
#include "problems/skakac/check.hpp"
#include "problems/skakac/validate.hpp"

namespace plegma::skakac {

namespace {

constexpr std::array<Subtask, 2> kSubtasks{
    {{40, [] { return "T < " + with_thousands(kShortGame); }}, {60, no_more_limits}}};

}  // namespace

extern constexpr Problem problem{
    .id = "skakac",
    .styles = {},
    .subtasks = kSubtasks,
    .solve = solve,
    .validate = validate,
    .make_checker = make_checker,
};

}  // namespace plegma::skakac
