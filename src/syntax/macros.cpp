#include "syntax/macros.hpp"

#include "syntax/outliner.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// Reads one `#define`, whose tokens are `define`, the name, any parameters, and the body.
class MacroReader : Outliner {
 public:
  using Outliner::Outliner;
  using Macros = std::map<std::string, DeclaringMacro, std::less<>>;

  void add_to(Macros& macros) {
    const bool has_parameters = at(2) == "(" && code_.tokens()[2].offset == code_.end_of(1);
    if (has_parameters) parameters_ = code_.arguments_at(2);
    for (const Span statement : pieces_of({has_parameters ? after(2) : 2, size_}, ";")) {
      if (const auto inner = macros.find(at(statement.first)); inner != macros.end()) {
        add_use_of(inner->second, statement.first + 1);
      } else {
        add_declaration(statement);
      }
    }
    if (macro_) macros.emplace(at(1), *macro_);
  }

 private:
  void add_name(const Variable& variable, std::size_t name) {
    DeclaringMacro& macro = macro_ ? *macro_ : macro_.emplace(DeclaringMacro{variable});
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
      const std::string_view parameter = at(parameters_[index].first);
      if (parameter == at(name)) macro.arguments.insert(index);
      if (parameter == "." && at(name) == "__VA_ARGS__") macro.rest_from = index;
    }
  }

  void add_use_of(const DeclaringMacro& inner, std::size_t open) {
    if (at(open) != "(") return;
    const std::vector<Span> arguments = code_.arguments_at(open);
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      if (inner.declares(index)) add_name(inner.variable, arguments[index].first);
    }
  }

  /// A declaration is a type and then a name, before any bracket, `=` or comma outside the type.
  void add_declaration(Span statement) {
    if (!code_.is_word(statement.first) || is_at(statement.first, kNotTypes)) return;
    std::size_t end = statement.first;
    for (std::ptrdiff_t depth = 0; end < statement.end; ++end) {
      if (depth == 0 && !code_.is_word(end) && !is_at(end, ":: <")) break;
      if (at(end) == "<") ++depth;
      if (is_at(end, "> >>")) depth -= std::ssize(at(end));
    }
    const Span type{statement.first, end - 1};
    if (type.end <= type.first || !code_.is_word(type.end) || is_at(type.end - 1, ":: <")) return;
    Variable variable{"", code_.text_between(type.first, type.end - 1), type_of(type)};
    for (std::size_t token = type.first; token < type.end; ++token)
      variable.dimensions += is_at(token, kArrayTypes) ? 1 : 0;
    for (const Span name : pieces_of({type.end, statement.end}, ","))
      add_name(variable, name.first);
  }

  std::vector<Span> parameters_;
  std::optional<DeclaringMacro> macro_;
};

}  // namespace

std::map<std::string, DeclaringMacro, std::less<>> declaring_macros(const SourceCode& code) {
  MacroReader::Macros macros;
  for (const Token& directive : code.directives()) {
    const SourceCode definition(replaced(directive.text.substr(1), "\\", " "), code.syntax());
    if (definition.at(0) == "define") MacroReader(definition).add_to(macros);
  }
  return macros;
}

}  // namespace plegma
