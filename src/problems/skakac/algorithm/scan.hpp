// Plays the game second by second, the whole board at a time. A few nanoseconds a second.
#pragma once

#include <algorithm>
#include <cassert>

#include "util/core/backend.hpp"
#include "problems/skakac/algorithm/sieve.hpp"

namespace plegma::skakac {

class Scanner {
 public:
  Scanner(const Board& board, const Moves& moves, Backend backend)
      : anchors_(half_of(board, moves.anchors(), 0)),
        board_(board),
        backend_(backend),
        sieve_(board, moves) {}

  /// Where the knight can be at second `until`, if it can be on `from.squares` at `from.second`.
  /// Squares of the wrong colour for that second are ignored.
  Snapshot advance(const Snapshot& from, Time until) {
    assert(from.second <= until && until <= board_.seconds);
    HalfBoard knight = half_of(board_, from.squares, from.second % 2);
    for (Time second = from.second; second < until && !(knight == HalfBoard());) {
      const std::size_t length =
          std::min(until - second, Sieve::kSegment - second % Sieve::kSegment);
      const bool is_even = (board_.start.row + board_.start.column + second) % 2 == 0;
      second += is_even ? play<0>(knight, second, length) : play<1>(knight, second, length);
    }
    Snapshot result{until, {}};
    for (int square = 0; square < board_.square_count(); ++square) {
      result.squares[square] =
          board_.parity_of(square) == until % 2 && knight.contains(board_.square_at(square));
    }
    return result;
  }

 private:
  /// Plays at most `length` seconds after `second`, and says how many.
  template <int kColour>
  std::size_t play(HalfBoard& knight, Time second, std::size_t length) {
#ifdef __x86_64__
    if (backend_ == Backend::avx2) return play_avx2<kColour>(knight, second, length);
#endif
    return walk<kColour, Shorts8>(knight, second, length);
  }

  /// Inlined, it takes its caller's instruction set.
  template <int kColour, class Vector>
  [[gnu::always_inline]] std::size_t walk(HalfBoard& knight, Time second, std::size_t length) {
    HalfBoard* const open = sieve_.fill<Vector>(second, length);
    HalfBoard now = knight;
    for (std::size_t at = 0; at < length; ++at) {
      at % 2 == 0 ? leap<kColour>(now.rows, open[at].rows)
                  : leap<1 - kColour>(now.rows, open[at].rows);
      open[at].copy<Vector>(sieve_.wheel_after(second + at));
    }
    knight = now;
    return length;
  }

#ifdef __x86_64__
  /// Plays both halves of a whole segment at once. The late half starts from a guess, made by
  /// playing the seconds just before it from the knight's anchors, since other walks soon die.
  /// It counts only if the early half then ends on exactly that guess.
  template <int kColour>
  [[gnu::target("avx2")]] std::size_t play_avx2(HalfBoard& knight, Time second,
                                                std::size_t length) {
    constexpr std::size_t kHalf = Sieve::kSegment / 2;
    static_assert(kHalf % Sieve::kWheel == 0);
    constexpr std::size_t kRunUp = 64;
    constexpr Time kSettled = 16 * Sieve::kSegment;  // before it, new anchors spoil most guesses
    if (length < Sieve::kSegment || second < kSettled) {
      return walk<kColour, Shorts16>(knight, second, length);
    }
    HalfBoard* const early = sieve_.fill<Shorts16>(second, length);
    HalfBoard* const late = early + kHalf;
    HalfBoard guess;
    for (int i = 0; i < 4; ++i) guess.rows[i] = knight.rows[i] & anchors_.rows[i];
    for (std::size_t at = kHalf - kRunUp; at < kHalf; at += 2) {
      leap<kColour>(guess.rows, early[at].rows);
      leap<1 - kColour>(guess.rows, early[at + 1].rows);
    }
    TwoBoards both = side_by_side(knight, guess);
    for (std::size_t at = 0; at < kHalf; at += 2) {
      leap<kColour>(both, side_by_side(early[at], late[at]));
      leap<1 - kColour>(both, side_by_side(early[at + 1], late[at + 1]));
      const HalfBoard* const fresh = &sieve_.wheel_after(at);
#pragma GCC unroll 2
      for (std::size_t i = 0; i < 2; ++i) {
        early[at + i].copy<Shorts16>(fresh[i]);
        late[at + i].copy<Shorts16>(fresh[i]);
      }
    }
    const auto take_side = [&](int side) {
      for (int i = 0; i < 4; ++i) knight.rows[i] = reinterpret_cast<Shorts8*>(&both[i])[side];
    };
    take_side(0);
    if (!(knight == guess)) return kHalf;
    take_side(1);
    return length;
  }
#endif

  HalfBoard anchors_;  // those of the even seconds, at which segments start
  const Board& board_;
  Backend backend_;
  Sieve sieve_;
};

}  // namespace plegma::skakac
