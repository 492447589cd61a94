#include "diagnosis/source/source_code.hpp"

#include <algorithm>
#include <cctype>

#include "base/lookup.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace plegma {
namespace {

/// The length of `rest` up to and with `end`, which is looked for from `from` on.
std::size_t length_through(std::string_view rest, std::string_view end, std::size_t from) {
  return std::min(std::min(rest.find(end, from), rest.size()) + end.size(), rest.size());
}

/// Of the comment or the directive that starts here; 0 if none does.
std::size_t comment_length(std::string_view rest, SourceCode::Kind language) {
  if (language == SourceCode::Kind::pascal) {
    if (rest[0] == '{') return length_through(rest, "}", 1);
    if (rest.starts_with("(*")) return length_through(rest, "*)", 2);
  } else if (rest[0] == '#') {
    std::size_t length = length_through(rest, "\n", 0);
    while (language != SourceCode::Kind::python && length < rest.size() &&
           trimmed(rest.substr(0, length - 1)).ends_with('\\'))
      length = length_through(rest, "\n", length);
    return length;
  }
  if (language == SourceCode::Kind::python) return 0;
  if (rest.starts_with("/*")) return length_through(rest, "*/", 2);
  return rest.starts_with("//") ? length_through(rest, "\n", 2) : 0;
}

/// One that is never closed ends with its line.
std::size_t literal_length(std::string_view rest, SourceCode::Kind language) {
  if (rest.starts_with(R"(""")") ||
      (language == SourceCode::Kind::python && rest.starts_with("'''")))
    return length_through(rest, rest.substr(0, 3), 3);
  std::size_t length = 1;
  while (length < rest.size() && rest[length] != rest[0] && rest[length] != '\n')
    length += rest[length] == '\\' && language != SourceCode::Kind::pascal ? 2 : 1;
  return std::min(length + 1, rest.size());
}

bool is_in_word(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return std::isalnum(code) != 0 || code == '_' || code >= 0x80;
}

std::size_t word_length(std::string_view rest, SourceCode::Kind language) {
  // C++ may write 1'000'000.
  const bool has_separators = language == SourceCode::Kind::cpp && is_digit(rest[0]);
  std::size_t length = 1;
  while (length < rest.size() &&
         (is_in_word(rest[length]) || (has_separators && rest[length] == '\'')))
    ++length;
  return length;
}

std::vector<Token> tokenise(std::string_view text, SourceCode::Kind language) {
  std::vector<Token> tokens;
  int line = 1;
  std::size_t line_start = 0;
  for (std::size_t offset = 0, length = 0; offset < text.size(); offset += length) {
    const std::string_view rest = text.substr(offset);
    length = static_cast<unsigned char>(rest[0]) <= ' ' ? 1 : comment_length(rest, language);
    if (length == 0) {
      Token::Kind kind = Token::Kind::symbol;
      length = 1;
      if (rest[0] == '"' || rest[0] == '\'') {
        kind = Token::Kind::literal;
        length = literal_length(rest, language);
      } else if (is_in_word(rest[0])) {
        kind = is_digit(rest[0]) ? Token::Kind::number : Token::Kind::word;
        length = word_length(rest, language);
      }
      const std::string token(rest.substr(0, length));
      const bool ignores_case = kind == Token::Kind::word && language == SourceCode::Kind::pascal;
      tokens.push_back({kind, ignores_case ? lower_case(token) : token, line,
                        static_cast<int>(offset - line_start) + 1, offset});
    }
    const std::string_view passed = rest.substr(0, length);
    line += static_cast<int>(count_in(passed, '\n'));
    if (const std::size_t end = passed.rfind('\n'); end != std::string_view::npos)
      line_start = offset + end + 1;
  }
  return tokens;
}

}  // namespace

SourceCode::SourceCode(std::string text, Kind language)
    : text_(std::move(text)),
      language_(language),
      tokens_(tokenise(text_, language)),
      partners_(tokens_.size(), kNowhere) {
  std::vector<std::size_t> open;
  for (std::size_t place = 0; place < tokens_.size(); ++place) {
    if (is_one_of(at(place), {"(", "[", "{"})) open.push_back(place);
    if (!is_one_of(at(place), {")", "]", "}"}) || open.empty()) continue;
    partners_[place] = open.back();
    partners_[open.back()] = place;
    open.pop_back();
  }
}

std::string_view SourceCode::at(std::size_t place) const {
  return place < tokens_.size() ? std::string_view(tokens_[place].text) : std::string_view();
}

bool SourceCode::is_word(std::size_t place) const {
  return place < tokens_.size() && tokens_[place].kind == Token::Kind::word;
}

std::vector<std::size_t> SourceCode::on_line(int line) const {
  std::vector<std::size_t> places;
  auto token = std::partition_point(tokens_.begin(), tokens_.end(),
                                    [line](const Token& each) { return each.line < line; });
  for (; token != tokens_.end() && token->line == line; ++token)
    places.push_back(token - tokens_.begin());
  return places;
}

std::size_t SourceCode::find(std::string_view token) const {
  const Token* const found = find_by(tokens_, &Token::text, token);
  return found == nullptr ? kNowhere : found - tokens_.data();
}

std::size_t SourceCode::partner(std::size_t place) const {
  return place < partners_.size() ? partners_[place] : kNowhere;
}

std::string SourceCode::spelling(std::size_t first, std::size_t last) const {
  if (first > last || last >= tokens_.size()) return {};
  const std::size_t start = tokens_[first].offset;
  return text_.substr(start, tokens_[last].offset + tokens_[last].text.size() - start);
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return count_in(words, word) > 0;
}

}  // namespace plegma
