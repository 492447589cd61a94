// Skakac's families of inputs, and its fixed suite.

#include "problems/skakac/problem.hpp"
#include "problems/skakac/shapes.hpp"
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
Time draw_seconds(int size, Rng& rng) {
  constexpr std::array<Time, 3> kLongestOnSmallBoards{12, 200, 5'000};
  Range seconds{1, size < 6 ? kLongestOnSmallBoards[size - 3] : kShortGame - 1};
  if (size > 20) seconds = {size == kLargest ? kLongest - 1'000 : kShortGame, kLongest};
  return rng.between(seconds.min, seconds.max);
}

struct BoardKind {
  std::string_view name;
  Shape shape;
  Phrase description;
};

constexpr std::array<BoardKind, 11> kKinds{{
    {"dense",
     scattered<30, 20>,
     {"many squares always open, short periods", "πολλά τετράγωνα πάντα ανοιχτά, μικρές περίοδοι"}},
    {"sparse",
     scattered<10, 1'000>,
     {"few squares always open, periods up to 1,000",
      "λίγα τετράγωνα πάντα ανοιχτά, περίοδοι έως 1.000"}},
    {"tangled",
     scattered<10, 40>,
     {"few squares always open, short periods", "λίγα τετράγωνα πάντα ανοιχτά, μικρές περίοδοι"}},
    {"long-periods",
     scattered<20, kLongest>,
     {"periods up to a million", "περίοδοι έως ένα εκατομμύριο"}},
    {"open", scattered<100, 2>, {"no square ever closes", "κανένα τετράγωνο δεν κλείνει ποτέ"}},
    {"distinct", distinct_board, {"each small period once", "κάθε μικρή περίοδος από μία φορά"}},
    {"finale",
     finale_board,
     {"periods that divide the last seconds", "περίοδοι που διαιρούν τα τελευταία δευτερόλεπτα"}},
    {"extremes",
     extreme_board,
     {"periods near T and near the limit", "περίοδοι κοντά στο T και κοντά στο όριο"}},
    {"bridge",
     corridor<true>,
     {"two regions joined at a rare, late second", "δύο περιοχές που ενώνονται σπάνια και αργά"}},
    {"dead-end",
     corridor<false>,
     {"a blind corridor that opens just before T",
      "αδιέξοδος διάδρομος που ανοίγει λίγο πριν από το T"}},
    {"doomed", doomed_board, {"the knight runs out of moves", "ο ίππος μένει χωρίς κινήσεις"}},
}};

}  // namespace

std::optional<Generator> SkakacProblem::generator() const {
  Generator generator{say({"the side N; T grows with it", "η πλευρά N· το T μεγαλώνει μαζί της"}),
                      kContestLimits.size,
                      {},
                      Dimension{"T", kContestLimits.seconds}};
  for (const BoardKind& kind : kKinds) {
    const auto generate_with = [&kind](int size, Time seconds, Rng& rng,
                                       std::string_view /*style*/) {
      return format_input(kind.shape(size, seconds, rng));
    };
    const auto generate = [=](int size, Rng& rng, std::string_view style) {
      return generate_with(size, draw_seconds(size, rng), rng, style);
    };
    generator.families.push_back(
        {std::string(kind.name), say(kind.description), generate, generate_with});
  }
  return generator;
}

std::vector<Recipe> SkakacProblem::recipes() const {
  std::vector<Recipe> recipes;
  const auto add = [&](std::string_view name, int size, Time seconds, Shape shape) {
    recipes.push_back(
        {std::string(name) + "-n" + std::to_string(size) + "-t" + std::to_string(seconds),
         [=](Time length, Rng& rng, std::string_view) {
           return format_input(shape(size, length, rng));
         },
         seconds < 100, Dimension{"T", kContestLimits.seconds}, seconds});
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
  add("one-leap-closed", 3, 1, [](int size, Time seconds, Rng&) {
    return Board{size, seconds, {2, 2}, {1, 1, 1, 2, 1, 1, 1, 1, 1}};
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
    for (const BoardKind& kind : kKinds) add(kind.name, size, seconds, kind.shape);
  }
  add("finale", 3, kShortGame, finale_board);
  return recipes;
}

}  // namespace plegma::skakac
