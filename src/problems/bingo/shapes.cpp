#include "problems/bingo/shapes.hpp"

#include <numeric>

#include "util/lookup.hpp"

namespace plegma::bingo {
namespace {

std::vector<Ball> shuffled_balls(Rng& rng) {
  std::vector<Ball> balls(kBalls.max);
  std::iota(balls.begin(), balls.end(), kBalls.min);
  rng.shuffle(balls);
  return balls;
}

std::string new_name(const Game& game, Rng& rng) {
  const Range lengths = kContestLimits.name_bytes;
  for (;;) {
    const std::array<std::uint64_t, 4> choices{lengths.min, lengths.max, 4,
                                               rng.between(lengths.min, lengths.max)};
    std::string name(rng.pick(choices), ' ');
    for (char& letter : name) letter = static_cast<char>('a' + rng.below(26));
    if (find_by(game.players, &Player::name, name) == nullptr) return name;
  }
}

void append_line(std::string& text, const Ball* first, std::size_t count) {
  for (std::size_t at = 0; at < count; ++at)
    text += std::to_string(first[at]) + (at + 1 < count ? " " : "\n");
}

}  // namespace

Dealer::Dealer(int balls, Rng& rng) : rng_(rng), undrawn_(shuffled_balls(rng)) {
  game_.balls.assign(undrawn_.begin(), undrawn_.begin() + balls);
  undrawn_.erase(undrawn_.begin(), undrawn_.begin() + balls);
}

Dealer& Dealer::deal(CellMask drawn) {
  Player player{new_name(game_, rng_), {}};
  do {
    std::array<std::vector<Ball>, 2> pools{undrawn_, game_.balls};
    for (std::vector<Ball>& pool : pools) rng_.shuffle(pool);
    for (int cell = 0; cell < kCells; ++cell) {
      std::vector<Ball>& pool = pools[drawn >> cell & 1];
      player.card[cell] = pool.at(pool.size() - 1);
      pool.pop_back();
    }
  } while (find_by(game_.players, &Player::card, player.card) != nullptr);
  game_.players.push_back(player);
  return *this;
}

Dealer& Dealer::deal_at_random() {
  Card card{};
  std::copy_n(shuffled_balls(rng_).begin(), kCells, card.begin());
  return deal(drawn_cells(card, set_of(game_.balls)));
}

CellMask with_noise(CellMask base, Rng& rng) {
  const auto lines_in = [](CellMask cells) {
    return std::count_if(kLines.begin(), kLines.end(),
                         [cells](CellMask line) { return (cells & line) == line; });
  };
  CellMask cells = base;
  for (int tries = rng.below(kCells); tries > 0; --tries) {
    const CellMask more = cells | CellMask{1} << rng.below(kCells);
    if (lines_in(more) == lines_in(base)) cells = more;
  }
  return cells;
}

void swap_numbers(Game& game, Ball first, Ball second) {
  const auto swap = [=](Ball& ball) {
    ball = ball == first || ball == second ? first ^ second ^ ball : ball;
  };
  std::for_each(game.balls.begin(), game.balls.end(), swap);
  for (Player& player : game.players) std::for_each(player.card.begin(), player.card.end(), swap);
}

std::string format_input(const Game& game) {
  std::string text = std::to_string(game.players.size()) + "\n";
  for (const Player& player : game.players) {
    text += player.name + "\n";
    for (int cell = 0; cell < kCells; cell += kSide) append_line(text, &player.card[cell], kSide);
  }
  text += std::to_string(game.balls.size()) + "\n";
  append_line(text, game.balls.data(), game.balls.size());
  return text;
}

}  // namespace plegma::bingo
