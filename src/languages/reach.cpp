#include "languages/reach.hpp"

#include "platform/saving.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

bool is_literal(const SourceCode& code, std::size_t token) {
  return token < code.tokens().size() && code.tokens()[token].kind == Token::Kind::literal;
}

/// Without its quotes, and with '/' for each backslash.
std::string path_in(std::string_view literal) {
  const std::size_t start = std::min(literal.find_first_not_of("\"'"), literal.size());
  const std::string text(literal.substr(start, literal.find_last_not_of("\"'") + 1 - start));
  return replaced(replaced(text, "\\\\", "/"), "\\", "/");
}

bool has_root(std::string_view path) {
  return path.starts_with('/') || path.starts_with("~/") ||
         (path.size() > 1 && is_latin_letter(path[0]) && path[1] == ':' &&
          path.substr(2, 1) != " ");
}

/// A run owns its folder and the one above it, so "../input.txt" stays inside.
bool leaves_folder(std::string_view literal) {
  const std::string path = path_in(literal);
  return (has_root(path) && !is_listed(path, "/dev/stdin /dev/stdout /dev/stderr /dev/null")) ||
         count_in(split(path, '/'), "..") > 1;
}

/// Whether a name that is put together from this token and others could leave the folder.
bool may_name_outside_path(const SourceCode& code, std::size_t token) {
  if (!is_literal(code, token)) {
    const bool is_parameter = code.at(token - 1) == "*" || code.at(token + 2) == "]";  // of `main`
    return !is_parameter && is_listed(code.at(token), code.syntax().file_rules.path_sources);
  }
  const std::string_view literal = code.at(token);
  // The backslash of an escape such as "\n" is no root.
  const bool starts_with_escape = literal.substr(1, 1) == "\\" && literal.size() > 3 &&
                                  contains_any("ntr0b\"'", {literal.substr(2, 1)});
  const std::string path = path_in(literal);
  return (has_root(path) && !starts_with_escape) || count_in(split(path, '/'), "..") > 0;
}

/// What the word at a token does with files or with other programs.
struct FileUse {
  enum class Kind { none, fixed_name, computed_name, outside };

  Kind kind = Kind::none;
  std::size_t open = 0;  // the bracket before its arguments, if its name is fixed
};

/// `system("pause")` and its like, which only concern the console.
FileUse use_of_command(const SourceCode& code, std::size_t token) {
  if (code.at(token + 1) != "(" || !is_literal(code, token + 2) || code.at(token + 3) != ")")
    return {FileUse::Kind::outside};
  const std::string command = replaced(lower_case(path_in(code.at(token + 2))), " ", "");
  const std::string name = command.substr(0, command.find_first_of("0123456789>"));
  const bool is_harmless = is_listed(name, "pause cls clear chcp color") &&
                           !contains_any(replaced(command, ">nul", ""), {">", "&", "|", ";"});
  return {is_harmless ? FileUse::Kind::fixed_name : FileUse::Kind::outside, token + 1};
}

FileUse use_of_path_call(const SourceCode& code, std::size_t token) {
  using enum FileUse::Kind;
  const bool is_method = code.at(token - 1) == "." && code.at(token) != "open" &&
                         !is_listed(code.at(token - 2), "os io file");
  const bool is_declaration =
      code.is_word(token + 1) ? is_listed(code.at(token + 2), "= ; )") : code.at(token + 1) == ";";
  if (is_method || is_declaration) return {};
  // The bracket may follow a variable or a method: `ifstream in("a")`, `Paths.get("a")`.
  std::size_t open = token + 1;
  open += code.at(open) == "." ? 1 : 0;
  open += code.is_word(open) ? 1 : 0;
  if (code.at(open) != "(") return {computed_name};
  const bool is_second = is_listed(code.at(token), code.syntax().file_rules.with_path_second);
  const std::size_t name = open + (is_second ? 3 : 1);
  const bool is_stream = code.at(name) == "new" || is_listed(code.at(name), "0 1 2") ||
                         (code.at(name) == "System" && is_listed(code.at(name + 2), "in out err"));
  if (is_stream) return {};
  if (!is_literal(code, name) || !is_listed(code.at(name + 1), ", )")) return {computed_name};
  return {leaves_folder(code.at(name)) ? outside : fixed_name, open};
}

FileUse file_use_at(const SourceCode& code, std::size_t token) {
  if (!code.is_word(token)) return {};
  const FileRules& rules = code.syntax().file_rules;
  const std::string_view word = code.at(token);
  if (is_listed(word, rules.outside_calls) && code.at(token + 1) == "(")
    return use_of_command(code, token);
  if (is_listed(word, rules.outside_names)) return {FileUse::Kind::outside};
  return is_listed(word, rules.path_calls) ? use_of_path_call(code, token) : FileUse();
}

/// Whether a directive's branch is compiled when Plegma builds the source. Nothing if that is not
/// plain to see.
std::optional<bool> is_branch_taken(const std::vector<std::string>& words,
                                    const std::string& source) {
  if (words.size() < 2 || !is_listed(words[0], "ifdef ifndef")) return std::nullopt;
  const std::string& macro = words[1];
  const bool is_defined = is_listed(macro, "ONLINE_JUDGE EVAL");
  if ((!is_defined && !contains_any(macro, {"LOCAL", "DEBUG", "HOME"})) ||
      contains_any(source, {"define " + macro, "undef " + macro}))
    return std::nullopt;
  return is_defined == (words[0] == "ifdef");
}

/// The source as the compiler sees it, line for line: without what `#ifdef LOCAL` or `#ifndef
/// ONLINE_JUDGE` keep for the author's own machine, and with each macro's body as plain code.
SourceCode compiled_part(const SourceCode& code) {
  std::string text = code.text();
  const auto blank = [&](std::size_t begin, std::size_t end) {
    for (std::size_t at = begin; at < end; ++at) text[at] = text[at] == '\n' ? '\n' : ' ';
  };
  std::vector<std::optional<bool>> branches;  // those that are open
  std::size_t done = 0;
  for (const Token& directive : code.directives()) {
    if (count_in(branches, false) > 0) blank(done, directive.offset);
    done = directive.offset;
    const std::vector<std::string> words = words_of(directive.text.substr(1));
    const std::string name = words.empty() ? "" : words.front();
    if (name == "define") text[directive.offset] = ' ';
    if (name.starts_with("if")) branches.push_back(is_branch_taken(words, code.text()));
    if (branches.empty()) continue;
    std::optional<bool>& branch = branches.back();
    if (name.starts_with("el")) branch = branch == true ? std::optional(false) : std::nullopt;
    if (name.starts_with("endif")) branches.pop_back();
  }
  return {std::move(text), code.syntax()};
}

class ReachFinder {
 public:
  ReachFinder(const ProgramFile& program, const SourceLanguage& language)
      : program_(program), language_(language), rules_(language.syntax.file_rules) {}

  std::optional<Reach> find() {
    read({program_.path.filename(), program_.source.value_or("")});
    for (const SourceFile& companion : program_.companions) read(companion);
    if (outside_) return outside_;
    return has_computed_name_ ? way_out_ : std::nullopt;
  }

 private:
  void read(const SourceFile& file) {
    const SourceCode code = compiled_part({file.text, language_.syntax});
    for (std::size_t token = 0; token < code.tokens().size() && !outside_; ++token) {
      const auto here = [&] {
        return Reach{file.name, code.tokens()[token].line, std::string(code.at(token))};
      };
      const FileUse::Kind use = file_use_at(code, token).kind;
      if (use == FileUse::Kind::outside) outside_ = here();
      has_computed_name_ = has_computed_name_ || use == FileUse::Kind::computed_name;
      if (!way_out_ && may_name_outside_path(code, token)) way_out_ = here();
    }
    for (const NamedFile& named : language_.files_named_by(code)) {
      if (outside_ || is_known(named.path)) continue;
      const std::string name = module_of(named.path);
      const std::size_t offset =
          named.offset.value_or(lower_case(file.text).find(lower_case(name)));
      const auto line = count_in(std::string_view(file.text).substr(0, offset), '\n') + 1;
      outside_ = {file.name, static_cast<int>(line), name};
    }
  }

  /// "os" for "os/path.py"
  static std::string module_of(const std::string& path) {
    return path.substr(0, path.find_first_of("./", 1));
  }

  /// Whether a header or a module is read here too, or is one of the language's harmless ones.
  bool is_known(const std::string& path) const {
    const auto is_it = [&](const SourceFile& file) {
      return module_of(file.name) == module_of(path);
    };
    if (any_in(program_.companions, is_it)) return true;
    return rules_.harmless_modules.empty() ? !is_there(program_.path.parent_path() / path)
                                           : is_listed(module_of(path), rules_.harmless_modules);
  }

  const ProgramFile& program_;
  const SourceLanguage& language_;
  const FileRules& rules_;
  std::optional<Reach> outside_;
  std::optional<Reach> way_out_;  // that only a computed name could take
  bool has_computed_name_ = false;
};

}  // namespace

std::optional<Reach> reach_of(const ProgramFile& program, const SourceLanguage& language) {
  return ReachFinder(program, language).find();
}

std::vector<bool> fixed_arguments(const SourceCode& code) {
  std::vector<bool> is_fixed(code.tokens().size());
  for (std::size_t token = 0; token < is_fixed.size(); ++token) {
    const auto [kind, open] = file_use_at(code, token);
    if (kind != FileUse::Kind::fixed_name || code.partner(open) == SourceCode::kNowhere) continue;
    for (std::size_t inside = open + 1; inside < code.partner(open); ++inside)
      is_fixed[inside] = true;
  }
  return is_fixed;
}

}  // namespace plegma
