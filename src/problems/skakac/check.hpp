// Judges a Skakac output, and says which square is wrong and why.
#pragma once

#include <optional>
#include <vector>

#include "model/answer_reader.hpp"
#include "model/checker.hpp"
#include "problems/skakac/input.hpp"
#include "problems/skakac/within_budget.hpp"

namespace plegma::skakac {

struct Mistake {
  Text reason;
  std::optional<Square> square;  // unless the fault is in the format
  SquareSet missing{};
};

constexpr Phrase kBadCount{
    "expected the number of squares (a whole number from {0} to {1}), found {2}",
    "αναμενόταν το πλήθος των τετραγώνων (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};

inline std::vector<Square> read_answer(const Board& board, Source& output) {
  AnswerReader reader(output);
  const Range lines{1, static_cast<std::uint64_t>(board.size)};
  std::vector<Square> squares;
  read_counted_list(reader, kBadCount, board.periods.size(), [&] {
    const int row = reader.row(lines) - 1;
    squares.push_back({row, reader.column(lines) - 1});
  });
  return squares;
}

inline Text why_impossible(const Board& board, Square square) {
  const int number = board.number_of(square);
  if (!board.is_open(number, board.seconds)) {
    return say({"square {0} is closed at second {1}: its period is {2}",
                "το τετράγωνο {0} είναι κλειστό στο δευτερόλεπτο {1}: η περίοδός του είναι {2}"},
               name_of(square, 1), board.seconds, board.periods[number]);
  }
  constexpr Phrase kWrongParity{
      "square {0} is unreachable at second {1}: row + column is {2} there, but the knight's sum "
      "changes between odd and even at every move, and is now {3}",
      "ο ίππος δεν φτάνει στο τετράγωνο {0} στο δευτερόλεπτο {1}: εκεί γραμμή + στήλη = {2}, ενώ "
      "για τον ίππο το άθροισμα αυτό γίνεται εναλλάξ άρτιο και περιττό, και τώρα είναι {3}"};
  constexpr Phrase kNoRoute{
      "square {0} is unreachable at second {1}: it is open, but no route leads there in time",
      "ο ίππος δεν φτάνει στο τετράγωνο {0} στο δευτερόλεπτο {1}: είναι ανοιχτό, αλλά καμία "
      "διαδρομή δεν φτάνει εκεί τότε"};
  if (board.parity_of(number) == board.seconds % 2)
    return say(kNoRoute, name_of(square, 1), board.seconds);
  const int sum = square.row + square.column + 2;
  return say(kWrongParity, name_of(square, 1), board.seconds, sum,
             sum % 2 == 0 ? say({"odd", "περιττό"}) : say({"even", "άρτιο"}));
}

/// Faults of substance come before faults of order.
inline std::optional<Mistake> compare(const Board& board, const SquareSet& right,
                                      const std::vector<Square>& listed) {
  SquareSet seen;
  for (const Square square : listed) {
    const int number = board.number_of(square);
    if (!right[number]) return Mistake{why_impossible(board, square), square};
    if (seen[number]) {
      return Mistake{say({"square {0} is listed twice", "το τετράγωνο {0} εμφανίζεται δύο φορές"},
                         name_of(square, 1)),
                     square};
    }
    seen.set(number);
  }
  if (seen != right) {
    const Square missed = board.squares_of(right & ~seen).front();
    return Mistake{
        say({"square {0} is missing: the knight can be there at second {1}",
             "λείπει το τετράγωνο {0}: ο ίππος μπορεί να βρίσκεται εκεί στο δευτερόλεπτο {1}"},
            name_of(missed, 1), board.seconds),
        missed};
  }
  for (std::size_t at = 1; at < listed.size(); ++at) {
    if (board.number_of(listed[at - 1]) < board.number_of(listed[at])) continue;
    return Mistake{say({"square {0} must come before {1}: the order is by row, then column",
                        "το τετράγωνο {0} πρέπει να προηγείται του {1}: ταξινόμησε πρώτα κατά "
                        "γραμμή και μετά κατά στήλη"},
                       name_of(listed[at], 1), name_of(listed[at - 1], 1)),
                   listed[at]};
  }
  return std::nullopt;
}

inline std::optional<Mistake> find_mistake(const Board& board, const SquareSet& right,
                                           Source& output) {
  try {
    const std::vector<Square> listed = read_answer(board, output);
    std::optional<Mistake> mistake = compare(board, right, listed);
    if (!mistake) return mistake;
    mistake->missing = right;
    for (const Square square : listed) mistake->missing.reset(board.number_of(square));
    return mistake;
  } catch (const MalformedAnswer& malformed) {
    return Mistake{malformed.message(), std::nullopt};
  }
}

inline Checker make_checker(Source& input, Budget& budget) {
  const Board board = read_board(input);
  return [board, right = reachable_within(budget, board)](Source& output) {
    return reason_of(find_mistake(board, right, output));
  };
}

}  // namespace plegma::skakac
