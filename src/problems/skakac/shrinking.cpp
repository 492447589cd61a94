// The steps that shrink a Skakac board.
#include "problems/skakac/input.hpp"
#include "problems/skakac/problem.hpp"
#include "problems/skakac/shapes.hpp"
#include "util/memory_streams.hpp"

namespace plegma::skakac {
namespace {

Board cropped(const Board& board, Square corner, int size) {
  Board part{
      size, board.seconds, {board.start.row - corner.row, board.start.column - corner.column}, {}};
  for (int number = 0; number < part.square_count(); ++number) {
    const Square square = part.square_at(number);
    part.periods.push_back(
        board.periods[board.number_of({corner.row + square.row, corner.column + square.column})]);
  }
  return part;
}

/// Smaller values to try: the least few, then ever closer, by even steps so that parity holds.
std::vector<Time> smaller_than(Time value) {
  std::vector<Time> values;
  for (Time small = 1; small < std::min<Time>(value, 5); ++small) values.push_back(small);
  for (Time step = value / 4; step > 0; step /= 2) values.push_back(value - 2 * step);
  if (value > 5) values.push_back(value - 1);
  return values;
}

}  // namespace

std::vector<Candidate> SkakacProblem::simpler_inputs(std::string_view input,
                                                     std::string_view /*style*/) const {
  MemorySource source(input);
  Candidates<Board> steps(read_board(source), format_input);
  const Board& board = steps.original();
  for (const Time seconds : smaller_than(board.seconds)) {
    steps.add([=](Board& copy) { copy.seconds = seconds; });
    // A square that opens only near the end has to move with it.
    steps.add([=](Board& copy) {
      const Time cut = std::exchange(copy.seconds, seconds) - seconds;
      for (Time& period : copy.periods) period -= period > cut ? cut : 0;
    });
  }
  for (int cut = board.size - 3; cut > 0; cut /= 2) {
    for (int place = 0; place < 9; ++place) {
      const Square corner{place / 3 * cut / 2, place % 3 * cut / 2};
      steps.add([=](Board& copy) { copy = cropped(copy, corner, copy.size - cut); });
    }
  }
  for (const Time ceiling : {Time{1}, board.seconds + 1}) {
    for_each_block(board.square_count(), [&](int begin, int end) {
      steps.add([=](Board& copy) {
        for (int square = begin; square < end; ++square)
          copy.periods[square] = std::min(copy.periods[square], ceiling);
      });
    });
  }
  for (int square = 0; square < board.square_count(); ++square) {
    for (const Time period : smaller_than(board.periods[square])) {
      steps.add([=](Board& copy) { copy.periods[square] = period; });
    }
  }
  return steps.take();
}

}  // namespace plegma::skakac
