// The warnings that nearly always mean a fault, and what each of them means.
#include <array>
#include <cctype>

#include "languages/explanations/explanations.hpp"
#include "util/lookalikes.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"

namespace plegma {
namespace {

/// When a warning is worth showing.
enum class Shown { always, on_failure, on_crash };

struct TellingWarning {
  std::string_view pattern;  // its captures fill the slots
  Shown shown;
  Phrase meaning;
};

constexpr Phrase kStraySemicolon{
    "The `;` after the condition is the whole body, so what follows does not depend on it.",
    "Το `;` μετά τη συνθήκη είναι όλο το σώμα της εντολής, οπότε ό,τι ακολουθεί δεν εξαρτάται από "
    "αυτήν."};
constexpr Phrase kChainedComparison{
    "`a < b < c` does not mean what it does in mathematics. Write `a < b && b < c`.",
    "Το `a < b < c` δεν σημαίνει ό,τι στα μαθηματικά. Γράψε `a < b && b < c`."};

constexpr Phrase kUnusedValue{
    "A value is worked out here and then not used, so this does less than it seems to.",
    "Εδώ υπολογίζεται μια τιμή που δεν χρησιμοποιείται, οπότε η εντολή κάνει λιγότερα από όσα "
    "φαίνεται."};

constexpr std::array<TellingWarning, 18> kTellingWarnings{{
    {"makes integer from pointer without a cast",
     Shown::on_failure,
     {"An address is used as a number here. A text in double quotes is an address, and so is an "
      "array with no index.",
      "Εδώ μια διεύθυνση χρησιμοποιείται ως αριθμός. Διεύθυνση είναι και ένα κείμενο σε διπλά "
      "εισαγωγικά, και ένας πίνακας χωρίς θέση."}},
    {"makes pointer from integer without a cast",
     Shown::on_failure,
     {"A number or a character is used as an address here. An array, a text or `&` may be needed.",
      "Εδώ ένας αριθμός ή χαρακτήρας χρησιμοποιείται ως διεύθυνση. Ίσως χρειάζεται πίνακας, "
      "κείμενο ή `&`."}},
    {"value computed is not used", Shown::on_failure, kUnusedValue},
    {"operand of comma {} no effect", Shown::on_failure, kUnusedValue},
    {"empty body in an 'if'", Shown::always, kStraySemicolon},
    {"like 'X<=Y<=Z'", Shown::on_failure, kChainedComparison},
    {"with boolean expression is always", Shown::always, kChainedComparison},
    {"self-comparison always",
     Shown::always,
     {"This compares a value with itself.", "Εδώ συγκρίνεις μια τιμή με τον εαυτό της."}},
    {"multi-character character constant",
     Shown::on_failure,
     {"Single quotes hold one character. For more, use double quotes.",
      "Τα μονά εισαγωγικά χωρούν έναν χαρακτήρα. Για περισσότερους, βάλε διπλά."}},
    {"assignment used as truth value",
     Shown::on_failure,
     {"`=` assigns a value. To compare, write `==`.",
      "Το `=` αναθέτει τιμή. Για σύγκριση γράψε `==`."}},
    {"format {} expects argument of type {}, but argument",
     Shown::on_failure,
     {"{0} needs {1}, and is given something else. Check the letter after `%`, and `&` in `scanf`.",
      "Το {0} θέλει {1}, αλλά του δίνεις κάτι άλλο. Έλεγξε το γράμμα μετά το `%` και το `&` στη "
      "`scanf`."}},
    {"around comparison in operand of {} [",
     Shown::on_failure,
     {"The comparison is done before the {0}. Put the bit operation in brackets.",
      "Η σύγκριση γίνεται πριν από το {0}. Βάλε την πράξη με τα bit σε παρενθέσεις."}},
    {"operation on {} may be undefined",
     Shown::on_failure,
     {"{0} is changed and used in one expression, in no fixed order. Use two statements.",
      "Το {0} αλλάζει και χρησιμοποιείται στην ίδια έκφραση, χωρίς ορισμένη σειρά. Γράψε δύο "
      "εντολές."}},
    {"{} no effect",
     Shown::on_failure,
     {"This statement does nothing. To change a variable, assign to it with a single `=`.",
      "Αυτή η εντολή δεν κάνει τίποτα. Για να αλλάξεις μια μεταβλητή, κάνε ανάθεση με ένα `=`."}},
    {"clause does not guard", Shown::on_failure, kStraySemicolon},
    {"'sizeof' on array function parameter {} will",
     Shown::always,
     {"{0} is a parameter, so `sizeof` gives the size of a pointer, not of the array.",
      "Το {0} είναι παράμετρος, οπότε το `sizeof` δίνει το μέγεθος ενός δείκτη, όχι του πίνακα."}},
    {"return type of 'main' is not",
     Shown::on_crash,
     {"`void main` ends with any exit status, and a judge takes all but 0 for a crash. Write `int "
      "main`, and end it with `return 0;`.",
      "Η `void main` τελειώνει με τυχαίο κωδικό εξόδου, και ο κριτής θεωρεί σφάλμα κάθε κωδικό "
      "εκτός από το 0. Γράψε `int main`, με `return 0;` στο τέλος."}},
    {"{} is used uninitialized",
     Shown::on_failure,
     {"{0} is used before it has a value.", "Χρησιμοποιείς το {0} πριν πάρει τιμή."}},
}};

/// The forms of those warnings that beginners' right programs are full of.
bool is_harmless(const CompilerMessage& message, const SourceCode& source) {
  const std::vector<std::size_t> line_tokens = source.on_line(message.line);
  const auto has = [&](std::string_view first, std::string_view second) {
    return any_in(line_tokens, [&](std::size_t at) {
      return source.at(at) == first && source.at(at + 1) == second;
    });
  };
  // `for (i; i < n; i++)` and a lone `x;` are idle, and a macro for debugging is often made so.
  if (contains_any(message.text, {"no effect", "is not used"}))
    return has("for", "(") || line_tokens.size() <= 2 || contains_any(message.rest, {"macro"});
  if (contains_any(message.text, {"truth value"})) return !has("if", "(");
  if (contains_any(message.text, {"does not guard"})) {
    return !any_in(line_tokens, [&](std::size_t at) {
      return is_one_of(source.at(at), {"for", "while"}) &&
             source.at(source.partner(at + 1) + 1) == ";";
    });
  }
  // Printing a size() with %d, and reading a word into &name.
  return message.text.starts_with("format") &&
         contains_any(message.text, {"size_type", "size_t", "'long unsigned int'", "(*)["});
}

/// A Greek word may be all of such letters, as "ΝΑΙ" is, and a prompt may name "Ν: ". But a letter
/// that stands alone, or next to a Latin one, is a typing mistake.
bool is_meant_as_latin(std::string_view literal) {
  const auto is_latin = [](char byte) {
    return std::isalpha(static_cast<unsigned char>(byte)) != 0;
  };
  const auto is_wide = [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; };
  for (std::size_t at = 2; at < literal.size(); ++at) {
    const bool is_escape = literal[at - 2] == '\\' || literal[at - 2] == '%';
    if ((is_wide(literal[at - 1]) && is_latin(literal[at])) ||
        (is_latin(literal[at - 1]) && is_wide(literal[at]) && !is_escape))
      return true;
  }
  return count_characters(literal) == 3;
}

}  // namespace

std::optional<Explanation> greek_in_literal(const SourceCode& source) {
  for (const Token& literal : source.tokens()) {
    const std::optional<Lookalike> letter =
        literal.kind == Token::Kind::literal ? hidden_greek_in(literal.text) : std::nullopt;
    if (!letter || !is_meant_as_latin(literal.text)) continue;
    return Explanation{
        say({"The {0} in {1} is a Greek letter, which only looks like the Latin {2}. "
             "Type it again with the English keyboard.",
             "Το {0} στο {1} είναι ελληνικό γράμμα, που απλώς μοιάζει με το λατινικό {2}. "
             "Ξαναγράψε το με αγγλικό πληκτρολόγιο."},
            letter->greek, as_code(literal.text), std::string(1, letter->latin)),
        literal.line, literal.column + 1};
  }
  return std::nullopt;
}

std::vector<Warning> telling_warnings(const SourceCode& source, const Messages& messages,
                                      Ending ending) {
  std::vector<Warning> warnings;
  for (const CompilerMessage& message : messages) {
    if (message.is_error || message.line == 0 || is_harmless(message, source)) continue;
    for (const auto& [pattern, shown, meaning] : kTellingWarnings) {
      std::optional<Captures> parts = match(message.text, pattern);
      if (!parts || (shown == Shown::on_failure && ending == Ending::passed) ||
          (shown == Shown::on_crash && ending != Ending::crashed))
        continue;
      parts->resize(2);
      const auto slot = [&](std::size_t index) {
        return as_code(replaced(std::string((*parts)[index]), "'", ""));
      };
      warnings.push_back(
          {{say(meaning, slot(0), slot(1)), message.line}, pattern.ends_with("uninitialized")});
      break;
    }
  }
  return warnings;
}

}  // namespace plegma
