#include "problems/skakac/problem.hpp"

#include "problems/skakac/algorithm/answer_text.hpp"
#include "problems/skakac/check.hpp"
#include "problems/skakac/shapes.hpp"
#include "problems/skakac/validate.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"
#include "util/notation.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma::skakac {
namespace {

/// Whether it shifts by two columns each way, or by one amount as in `m << k | m >> k`. Nothing
/// else in this problem shifts so.
bool moves_a_mask(std::string_view source) {
  std::string text = lower_case(std::string(source));
  std::erase_if(text, [](char byte) { return byte == ' ' || byte == '(' || byte == ')'; });
  if (contains_any(text, {"<<2", "shl2"}) && contains_any(text, {">>2", "shr2"})) return true;
  return any_in(split(text, ';'), [](std::string_view statement) {
    const std::optional<Captures> parts = match(statement, "<<{}|{}>>{}");
    return parts && (*parts)[2].starts_with((*parts)[0]);
  });
}

}  // namespace
namespace {

Description describe() {
  return {
      .id = "skakac",
      .title = say({"Skakac", "Ο ίππος (Skakac)"}),
      .origin = say({"COCI 2011/12, round 1, task 6", "COCI 2011/12, 1ος γύρος, πρόβλημα 6"}),
      .resources = {.seconds = 1.5, .memory_mb = 64, .output_mb = 8},
      .styles = {},
      .subtasks = {{40, in_symbols("T < {0}", with_thousands(kShortGame))}, {60, no_more_limits()}},
      .limits = {bounds("N", kContestLimits.size), bounds("T", kContestLimits.seconds),
                 in_symbols("1 ≤ X, Y ≤ N"), bounds("K", kContestLimits.period)}};
}

}  // namespace

SkakacProblem::SkakacProblem() : BuiltInProblem(describe(), files()) {}

NoAnswer SkakacProblem::solve(Source& input, Sink& output, std::string_view /*style*/,
                              Budget& budget) const {
  const Board board = read_board(input);
  output.write(format_answer(board, reachable_within(budget, board)));
  return std::nullopt;
}

std::string SkakacProblem::normalize(std::string_view input, std::string_view /*style*/) const {
  MemorySource source(input);
  return format_input(read_board(source));
}

std::vector<int> SkakacProblem::validate(Source& input) const {
  return skakac::validate(input);
}

Checker SkakacProblem::checker(Source& input, Budget& budget) const {
  return make_checker(input, budget);
}

// The fourth hint is on moving a mask. The next two make that quick, and the last is on memory.
int SkakacProblem::hints_followed_by(std::string_view source, bool is_too_slow) const {
  if (!moves_a_mask(source)) return 0;
  return is_too_slow ? 4 : 6;
}

const Problem& problem() {
  static const SkakacProblem instance;
  return instance;
}

}  // namespace plegma::skakac
