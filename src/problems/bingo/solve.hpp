// Bingo, from input to answer.
#pragma once

#include <functional>
#include <string>

#include "kit/forgiving_reader.hpp"
#include "kit/solving.hpp"
#include "problems/bingo/game.hpp"

namespace plegma::bingo {

/// Further checks, called with a name or a card while the reader is still on its last line.
struct Promises {
  std::function<void(const std::string&)> on_name;
  std::function<void(const Card&)> on_card;
};

inline std::string read_name(Reader& reader, Range length) {
  std::string name = reader.text_line();
  if (!length.contains(name.size())) {
    reader.fail_at_value(expected_found(
        say({"a name of {0} to {1} bytes", "όνομα με {0} έως {1} byte"}, length.min, length.max),
        say({"one of {0}", "όνομα με {0}"}, name.size())));
  }
  const std::string_view line = reader.line();
  const std::size_t end = reader.value_offset() + reader.value_length();
  for (std::size_t at = reader.value_offset(); at < end;) {
    const auto [code, bytes] = character_at(line, at);
    if (is_control(code)) {
      reader.fail(at, expected_found(say({"a name in UTF-8 without control characters",
                                          "όνομα σε UTF-8 χωρίς χαρακτήρες ελέγχου"}),
                                     Reader::describe(line.substr(at, bytes))));
    }
    at += bytes;
  }
  return name;
}

inline Ball read_new_ball(Reader& reader, const Subject& subject, BallSet& seen,
                          const Phrase& new_one) {
  const auto ball = static_cast<Ball>(reader.number(subject, kBalls));
  if (seen[ball]) {
    reader.fail_at_value(expected_found(say(new_one), say({"{0} again", "ξανά το {0}"}, ball)));
  }
  seen.set(ball);
  return ball;
}

inline Player read_player(Reader& reader, std::uint64_t number, const Limits& limits,
                          const Promises& promises) {
  Player player;
  reader.begin_line({{"the name of player {0}", "το όνομα του παίκτη {0}"}, number});
  player.name = read_name(reader, limits.name_bytes);
  if (promises.on_name) promises.on_name(player.name);
  BallSet seen;
  for (std::uint64_t row = 0; row < kSide; ++row) {
    reader.end_line();
    reader.begin_line({{"row {0} of card {1}", "η γραμμή {0} της κάρτας {1}"}, row + 1, number});
    for (std::uint64_t column = 0; column < kSide; ++column) {
      player.card[kSide * row + column] = read_new_ball(
          reader,
          {{"number {0} of the row's {1}", "ο {0}ος από τους {1} αριθμούς της γραμμής"},
           column + 1,
           kSide},
          seen,
          {"a number not repeated on this card", "αριθμός που δεν επαναλαμβάνεται στην κάρτα"});
    }
  }
  if (promises.on_card) promises.on_card(player.card);
  reader.end_line();
  return player;
}

inline Game read_game(Reader& reader, const Limits& limits, const Promises& promises = {}) {
  const auto read_count = [&](const Phrase& name, Range range) {
    reader.begin_line({name});
    const std::uint64_t count = reader.number({name}, range);
    reader.end_line();
    return count;
  };
  Game game;
  const auto players =
      read_count({"the number of players n", "το πλήθος παικτών n"}, limits.players);
  game.players.reserve(players);
  for (std::uint64_t number = 1; number <= players; ++number) {
    game.players.push_back(read_player(reader, number, limits, promises));
  }
  const auto balls =
      read_count({"the number of balls m", "το πλήθος μπαλών m"}, limits.balls_drawn);
  BallSet seen;
  for (std::uint64_t number = 1; number <= balls; ++number) {
    const Subject ball{{"ball {0} of {1}", "η μπάλα {0} από τις {1}"}, number, balls};
    if (number == 1) {
      reader.begin_line(ball);
    } else {
      reader.follow_wrap(ball);
    }
    game.balls.push_back(read_new_ball(
        reader, ball, seen, {"a ball not drawn before", "μπάλα που δεν έχει ήδη κληρωθεί"}));
  }
  if (balls > 0) reader.end_line();
  reader.end_input();
  return game;
}

inline Game read_game(Source& input) {
  ForgivingReader reader(input);
  return read_game(reader, kProductLimits);
}

inline NoAnswer solve(Source& input, Sink& output, SolveOptions& /*options*/) {
  const Game game = read_game(input);
  const std::vector<std::size_t> found = winners(game);
  std::string answer = std::to_string(found.size()) + "\n";
  for (const std::size_t player : found) answer.append(game.players[player].name).append("\n");
  output.write(answer);
  return std::nullopt;
}

}  // namespace plegma::bingo
