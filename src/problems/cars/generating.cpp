// The families of inputs for Cars on Ice, and its fixed suite.

#include "problems/cars/problem.hpp"
#include "problems/cars/shapes.hpp"
#include "problems/cars/validate.hpp"

namespace plegma::cars {
namespace {

using Shape = Rows (*)(int rows, int columns, Rng& rng);

template <int kPercentFull>
Rows scattered(int rows, int columns, Rng& rng) {
  return random_lot(rows, columns, kPercentFull, rng);
}
Rows snake(int rows, int columns, Rng& /*rng*/) {
  return snake_lot(rows, columns);
}
Rows spiral(int rows, int columns, Rng& /*rng*/) {
  return spiral_lot(rows, columns);
}
Rows weave(int rows, int columns, Rng& /*rng*/) {
  return with_lanes(weave_lot(rows, columns));
}
Rows one_way(int rows, int columns, Rng& /*rng*/) {
  Rows lot(rows, std::string(columns, 'S'));
  return lot;
}
/// The car in the corner is the second in another's way, and must itself wait.
Rows corner(int /*rows*/, int /*columns*/, Rng& /*rng*/) {
  return {"EN", "E.", "N."};
}
Rows lopsided(int rows, int columns, Rng& rng) {
  return random_lot(rows, rng.between(1, std::max(1, columns / 2)), 70, rng);
}
Rows line(int /*rows*/, int columns, Rng& rng) {
  return random_lot(1, columns, 70, rng);
}

Family family(std::string name, Shape shape, const Phrase& description) {
  const auto generate = [shape](int size, Rng& rng, std::string_view style) {
    const int symmetry = rng.below(8);
    return format_input(turned(shape(size, size, rng), symmetry), style_named(style));
  };
  if (shape == lopsided || shape == line)
    return {std::move(name), say(description), generate};  // they choose a side themselves
  const auto generate_with = [shape](int rows, std::uint64_t columns, Rng& rng,
                                     std::string_view style) {
    const int mirror_image = rng.below(4);
    return format_input(turned(shape(rows, static_cast<int>(columns), rng), mirror_image),
                        style_named(style));
  };
  return {std::move(name), say(description), generate, generate_with};
}

}  // namespace

std::optional<Generator> CarsProblem::generator() const {
  return Generator{
      say({"the longer side", "η μεγαλύτερη πλευρά"}),
      kContestLimits.side,
      {
          family("random", scattered<50>,
                 {"half of the cells hold a car", "τα μισά κελιά έχουν αυτοκίνητο"}),
          family("full", scattered<100>, {"every cell holds a car", "κάθε κελί έχει αυτοκίνητο"}),
          family(
              "lopsided", lopsided,
              {"one side much shorter than the other", "η μία πλευρά πολύ μικρότερη από την άλλη"}),
          family("line", line, {"a single row or column", "μία μόνο γραμμή ή στήλη"}),
          family("snake", snake,
                 {"one chain of blocking, line after line",
                  "μία αλυσίδα εμποδίων, γραμμή προς γραμμή"}),
          family("spiral", spiral,
                 {"one chain of blocking, from the centre out",
                  "μία αλυσίδα εμποδίων, από το κέντρο προς τα έξω"}),
          family("weave", weave,
                 {"every car waits for one that crosses its way",
                  "κάθε αυτοκίνητο περιμένει ένα που του κόβει τον δρόμο"}),
          family(
              "one-way", one_way,
              {"all cars face the same way", "όλα τα αυτοκίνητα κοιτούν προς την ίδια κατεύθυνση"}),
      },
      Dimension{"M", kContestLimits.side}};
}

std::vector<Recipe> CarsProblem::recipes() const {
  std::vector<Recipe> recipes;
  const auto add = [&](const std::string& name, int rows, int columns, Shape shape,
                       int symmetry = 0) {
    const int longer = std::max(rows, columns);
    const auto generate = [=](std::uint64_t side, Rng& rng, std::string_view style) {
      const auto scaled = [&](int length) {
        return std::max(1, length * static_cast<int>(side) / longer);
      };
      return format_input(turned(shape(scaled(rows), scaled(columns), rng), symmetry),
                          style_named(style));
    };
    recipes.push_back({name + "-" + std::to_string(rows) + "x" + std::to_string(columns), generate,
                       rows * columns <= 20'000,
                       Dimension{rows < columns ? "M" : "N", kContestLimits.side},
                       static_cast<std::uint64_t>(longer)});
  };
  const std::array<std::pair<std::string, int>, 4> ways{
      {{"south", 0}, {"north", 1}, {"east", 4}, {"west", 5}}};
  add("empty", 1, 1, scattered<0>);
  for (const auto& [way, symmetry] : ways) add(way, 1, 1, one_way, symmetry);
  for (const int side : {3, 6}) {
    add("full", side, side + 1, scattered<100>);
    add("half", side + 1, side, scattered<50>);
  }
  for (const int symmetry : {0, 3, 4, 7})
    add("corner" + std::to_string(symmetry), 3, 2, corner, symmetry);
  // Both subtasks get every outline, and chains that run each way.
  for (const int side : {kSmallSide, static_cast<int>(kContestLimits.side.max)}) {
    add("row", 1, side, scattered<70>);
    add("column", side, 1, scattered<70>);
    add("wide", 7, side, scattered<80>);
    add("tall", side, 7, scattered<80>);
    add("empty", side, side, scattered<0>);
    add("snake", side, side, snake);
    add("upright-snake", side, side, snake, 7);
    add("spiral", side, side, spiral);
    add("weave", side, side, weave);
    add("sparse", side, side, scattered<5>);
    add("full", side, side, scattered<100>);
    add("south", side, side, one_way);
    if (side > kSmallSide) break;
    for (const auto& [way, symmetry] : std::span(ways).subspan(1))
      add(way, side, side, one_way, symmetry);
    for (const int symmetry : {1, 2, 3})
      add("weave" + std::to_string(symmetry), side, side - 1, weave, symmetry);
    add("half", side - 1, side, scattered<50>);
  }
  return recipes;
}

}  // namespace plegma::cars
