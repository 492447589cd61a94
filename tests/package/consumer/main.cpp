#include <iostream>
#include <plegma/plegma.hpp>

int main() {
  for (const plegma::Position car : plegma::solve_cars({"ES", ".E"}).order) {
    std::cout << car.row << ' ' << car.column << '\n';
  }
}
