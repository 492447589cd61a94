#include "judge/named_files.hpp"

#include "syntax/source_code.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// The first string in its source that passes the test.
std::optional<Token> find_literal(const Program& program,
                                  const std::function<bool(const std::string&)>& passes) {
  if (program.language() == nullptr) return std::nullopt;
  const SourceCode code(program.text(), program.language()->syntax);
  for (const Token& token : code.tokens()) {
    if (token.kind == Token::Kind::literal && token.text.size() > 2 &&
        passes(token.text.substr(1, token.text.size() - 2)))
      return token;
  }
  return std::nullopt;
}

Finding finding_on(const std::optional<Token>& token, const Text& message) {
  if (!token) return {code::kNotPortable, message};
  return {code::kNotPortable, message, token->line, {}, token->column};
}

/// The statements that open the files which it does not use yet.
std::string lines_to_add(const Program& program, const IoFiles& named, const IoFiles& used) {
  std::string lines;
  const auto add = [&](std::string_view pattern, const std::string& name) {
    lines += "\n    " + replaced(std::string(pattern), "{0}", printable(name));
  };
  if (program.language() == nullptr) return lines;
  if (named.input && !used.input) add(program.language()->traits.read_file, *named.input);
  if (named.output && !used.output) add(program.language()->traits.write_file, *named.output);
  return lines;
}

}  // namespace

Finding wrong_files(const Program& program, const IoFiles& named, const IoFiles& used) {
  const auto shown = [](const std::optional<std::string>& name, const char* stream) {
    return printable(name.value_or(stream));
  };
  Text message =
      say({"The program must read {0} and write {1}, but it reads {2} and writes {3}.",
           "Το πρόγραμμα πρέπει να διαβάζει το {0} και να γράφει στο {1}, αλλά διαβάζει το {2} και "
           "γράφει στο {3}."},
          shown(named.input, "stdin"), shown(named.output, "stdout"), shown(used.input, "stdin"),
          shown(used.output, "stdout"));
  if (const std::string lines = lines_to_add(program, named, used); !lines.empty()) {
    message =
        say({"{0} Before it reads anything, add:{1}", "{0} Πριν διαβάσει οτιδήποτε, πρόσθεσε:{1}"},
            message, lines);
  }
  return finding_on(find_literal(program,
                                 [&](const std::string& text) {
                                   return (text == used.input && text != named.input) ||
                                          (text == used.output && text != named.output);
                                 }),
                    message);
}

bool may_open(const Program& program, const std::optional<std::string>& name) {
  return !name || program.language() == nullptr ||
         find_literal(program, [&](const std::string& text) {
           return text == *name || text == Path(*name).stem().text();
         });
}

std::optional<Finding> name_in_wrong_case(const Program& program, const IoFiles& named) {
  for (const std::optional<std::string>& name : {named.input, named.output}) {
    const std::optional<Token> token = find_literal(program, [&](const std::string& text) {
      return name && text != *name && lower_case(text) == lower_case(*name);
    });
    if (!token) continue;
    return finding_on(token,
                      say({"The file is {0}, in that letter case. Windows opens it under either "
                           "name, but a judge does not, and gives 0.",
                           "Το αρχείο λέγεται {0}, με αυτά τα πεζά και κεφαλαία. Τα Windows το "
                           "ανοίγουν και με τα δύο ονόματα, ενώ ένας κριτής όχι, και δίνει 0."},
                          printable(*name)));
  }
  return std::nullopt;
}

}  // namespace plegma
