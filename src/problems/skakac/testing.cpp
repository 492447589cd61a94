// Skakac's families, its fixed suite, and the steps that shrink a board.
#include "model/testing.hpp"

#include <tuple>

#include "model/memory_streams.hpp"
#include "problems/skakac/shapes.hpp"
#include "problems/skakac/solve.hpp"
#include "problems/skakac/validate.hpp"

namespace plegma::skakac {
namespace {

constexpr int kLargest = kContestLimits.size.max;
constexpr Time kLongest = kContestLimits.seconds.max;

using Shape = Board (*)(int size, Time seconds, Rng& rng);

template <int kPercentOpen, Time kLongestPeriod>
Board scattered(int size, Time seconds, Rng& rng) {
  return scattered_board(size, seconds, kPercentOpen, {2, kLongestPeriod}, rng);
}

/// A dead end shows in the answer only if it is entered just before T.
template <bool kEndsInShuttle>
Board corridor(int size, Time seconds, Rng& rng) {
  const Time before_end =
      kEndsInShuttle ? rng.between<Time>(8, 8 + seconds / 3) : rng.below<Time>(3);
  const Time entry = std::max<Time>(4, (seconds - std::min(seconds, before_end)) / 2 * 2);
  return corridor_board(size, seconds, {entry, rng.percent(50), kEndsInShuttle}, rng);
}

/// Games grow longer with the board: short enough to trace by hand at first, and full at the end.
template <Shape kShape>
std::string generate(int size, Rng& rng, std::string_view /*style*/) {
  constexpr std::array<Time, 3> kLongestOnSmallBoards{12, 200, 5'000};
  Range seconds{1, size < 6 ? kLongestOnSmallBoards[size - 3] : kShortGame - 1};
  if (size > 20) seconds = {size == kLargest ? kLongest - 1'000 : kShortGame, kLongest};
  return format_input(kShape(size, rng.between(seconds.min, seconds.max), rng));
}

struct Kind {
  Shape shape;
  Family family;
};

template <Shape kShape>
constexpr Kind kind(std::string_view name, Phrase description) {
  return {kShape, {name, description, generate<kShape>}};
}

constexpr std::array kKinds{
    kind<scattered<30, 20>>("dense", {"many squares always open, short periods",
                                      "πολλά τετράγωνα πάντα ανοιχτά, μικρές περίοδοι"}),
    kind<scattered<10, 1'000>>("sparse", {"few squares always open, periods up to 1,000",
                                          "λίγα τετράγωνα πάντα ανοιχτά, περίοδοι έως 1.000"}),
    kind<scattered<10, 40>>("tangled", {"few squares always open, short periods",
                                        "λίγα τετράγωνα πάντα ανοιχτά, μικρές περίοδοι"}),
    kind<scattered<20, kLongest>>("long-periods",
                                  {"periods up to a million", "περίοδοι έως ένα εκατομμύριο"}),
    kind<scattered<100, 2>>("open", {"no square ever closes", "κανένα τετράγωνο δεν κλείνει ποτέ"}),
    kind<distinct_board>("distinct",
                         {"each small period once", "κάθε μικρή περίοδος από μία φορά"}),
    kind<finale_board>("finale", {"periods that divide the last seconds",
                                  "περίοδοι που διαιρούν τα τελευταία δευτερόλεπτα"}),
    kind<extreme_board>("extremes", {"periods near T and near the limit",
                                     "περίοδοι κοντά στο T και κοντά στο όριο"}),
    kind<corridor<true>>("bridge", {"two regions joined at a rare, late second",
                                    "δύο περιοχές που ενώνονται σπάνια και αργά"}),
    kind<corridor<false>>("dead-end", {"a blind corridor that opens just before T",
                                       "αδιέξοδος διάδρομος που ανοίγει λίγο πριν από το T"}),
    kind<doomed_board>("doomed", {"the knight runs out of moves", "ο ίππος μένει χωρίς κινήσεις"}),
};
constexpr std::array kFamilies =
    std::apply([](auto... kinds) { return std::array{kinds.family...}; }, kKinds);

std::vector<Recipe> suite() {
  std::vector<Recipe> recipes;
  const auto add = [&](std::string_view name, int size, Time seconds, Shape shape) {
    recipes.push_back(
        {std::string(name) + "-n" + std::to_string(size) + "-t" + std::to_string(seconds),
         [=](Rng& rng, std::string_view) { return format_input(shape(size, seconds, rng)); }});
  };
  add("centre", 3, 1, [](int size, Time seconds, Rng&) {
    return Board{size, seconds, {1, 1}, std::vector<Time>(9, 1)};
  });
  add("corner", kLargest, 3, [](int size, Time seconds, Rng&) {
    return Board{size,
                 seconds,
                 {size - 1, size - 1},
                 std::vector<Time>(std::size_t{kLargest} * kLargest, 1)};
  });
  add("all-leaps", 5, 1, [](int size, Time seconds, Rng&) {
    return Board{size, seconds, {2, 2}, std::vector<Time>(25, 1)};
  });
  add("stranded", 4, 2, doomed_board);
  // Each subtask gets every family at an even and at an odd T. 45,360 and 720,720, the second
  // before 720,721, have many divisors.
  const std::array<std::pair<int, Time>, 5> scales{{{5, 12},
                                                    {kLargest - 1, 45'360},
                                                    {kLargest, kShortGame - 1},
                                                    {kLargest - 1, 720'721},
                                                    {kLargest, kLongest}}};
  for (const auto& [size, seconds] : scales) {
    for (const Kind& each : kKinds) add(each.family.name, size, seconds, each.shape);
  }
  add("finale", 3, kShortGame, finale_board);
  return recipes;
}

Board parse(std::string_view input) {
  MemorySource source(input);
  return read_board(source);
}

std::string respell(std::string_view input, std::string_view /*style*/) {
  return format_input(parse(input));
}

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

std::vector<Candidate> simpler_inputs(std::string_view input, std::string_view /*style*/) {
  Candidates<Board> steps(parse(input), format_input);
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

}  // namespace

extern constexpr Testing testing{
    {"the side N; T grows with it", "η πλευρά N· το T μεγαλώνει μαζί της"},
    kContestLimits.size,
    kFamilies,
    suite,
    respell,
    simpler_inputs};

}  // namespace plegma::skakac
