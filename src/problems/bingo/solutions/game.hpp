// What the Bingo solutions share: reading, writing, and looking along one line.
#pragma once

#include <array>
#include <bitset>
#include <iostream>
#include <string>
#include <vector>

using Card = std::array<int, 25>;

struct Player {
  std::string name;
  Card card{};
};

struct Game {
  std::vector<Player> players;
  std::vector<int> balls;
  std::bitset<91> drawn;

  /// Cells are numbered row by row from 0.
  bool all_drawn(const Card& card, int first_cell, int step) const {
    int count = 0;
    while (count < 5 && drawn[card[first_cell + count * step]]) ++count;
    return count == 5;
  }

  int straight_lines(const Card& card) const {
    int lines = 0;
    for (int line = 0; line < 5; ++line)
      lines += (all_drawn(card, 5 * line, 1) ? 1 : 0) + (all_drawn(card, line, 5) ? 1 : 0);
    return lines;
  }

  bool has_bingo(const Card& card) const {
    return straight_lines(card) > 0 || all_drawn(card, 0, 6) || all_drawn(card, 4, 4);
  }

  template <class Wins>
  std::vector<std::string> names_of_those(Wins wins) const {
    std::vector<std::string> names;
    for (const Player& player : players) {
      if (wins(player.card)) names.push_back(player.name);
    }
    return names;
  }
  std::vector<std::string> winners() const {
    return names_of_those([this](const Card& card) { return has_bingo(card); });
  }
};

inline Game read_game() {
  Game game;
  std::size_t count = 0;
  std::cin >> count;
  game.players.resize(count);
  for (Player& player : game.players) {
    std::cin >> player.name;
    for (int& number : player.card) std::cin >> number;
  }
  std::cin >> count;
  game.balls.resize(count);
  for (int& ball : game.balls) std::cin >> ball;
  for (const int ball : game.balls) game.drawn.set(ball);
  return game;
}

inline void print_answer(const std::vector<std::string>& names) {
  std::cout << names.size() << '\n';
  for (const std::string& name : names) std::cout << name << '\n';
}
