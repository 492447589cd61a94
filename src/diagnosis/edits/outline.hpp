// The statements and variables of a source, as far as tokens can tell them. It copes with any text.
// A mistake here costs only an edit that does not compile, or one that is never tried.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "languages/source_code.hpp"

namespace plegma {

/// Tokens from `first` up to `end`, which is left out.
struct Span {
  std::size_t first;
  std::size_t end;
};

struct Statement {
  enum class Kind { simple, declaration, block, branch, loop, other };
  Kind kind;
  std::size_t first;
  std::size_t last;
  /// A block's statements, a loop's body, a branch's one or two bodies, or the bodies of lambdas.
  std::vector<Statement> inside{};
  bool is_bracketed = false;  // a block that is itself a statement, and that no label leads into
};

struct Expression {
  Span tokens;
  bool is_condition;
};

struct Variable {
  enum class Sort { whole, real, character, truth, other };  // in the order of EditRules::types
  std::string name;
  std::string type;  // as it is written
  Sort sort;         // of its elements, if it has any
  int dimensions = 0;
  std::size_t place = 0;
  std::size_t scope_end = SourceCode::kNowhere;
  bool is_constant = false;
  Span type_tokens{};
  Span declarator{};            // from its name to the comma or the end
  std::optional<Span> value{};  // after its "="
};

struct Outline {
  std::vector<Statement> bodies;  // of the functions, or of the whole program
  std::vector<Expression> expressions;
  std::vector<Variable> variables;
  std::vector<bool> is_code;  // for each token: it is in an expression or a statement

  /// The variable that has this name at this place, or null.
  const Variable* find(std::string_view name, std::size_t place) const;
  /// Those that are in scope, and not hidden by another.
  std::vector<const Variable*> visible_at(std::size_t place) const;
};

/// Precondition: the code's operators are joined.
Outline outline_of(const SourceCode& code);

struct OutlinedCode {
  SourceCode code;
  Outline outline;
};

/// Calls visit(statement, parent) on each statement, outermost first. A body has no parent.
template <class Visit>
void for_each_statement(const std::vector<Statement>& statements, const Visit& visit,
                        const Statement* parent = nullptr) {
  for (const Statement& statement : statements) {
    visit(statement, parent);
    for_each_statement(statement.inside, visit, &statement);
  }
}

}  // namespace plegma
