// Puts calls to a probe into a source, so that a run writes the log that tracing/log_reader.cpp
// describes. Python needs none of this, as its interpreter reports each line.
#pragma once

#include "languages/tracing/insertions.hpp"
#include "syntax/stores.hpp"

namespace plegma {

/// Each is in the file of its language, and calls that language's probe. The source must outlive
/// the result.
Insertions instrument_c(const OutlinedCode& source);
Insertions instrument_cpp(const OutlinedCode& source);
Insertions instrument_java(const OutlinedCode& source);
Insertions instrument_pascal(const OutlinedCode& source);

/// What those share.
class Instrumenter {
 public:
  explicit Instrumenter(const OutlinedCode& source) : source_(source) {}
  Instrumenter(const Instrumenter&) = delete;
  Instrumenter& operator=(const Instrumenter&) = delete;
  virtual ~Instrumenter() = default;

  Insertions instrument() &&;

 protected:
  using Purpose = Insertions::Purpose;
  using Home = Variable::Home;
  using Kind = Statement::Kind;

  /// Each call of these has a site of its own. `function` is null for a Pascal program's main
  /// block, and a statement is bare if it is a body that has no block around it.
  virtual void add_declarations() {}
  virtual void add_body(const Statement& body, const Function* function) = 0;
  virtual void add_statement(const Statement& statement, bool is_bare) = 0;

  void before(std::size_t token, std::string text, Purpose purpose = Purpose::step);
  void instead(std::size_t token, std::string text, Purpose purpose = Purpose::step);
  void after(std::size_t token, std::string text, Purpose purpose = Purpose::step);
  void start_site() { insertions_.start_site(); }

  std::string_view at(std::size_t token) const { return code_.at(token); }
  bool is_at(std::size_t token, std::string_view list) const;
  int line_of(std::size_t token) const;
  /// On one line, and with no comments.
  std::string text_of(Span span) const;
  std::size_t find(Span span, std::string_view list) const { return code_.find(span, list); }

  /// By this the log names a variable: its name, and the first and last lines of its scope.
  std::string key_of(const Variable& variable) const;
  /// Those with this home that are declared in the span, and are still in scope at its end.
  std::vector<const Variable*> declared_in(Span span, Home home) const;
  std::vector<const Variable*> fields_of(const Record& record) const;
  /// The innermost, or null.
  const Function* function_around(std::size_t token) const;

  /// Between the brackets of a loop's head in C, C++ or Java.
  Span head_of(const Statement& loop) const;
  /// In those languages, turns `return x;` into a block that keeps the value in `plegma_result`,
  /// runs `show`, and returns it. It does nothing where the result's type is not spelled out.
  void show_result(const Statement& statement, std::string_view show);

  const OutlinedCode& source_;
  const SourceCode& code_ = source_.code;
  const Outline& outline_ = source_.outline;

 private:
  Insertions insertions_{source_.code};
};

}  // namespace plegma
