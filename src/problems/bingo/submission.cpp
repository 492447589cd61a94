// Reads a game, and prints its winners.
#include <cstdio>
#include <string>

#include "util/core/plain_input.hpp"
#include "problems/bingo/algorithm/game.hpp"

using namespace plegma;
using namespace plegma::bingo;

static std::string read_word() {
  std::string word;
  for (int byte = read_visible_byte(); byte > ' '; byte = std::getchar())
    word += static_cast<char>(byte);
  return word;
}

int main() {
  Game game;
  game.players.resize(read_number());
  for (Player& player : game.players) {
    player.name = read_word();
    for (Ball& number : player.card) number = static_cast<Ball>(read_number());
  }
  game.balls.resize(read_number());
  for (Ball& ball : game.balls) ball = static_cast<Ball>(read_number());

  const std::vector<std::size_t> found = winners(game);
  std::puts(std::to_string(found.size()).c_str());
  for (const std::size_t player : found) std::puts(game.players[player].name.c_str());
}
