#include "model/problem.hpp"

#include "problems/skakac/solve.hpp"

namespace plegma::skakac {

extern constexpr Problem problem{.id = "skakac", .styles = {}, .solve = solve};

}  // namespace plegma::skakac
