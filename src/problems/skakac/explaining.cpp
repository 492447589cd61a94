// Skakac second by second, in the contest's own notation.
#include "problems/skakac/check.hpp"
#include "problems/skakac/periods.hpp"
#include "problems/skakac/problem.hpp"
#include "problems/skakac/routes.hpp"
#include "util/memory_streams.hpp"

namespace plegma::skakac {
namespace {

using replay::Role;

enum Kind { kOpen, kClosed, kKnight, kImpossible, kMishandled };
constexpr std::array<replay::Look, 5> kLooks{{
    {Role::plain, "", ".", "", {"open", "ανοιχτό"}},
    {Role::blocked, "", "#", "", {"closed", "κλειστό"}},
    {Role::piece, "", "K", "♞", {"the knight can be here", "ο ίππος μπορεί να είναι εδώ"}},
    {Role::fault,
     "",
     "X",
     "✕",
     {"in the output, but impossible", "το τύπωσες, αλλά ο ίππος δεν φτάνει εδώ"}},
    {Role::fault,
     "",
     "!",
     "!",
     {"possible, but missing or misplaced in the output",
      "ο ίππος φτάνει εδώ, αλλά δεν το τύπωσες ή το τύπωσες σε λάθος θέση"}},
}};

constexpr Time kSecondsAtEachEnd = 50;

Text caption_of(const Snapshot& now) {
  const std::size_t count = now.squares.count();
  if (count == 0) {
    return say({"Second {0}: the knight can be nowhere.",
                "Δευτερόλεπτο {0}: ο ίππος δεν μπορεί να βρίσκεται πουθενά."},
               now.second);
  }
  return say(by_count(count,
                      {"Second {0}: the knight can be on {1} square.",
                       "Δευτερόλεπτο {0}: ο ίππος μπορεί να βρίσκεται σε {1} τετράγωνο."},
                      {"Second {0}: the knight can be on {1} squares.",
                       "Δευτερόλεπτο {0}: ο ίππος μπορεί να βρίσκεται σε {1} τετράγωνα."}),
             now.second, count);
}

replay::Frame frame_of(const Board& board, const Snapshot& now, Routes& routes) {
  replay::Panel panel{{}, replay::all_lines(board.size), replay::all_lines(board.size), {}};
  for (int square = 0; square < board.square_count(); ++square) {
    const Kind vacant = board.is_open(square, now.second) ? kOpen : kClosed;
    const Kind kind = now.squares[square] ? kKnight : vacant;
    panel.cells.push_back(
        {kind, std::string(kLooks[kind].example),
         kind == kKnight ? routes.route_to(square, now.second) : replay::kNoStep});
  }
  return {now.second,
          "t=" + std::to_string(now.second),
          caption_of(now),
          {std::move(panel)},
          std::nullopt};
}

/// The first and the last seconds; or, if the knight dies, up to then.
void add_frames(const Board& board, const SquareSet& answer, replay::Replay& story) {
  Routes routes(board, story.steps);
  for (Time second = 0; second <= routes.last_second(); ++second) {
    if (second == kSecondsAtEachEnd && board.seconds > 2 * kSecondsAtEachEnd)
      second = board.seconds - kSecondsAtEachEnd + 1;
    if (second > routes.last_second()) break;
    Snapshot now{second, {}};
    for (int square = 0; square < board.square_count(); ++square)
      now.squares[square] = routes.can_be_on(square, second);
    story.frames.push_back(frame_of(board, now, routes));
    if (now.squares.any()) continue;
    story.remarks.emplace_back(say({"The knight runs out of moves at second {0}.",
                                    "Ο ίππος μένει χωρίς κινήσεις στο δευτερόλεπτο {0}."},
                                   second));
    break;
  }
  if (story.frames.back().moment < board.seconds)
    story.frames.push_back(frame_of(board, {board.seconds, answer}, routes));
  if (routes.last_second() < board.seconds && answer.any()) {
    story.remarks.emplace_back(
        say({"Routes that take shape only after second {0} are left out.",
             "Οι διαδρομές που σχηματίζονται μόνο μετά το δευτερόλεπτο {0} παραλείπονται."},
            routes.last_second()));
  }
}

}  // namespace

std::vector<Misreading> SkakacProblem::misreadings() const {
  const auto misreading = [](const Phrase& advice, void (*change)(Board&)) {
    return Misreading{say(advice), [change](std::string_view input) {
                        MemorySource source(input);
                        Board board = read_board(source);
                        change(board);
                        return format_input(board);
                      }};
  };
  return {
      misreading(
          {"it prints the answer for T − 1, so the knight makes one move too few.",
           "το πρόγραμμα τυπώνει την απάντηση για T − 1, άρα ο ίππος κάνει μία κίνηση λιγότερη."},
          [](Board& board) { board.seconds -= board.seconds > 0 ? 1 : 0; }),
      misreading(
          {"it prints the answer for T + 1, so the knight makes one move too many.",
           "το πρόγραμμα τυπώνει την απάντηση για T + 1, άρα ο ίππος κάνει μία κίνηση παραπάνω."},
          [](Board& board) { ++board.seconds; }),
      misreading({"it prints the answer for a start with its row and column swapped. The input "
                  "gives the row first.",
                  "το πρόγραμμα τυπώνει την απάντηση για αφετηρία με αντεστραμμένες τη γραμμή και "
                  "τη στήλη. Η είσοδος δίνει πρώτα τη γραμμή."},
                 [](Board& board) { std::swap(board.start.row, board.start.column); })};
}

std::optional<replay::Replay> SkakacProblem::explain(Source& input, Source* output,
                                                     Budget& budget) const {
  const Board board = read_board(input);
  const SquareSet answer = reachable_within(budget, board);
  replay::Replay story{.looks = kLooks,
                       .moments_left_out = {"seconds {0} to {1} are left out",
                                            "τα δευτερόλεπτα {0} έως {1} παραλείπονται"},
                       .position = {"second {0} of {1}", "δευτερόλεπτο {0} από {1}"},
                       .last_moment = board.seconds,
                       .first_number = 1,
                       .prints_captions = false};
  const Phrase summary =
      by_count(answer.count(),
               {"At second {0} the knight can be on {1} square.",
                "Στο δευτερόλεπτο {0} ο ίππος μπορεί να βρίσκεται σε {1} τετράγωνο."},
               {"At second {0} the knight can be on {1} squares.",
                "Στο δευτερόλεπτο {0} ο ίππος μπορεί να βρίσκεται σε {1} τετράγωνα."});
  story.remarks.emplace_back(say(summary, board.seconds, answer.count()));
  add_frames(board, answer, story);
  const std::size_t key_frames = board.size <= 12 ? 16 : 4;
  story.keep_key_frames(key_frames, key_frames);
  note_periods(board, story);

  // The newest route is the one that says the most.
  std::vector<replay::Cell>& last = story.frames.back().panels[0].cells;
  for (const replay::Cell& cell : last)
    story.featured_route = std::max(story.featured_route, cell.route);
  if (output == nullptr) return story;
  const std::optional<Mistake> mistake = find_mistake(board, answer, *output);
  story.mistake = reason_of(mistake);
  if (!mistake) story.remarks.emplace_back(say(replay::kOutputIsRight));
  if (!mistake) return story;
  SquareSet marked = mistake->missing;
  if (mistake->square) {
    marked.set(board.number_of(*mistake->square));
    story.featured_route = last[board.number_of(*mistake->square)].route;
  }
  for (const Square square : board.squares_of(marked)) {
    replay::Cell& cell = last[board.number_of(square)];
    cell.look = cell.look == kKnight ? kMishandled : kImpossible;
    cell.text = kLooks[cell.look].example;
  }
  return story;
}

}  // namespace plegma::skakac
