// The steps that shrink a game of Bingo.
#include "problems/bingo/input.hpp"
#include "problems/bingo/problem.hpp"
#include "problems/bingo/shapes.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"

namespace plegma::bingo {
namespace {

bool is_simpler(const std::string& left, const std::string& right) {
  return std::pair(left.size(), left) < std::pair(right.size(), right);
}

/// a, b, ..., z, aa, ab, ...
std::string plainest_name(std::size_t player) {
  return std::string(player / 26, 'a') + static_cast<char>('a' + player % 26);
}

}  // namespace

std::vector<Candidate> BingoProblem::simpler_inputs(std::string_view input,
                                                    std::string_view /*style*/) const {
  MemorySource source(input);
  Candidates<Game> steps(read_game(source), format_input);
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
  // One step for all the names, and one for the whole first card, before they are taken singly.
  if (game.players.size() > 1) {
    steps.add([](Game& copy) {
      for (std::size_t player = 0; player < copy.players.size(); ++player) {
        std::string& name = copy.players[player].name;
        if (is_simpler(plainest_name(player), name)) name = plainest_name(player);
      }
    });
  }
  steps.add([](Game& copy) {
    for (int cell = 0; cell < kCells; ++cell)
      swap_numbers(copy, copy.players[0].card[cell], static_cast<Ball>(cell + 1));
  });
  for (std::size_t player = 0; player < game.players.size(); ++player) {
    const std::string& name = game.players[player].name;
    for (const std::string& shorter : std::vector<std::string>{"a", "b", "c", name.substr(0, 1),
                                                               name.substr(0, name.size() - 1)}) {
      if (!is_simpler(shorter, name)) continue;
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

}  // namespace plegma::bingo
