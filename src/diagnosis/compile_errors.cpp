#include "diagnosis/steps.hpp"

#include "diagnosis/common_errors.hpp"
#include "diagnosis/memory.hpp"
#include "diagnosis/source/lookalikes.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// The first capture, which is empty if the pattern has none.
std::optional<std::string_view> match_any(std::string_view text, std::string_view patterns) {
  for (const std::string_view pattern : split(patterns, '|')) {
    if (const auto parts = match(text, pattern)) return parts->empty() ? "" : parts->front();
  }
  return std::nullopt;
}

/// Outside its literals and comments. A name that is Greek throughout may well be meant.
std::optional<Finding> foreign_character(const SourceCode& source, const CompilerMessage& error) {
  for (const std::size_t place : source.on_line(error.line)) {
    const Token& token = source.tokens()[place];
    const std::string& word = token.text;
    if (token.kind == Token::Kind::literal || count_characters(word) == word.size()) continue;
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
    if (message) return Finding{code::kCompileError, *message, token.line, {}, token.column};
  }
  return std::nullopt;
}

/// Compilers may notice it only at the first word of the next line.
std::optional<Finding> missing_semicolon(const SourceCode& source, const CompilerMessage& error) {
  if (!match_any(error.text,
                 "expected ';'|',' or ';'|expected initializer before|expected '=', ',', ';'|"
                 "';' expected|\";\" expected") ||
      match_any(error.text, R"(but "ELSE" found|but "." found|end of file)"))
    return std::nullopt;
  const std::vector<std::size_t> places = source.on_line(error.line);
  const auto next = match_any(error.text, R"(before '{}'|"identifier {}" found|but "{}" found)");
  const bool is_late =
      next && !places.empty() && places.front() > 0 &&
      lower_case(std::string(*next)) == lower_case(std::string(source.at(places.front()))) &&
      !is_one_of(source.at(places.front() - 1), {";", "{", "begin", "do", "then"}) &&
      error.column <= 8 * source.tokens()[places.front()].column;
  if (!is_late) {
    return Finding{code::kCompileError, say({"A `;` is missing here.", "Εδώ λείπει ένα `;`."}),
                   error.line};
  }
  const Token& last = source.tokens()[places.front() - 1];
  return Finding{code::kCompileError,
                 say({"A `;` is missing at the end of this line.",
                      "Λείπει ένα `;` στο τέλος αυτής της γραμμής."}),
                 last.line,
                 {},
                 last.column};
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
  if (auto advice =
          source.language().advice_on_unknown_name(word, error.text + " " + std::string(*name)))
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
  if (std::optional<Text> meaning = unknown_name(source, error)) return meaning;
  for (const auto& [patterns, meaning] : kCommonErrors) {
    if (const auto name = match_any(error.text, patterns)) return say(meaning, as_code(*name));
  }
  return std::nullopt;
}

std::optional<Finding> refused_array(const DiagnosisContext& context,
                                     const CompilerMessage& error) {
  const int limit_mb = context.tester.resources.memory_mb;
  if (error.text.starts_with("relocation")) {
    const std::vector<LargeArray> arrays =
        large_arrays(context, context.language().plain_build(context.tester.program));
    if (!arrays.empty()) return oversize(arrays.front(), limit_mb);
  } else if (!match_any(error.text,
                        "exceeds maximum object size|' is too large|element too large")) {
    return std::nullopt;
  }
  return Finding{
      code::kTooMuchMemory,
      say({"An array is too large even to compile, and the limit for everything is {0} MB.",
           "Ένας πίνακας είναι τόσο μεγάλος που δεν μεταγλωττίζεται καν, ενώ το όριο για "
           "όλα μαζί είναι {0} MB."},
          limit_mb),
      error.line > 0 ? std::optional(error.line) : std::nullopt};
}

/// Of the first token on its line that the error quotes, or 0. Compilers differ in how they count a
/// tab.
int column_of_quoted(const SourceCode& source, const CompilerMessage& error) {
  for (const std::size_t place : source.on_line(error.line)) {
    const Token& token = source.tokens()[place];
    if (is_latin_letter(token.text.front()) &&
        contains_any(error.text, {"'" + token.text + "'", '"' + token.text + '"'}))
      return token.column;
  }
  return 0;
}

Finding explain(const DiagnosisContext& context, const CompilerMessage& error) {
  if (std::optional<Finding> finding = refused_array(context, error)) return *finding;
  if (std::optional<Finding> finding = foreign_character(context.code, error)) return *finding;
  if (std::optional<Finding> finding = missing_semicolon(context.code, error)) return *finding;
  return {
      code::kCompileError,
      meaning_of(context.code, error)
          .value_or(say({"The compiler's first error is {0}. Fix it first, as the rest often "
                         "follow from it.",
                         "Το πρώτο σφάλμα του μεταγλωττιστή είναι {0}. Διόρθωσέ το πρώτο, γιατί "
                         "τα υπόλοιπα συχνά οφείλονται σε αυτό."},
                        "`" + abridged(error.text, 160) + "`")),
      error.line > 0 ? std::optional(error.line) : std::nullopt,
      {},
      column_of_quoted(context.code, error)};
}

}  // namespace

Finding explain_compile_error(const DiagnosisContext& context) {
  const Program& program = context.tester.program;

  const CompilerMessage* const error =
      find_by(program.messages(), &CompilerMessage::is_error, true);
  if (error == nullptr) return {code::kCompileError, *program.compile_error()};
  Finding finding = explain(context, *error);
  const std::string words = abridged(error->text, 160);
  if (!contains_any(finding.message.in(Language::english), {words})) finding.quotation = words;
  return finding;
}

}  // namespace plegma
