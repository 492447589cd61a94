// Reads a Bingo input.
#pragma once

#include <functional>
#include <string>

#include "model/forgiving_reader.hpp"
#include "problems/bingo/algorithm/game.hpp"

namespace plegma::bingo {

constexpr Phrase kNoPlayerCount{
    "expected the number of players n, found the end of the input",
    "αναμενόταν το πλήθος παικτών n, αλλά βρέθηκε το τέλος της εισόδου"};
constexpr Phrase kBadPlayerCount{
    "expected the number of players n (a whole number from {0} to {1}), found {2}",
    "αναμενόταν το πλήθος παικτών n (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};
constexpr Phrase kNoName{"expected the name of player {0}, found the end of the input",
                         "αναμενόταν το όνομα του παίκτη {0}, αλλά βρέθηκε το τέλος της εισόδου"};
constexpr Phrase kNoRow{
    "expected row {0} of card {1}, found the end of the input",
    "αναμενόταν η γραμμή {0} της κάρτας {1}, αλλά βρέθηκε το τέλος της εισόδου"};
constexpr Phrase kBadNumber{
    "expected number {3} of the row's {4} (a whole number from {0} to {1}), found {2}",
    "αναμενόταν ο {3}ος από τους {4} αριθμούς της σειράς (ακέραιος από {0} έως {1}), αλλά βρέθηκε "
    "{2}"};
constexpr Phrase kRepeatedNumber{
    "expected a number not repeated on this card, found {0} again",
    "αναμενόταν αριθμός που δεν επαναλαμβάνεται στην κάρτα, αλλά βρέθηκε ξανά το {0}"};
constexpr Phrase kNoBallCount{"expected the number of balls m, found the end of the input",
                              "αναμενόταν το πλήθος μπαλών m, αλλά βρέθηκε το τέλος της εισόδου"};
constexpr Phrase kBadBallCount{
    "expected the number of balls m (a whole number from {0} to {1}), found {2}",
    "αναμενόταν το πλήθος μπαλών m (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};
constexpr Phrase kNoBall{"expected ball {0} of {1}, found the end of the input",
                         "αναμενόταν η μπάλα {0} από τις {1}, αλλά βρέθηκε το τέλος της εισόδου"};
constexpr Phrase kBadBall{
    "expected ball {3} of {4} (a whole number from {0} to {1}), found {2}",
    "αναμενόταν η μπάλα {3} από τις {4} (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};
constexpr Phrase kRepeatedBall{
    "expected a ball not drawn before, found {0} again",
    "αναμενόταν μπάλα που δεν έχει ήδη κληρωθεί, αλλά βρέθηκε ξανά το {0}"};

/// Further checks, called with a name or a card while the reader is still on its last line.
struct Promises {
  std::function<void(const std::string&)> on_name;
  std::function<void(const Card&)> on_card;
};

inline std::string read_name(Reader& reader, Range length) {
  std::string name = reader.text_line();
  if (!length.contains(name.size())) {
    reader.fail_at_value(say({"expected a name of {0} to {1} bytes, found one of {2}",
                              "αναμενόταν όνομα με {0} έως {1} byte, αλλά βρέθηκε όνομα με {2}"},
                             length.min, length.max, name.size()));
  }
  const std::string_view line = reader.line();
  const std::size_t end = reader.value_offset() + reader.value_length();
  for (std::size_t at = reader.value_offset(); at < end;) {
    const auto [code, bytes] = character_at(line, at);
    if (is_control(code)) {
      reader.fail(at, say({"expected a name in UTF-8 without control characters, found {0}",
                           "αναμενόταν όνομα σε UTF-8 χωρίς χαρακτήρες ελέγχου, αλλά βρέθηκε {0}"},
                          quote(line.substr(at, bytes))));
    }
    at += bytes;
  }
  return name;
}

inline Ball read_new_ball(Reader& reader, BallSet& seen, const ReadError& if_wrong,
                          const Phrase& if_repeated) {
  const auto ball = static_cast<Ball>(reader.number(if_wrong, kBalls));
  if (seen[ball]) reader.fail_at_value(say(if_repeated, ball));
  seen.set(ball);
  return ball;
}

inline Player read_player(Reader& reader, std::uint64_t number, const Limits& limits,
                          const Promises& promises) {
  Player player;
  reader.begin_line({kNoName, number});
  player.name = read_name(reader, limits.name_bytes);
  if (promises.on_name) promises.on_name(player.name);
  BallSet seen;
  for (std::uint64_t row = 0; row < kSide; ++row) {
    reader.end_line();
    reader.begin_line({kNoRow, row + 1, number});
    for (std::uint64_t column = 0; column < kSide; ++column) {
      player.card[kSide * row + column] =
          read_new_ball(reader, seen, {kBadNumber, column + 1, kSide}, kRepeatedNumber);
    }
  }
  if (promises.on_card) promises.on_card(player.card);
  reader.end_line();
  return player;
}

inline Game read_game(Reader& reader, const Limits& limits, const Promises& promises = {}) {
  const auto read_count = [&](const Phrase& if_missing, const Phrase& if_wrong, Range range) {
    reader.begin_line({if_missing});
    const std::uint64_t count = reader.number({if_wrong}, range);
    reader.end_line();
    return count;
  };
  Game game;
  const auto players = read_count(kNoPlayerCount, kBadPlayerCount, limits.players);
  game.players.reserve(players);
  for (std::uint64_t number = 1; number <= players; ++number) {
    game.players.push_back(read_player(reader, number, limits, promises));
  }
  const auto balls = read_count(kNoBallCount, kBadBallCount, limits.balls_drawn);
  BallSet seen;
  for (std::uint64_t number = 1; number <= balls; ++number) {
    if (number == 1) {
      reader.begin_line({kNoBall, number, balls});
    } else {
      reader.follow_wrap({kNoBall, number, balls});
    }
    game.balls.push_back(read_new_ball(reader, seen, {kBadBall, number, balls}, kRepeatedBall));
  }
  if (balls > 0) reader.end_line();
  reader.end_input();
  return game;
}

inline Game read_game(Source& input) {
  ForgivingReader reader(input);
  return read_game(reader, kProductLimits);
}

}  // namespace plegma::bingo
