#include "problems/cars/problem.hpp"

#include "problems/cars/algorithm/order_text.hpp"
#include "problems/cars/check.hpp"
#include "problems/cars/shapes.hpp"
#include "problems/cars/validate.hpp"
#include "util/memory_streams.hpp"
#include "util/notation.hpp"

namespace plegma::cars {
namespace {

Description describe() {
  return {.id = "cars",
          .title = say({"Cars on Ice", "Αυτοκίνητα στον πάγο"}),
          .origin = say({"CCO 2015, day 2, task 1", "CCO 2015, 2η ημέρα, πρόβλημα 1"}),
          .resources = {.seconds = 5, .memory_mb = 512, .output_mb = 100},
          .styles = {kStyleNames.begin(), kStyleNames.end()},
          .subtasks = {{70, in_symbols("N, M ≤ {0}", with_thousands(kSmallSide))},
                       {30, no_more_limits()}},
          .limits = {bounds("N, M", kContestLimits.side),
                     say({"The lot can be emptied.", "Ο χώρος μπορεί να αδειάσει."})}};
}

}  // namespace

CarsProblem::CarsProblem() : BuiltInProblem(describe(), files()) {}

NoAnswer CarsProblem::solve(Source& input, Sink& output, std::string_view style,
                            Budget& /*budget*/) const {
  Gates gates(read_lot(input));
  const Clearing clearing = clear(gates);
  if (!clearing.jam.empty()) return describe_jam(gates.lot(), clearing.jam);
  write_order(gates, clearing.runs, style_named(style),
              [&](std::string_view block) { output.write(block); });
  return std::nullopt;
}

std::string CarsProblem::normalize(std::string_view input, std::string_view style) const {
  MemorySource source(input);
  return format_input(rows_of(read_lot(source)), style_named(style));
}

std::vector<int> CarsProblem::validate(Source& input) const {
  return cars::validate(input);
}

Checker CarsProblem::checker(Source& input, Budget& budget) const {
  return make_checker(input, budget);
}

std::optional<std::size_t> CarsProblem::locate_mistake(std::string_view input,
                                                       std::string_view output) const {
  MemorySource input_source(input);
  MemorySource output_source(output);
  const Lot lot = read_lot(input_source);
  Replay replay(lot);
  std::size_t after = 0;
  find_mistake(replay, output_source, [&](Square /*car*/) { after = output.find(')', after) + 1; });
  return std::min(output.find_first_not_of(" \t\r\n", after), output.size());
}

const Problem& problem() {
  static const CarsProblem instance;
  return instance;
}

}  // namespace plegma::cars
