// The steps that shrink a lot.
#include "problems/cars/input.hpp"
#include "problems/cars/problem.hpp"
#include "problems/cars/shapes.hpp"
#include "util/memory_streams.hpp"

namespace plegma::cars {
namespace {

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

}  // namespace

std::vector<Candidate> CarsProblem::simpler_inputs(std::string_view input,
                                                   std::string_view style) const {
  constexpr int kMostCellsToClear = 2'500;
  MemorySource source(input);
  Candidates<Rows> steps(rows_of(read_lot(source)), [style](const Rows& lot) {
    return format_input(lot, style_named(style));
  });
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

}  // namespace plegma::cars
