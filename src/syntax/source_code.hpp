// The one lexer: a source as tokens. This is no parser: it is enough to put a name or a loop to a
// line that a tool has pointed at, and it copes with any text.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "syntax/syntax.hpp"

namespace plegma {

struct Token {
  enum class Kind { word, number, literal, symbol, directive };

  Kind kind;
  std::string text;  // a word is in lower case if case does not count
  int line;
  int column;  // in bytes, from 1
  std::size_t offset;

  /// "#include<cstdio>", for the directive "  # include <cstdio>".
  std::string without_blanks() const;
};

/// Tokens from `first` up to `end`, which is left out.
struct Span {
  std::size_t first;
  std::size_t end;
};

class SourceCode {
 public:
  static constexpr std::size_t kNowhere = SIZE_MAX;

  /// Comments give no tokens, and the lines of the preprocessor are kept apart. An operator such as
  /// `<=` is one token, and so is `1.5`. `syntax` must outlive this.
  SourceCode(std::string text, const Syntax& syntax);

  const std::string& text() const { return text_; }
  const Syntax& syntax() const { return *syntax_; }
  const std::vector<Token>& directives() const { return directives_; }
  const std::vector<Token>& tokens() const { return tokens_; }

  /// The text of a token; empty past either end, so that neighbours need no test.
  std::string_view at(std::size_t token) const;
  bool is_word(std::size_t token) const;

  /// The indices of the tokens on a line.
  std::vector<std::size_t> on_line(int line) const;

  /// Whether any token on the line is one of these.
  bool line_has(int line, std::initializer_list<std::string_view> words) const;

  /// The first token with this text, or kNowhere.
  std::size_t find(std::string_view lexeme) const;

  /// The bracket that pairs with this one, or kNowhere.
  std::size_t partner(std::size_t token) const;

  /// The next token, past all that is in brackets if one opens here.
  std::size_t after(std::size_t token) const;

  /// The first token outside brackets that is in the list, or else the span's end.
  std::size_t find(Span span, std::string_view list) const;

  /// The pieces between separators that are outside brackets.
  std::vector<Span> pieces_of(Span span, std::string_view separator) const;

  /// The pieces between the commas in the brackets that open here. None if they never close.
  std::vector<Span> arguments_at(std::size_t open) const;

  /// The offset just past a token.
  std::size_t end_of(std::size_t token) const {
    return tokens_[token].offset + tokens_[token].text.size();
  }

  /// From one token to another, both included, as the student wrote it.
  std::string text_between(std::size_t first, std::size_t last) const;

  /// The source with each token replaced by what `change` gives for it, if it gives anything.
  std::string rewritten(
      const std::function<std::optional<std::string>(std::size_t token)>& change) const;

 private:
  void tokenise();

  std::string text_;
  const Syntax* syntax_;
  std::vector<Token> tokens_;
  std::vector<Token> directives_;
  std::vector<std::size_t> partners_;
};

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

}  // namespace plegma
