#include "model/problem.hpp"

#include "problems/bingo/solve.hpp"

namespace plegma::bingo {

extern constexpr Problem problem{.id = "bingo", .styles = {}, .solve = solve};

}  // namespace plegma::bingo
