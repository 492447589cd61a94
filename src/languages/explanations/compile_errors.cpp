// Says what a compiler's first error means.
#include "languages/explanations/common_errors.hpp"
#include "languages/explanations/explanations.hpp"
#include "util/lookalikes.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"

namespace plegma {
namespace {

/// What the first matching pattern has captured, or an empty text if it captures nothing.
std::optional<std::string_view> match_any(std::string_view text, std::string_view patterns) {
  for (const std::string_view pattern : split(patterns, '|')) {
    if (const auto parts = match(text, pattern)) return parts->empty() ? "" : parts->front();
  }
  return std::nullopt;
}

/// A Greek or typographic character on the error's line, outside its literals and comments.
std::optional<Explanation> foreign_character(const SourceCode& source,
                                             const CompilerMessage& error) {
  for (const std::size_t token : source.on_line(error.line)) {
    const Token& lexeme = source.tokens()[token];
    const std::string& word = lexeme.text;
    if (lexeme.kind == Token::Kind::literal || count_characters(word) == word.size()) continue;
    std::optional<Text> message;
    if (const std::optional<Lookalike> letter = hidden_greek_in(word)) {
      message =
          say({"The {0} in {1} is from the Greek keyboard, and only looks like the Latin {2}. "
               "Type it again in English.",
               "Το {0} στο {1} είναι από το ελληνικό πληκτρολόγιο και απλώς μοιάζει με το "
               "λατινικό {2}. Ξαναγράψε το στα αγγλικά."},
              letter->greek, as_code(word), std::string(1, letter->latin));
    } else if (match_any(error.text,
                         "stray |extended character|llegal char|invalid character|non-printable")) {
      message = say({"{0} has a character that code cannot have, such as a curly quote from a "
                     "document. Type it again.",
                     "Το {0} έχει χαρακτήρα που δεν επιτρέπεται σε κώδικα, όπως καμπύλα εισαγωγικά "
                     "από κάποιο έγγραφο. Ξαναγράψε το."},
                    as_code(word));
    }
    if (message) return Explanation{*message, lexeme.line, lexeme.column};
  }
  return std::nullopt;
}

/// Compilers may notice a missing `;` only at the first word of the next line.
std::optional<Explanation> missing_semicolon(const SourceCode& source,
                                             const CompilerMessage& error) {
  if (!match_any(error.text,
                 "expected ';'|',' or ';'|expected initializer before|expected '=', ',', ';'|"
                 "';' expected|\";\" expected") ||
      match_any(error.text, R"(but "ELSE" found|but "." found|end of file)"))
    return std::nullopt;
  const std::vector<std::size_t> line_tokens = source.on_line(error.line);
  const auto next = match_any(error.text, R"(before '{}'|"identifier {}" found|but "{}" found)");
  const bool is_late =
      next && !line_tokens.empty() && line_tokens.front() > 0 &&
      lower_case(std::string(*next)) == lower_case(std::string(source.at(line_tokens.front()))) &&
      !is_one_of(source.at(line_tokens.front() - 1), {";", "{", "begin", "do", "then"}) &&
      error.column <= 8 * source.tokens()[line_tokens.front()].column;
  if (!is_late) {
    return Explanation{say({"A `;` is missing here.", "Εδώ λείπει ένα `;`."}), error.line};
  }
  const Token& last = source.tokens()[line_tokens.front() - 1];
  return Explanation{say({"A `;` is missing at the end of this line.",
                          "Λείπει ένα `;` στο τέλος αυτής της γραμμής."}),
                     last.line, last.column};
}

std::optional<Text> unknown_name(const SourceCode& source, const CompilerMessage& error) {
  std::optional<std::string_view> name =
      match_any(error.text,
                "'{}' was not declared|'{}' undeclared|'{}' does not name a type|"
                "unknown type name '{}'|'{}' is not a member of 'std'|Identifier not found \"{}\"");
  if (error.text == "cannot find symbol") name = match_any(error.rest, "symbol: {}");
  if (!name) return std::nullopt;
  const std::string_view word = name->substr(name->rfind(' ') + 1);
  if (is_one_of(word, {"getch", "clrscr", "Sleep", "scanf_s", "gotoxy"})) {
    return say({"{0} exists only on Windows, and judges run Linux.",
                "Το {0} υπάρχει μόνο στα Windows, ενώ οι κριτές τρέχουν Linux."},
               as_code(word));
  }
  if (const auto header = match_any(error.rest, "did you forget to '{}'|fixable by adding '{}'")) {
    return say({"{0} needs {1} at the top, and in C++ `using namespace std;` too.",
                "Το {0} θέλει {1} στην αρχή, και στη C++ επίσης `using namespace std;`."},
               as_code(word), as_code(*header));
  }
  if (auto advice = language_of(source).advice.advice_on_unknown_name(
          word, error.text + " " + std::string(*name)))
    return advice;
  const auto meant = match_any(error.text, "did you mean '{}'");
  if (meant && source.find(*meant) != SourceCode::kNowhere) {
    return say(
        {"{0} is not declared. Did you mean {1}?", "Το {0} δεν έχει δηλωθεί. Μήπως εννοείς {1};"},
        as_code(word), as_code(*meant));
  }
  return say({"{0} is not declared here. Check its spelling, and that it is declared earlier, in "
              "this block or around it.",
              "Το {0} δεν έχει δηλωθεί εδώ. Έλεγξε πώς γράφεται, και ότι δηλώνεται πιο πάνω, σε "
              "αυτό το μπλοκ ή σε κάποιο που το περιέχει."},
             as_code(word));
}

/// A header that is not installed, though its name may well be spelled rightly.
std::optional<Text> missing_library(const CompilerMessage& error) {
  const std::string header = error.text.substr(0, error.text.find(": No such file"));
  const std::string_view library = std::string_view(header).substr(0, header.find('/'));
  if (header == error.text || library == header || is_listed(library, "bits ext sys")) return {};
  // A near miss such as "bit/stdc++.h" is a matter of spelling after all.
  if (contains_any(header, {"stdc", "pb_ds"})) return {};
  if (library == "atcoder") {
    return say({"{0} is part of the AtCoder Library, which is not installed here, and which most "
                "other judges lack too. Download it, and set `CPATH` to the folder that holds "
                "`atcoder`; or paste the parts that you use into your program.",
                "Το {0} ανήκει στη βιβλιοθήκη του AtCoder, που δεν είναι εγκατεστημένη εδώ ούτε "
                "στους περισσότερους άλλους κριτές. Κατέβασέ την και βάλε στο `CPATH` τον φάκελο "
                "που περιέχει το `atcoder`, ή αντίγραψε στο πρόγραμμά σου ό,τι χρησιμοποιείς."},
               as_code(header));
  }
  return say({"{0} seems to be part of a library that is not installed here, and that a judge may "
              "lack too. Set `CPATH` to the folder that holds {1}, or do without it.",
              "Το {0} φαίνεται να ανήκει σε βιβλιοθήκη που δεν είναι εγκατεστημένη εδώ, ίσως ούτε "
              "στον κριτή. Βάλε στο `CPATH` τον φάκελο που περιέχει το {1}, ή μην τη "
              "χρησιμοποιείς."},
             as_code(header), as_code(library));
}

std::optional<Text> meaning_of(const SourceCode& source, const CompilerMessage& error) {
  if (const auto clash = match_any(error.text, "'{}' redeclared as different kind")) {
    const std::string_view declared = clash->substr(0, clash->find(" ["));
    return say(
        {"{0} is already the name of a function, as `y1`, `j1`, `time` and `index` are in the "
         "library. Rename yours.",
         "Το {0} είναι ήδη όνομα συνάρτησης, όπως είναι τα `y1`, `j1`, `time` και `index` στη "
         "βιβλιοθήκη. Μετονόμασε το δικό σου."},
        as_code(declared.substr(declared.rfind(' ') + 1)));
  }
  const auto renames_int = [](const Token& directive) {
    const std::vector<std::string> words = words_of(directive.text.substr(1));
    return words.size() > 2 && words[0] == "define" && words[1] == "int";
  };
  if (match_any(error.text, "'::main' must return") && any_in(source.directives(), renames_int)) {
    return say({"`#define int` also changes the `int` of `int main()`. Write `signed main()`.",
                "Το `#define int` αλλάζει και το `int` της `int main()`. Γράψε `signed main()`."});
  }
  if (std::optional<Text> meaning = missing_library(error)) return meaning;
  if (std::optional<Text> meaning = unknown_name(source, error)) return meaning;
  for (const auto& [patterns, meaning] : kCommonErrors) {
    if (const auto name = match_any(error.text, patterns)) return say(meaning, as_code(*name));
  }
  return std::nullopt;
}

/// The column of the first token on the error's line that its message quotes, or 0. The compiler's
/// own column is not used, as compilers count a tab in different ways.
int column_of_quoted(const SourceCode& source, const CompilerMessage& error) {
  for (const std::size_t token : source.on_line(error.line)) {
    const Token& lexeme = source.tokens()[token];
    if (is_latin_letter(lexeme.text.front()) &&
        contains_any(error.text, {"'" + lexeme.text + "'", '"' + lexeme.text + '"'}))
      return lexeme.column;
  }
  return 0;
}

}  // namespace

Explanation explain_error(const SourceCode& source, const CompilerMessage& error) {
  if (std::optional<Explanation> found = foreign_character(source, error)) return *found;
  if (std::optional<Explanation> found = missing_semicolon(source, error)) return *found;
  return {
      meaning_of(source, error)
          .value_or(say({"The compiler's first error is {0}. Fix it first, as the rest often "
                         "follow from it.",
                         "Το πρώτο σφάλμα του μεταγλωττιστή είναι {0}. Διόρθωσέ το πρώτο, γιατί "
                         "τα υπόλοιπα συχνά οφείλονται σε αυτό."},
                        "`" + abridged(error.text, 160) + "`")),
      error.line, column_of_quoted(source, error)};
}

bool refuses_an_array(const CompilerMessage& error) {
  return error.text.starts_with("relocation") ||
         match_any(error.text, "exceeds maximum object size|' is too large|element too large");
}

}  // namespace plegma
