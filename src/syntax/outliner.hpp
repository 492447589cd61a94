// What the three readers of an outline share. Each is in the file for its way of marking blocks.
#pragma once

#include "syntax/outline.hpp"

namespace plegma {

class Outliner {
 public:
  explicit Outliner(const SourceCode& code);

 protected:
  using Kind = Statement::Kind;
  static constexpr int kDeepest = 40;
  /// For C, C++ and Java: words that can stand before a name and are no type, and the types that
  /// take an index.
  static constexpr std::string_view kNotTypes =
      "return delete throw goto new else do using typedef assert import package yield template "
      "friend";
  static constexpr std::string_view kArrayTypes = "[ vector array deque";

  std::string_view at(std::size_t token) const { return code_.at(token); }
  bool is_at(std::size_t token, std::string_view list) const;
  std::size_t after(std::size_t token) const { return code_.after(token); }
  std::size_t find(Span span, std::string_view list) const { return code_.find(span, list); }
  std::vector<Span> pieces_of(Span span, std::string_view separator) const {
    return code_.pieces_of(span, separator);
  }

  Variable::Type type_of(Span type) const;
  void mark_code(Span span, bool is_code = true);
  void add_condition(Span span);
  void add_function(Function function);
  void add_loop(Span tokens);

  /// Ends the scope of those variables, from this index on, whose scope is still open.
  void close_scope(std::size_t first_variable, std::size_t end);

  const SourceCode& code_;
  const std::size_t size_ = code_.tokens().size();
  Outline outline_;
  int depth_ = 0;
};

Outline outline_of_braces(const SourceCode& code);
Outline outline_of_keywords(const SourceCode& code);
Outline outline_of_indentation(const SourceCode& code);

}  // namespace plegma
