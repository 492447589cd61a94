// A student's source as tokens. This is no parser: it is enough to put a name or a loop to a line
// that a tool has pointed at, and it copes with any text.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/languages.hpp"

namespace plegma {

struct Token {
  enum class Kind { word, number, literal, symbol };

  Kind kind;
  std::string text;  // a symbol is one character; Pascal's words are in lower case
  int line;
  int column;  // in bytes, from 1
  std::size_t offset;
};

class SourceCode {
 public:
  using Kind = SourceLanguage::Kind;
  static constexpr std::size_t kNowhere = SIZE_MAX;

  /// Comments and the lines of the preprocessor give no tokens.
  SourceCode(std::string text, Kind language);

  const std::string& text() const { return text_; }
  Kind language() const { return language_; }
  bool is_c_or_cpp() const { return language_ == Kind::cpp || language_ == Kind::c; }
  const std::vector<Token>& tokens() const { return tokens_; }

  /// The text of a token; empty past either end, so that neighbours need no test.
  std::string_view at(std::size_t place) const;
  bool is_word(std::size_t place) const;

  /// The places of the tokens on a line.
  std::vector<std::size_t> on_line(int line) const;

  /// The first place of a token with this text, or kNowhere.
  std::size_t find(std::string_view token) const;

  /// The bracket that pairs with this one, or kNowhere.
  std::size_t partner(std::size_t place) const;

  /// From one token to another, both included, as the student wrote it.
  std::string spelling(std::size_t first, std::size_t last) const;

 private:
  std::string text_;
  Kind language_;
  std::vector<Token> tokens_;
  std::vector<std::size_t> partners_;
};

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

}  // namespace plegma
