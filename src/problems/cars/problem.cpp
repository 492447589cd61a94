#include "model/problem.hpp"

#include "problems/cars/solve.hpp"

namespace plegma::cars {

extern constexpr Problem problem{.id = "cars", .styles = kStyleNames, .solve = solve};

}  // namespace plegma::cars
