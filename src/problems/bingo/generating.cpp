// Bingo's families of inputs, and its fixed suite.

#include "problems/bingo/problem.hpp"
#include "problems/bingo/shapes.hpp"

namespace plegma::bingo {
namespace {

constexpr int kMostPlayers = kContestLimits.players.max;
constexpr int kUsualBalls = 45;
constexpr CellMask kWholeCard = (CellMask{1} << kCells) - 1;

/// In each row r, the cell in column slope * r + offset, wrapping round.
constexpr CellMask slant(int slope, int offset) {
  CellMask cells = 0;
  for (int row = 0; row < kSide; ++row)
    cells |= CellMask{1} << (kSide * row + (slope * row + offset) % kSide);
  return cells;
}

/// A slant of 2 meets each line once. Without it, all twelve lines are one cell short, and the
/// five offsets between them leave out every cell of every line.
constexpr CellMask near_miss(int offset) {
  return kWholeCard ^ slant(2, offset);
}

CellMask winning(Rng& rng) {
  const CellMask line = rng.pick(kLines);
  return with_noise(line, rng);
}
CellMask losing(Rng& rng) {
  return rng.percent(50) ? near_miss(rng.below(kSide)) : with_noise(0, rng);
}

/// `cells(player)` says which cells of that player's card are drawn.
template <class Cells>
Game dealt(int players, int balls, Rng& rng, Cells cells) {
  Dealer dealer(balls, rng);
  for (int player = 0; player < players; ++player) dealer.deal(cells(player));
  return dealer.game();
}

Game random_game(int players, int balls, Rng& rng) {
  Dealer dealer(balls, rng);
  for (int player = 0; player < players; ++player) dealer.deal_at_random();
  return dealer.game();
}

Game one_winner(int players, int winner, Rng& rng) {
  return dealt(players, kUsualBalls, rng,
               [&](int player) { return player == winner ? winning(rng) : losing(rng); });
}

template <class MakeGame>
Family family(std::string name, const Phrase& description, MakeGame make_game) {
  return {std::move(name), say(description),
          [=](int players, Rng& rng, std::string_view /*style*/) {
            return format_input(make_game(players, rng));
          }};
}

}  // namespace

std::optional<Generator> BingoProblem::generator() const {
  return Generator{
      say({"the number of players", "το πλήθος των παικτών"}),
      kContestLimits.players,
      {
          family(
              "random",
              {"random cards and any number of balls", "τυχαίες κάρτες και τυχαίο πλήθος μπαλών"},
              [](int players, Rng& rng) {
                return random_game(players, rng.between<int>(1, kBalls.max), rng);
              }),
          family("one-line",
                 {"each card has exactly one line", "κάθε κάρτα έχει ακριβώς μία πεντάδα"},
                 [](int players, Rng& rng) {
                   return dealt(players, 25, rng, [&](int) { return winning(rng); });
                 }),
          family("near-miss",
                 {"nobody wins, and many just miss", "κανείς δεν κερδίζει, πολλοί χάνουν για λίγο"},
                 [](int players, Rng& rng) { return one_winner(players, -1, rng); }),
          family(
              "one-winner",
              {"one winner among near misses", "ένας νικητής ανάμεσα σε παρ' ολίγον νικητές"},
              [](int players, Rng& rng) { return one_winner(players, rng.below(players), rng); }),
      }};
}

std::vector<Recipe> BingoProblem::recipes() const {
  std::vector<Recipe> recipes;
  const auto add = [&](const std::string& name, const std::function<Game(Rng&)>& make) {
    recipes.push_back(
        {name, [=](std::uint64_t, Rng& rng, std::string_view) { return format_input(make(rng)); }});
  };
  const auto add_card = [&](const std::string& name, int balls, CellMask cells) {
    add(name, [=](Rng& rng) { return Dealer(balls, rng).deal(cells).game(); });
  };
  for (int index = 0; index < kSide; ++index) {
    const std::string number = std::to_string(index + 1);
    add_card("only-row-" + number, kSide, kLines[index]);
    add_card("only-column-" + number, kUsualBalls, kLines[kSide + index]);
    add_card("near-miss-" + number, kUsualBalls, near_miss(index));
  }
  add_card("only-diagonal", kSide, slant(1, 0));
  add_card("only-antidiagonal", kSide, slant(kSide - 1, kSide - 1));
  for (int offset = 1; offset < kSide; ++offset) {
    const std::string number = std::to_string(offset);
    add_card("broken-diagonals-" + number, kUsualBalls,
             slant(1, offset) | slant(kSide - 1, offset - 1));
    add_card("wrapped-row-" + number, kUsualBalls, kLines[offset - 1] << offset);
  }
  add_card("two-lines", kUsualBalls, kLines[1] | kLines[kSide + 3]);
  add_card("one-ball", 1, 1);
  add_card("nothing-drawn", kUsualBalls, 0);
  add_card("every-ball", kBalls.max, kWholeCard);
  for (const bool wins : {true, false}) {
    add(wins ? "wins-by-1-and-90" : "lacks-1-and-90", [=](Rng& rng) {
      Game game = Dealer(kUsualBalls, rng).deal(wins ? kLines[0] : near_miss(0)).game();
      swap_numbers(game, game.players[0].card[0], kBalls.max);
      swap_numbers(game, game.players[0].card[wins ? 1 : kSide + 2], kBalls.min);
      return game;
    });
  }
  for (const int winner : {-1, 0, kMostPlayers / 2, kMostPlayers - 1}) {
    add(winner < 0 ? "no-winner" : "winner-" + std::to_string(winner + 1),
        [=](Rng& rng) { return one_winner(kMostPlayers, winner, rng); });
  }
  add("second-of-two", [](Rng& rng) { return one_winner(2, 1, rng); });
  add("two-winners",
      [](Rng& rng) { return dealt(2, kUsualBalls, rng, [&](int) { return winning(rng); }); });
  add("every-line", [](Rng& rng) {
    return dealt(kMostPlayers, kUsualBalls, rng, [&](int player) {
      return player % 2 == 0 ? with_noise(kLines[player / 2 % kLines.size()], rng) : losing(rng);
    });
  });
  for (const int balls : {1, 50, 70, 89, 90}) {
    add("random-m" + std::to_string(balls),
        [=](Rng& rng) { return random_game(kMostPlayers, balls, rng); });
  }
  return recipes;
}

}  // namespace plegma::bingo
