// Proves that a file is exactly a legal Bingo input.
#pragma once

#include <algorithm>

#include "kit/checking.hpp"
#include "kit/strict_reader.hpp"
#include "problems/bingo/solve.hpp"

namespace plegma::bingo {

/// Adds the item to those seen, unless it is already among them.
template <class Item>
void require_new(const Reader& reader, std::vector<Item>& seen, const Item& item,
                 const Phrase& what) {
  const auto same = std::find(seen.begin(), seen.end(), item);
  if (same != seen.end()) {
    reader.fail(0, expected_found(say(what),
                                  say({"that of player {0} again", "επανάληψη από τον παίκτη {0}"},
                                      same - seen.begin() + 1)));
  }
  seen.push_back(item);
}

inline std::vector<int> validate(Source& input) {
  StrictReader reader(input);
  std::vector<std::string> names;
  std::vector<Card> cards;
  Promises promises;
  promises.on_name = [&](const std::string& name) {
    const std::size_t bad = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    if (bad != std::string::npos) {
      reader.fail(
          bad, expected_found(say({"a name of the letters a to z", "όνομα με τα γράμματα a έως z"}),
                              Reader::describe(name.substr(bad, character_at(name, bad).bytes))));
    }
    require_new(reader, names, name,
                {"a name distinct from the others", "όνομα διαφορετικό από τα άλλα"});
  };
  promises.on_card = [&](const Card& card) {
    require_new(reader, cards, card,
                {"a card distinct from the others", "κάρτα διαφορετική από τις άλλες"});
  };
  const Game game = read_game(reader, kContestLimits, promises);
  if (game.players.size() == 1) return {1, 2, 3};
  if (winners(game).size() <= 1) return {2, 3};
  return {3};
}

}  // namespace plegma::bingo
