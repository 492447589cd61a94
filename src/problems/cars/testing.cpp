// The families of Cars on Ice, its fixed suite, and the steps that shrink a lot.
#include "model/testing.hpp"

#include "model/memory_streams.hpp"
#include "problems/cars/shapes.hpp"
#include "problems/cars/solve.hpp"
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
Rows lopsided(int rows, int columns, Rng& rng) {
  return random_lot(rows, rng.between(1, std::max(1, columns / 2)), 70, rng);
}
Rows line(int /*rows*/, int columns, Rng& rng) {
  return random_lot(1, columns, 70, rng);
}

template <Shape kShape>
std::string generate(int size, Rng& rng, std::string_view style) {
  const int symmetry = rng.below(8);
  return format_input(turned(kShape(size, size, rng), symmetry), style_named(style));
}

constexpr std::array<Family, 8> kFamilies{{
    {"random",
     {"half of the cells hold a car", "τα μισά κελιά έχουν αυτοκίνητο"},
     generate<scattered<50>>},
    {"full", {"every cell holds a car", "κάθε κελί έχει αυτοκίνητο"}, generate<scattered<100>>},
    {"lopsided",
     {"one side much shorter than the other", "η μία πλευρά πολύ μικρότερη από την άλλη"},
     generate<lopsided>},
    {"line", {"a single row or column", "μία μόνο γραμμή ή στήλη"}, generate<line>},
    {"snake",
     {"one chain of blocking, line after line", "μία αλυσίδα εμποδίων, γραμμή προς γραμμή"},
     generate<snake>},
    {"spiral",
     {"one chain of blocking, from the centre out",
      "μία αλυσίδα εμποδίων, από το κέντρο προς τα έξω"},
     generate<spiral>},
    {"weave",
     {"every car waits for one that crosses its way",
      "κάθε αυτοκίνητο περιμένει ένα που του κόβει τον δρόμο"},
     generate<weave>},
    {"one-way",
     {"all cars face the same way", "όλα τα αυτοκίνητα κοιτούν προς την ίδια κατεύθυνση"},
     generate<one_way>},
}};

std::vector<Recipe> suite() {
  std::vector<Recipe> recipes;
  const auto add = [&](const std::string& name, int rows, int columns, Shape shape,
                       int symmetry = 0) {
    recipes.push_back({name + "-" + std::to_string(rows) + "x" + std::to_string(columns),
                       [=](Rng& rng, std::string_view style) {
                         return format_input(turned(shape(rows, columns, rng), symmetry),
                                             style_named(style));
                       }});
  };
  const std::array<std::pair<std::string, int>, 4> ways{
      {{"south", 0}, {"north", 1}, {"east", 4}, {"west", 5}}};
  add("empty", 1, 1, scattered<0>);
  for (const auto& [way, symmetry] : ways) add(way, 1, 1, one_way, symmetry);
  for (const int side : {3, 6}) {
    add("full", side, side + 1, scattered<100>);
    add("half", side + 1, side, scattered<50>);
  }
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

Rows parse(std::string_view input) {
  MemorySource source(input);
  const Lot lot = read_lot(source);
  Rows rows(lot.rows());
  for (int row = 0; row < lot.rows(); ++row) {
    for (int column = 0; column < lot.columns(); ++column)
      rows[row] += lot.letter_at({row, column});
  }
  return rows;
}

std::string respell(std::string_view input, std::string_view style) {
  return format_input(parse(input), style_named(style));
}

/// Cutting lines can get stuck above two cells, and there are few such lots, so all are tried.
void add_lots_of_two_cells(Candidates<Rows>& steps) {
  constexpr std::string_view kLetters = ".NSWE";
  for (const char first : kLetters) {
    for (const char second : kLetters) {
      steps.add([=](Rows& copy) { copy = {std::string{first, second}}; });
      steps.add([=](Rows& copy) { copy = {std::string{first}, std::string{second}}; });
    }
  }
}

std::vector<Candidate> simpler_inputs(std::string_view input, std::string_view style) {
  constexpr int kMostCellsToClear = 2'500;
  Candidates<Rows> steps(
      parse(input), [style](const Rows& lot) { return format_input(lot, style_named(style)); });
  const auto rows = static_cast<int>(steps.original().size());
  const auto columns = static_cast<int>(steps.original()[0].size());
  // Cuts of rows and of columns alternate, the largest of both first.
  for (int parts = 2; parts < 2 * std::max(rows, columns); parts *= 2) {
    for (int part = 0; part < parts; ++part) {
      const auto cut = [=](auto& cells) {
        const auto size = std::ssize(cells);
        cells.erase(cells.begin() + size * part / parts, cells.begin() + size * (part + 1) / parts);
      };
      const auto is_proper = [=](int size) {
        return size > 1 && parts < 2 * size && size * part / parts < size * (part + 1) / parts;
      };
      if (is_proper(rows)) steps.add(cut);
      if (is_proper(columns))
        steps.add([=](Rows& copy) { std::for_each(copy.begin(), copy.end(), cut); });
    }
  }
  if (rows * columns > kMostCellsToClear) return steps.take();
  for_each_block(rows * columns, [&](int begin, int end) {
    steps.add([=](Rows& copy) {
      for (int cell = begin; cell < end; ++cell) copy[cell / columns][cell % columns] = '.';
    });
  });
  if (rows * columns > 2) add_lots_of_two_cells(steps);
  return steps.take();
}

}  // namespace

extern constexpr Testing testing{{"the longer side", "η μεγαλύτερη πλευρά"},
                                 kContestLimits.side,
                                 kFamilies,
                                 suite,
                                 respell,
                                 simpler_inputs};

}  // namespace plegma::cars
