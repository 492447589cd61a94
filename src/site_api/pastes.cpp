#include "site_api/pastes.hpp"

#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma::engine {
namespace {

constexpr std::size_t kMostLookedAt = 100'000;  // bytes

/// A name on a Bingo card may be any text, so what the input holds proves nothing.
bool has_mark(std::string_view input, std::string_view text,
              std::initializer_list<std::string_view> marks) {
  return any_in(marks, [&](std::string_view mark) {
    return contains_any(text, {mark}) && !contains_any(input, {mark});
  });
}

/// Whether the input's first lines end lines of the text, in their order. A prompt may stand before
/// each, and other output between them.
bool shows_input(std::string_view input, std::string_view text) {
  constexpr std::size_t kEnoughLines = 5;
  std::vector<std::string_view> wanted = split(input.substr(0, kMostLookedAt / 2), '\n');
  std::erase_if(wanted, [](std::string_view line) { return trimmed(line).empty(); });
  wanted.resize(std::min(wanted.size(), kEnoughLines));
  std::size_t found = 0;
  for (const std::string_view line : split(text, '\n')) {
    if (found < wanted.size() && trimmed(line).ends_with(trimmed(wanted[found]))) ++found;
  }
  return found > 1 && found == wanted.size();
}

}  // namespace

std::optional<Text> advice_on_paste(std::string_view input, std::string_view output) {
  const std::string start = lower_case(std::string(output.substr(0, kMostLookedAt)));
  const bool is_a_crash = contains_any(start, {"traceback (", "exception in thread"});
  if (!is_a_crash && has_mark(lower_case(std::string(input.substr(0, kMostLookedAt))), start,
                              {"#include", "main(", "main (", "print(", "input(", "sys.stdin",
                               "writeln", "readln"})) {
    return say(
        {"This looks like your program's source, and this page cannot run it. Run it on your "
         "computer with this test as its input, and paste what it prints.",
         "Αυτό μοιάζει με τον πηγαίο κώδικά σου, που αυτή η σελίδα δεν μπορεί να εκτελέσει. "
         "Εκτέλεσέ τον στον υπολογιστή σου με είσοδο αυτό το αρχείο ελέγχου και επικόλλησε "
         "ό,τι τυπώσει."});
  }
  if (shows_input(input, output.substr(0, kMostLookedAt))) {
    return say(
        {"This has the test's input in it, as a console window does. Paste only the lines "
         "that your program printed. If it prints the input itself, remove that print.",
         "Αυτό περιέχει και την είσοδο, όπως φαίνεται στο παράθυρο της κονσόλας. Επικόλλησε "
         "μόνο τις γραμμές που τύπωσε το πρόγραμμά σου. Αν τυπώνει το ίδιο την είσοδο, σβήσε "
         "εκείνη την εκτύπωση."});
  }
  // As Code::Blocks, Dev-C++, and JetBrains' and online editors end a run.
  if (contains_any(start,
                   {"process returned ", "process exited after ", " finished with exit code "})) {
    return say(
        {"This has the console's own message at its end. Paste only the lines that your "
         "program printed.",
         "Αυτό έχει στο τέλος και το μήνυμα της κονσόλας. Επικόλλησε μόνο τις γραμμές που "
         "τύπωσε το πρόγραμμά σου."});
  }
  return std::nullopt;
}

}  // namespace plegma::engine
