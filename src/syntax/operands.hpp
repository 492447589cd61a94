// Finds the operands of an expression, and their types, from its tokens alone.
#pragma once

#include "syntax/outline.hpp"

namespace plegma {

/// An operand is a name or a constant with all that is attached to it, such as `a.b(c)[d]`.
class Operands {
 public:
  Operands(const SourceCode& code, const Outline& outline) : code_(code), outline_(outline) {}

  std::string_view at(std::size_t token) const { return code_.at(token); }
  const Token& token_at(std::size_t token) const { return code_.tokens()[token]; }
  bool is_at(std::size_t token, std::string_view list) const;
  std::string text_of(Span span) const { return code_.text_between(span.first, span.end - 1); }
  bool is_on_line_of(std::size_t other, std::size_t token) const;

  /// The value of an integer constant that fits in 32 bits.
  std::optional<std::uint64_t> number_at(std::size_t token) const;
  /// Null for a function, a member, or a name that the outline does not know.
  const Variable* variable_at(std::size_t token) const;

  bool ends_operand(std::size_t token) const;
  /// Whether the token is an operator with an operand before it.
  bool is_binary(std::size_t token) const;
  /// The first token of the operand that ends with `last`.
  std::size_t start_of_operand(std::size_t last) const;
  /// The token after the operand that starts with `first`.
  std::size_t end_of_operand(std::size_t first) const;

  /// The function whose arguments hold this token, such as "max"; or "[" inside an index. It looks
  /// only within the token's line.
  std::string_view call_around(std::size_t token) const;

  /// Known for a variable, an element, a size and a constant. Otherwise nothing.
  std::optional<Variable::Type> type_of(Span operand) const;
  bool is_number(Span operand) const { return type_of(operand) == Variable::Type::integer; }

  /// Whether a `<<` or `>>` at this token is input or output, and not a shift.
  bool is_stream(std::size_t token) const;

 protected:
  const SourceCode& code_;
  const Outline& outline_;
};

/// Whether the variable that is named at this token is assigned to there, or has something added.
bool is_changed_at(const SourceCode& code, std::size_t token);

}  // namespace plegma
