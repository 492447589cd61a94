// Proves that a file is exactly a legal Bingo input.
#pragma once

#include <algorithm>

#include "model/strict_reader.hpp"
#include "problems/bingo/input.hpp"

namespace plegma::bingo {

/// Adds the item to those seen, unless it is already among them.
template <class Item>
void require_new(const Reader& reader, std::vector<Item>& seen, const Item& item,
                 const Phrase& if_repeated) {
  const auto same = std::find(seen.begin(), seen.end(), item);
  if (same != seen.end()) reader.fail(0, say(if_repeated, same - seen.begin() + 1));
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
      reader.fail(bad, say({"expected a name of the letters a to z, found {0}",
                            "αναμενόταν όνομα με τα γράμματα a έως z, αλλά βρέθηκε {0}"},
                           quote(name.substr(bad, character_at(name, bad).bytes))));
    }
    require_new(
        reader, names, name,
        {"expected a name distinct from the others, found that of player {0} again",
         "αναμενόταν όνομα διαφορετικό από τα άλλα, αλλά βρέθηκε επανάληψη από τον παίκτη {0}"});
  };
  promises.on_card = [&](const Card& card) {
    require_new(
        reader, cards, card,
        {"expected a card distinct from the others, found that of player {0} again",
         "αναμενόταν κάρτα διαφορετική από τις άλλες, αλλά βρέθηκε επανάληψη από τον παίκτη {0}"});
  };
  const Game game = read_game(reader, kContestLimits, promises);
  if (game.players.size() == 1) return {1, 2, 3};
  if (winners(game).size() <= 1) return {2, 3};
  return {3};
}

}  // namespace plegma::bingo
