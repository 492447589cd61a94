// Judges a Bingo output, and says which player is misjudged and why.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/answer_reader.hpp"
#include "model/checker.hpp"
#include "problems/bingo/input.hpp"

namespace plegma::bingo {

struct Mistake {
  Text reason;
  std::optional<std::size_t> player;  // unless the fault is in the format
};

/// The first line of a card to be completed.
struct Win {
  std::size_t line;   // in kLines
  std::size_t balls;  // how many had been drawn
};

inline std::optional<Win> first_win(const Card& card, const std::vector<Ball>& balls) {
  BallSet drawn;
  for (std::size_t at = 0; at < balls.size(); ++at) {
    const CellMask cells = drawn_cells(card, drawn.set(balls[at]));
    for (std::size_t line = 0; line < kLines.size(); ++line) {
      if ((cells & kLines[line]) == kLines[line]) return Win{line, at + 1};
    }
  }
  return std::nullopt;
}

/// A sentence for each kind of line: a row, a column, and the two diagonals.
using LinePhrases = std::array<Phrase, 4>;

/// The slots are {0} for a row's or column's number, {1} for its five numbers, and then `values`.
template <class... Values>
Text say_of_line(const LinePhrases& phrases, const Card& card, std::size_t line,
                 const Values&... values) {
  std::string numbers;
  for (int cell = 0; cell < kCells; ++cell) {
    if ((kLines[line] >> cell & 1) != 0)
      numbers += (numbers.empty() ? "" : " ") + std::to_string(card[cell]);
  }
  const bool is_diagonal = line / kSide == 2;
  return say(phrases[line / kSide + (is_diagonal ? line % kSide : 0)], line % kSide + 1, numbers,
             values...);
}

/// The name with each run of white space as one space, which is how outputs are compared.
inline std::string comparable(std::string_view name) {
  std::string words;
  for (std::size_t at = 0; at < name.size(); at += character_at(name, at).bytes) {
    const auto [code, bytes] = character_at(name, at);
    const bool after_gap = words.empty() || words.back() == ' ';
    if (is_space(code)) {
      words += after_gap ? "" : " ";
    } else if (code != 0xFEFF || !after_gap) {
      words += name.substr(at, bytes);
    }
  }
  return words.substr(0, words.find_last_not_of(' ') + 1);
}

class AnswerKey {
 public:
  explicit AnswerKey(Game game) : game_(std::move(game)), winners_(winners(game_)) {
    for (const Player& player : game_.players) {
      names_.push_back(comparable(player.name));
      names_have_spaces_ = names_have_spaces_ || names_.back().find(' ') != std::string::npos;
    }
  }

  const Game& game() const { return game_; }

  std::optional<Mistake> find_mistake(Source& output) const {
    try {
      return compare(read_names(output));
    } catch (const MalformedAnswer& malformed) {
      return Mistake{malformed.message(), std::nullopt};
    }
  }

 private:
  /// A name is one word, unless some player's has several: then it is the rest of its line.
  std::vector<std::string> read_names(Source& output) const {
    AnswerReader reader(output);
    std::vector<std::string> listed;
    constexpr Phrase kBadCount{
        "expected the number of winners (a whole number from {0} to {1}), found {2}",
        "αναμενόταν το πλήθος των νικητών (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};
    read_counted_list(reader, kBadCount, names_.size(), [&] {
      std::string& name = listed.emplace_back(reader.token());
      const std::uint64_t line = reader.line();
      while (names_have_spaces_ && name.size() <= kProductLimits.name_bytes.max &&
             reader.has_more() && reader.line() == line) {
        name.append(" ").append(reader.token());
      }
    });
    return listed;
  }

  /// Names may repeat, so the k-th mention of a name is taken for its k-th winner.
  std::optional<Mistake> compare(const std::vector<std::string>& listed) const {
    std::multimap<std::string_view, std::size_t> unlisted;
    for (const std::size_t winner : winners_) unlisted.emplace(names_[winner], winner);
    std::vector<std::size_t> order;
    for (const std::string& name : listed) {
      const auto match = unlisted.lower_bound(name);
      if (match == unlisted.end() || match->first != name) return explain_extra(name);
      order.push_back(match->second);
      unlisted.erase(match);
    }
    if (!unlisted.empty()) return explain_missing(unlisted.begin()->second);
    const auto early = std::is_sorted_until(order.begin(), order.end());
    if (early == order.end()) return std::nullopt;
    return Mistake{
        say({"{0} must come before {1}: the order is that of the input",
             "το όνομα {0} πρέπει να προηγείται του {1}: τύπωσέ τα όπως έρχονται στην είσοδο"},
            quote(names_[early[0]]), quote(names_[early[-1]]))
            .with_brief(quote(names_[early[0]]) + " must come earlier"),
        *early};
  }

  Mistake explain_extra(const std::string& name) const {
    const auto found = std::find(names_.begin(), names_.end(), name);
    if (found == names_.end()) {
      return {say({"no player is called {0}", "κανένας παίκτης δεν λέγεται {0}"}, quote(name)),
              std::nullopt};
    }
    const auto player = static_cast<std::size_t>(found - names_.begin());
    if (std::binary_search(winners_.begin(), winners_.end(), player)) {
      return {say({"{0} is listed once too often", "το όνομα {0} επαναλαμβάνεται"}, quote(name)),
              player};
    }
    return {say({"{0} has no Bingo: no row, column or diagonal is wholly drawn",
                 "ο παίκτης {0} δεν έχει Μπίνγκο: καμία γραμμή, στήλη ή διαγώνιος δεν έχει "
                 "κληρωθεί ολόκληρη"},
                quote(name)),
            player};
  }

  Mistake explain_missing(std::size_t player) const {
    constexpr LinePhrases kMissing{{
        {"{2} is missing, but completed row {0} ({1})",
         "λείπει ο παίκτης {2}, που συμπλήρωσε τη γραμμή {0} ({1})"},
        {"{2} is missing, but completed column {0} ({1})",
         "λείπει ο παίκτης {2}, που συμπλήρωσε τη στήλη {0} ({1})"},
        {"{2} is missing, but completed the diagonal from the top left ({1})",
         "λείπει ο παίκτης {2}, που συμπλήρωσε την κύρια διαγώνιο ({1})"},
        {"{2} is missing, but completed the diagonal from the top right ({1})",
         "λείπει ο παίκτης {2}, που συμπλήρωσε τη δευτερεύουσα διαγώνιο ({1})"},
    }};
    const Card& card = game_.players[player].card;
    const std::size_t line = first_win(card, game_.balls).value().line;
    return {say_of_line(kMissing, card, line, quote(names_[player])), player};
  }

  Game game_;
  std::vector<std::size_t> winners_;
  std::vector<std::string> names_;
  bool names_have_spaces_ = false;
};

inline Checker make_checker(Source& input, Budget& /*budget*/) {
  return [key = AnswerKey(read_game(input))](Source& output) {
    return reason_of(key.find_mistake(output));
  };
}

}  // namespace plegma::bingo
