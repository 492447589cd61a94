// Sets a student's function beside the declaration or the call that the problem's grader has.
#include "languages/explanations/explanations.hpp"
#include "platform/encoding.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"

namespace plegma {
namespace {

struct GradersLine {
  std::string file;
  std::string text;
};

/// "add", from "long add(long, long)", "Sum::add(int)" or "add[abi:cxx11](int)".
std::string function_in(std::string_view declaration) {
  const std::string_view head = declaration.substr(0, declaration.find_first_of("(["));
  return std::string(head.substr(head.find_last_of(" :*&.") + 1));
}

/// The line of the grader's at which the first error is, or at which a traceback ends.
std::optional<GradersLine> line_at_fault(const SourceFiles& grader, std::string_view said) {
  std::string_view place;
  for (const std::string_view line : split(said, '\n')) {
    const bool is_error = contains_any(line, {": error: ", ") Error: ", ") Fatal: "});
    if (is_error || line.starts_with("  File \"")) place = line;
    if (is_error) break;
  }
  for (const auto& [name, text] : grader) {
    for (const std::string& pattern : {name + ":{}:", name + "({},", name + "\", line {},"}) {
      if (const auto number = match(place, pattern)) {
        const auto line = static_cast<int>(leading_number((*number)[0]).value_or(0));
        return GradersLine{name, std::string(line_of(text, line))};
      }
    }
  }
  return std::nullopt;
}

/// The function that the message is about. Some say so only in passing, and count only if the
/// error is in the grader.
std::string function_named_in(std::string_view said, bool is_in_grader) {
  constexpr std::string_view kOfAnyFile =
      "undefined reference to `{}'|undefined reference to '{}'|ambiguating new declaration of '{}'|"
      "conflicting types for '{}'|conflicting declaration of C function '{}'|"
      "no declaration matches '{}'";
  constexpr std::string_view kOfTheGrader =
      "cannot import name '{}'|AttributeError: module '{}' has no attribute '{}'|"
      "TypeError: {}() takes |TypeError: {}() missing |symbol:   method {}(|error: method {} in |"
      "non-static method {}(|symbol:   class {}|symbol:   variable {}|Identifier not found \"{}\"|"
      "call to \"{}\"|'{}' was not declared";
  for (const std::string_view patterns : {kOfAnyFile, is_in_grader ? kOfTheGrader : ""}) {
    for (const std::string_view pattern : split(patterns, '|')) {
      if (const auto parts = pattern.empty() ? std::nullopt : match(said, pattern))
        return function_in(parts->back());
    }
  }
  return {};
}

/// A header's line comes before a source's, as that is a declaration.
std::optional<GradersLine> first_use_of(const std::string& name, const SourceFiles& grader) {
  for (const bool is_source : {false, true}) {
    for (const auto& [file, text] : grader) {
      const SourceCode code = code_of(file, text);
      const std::size_t token = code.find(name);
      if (is_source_file(file) == is_source && token != SourceCode::kNowhere)
        return GradersLine{file, std::string(line_of(text, code.tokens()[token].line))};
    }
  }
  return std::nullopt;
}

std::string as_heading(std::string_view line) {
  return as_code(abridged(decoded(std::string(trimmed(line.substr(0, line.rfind('{'))))), 120));
}

/// The token that names the function where it is defined, or kNowhere.
std::size_t definition_of(const std::string& name, const OutlinedCode& source) {
  for (const Function& function : source.outline.functions) {
    const bool is_it = source.code.syntax().ignores_case
                           ? lower_case(function.name) == lower_case(name)
                           : function.name == name;
    if (is_it) return function.tokens.first;
  }
  return SourceCode::kNowhere;
}

}  // namespace

std::optional<Explanation> mismatch_with_grader(const SourceCode& source, const SourceFiles& grader,
                                                std::string_view said) {
  if (grader.empty()) return std::nullopt;
  const std::string plain = replaced(replaced(std::string(said), "‘", "'"), "’", "'");
  const OutlinedCode outlined{source};
  const auto line_at = [&](std::size_t token) {
    return token == SourceCode::kNowhere ? 0 : source.tokens()[token].line;
  };
  if (contains_any(plain, {"multiple definition of `main'", "redefinition of 'int main(",
                           "redefinition of 'main'"})) {
    return Explanation{
        say({"The problem's grader has the `main`, and is built with your file. Remove your own, "
             "and any line that includes the grader.",
             "Τη `main` την έχει ο grader του προβλήματος, που μεταγλωττίζεται μαζί με το αρχείο "
             "σου. Σβήσε τη δική σου, και όποια γραμμή κάνει include τον grader."}),
        line_at(source.find("main"))};
  }
  const std::optional<GradersLine> at_fault = line_at_fault(grader, plain);
  std::string name = function_named_in(plain, at_fault.has_value());
  // A value of the wrong type is reported without the function's name.
  for (const Function& function : outlined.outline.functions) {
    if (name.empty() && at_fault && contains_any(plain, {"ncompatible type"}) &&
        contains_any(at_fault->text, {function.name + "("}))
      name = function.name;
  }
  const bool is_import = at_fault && contains_any(at_fault->text, {"import"});
  const std::optional<GradersLine> expected =
      at_fault && !is_import ? at_fault : first_use_of(name, grader);
  if (name.empty() || name == "main" || !expected) return std::nullopt;
  const int line = line_at(definition_of(name, outlined));
  if (line == 0) {
    return Explanation{
        say({"The problem's {0} has {1}, and your file defines no {2}. Check its name.",
             "Το {0} του προβλήματος έχει {1}, και το αρχείο σου δεν ορίζει {2}. "
             "Έλεγξε το όνομα."},
            printable(expected->file), as_heading(expected->text), as_code(name)),
        0};
  }
  const Text difference =
      say({"The problem's {0} has {1}, but here it is {2}. Make yours agree with that.",
           "Το {0} του προβλήματος έχει {1}, ενώ εδώ είναι {2}. Κάνε το δικό σου να συμφωνεί με "
           "εκείνο."},
          printable(expected->file), as_heading(expected->text),
          as_heading(line_of(source.text(), line)));
  if (!contains_any(source.text(), {"#define int "})) return Explanation{difference, line};
  return Explanation{say({"{0} Note that `#define int` changes this line too.",
                          "{0} Πρόσεξε ότι το `#define int` αλλάζει και αυτή τη γραμμή."},
                         difference),
                     line};
}

}  // namespace plegma
