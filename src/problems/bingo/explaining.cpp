// Bingo ball by ball, with each card's winning lines and the ball that completed the first.
#include "problems/bingo/check.hpp"
#include "problems/bingo/panels.hpp"
#include "problems/bingo/problem.hpp"

namespace plegma::bingo {
namespace {

constexpr LinePhrases kCompleted{{
    {"{2} completed row {0} ({1}) with the number {3}, ball {4} of the draw.",
     "Ο παίκτης {2} συμπλήρωσε τη γραμμή {0} ({1}) με τον αριθμό {3}, την {4}η μπάλα της "
     "κλήρωσης."},
    {"{2} completed column {0} ({1}) with the number {3}, ball {4} of the draw.",
     "Ο παίκτης {2} συμπλήρωσε τη στήλη {0} ({1}) με τον αριθμό {3}, την {4}η μπάλα της κλήρωσης."},
    {"{2} completed the diagonal from the top left ({1}) with the number {3}, ball {4} of the "
     "draw.",
     "Ο παίκτης {2} συμπλήρωσε την κύρια διαγώνιο ({1}) με τον αριθμό {3}, την {4}η μπάλα της "
     "κλήρωσης."},
    {"{2} completed the diagonal from the top right ({1}) with the number {3}, ball {4} of the "
     "draw.",
     "Ο παίκτης {2} συμπλήρωσε τη δευτερεύουσα διαγώνιο ({1}) με τον αριθμό {3}, την {4}η μπάλα "
     "της κλήρωσης."},
}};

/// A frame for each ball, of the players given.
void add_frames(const std::vector<Ball>& balls, std::span<const Player> players,
                replay::Replay& story) {
  std::vector<Ball> decisive(players.size());
  for (std::size_t index = 0; index < players.size(); ++index) {
    const Player& player = players[index];
    const std::optional<Win> win = first_win(player.card, balls);
    if (!win) continue;
    decisive[index] = balls[win->balls - 1];
    story.remarks.emplace_back(say_of_line(kCompleted, player.card, win->line, quote(player.name),
                                           decisive[index], win->balls),
                               win->balls);
  }
  story.strip = strip_of(balls);
  BallSet drawn;
  for (std::size_t count = 0; count <= balls.size(); ++count) {
    if (count > 0) drawn.set(balls[count - 1]);
    replay::Frame frame{count, "", caption_of(balls, count), {}, std::nullopt};
    for (std::size_t index = 0; index < players.size(); ++index)
      frame.panels.push_back(panel_of(players[index], drawn, decisive[index]));
    story.frames.push_back(std::move(frame));
  }
  story.keep_key_frames(0, 1);
}

}  // namespace

std::optional<replay::Replay> BingoProblem::explain(Source& input, Source* output,
                                                    Budget& /*budget*/) const {
  const AnswerKey key(read_game(input));
  const Game& game = key.game();
  replay::Replay story{
      .looks = kLooks,
      .moments_left_out = {"balls {0} to {1} are left out", "οι μπάλες {0} έως {1} παραλείπονται"},
      .position = {"ball {0} of {1}", "μπάλα {0} από {1}"},
      .last_moment = game.balls.size(),
      .first_number = 1,
      .has_axes = false,
      .prints_captions = false};
  const Phrase summary = by_count(game.balls.size(),
                                  {"Players with Bingo after {0} ball: {1} of {2}.",
                                   "Παίκτες με Μπίνγκο μετά από {0} μπάλα: {1} από τους {2}."},
                                  {"Players with Bingo after {0} balls: {1} of {2}.",
                                   "Παίκτες με Μπίνγκο μετά από {0} μπάλες: {1} από τους {2}."});
  story.remarks.emplace_back(
      say(summary, game.balls.size(), winners(game).size(), game.players.size()),
      story.last_moment);
  const std::optional<Mistake> mistake =
      output != nullptr ? key.find_mistake(*output) : std::nullopt;
  story.mistake = reason_of(mistake);

  const std::span<const Player> all(game.players);
  const std::span<const Player> shown =
      mistake && mistake->player
          ? all.subspan(*mistake->player, 1)
          : all.first(std::min<std::size_t>(all.size(), kContestLimits.players.max));
  add_frames(game.balls, shown, story);
  if (shown.size() < all.size()) {
    story.remarks.emplace_back(
        say({"Cards left out: {0}.", "Κάρτες που παραλείπονται: {0}."}, all.size() - shown.size()));
  }
  if (output != nullptr && !mistake) story.remarks.emplace_back(say(replay::kOutputIsRight));
  return story;
}

}  // namespace plegma::bingo
