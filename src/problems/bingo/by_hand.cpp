// Bingo by hand: draw the balls and call the winners, or change the cards and the draw.
#include "model/by_hand.hpp"

#include "problems/bingo/input.hpp"
#include "problems/bingo/panels.hpp"
#include "problems/bingo/problem.hpp"
#include "problems/bingo/shapes.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"

namespace plegma::bingo {
namespace {

constexpr Range kCardsByHand{1, 12};
constexpr std::array<std::string_view, kCardsByHand.max> kNames{
    "alpha", "beta",  "gamma", "delta", "epsilon", "zeta",
    "eta",   "theta", "iota",  "kappa", "lambda",  "mu"};

Game small_game(std::string_view input) {
  MemorySource source(input);
  Game game = read_game(source);
  if (kCardsByHand.contains(game.players.size())) return game;
  throw Error(say({"A game can be played or edited by hand only up to {0} cards.",
                   "Με το χέρι παίζεις ή αλλάζεις παιχνίδια μόνο έως {0} κάρτες."},
                  kCardsByHand.max));
}

/// Only the cards that `show_lines` give their lines away.
replay::Replay picture_of(const Game& game, std::size_t balls, const std::vector<bool>& show_lines,
                          const Text& caption) {
  const std::vector<Ball> drawn(game.balls.begin(),
                                game.balls.begin() + static_cast<std::ptrdiff_t>(balls));
  replay::Frame frame{balls, "", caption, {}, {}};
  for (std::size_t index = 0; index < game.players.size(); ++index) {
    replay::Panel& panel =
        frame.panels.emplace_back(panel_of(game.players[index], set_of(drawn), 0));
    for (replay::Cell& cell : panel.cells) {
      if (cell.look == kInLine && !show_lines[index]) cell.look = kDrawn;
    }
  }
  replay::Replay picture = by_hand::still(kLooks, std::move(frame));
  picture.first_number = 1;
  picture.has_axes = false;
  picture.strip = strip_of(game.balls);
  return picture;
}

/// Each card has a line, or misses one by a single number.
std::string make_puzzle(int level, Rng& rng) {
  Dealer dealer(10 + 4 * level, rng);
  const int winner = rng.below(2 + level);
  for (int player = 0; player < 2 + level; ++player) {
    CellMask cells = rng.pick(kLines);
    if (player != winner && rng.percent(65)) cells &= cells - 1;
    for (int other = 0; other < 3 + 2 * level; ++other) cells |= CellMask{1} << rng.below(kCells);
    dealer.deal(cells);
  }
  Game game = dealer.game();
  for (std::size_t index = 0; index < game.players.size(); ++index)
    game.players[index].name = kNames[index];
  return format_input(game);
}

class Caller {
 public:
  explicit Caller(const Game& game) : game_(game), called_(game.players.size()) {}

  /// Why not, if the move is refused.
  std::optional<Text> make(by_hand::Move move) {
    if (move != by_hand::kButton) return call(move / kCells);
    if (balls_ < game_.balls.size()) {
      drawn_.set(game_.balls[balls_++]);
      return std::nullopt;
    }
    is_solved_ = !any_in(winners(game_), [&](std::size_t winner) { return !called_[winner]; });
    if (is_solved_) return std::nullopt;
    return say({"a card that you have not called has Bingo",
                "μια κάρτα που δεν έχεις διαλέξει έχει Μπίνγκο"});
  }

  by_hand::Position position() const {
    by_hand::Position now{picture_of(game_, balls_, called_, caption()),
                          {},
                          std::to_string(count_in(called_, true)) + "\n",
                          is_solved_};
    for (std::size_t index = 0; index < called_.size(); ++index)
      now.answer += called_[index] ? game_.players[index].name + "\n" : "";
    if (is_solved_) return now;
    now.button = balls_ < game_.balls.size() ? say({"Draw a ball", "Τράβα μπάλα"})
                                             : say({"No one else wins", "Δεν κερδίζει άλλος"});
    return now;
  }

 private:
  std::optional<Text> call(int player) {
    const auto& [name, card] = game_.players[player];
    if (called_[player]) {
      return say({"{0} has already called Bingo", "ο παίκτης {0} έχει ήδη πει Μπίνγκο"},
                 quote(name));
    }
    if (!has_bingo(drawn_cells(card, drawn_))) {
      return say({"{0} has no complete row, column or diagonal",
                  "ο παίκτης {0} δεν έχει πλήρη γραμμή, στήλη ή διαγώνιο"},
                 quote(name));
    }
    called_[player] = true;
    return std::nullopt;
  }

  Text caption() const {
    if (is_solved_) return say({"You have found every winner!", "Βρήκες όλους τους νικητές!"});
    return caption_of(game_.balls, balls_);
  }

  const Game& game_;
  std::size_t balls_ = 0;
  BallSet drawn_;
  std::vector<bool> called_;
  bool is_solved_ = false;
};

by_hand::Position play(std::string_view input, std::span<const by_hand::Move> moves) {
  const Game game = small_game(input);
  Caller caller(game);
  std::optional<Text> refusal;
  for (auto move = moves.begin(); move != moves.end() && !refusal; ++move)
    refusal = caller.make(*move);
  by_hand::Position position = caller.position();
  position.picture.mistake = refusal;
  return position;
}

enum CardTool { kToggleBall, kSetNumber };

by_hand::Sheet sheet_of(std::string_view input) {
  const Game game = small_game(input);
  return {picture_of(game, game.balls.size(), std::vector(game.players.size(), true), {}),
          {{say({"Cards", "Κάρτες"}), game.players.size()}},
          {{say({"draws the ball, or puts it back", "κληρώνει ή ακυρώνει μπάλα"})},
           {say({"sets the number to", "ορίζει τον αριθμό σε"}), true}}};
}

void deal_cards(Game& game, std::size_t count) {
  for (const std::string_view name : kNames) {
    if (game.players.size() >= count || find_by(game.players, &Player::name, name) != nullptr)
      continue;
    Rng rng(game.players.size());
    const Card card = Dealer(0, rng).deal_at_random().game().players.front().card;
    game.players.push_back({std::string(name), card});
  }
  game.players.resize(count);
}

std::string edited(std::string_view input, const by_hand::Edit& edit) {
  Game game = small_game(input);
  if (!edit.cell) {
    deal_cards(game, static_cast<std::size_t>(edit.number_in(kCardsByHand)));
    return format_input(game);
  }
  Card& card = game.players[*edit.cell / kCells].card;
  Ball& tapped = card[*edit.cell % kCells];
  if (edit.control == kSetNumber) {
    // A card cannot repeat a number, so if it has this one, the two trade places.
    const auto number = static_cast<Ball>(edit.number_in(kBalls));
    const Ball former = tapped;
    std::replace(card.begin(), card.end(), number, former);
    tapped = number;
  } else if (std::erase(game.balls, tapped) == 0) {
    game.balls.push_back(tapped);
  }
  return format_input(game);
}

}  // namespace

std::optional<by_hand::Rules> BingoProblem::hand_rules() const {
  return by_hand::Rules{
      {"The balls are drawn. Whose card has a whole row, column or diagonal?",
       "Οι μπάλες κληρώθηκαν. Ποιων οι κάρτες έχουν ολόκληρη γραμμή, στήλη ή διαγώνιο;"},
      {"Draw the balls one by one. Tap a card as soon as it has a whole row, column or diagonal.",
       "Τράβα τις μπάλες μία μία. Πάτα μια κάρτα μόλις συμπληρώσει γραμμή, στήλη ή διαγώνιο."},
      make_puzzle,
      play,
      sheet_of,
      edited};
}

}  // namespace plegma::bingo
