// The one outline of a source: its functions, statements, loops and variables, as far as tokens can
// tell them. It copes with any text. Where it misreads one, an edit fails to compile or is never
// tried, or a finding lacks a name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "syntax/source_code.hpp"

namespace plegma {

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
  enum class Type { integer, real, character, boolean, other };  // in the order of EditRules::types
  enum class Home { global, field, local, parameter };

  std::string name;
  std::string type_name;  // as it is written
  Type type;              // of its elements, if it has any
  int dimensions = 0;
  std::size_t token = 0;
  std::size_t scope_end = SourceCode::kNowhere;
  bool is_constant = false;
  Span type_tokens{};
  Span declarator{};            // from its name to the comma or the end
  std::optional<Span> value{};  // after its "="
  Home home = Home::local;
  bool is_static = false;
  std::size_t declaration_end = 0;  // the token after all its declarators, if it is a global
};

/// A function, a method, an operator or a lambda.
struct Function {
  std::string name;  // such as "solve" or "operator<"; empty for a lambda that has none
  Span tokens;       // from its name to its end
  std::size_t body = SourceCode::kNowhere;  // its first token, where blocks have brackets
  Span result{};                            // its type, if that is a name with no `*` or `&`
};

/// A struct or a class.
struct Record {
  std::string name;  // which a `typedef` may give it; or empty
  std::size_t open;  // its brace
};

struct Outline {
  /// The code that edits may change: the bodies of the functions that are used, or the whole
  /// program.
  std::vector<Statement> bodies;
  std::vector<Function> functions;  // in the order in which they start
  std::vector<Span> loops;          // the same; with Python's comprehensions
  std::vector<Record> records;      // the same
  std::vector<Expression> expressions;
  std::vector<Variable> variables;
  std::vector<bool> is_code;  // for each token: it is in an expression or a statement

  /// The variable that has this name at this token, or null.
  const Variable* find(std::string_view name, std::size_t token) const;
  /// Those that are in scope, and not hidden by another.
  std::vector<const Variable*> visible_at(std::size_t token) const;
};

/// Empty for a source that is far longer than a contest's, as the time grows with its square.
Outline outline_of(const SourceCode& code);

struct OutlinedCode {
  SourceCode code;
  Outline outline = outline_of(code);

  /// The innermost function that has a token on this line, or that runs across it; or null.
  const Function* function_around(int line) const;
  int line_of(std::size_t token) const { return code.tokens()[token].line; }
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
