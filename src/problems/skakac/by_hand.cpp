// Skakac by hand: walk the knight to every square on which it can end, or set the periods.
#include "model/by_hand.hpp"

#include "problems/skakac/algorithm/answer_text.hpp"
#include "problems/skakac/algorithm/reachable.hpp"
#include "problems/skakac/input.hpp"
#include "problems/skakac/naive.hpp"
#include "problems/skakac/periods.hpp"
#include "problems/skakac/problem.hpp"
#include "problems/skakac/shapes.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"

namespace plegma::skakac {
namespace {

enum HandLook { kOpenNext, kClosedNext, kHere, kFound, kRefused, kBare };
constexpr std::array<replay::Look, 6> kHandLooks{{
    {replay::Role::plain,
     "",
     ".",
     "",
     {"open at the next second", "ανοιχτό το επόμενο δευτερόλεπτο"}},
    {replay::Role::blocked,
     "",
     "#",
     "",
     {"closed at the next second", "κλειστό το επόμενο δευτερόλεπτο"}},
    {replay::Role::piece, "", "K", "♞", {"the knight", "ο ίππος"}},
    {replay::Role::winning,
     "",
     "+",
     "✓",
     {"the knight can end here", "εδώ μπορεί να καταλήξει ο ίππος"}},
    {replay::Role::fault, "", "X", "✕", {"it cannot leap here", "δεν μπορεί να πηδήξει εδώ"}},
    {replay::Role::plain, "", ".", "", {"any other square", "κάθε άλλο τετράγωνο"}},
}};

Board board_in(std::string_view input) {
  MemorySource source(input);
  return read_board(source);
}

/// `look_of` takes a square's number.
template <class LookOf>
replay::Replay picture_of(const Board& board, const Text& caption, LookOf look_of) {
  replay::Panel panel{{}, replay::all_lines(board.size), replay::all_lines(board.size), {}};
  for (int square = 0; square < board.square_count(); ++square) {
    const HandLook look = look_of(square);
    panel.cells.push_back({look, std::string(kHandLooks[look].example)});
  }
  replay::Replay picture = by_hand::still(kHandLooks, {0, "", caption, {std::move(panel)}, {}});
  picture.first_number = 1;
  note_periods(board, picture);
  return picture;
}

std::string make_puzzle(int level, Rng& rng) {
  for (;;) {
    const Board board = scattered_board(4 + level, 3 + level, 20, {2, Time{3} + level}, rng);
    const std::size_t ends = reachable_squares(board).count();
    if (Range{2, std::uint64_t{3} + level}.contains(ends)) return format_input(board);
  }
}

/// One walk after another, from the start to second T.
class Walker {
 public:
  explicit Walker(const Board& board) : board_(board) { start_again(); }

  /// Why not, if the move is refused.
  std::optional<Text> make(by_hand::Move move) {
    if (move != by_hand::kButton) return leap_to(move);
    if (second_ > 0) {
      start_again();
      return std::nullopt;
    }
    is_solved_ = found_ == reachable_squares(board_);
    if (is_solved_) return std::nullopt;
    return say({"the knight can also end on a square that you have not found",
                "ο ίππος μπορεί να καταλήξει και σε τετράγωνο που δεν έχεις βρει"});
  }

  by_hand::Position position(std::optional<int> refused) const {
    const bool has_time = second_ < board_.seconds && !is_solved_;
    const auto look_of = [&](int square) {
      if (square == at_ && !is_solved_) return kHere;
      if (square == refused) return kRefused;
      // While the knight walks, what is open matters more than what was found.
      if (found_[square] && (!has_time || second_ == 0)) return kFound;
      if (!has_time) return kBare;
      return board_.is_open(square, second_ + 1) ? kOpenNext : kClosedNext;
    };
    by_hand::Position now{
        picture_of(board_, caption(), look_of), {}, format_answer(board_, found_), is_solved_};
    if (is_solved_) return now;
    now.button = second_ > 0 ? say({"Walk again", "Νέα διαδρομή"})
                             : say({"I have found them all", "Τα βρήκα όλα"});
    return now;
  }

 private:
  void start_again() {
    at_ = board_.number_of(board_.start);
    second_ = 0;
    if (board_.seconds == 0) found_.set(at_);
  }

  bool is_leap_to(int square) const {
    return naive::is_leap(board_.square_at(at_), board_.square_at(square));
  }

  std::optional<Text> leap_to(int square) {
    const std::string name = name_of(board_.square_at(square), 1);
    if (second_ == board_.seconds) {
      return say({"this walk ended at second {0}", "αυτή η διαδρομή τελείωσε στο δευτερόλεπτο {0}"},
                 second_);
    }
    if (!is_leap_to(square)) {
      return say({"{0} is not a knight's leap away: that is two squares one way, and one across",
                  "το {0} δεν απέχει ένα άλμα ίππου: δύο τετράγωνα προς μία κατεύθυνση και ένα "
                  "κάθετα"},
                 name);
    }
    if (!board_.is_open(square, second_ + 1)) {
      return say({"square {0} is closed at second {1}: its period is {2}",
                  "το τετράγωνο {0} είναι κλειστό στο δευτερόλεπτο {1}: η περίοδός του είναι {2}"},
                 name, second_ + 1, board_.periods[square]);
    }
    at_ = square;
    if (++second_ == board_.seconds) found_.set(at_);
    return std::nullopt;
  }

  Text caption() const {
    if (is_solved_) return say({"Right: those are all of them!", "Σωστά: αυτά είναι όλα!"});
    if (second_ == board_.seconds) {
      return say({"Second {0}: the knight can end on {1}.",
                  "Δευτερόλεπτο {0}: ο ίππος μπορεί να καταλήξει στο {1}."},
                 second_, name_of(board_.square_at(at_), 1));
    }
    const bool can_leap = any_in(replay::all_lines(board_.square_count()), [&](int square) {
      return is_leap_to(square) && board_.is_open(square, second_ + 1);
    });
    return say(can_leap ? Phrase{"Second {0} of {1}", "Δευτερόλεπτο {0} από {1}"}
                        : Phrase{"Second {0} of {1}: the knight has no move.",
                                 "Δευτερόλεπτο {0} από {1}: ο ίππος δεν έχει κίνηση."},
               second_, board_.seconds);
  }

  const Board& board_;
  int at_ = 0;
  Time second_ = 0;
  SquareSet found_;
  bool is_solved_ = false;
};

by_hand::Position play(std::string_view input, std::span<const by_hand::Move> moves) {
  constexpr Time kLongestWalk = 50;
  const Board board = board_in(input);
  if (board.seconds > kLongestWalk) {
    throw Error(say({"A game can be played by hand only up to T = {0}.",
                     "Με το χέρι παίζεις μόνο έως T = {0}."},
                    kLongestWalk));
  }
  Walker walker(board);
  for (const by_hand::Move move : moves) {
    if (std::optional<Text> refusal = walker.make(move)) {
      by_hand::Position position = walker.position(move);
      position.picture.mistake = std::move(refusal);
      return position;
    }
  }
  return walker.position(std::nullopt);
}

enum BoardField { kSideField, kSecondsField };
enum BoardTool { kNextPeriod, kSetPeriod, kPlaceKnight };

by_hand::Sheet sheet_of(std::string_view input) {
  const Board board = board_in(input);
  const int start = board.number_of(board.start);
  return {picture_of(board, {}, [&](int square) { return square == start ? kHere : kBare; }),
          {{say({"Side N", "Πλευρά N"}), static_cast<std::uint64_t>(board.size)},
           {say({"Seconds T", "Δευτερόλεπτα T"}), board.seconds}},
          {{say({"steps the period from 1 to 6", "αλλάζει την περίοδο από 1 έως 6"})},
           {say({"sets the period to", "ορίζει την περίοδο σε"}), true},
           {say({"places the knight", "τοποθετεί τον ίππο"})}}};
}

/// New squares are always open.
Board resized(const Board& board, int size) {
  const Square start{std::min(board.start.row, size - 1), std::min(board.start.column, size - 1)};
  Board other{size, board.seconds, start, {}};
  for (int number = 0; number < other.square_count(); ++number) {
    const Square square = other.square_at(number);
    other.periods.push_back(board.contains(square) ? board.periods[board.number_of(square)] : 1);
  }
  return other;
}

std::string edited(std::string_view input, const by_hand::Edit& edit) {
  Board board = board_in(input);
  if (!edit.cell && edit.control == kSideField) {
    board = resized(board, static_cast<int>(edit.number_in(kProductLimits.size)));
  } else if (!edit.cell) {
    board.seconds = edit.number_in(kProductLimits.seconds);
  } else if (edit.control == kPlaceKnight) {
    board.start = board.square_at(*edit.cell);
  } else if (Time& period = board.periods[*edit.cell]; edit.control == kSetPeriod) {
    period = edit.number_in(kProductLimits.period);
  } else {
    period = period < 6 ? period + 1 : 1;
  }
  return format_input(board);
}

}  // namespace

std::optional<by_hand::Rules> SkakacProblem::hand_rules() const {
  return by_hand::Rules{
      {"A knight leaps every second, while squares open and close. Where can it end up?",
       "Ένας ίππος πηδά κάθε δευτερόλεπτο, ενώ τα τετράγωνα ανοιγοκλείνουν. Πού μπορεί να "
       "καταλήξει;"},
      {"Tap a square to leap there. A square is open at the multiples of its period. Walk again "
       "and again, until you have found every square on which the knight can end.",
       "Πάτα ένα τετράγωνο για να πηδήξεις εκεί. Είναι ανοιχτό στα πολλαπλάσια της περιόδου του. "
       "Κάνε όσες διαδρομές χρειάζεται, ώσπου να βρεις όλα τα τετράγωνα όπου μπορεί να καταλήξει "
       "ο ίππος."},
      make_puzzle,
      play,
      sheet_of,
      edited};
}

}  // namespace plegma::skakac
