// Bingo's families, its fixed suite, and the steps that shrink a game.
#include "model/testing.hpp"

#include "model/lookup.hpp"
#include "model/memory_streams.hpp"
#include "problems/bingo/shapes.hpp"
#include "problems/bingo/solve.hpp"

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

/// Two numbers trade places everywhere, which changes no result.
void swap_numbers(Game& game, Ball first, Ball second) {
  const auto swap = [=](Ball& ball) {
    ball = ball == first || ball == second ? first ^ second ^ ball : ball;
  };
  std::for_each(game.balls.begin(), game.balls.end(), swap);
  for (Player& player : game.players) std::for_each(player.card.begin(), player.card.end(), swap);
}

constexpr std::array<Family, 4> kFamilies{{
    {"random",
     {"random cards and any number of balls", "τυχαίες κάρτες και τυχαίο πλήθος μπαλών"},
     [](int size, Rng& rng, std::string_view) {
       return format_input(random_game(size, rng.between<int>(1, kBalls.max), rng));
     }},
    {"one-line",
     {"each card has exactly one line", "κάθε κάρτα έχει ακριβώς μία πεντάδα"},
     [](int size, Rng& rng, std::string_view) {
       return format_input(dealt(size, 25, rng, [&](int) { return winning(rng); }));
     }},
    {"near-miss",
     {"nobody wins, and many just miss", "κανείς δεν κερδίζει, πολλοί για λίγο"},
     [](int size, Rng& rng, std::string_view) { return format_input(one_winner(size, -1, rng)); }},
    {"one-winner",
     {"one winner among near misses", "ένας νικητής ανάμεσα σε παρ' ολίγον νικητές"},
     [](int size, Rng& rng, std::string_view) {
       return format_input(one_winner(size, rng.below(size), rng));
     }},
}};

std::vector<Recipe> suite() {
  std::vector<Recipe> recipes;
  const auto add = [&](const std::string& name, const std::function<Game(Rng&)>& make) {
    recipes.push_back({name, [=](Rng& rng, std::string_view) { return format_input(make(rng)); }});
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

Game parse(std::string_view input) {
  MemorySource source(input);
  return read_game(source);
}

std::string respell(std::string_view input, std::string_view /*style*/) {
  return format_input(parse(input));
}

std::vector<Candidate> simpler_inputs(std::string_view input, std::string_view /*style*/) {
  Candidates<Game> steps(parse(input), format_input);
  const Game& game = steps.original();
  const auto add_cuts = [&](auto list) {
    for_each_block(static_cast<int>((game.*list).size()), [&](int begin, int end) {
      steps.add([=](Game& copy) {
        (copy.*list).erase((copy.*list).begin() + begin, (copy.*list).begin() + end);
      });
    });
  };
  add_cuts(&Game::players);
  add_cuts(&Game::balls);
  for (std::size_t player = 0; player < game.players.size(); ++player) {
    const std::string& name = game.players[player].name;
    for (const std::string& shorter : std::vector<std::string>{"a", "b", "c", name.substr(0, 1),
                                                               name.substr(0, name.size() - 1)}) {
      if (std::pair(shorter.size(), shorter) >= std::pair(name.size(), name)) continue;
      steps.add([=](Game& copy) { copy.players[player].name = shorter; });
    }
  }
  // Cell by cell, the first card counts up from 1.
  for (int cell = 0; cell < kCells; ++cell) {
    const Ball number = game.players[0].card[cell];
    if (number > cell + 1 && count_in(std::span(game.players[0].card).first(cell), cell + 1) == 0) {
      steps.add([=](Game& copy) { swap_numbers(copy, number, static_cast<Ball>(cell + 1)); });
    }
  }
  steps.add([](Game& copy) { std::sort(copy.balls.begin(), copy.balls.end()); });
  return steps.take();
}

}  // namespace

extern constexpr Testing testing{{"the number of players", "το πλήθος των παικτών"},
                                 kContestLimits.players,
                                 kFamilies,
                                 suite,
                                 respell,
                                 simpler_inputs};

}  // namespace plegma::bingo
