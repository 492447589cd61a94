#include "syntax/source_code.hpp"

#include <algorithm>
#include <cctype>

#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// The length of `rest` up to and with `end`, which is looked for from `from` on.
std::size_t length_through(std::string_view rest, std::string_view end, std::size_t from) {
  return std::min(std::min(rest.find(end, from), rest.size()) + end.size(), rest.size());
}

/// The length of the comment at the start of `rest`, or 0.
std::size_t comment_length(std::string_view rest, const Syntax& syntax,
                           std::span<const std::string_view> brackets) {
  for (std::size_t opener = 0; opener < brackets.size(); opener += 2) {
    if (rest.starts_with(brackets[opener]))
      return length_through(rest, brackets[opener + 1], brackets[opener].size());
  }
  return rest.starts_with(syntax.line_comment) ? length_through(rest, "\n", 1) : 0;
}

std::size_t directive_length(std::string_view rest) {
  std::size_t length = length_through(rest, "\n", 0);
  while (length < rest.size() && trimmed(rest.substr(0, length - 1)).ends_with('\\'))
    length = length_through(rest, "\n", length);
  return length;
}

/// The length of the literal at the start of `rest`. A literal that is never closed ends with its
/// line.
std::size_t literal_length(std::string_view rest, const Syntax& syntax) {
  if (const std::string_view quotes = rest.substr(0, 3); is_listed(quotes, syntax.long_quotes))
    return length_through(rest, quotes, 3);
  std::size_t length = 1;
  while (length < rest.size() && rest[length] != rest[0] && rest[length] != '\n')
    length += rest[length] == '\\' && syntax.has_escapes ? 2 : 1;
  return std::min(length + 1, rest.size());
}

bool is_in_word(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return std::isalnum(code) != 0 || code == '_' || code >= 0x80;
}

std::pair<Token::Kind, std::size_t> kind_and_length(std::string_view rest, const Syntax& syntax) {
  if (rest[0] == '#' && syntax.has_directives)
    return {Token::Kind::directive, directive_length(rest)};
  if (rest[0] == '"' || rest[0] == '\'')
    return {Token::Kind::literal, literal_length(rest, syntax)};
  if (!is_in_word(rest[0])) return {Token::Kind::symbol, 1};
  const bool has_separators = syntax.has_digit_separators && is_digit(rest[0]);
  std::size_t length = 1;
  while (length < rest.size() &&
         (is_in_word(rest[length]) || (has_separators && rest[length] == '\'')))
    ++length;
  return {is_digit(rest[0]) ? Token::Kind::number : Token::Kind::word, length};
}

/// Extends a token's length over the rest of an operator such as `<=`, or over a number's fraction.
std::size_t joined_length(std::string_view rest, std::size_t length,
                          std::span<const std::string_view> operators) {
  if (is_digit(rest[0]) && rest.substr(length).starts_with('.') &&
      !rest.substr(length).starts_with("..")) {
    for (++length; length < rest.size() && is_in_word(rest[length]);) ++length;
  }
  for (const std::string_view each : operators) {
    if (rest.starts_with(each)) return each.size();
  }
  return length;
}

}  // namespace

std::string Token::without_blanks() const {
  std::string bare = text;
  std::erase_if(bare, [](char byte) { return byte == ' ' || byte == '\t'; });
  return bare;
}

void SourceCode::tokenise() {
  const Syntax& syntax = *syntax_;
  const std::vector<std::string_view> long_operators = split(syntax.edit_rules.operators, ' ');
  const std::vector<std::string_view> comment_brackets = split(syntax.block_comments, ' ');
  int line = 1;
  std::size_t line_start = 0;
  for (std::size_t offset = 0, length = 0; offset < text_.size(); offset += length) {
    const std::string_view rest = std::string_view(text_).substr(offset);
    length = static_cast<unsigned char>(rest[0]) <= ' '
                 ? 1
                 : comment_length(rest, syntax, comment_brackets);
    if (length == 0) {
      const auto [kind, own_length] = kind_and_length(rest, syntax);
      length = joined_length(rest, own_length, long_operators);
      const std::string lexeme(rest.substr(0, length));
      (kind == Token::Kind::directive ? directives_ : tokens_)
          .push_back(
              {kind, kind == Token::Kind::word && syntax.ignores_case ? lower_case(lexeme) : lexeme,
               line, static_cast<int>(offset - line_start) + 1, offset});
    }
    const std::string_view passed = rest.substr(0, length);
    line += static_cast<int>(count_in(passed, '\n'));
    if (const std::size_t end = passed.rfind('\n'); end != std::string_view::npos)
      line_start = offset + end + 1;
  }
}

SourceCode::SourceCode(std::string text, const Syntax& syntax)
    : text_(std::move(text)), syntax_(&syntax) {
  tokenise();
  partners_.assign(tokens_.size(), kNowhere);
  std::vector<std::size_t> open;
  for (std::size_t token = 0; token < tokens_.size(); ++token) {
    if (is_one_of(at(token), {"(", "[", "{"})) open.push_back(token);
    if (!is_one_of(at(token), {")", "]", "}"}) || open.empty()) continue;
    partners_[token] = open.back();
    partners_[open.back()] = token;
    open.pop_back();
  }
}

std::string_view SourceCode::at(std::size_t token) const {
  return token < tokens_.size() ? std::string_view(tokens_[token].text) : std::string_view();
}

bool SourceCode::is_word(std::size_t token) const {
  return token < tokens_.size() && tokens_[token].kind == Token::Kind::word;
}

std::vector<std::size_t> SourceCode::on_line(int line) const {
  std::vector<std::size_t> line_tokens;
  auto token = std::partition_point(tokens_.begin(), tokens_.end(),
                                    [line](const Token& each) { return each.line < line; });
  for (; token != tokens_.end() && token->line == line; ++token)
    line_tokens.push_back(token - tokens_.begin());
  return line_tokens;
}

bool SourceCode::line_has(int line, std::initializer_list<std::string_view> words) const {
  return any_in(on_line(line), [&](std::size_t token) { return is_one_of(at(token), words); });
}

std::size_t SourceCode::find(std::string_view lexeme) const {
  const Token* const found = find_by(tokens_, &Token::text, lexeme);
  return found == nullptr ? kNowhere : found - tokens_.data();
}

std::size_t SourceCode::partner(std::size_t token) const {
  return token < partners_.size() ? partners_[token] : kNowhere;
}

std::size_t SourceCode::after(std::size_t token) const {
  const std::size_t close = partner(token);
  return (close > token && close < tokens_.size() ? close : token) + 1;
}

std::size_t SourceCode::find(Span span, std::string_view list) const {
  while (span.first < std::min(span.end, tokens_.size())) {
    if (is_listed(at(span.first), list)) return span.first;
    span.first = after(span.first);
  }
  return span.end;
}

std::vector<Span> SourceCode::pieces_of(Span span, std::string_view separator) const {
  std::vector<Span> pieces;
  for (; span.first <= span.end; span.first = pieces.back().end + 1)
    pieces.push_back({span.first, find(span, separator)});
  return pieces;
}

std::vector<Span> SourceCode::arguments_at(std::size_t open) const {
  return pieces_of({open + 1, after(open) - 1}, ",");
}

std::string SourceCode::text_between(std::size_t first, std::size_t last) const {
  if (first > last || last >= tokens_.size()) return {};
  const std::size_t start = tokens_[first].offset;
  return text_.substr(start, end_of(last) - start);
}

std::string SourceCode::rewritten(
    const std::function<std::optional<std::string>(std::size_t token)>& change) const {
  std::string result;
  std::size_t done = 0;
  for (std::size_t token = 0; token < tokens_.size(); ++token) {
    const std::optional<std::string> text = change(token);
    if (!text) continue;
    result.append(text_, done, tokens_[token].offset - done).append(*text);
    done = end_of(token);
  }
  return result.append(text_, done);
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return count_in(words, word) > 0;
}

}  // namespace plegma
