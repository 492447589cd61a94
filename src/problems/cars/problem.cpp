#include "model/problem.hpp"

#include "model/wording.hpp"
#include "problems/cars/check.hpp"
#include "problems/cars/validate.hpp"

namespace plegma::cars {

namespace {

constexpr std::array<Subtask, 2> kSubtasks{
    {{70, [] { return "N, M ≤ " + with_thousands(kSmallSide); }}, {30, no_more_limits}}};

}  // namespace

extern constexpr Problem problem{
    .id = "cars",
    .styles = kStyleNames,
    .subtasks = kSubtasks,
    .solve = solve,
    .validate = validate,
    .make_checker = make_checker,
};

}  // namespace plegma::cars
