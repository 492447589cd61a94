// Cuts a description into tokens. Constraints are copied from statements, so every usual spelling
// of a sign or a number gives the same token: `≤`, `\le` and `<=`; `200.000`, `200\,000` and `2e5`.
#pragma once

#include "input_format/expression.hpp"
#include "model/lines.hpp"
#include "util/lookalikes.hpp"
#include "util/memory_streams.hpp"

namespace plegma::input_format {

/// Some lines of a file, each of which starts at `column`.
struct Passage {
  std::string text;
  std::string file{};
  std::size_t line = 1;
  std::size_t column = 1;
};

struct Token {
  enum class Kind { number, name, string, symbol, end };

  Kind kind;
  std::string text;
  std::string subscript{};
  Number value = 0;
  bool may_be_decimal = false;  // as 1.000 may, though it is read as a thousand
  std::size_t column = 0;

  bool is(std::string_view symbol) const { return kind == Kind::symbol && text == symbol; }
};

/// One line's tokens. The last is its end.
struct TokenLine {
  std::vector<Token> tokens;
  std::string file;
  std::size_t number;

  [[noreturn]] void fail(std::size_t column, const Text& cause) const {
    fail_at(MemorySource("", file), number, column, cause);
  }
};

class Lexer {
 public:
  Lexer(std::string_view text, const Passage& passage, std::size_t line)
      : text_(text), rest_(text), first_column_(passage.column), line_{{}, passage.file, line} {}

  TokenLine tokenise() && {
    // This bounds the depth of every recursion over a line's formulas.
    constexpr std::size_t kMostTokens = 400;
    while (!rest_.empty() && rest_.front() != '#') {
      if (line_.tokens.size() > kMostTokens)
        line_.fail(column_, say({"the line is too long", "η γραμμή είναι υπερβολικά μακριά"}));
      advance_column();
      read_token();
    }
    advance_column();
    add(Token::Kind::end, "");
    return std::move(line_);
  }

 private:
  struct Spelling {
    std::string_view symbol;  // empty for what means nothing
    std::string_view spellings;
  };

  /// A spelling that starts another comes after it.
  static constexpr std::array<Spelling, 17> kSpellings{
      {{"",
        R"($ ~ \, \; \: \! \( \) \quad \qquad \left \right \text \mathrm \mathit \displaystyle)"},
       {"!=", R"(!= <> ≠ \neq \ne)"},
       {"<=", R"(<= =< ≤ ⩽ ≦ \leqslant \leq \le)"},
       {">=", R"(>= ≥ ⩾ ≧ \geqslant \geq \ge)"},
       {"<", R"(< \lt)"},
       {">", R"(> \gt)"},
       {"=", "== ="},
       {"...", R"(... … \ldots \dots \cdots)"},
       {"^", "^ **"},
       {"*", R"(* · · ⋅ × ∙ ∗ \cdot \times)"},
       {"-", "- − – —"},
       {"%", R"(% \bmod \mod)"},
       {"|", R"(| ∣ \lvert \rvert \vert)"},
       {"(", "( {"},
       {")", ") }"},
       {"sum", R"(∑ \sum)"},
       {";", R"(; \land \wedge)"}}};

  void advance_column() {
    const std::size_t done = text_.size() - rest_.size();
    first_column_ += count_characters(text_.substr(counted_, done - counted_));
    counted_ = done;
    column_ = first_column_;
  }

  Token& add(Token::Kind kind, std::string text) {
    line_.tokens.push_back({kind, std::move(text), {}, 0, false, column_});
    return line_.tokens.back();
  }

  bool take(std::string_view start) {
    if (rest_.substr(0, start.size()) != start) return false;
    // A TeX command ends only where its letters do.
    if (start.front() == '\\' && is_latin_letter(start.back()) && is_latin_letter(at(start.size())))
      return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  bool take_any(std::string_view spellings) {
    for (std::size_t start = 0; start < spellings.size();) {
      const std::size_t end = std::min(spellings.find(' ', start), spellings.size());
      if (take(spellings.substr(start, end - start))) return true;
      start = end + 1;
    }
    return false;
  }

  char at(std::size_t offset) const { return offset < rest_.size() ? rest_[offset] : '\0'; }

  std::string take_digits() {
    std::string digits;
    for (; is_digit(at(0)); rest_.remove_prefix(1)) digits += at(0);
    return digits;
  }

  /// Reads characters that are among `small`, and gives their twins in `plain`.
  std::string take_small(std::u32string_view small, std::string_view plain) {
    std::string text;
    while (!rest_.empty()) {
      const auto [code, bytes] = character_at(rest_, 0);
      if (small.find(code) == std::u32string_view::npos) break;
      text += plain[small.find(code)];
      rest_.remove_prefix(bytes);
    }
    return text;
  }

  void read_token() {
    const auto [code, bytes] = character_at(rest_, 0);
    if (is_space(code) || is_zero_width(code) || code == '\r') return rest_.remove_prefix(bytes);
    if (take("\\ ")) return;
    if (is_digit(at(0))) return read_number();
    if (const std::string power = take_small(U"⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789"); !power.empty()) {
      add(Token::Kind::symbol, "^");
      add(Token::Kind::number, power).value = value_of(power);
      return;
    }
    for (const auto& [opening, closing] :
         {std::pair("\"", "\""), std::pair("'", "'"), std::pair("“", "”")}) {
      if (take(opening)) return read_string(closing);
    }
    for (const auto& [symbol, spellings] : kSpellings) {
      if (take_any(spellings)) return add_symbol(symbol);
    }
    if (is_latin_letter(code) || is_greek_letter(code) || (code == '\\' && is_latin_letter(at(1))))
      return read_name();
    add(Token::Kind::symbol, std::string(rest_.substr(0, bytes)));
    rest_.remove_prefix(bytes);
  }

  void add_symbol(std::string_view symbol) {
    const bool follows_name =
        !line_.tokens.empty() && line_.tokens.back().kind == Token::Kind::name;
    if (symbol == "(") calls_.push_back(follows_name && line_.tokens.back().text.size() > 2);
    if (symbol == ")" && !calls_.empty()) calls_.pop_back();
    if (!symbol.empty()) add(Token::Kind::symbol, std::string(symbol));
    if (symbol == "sum" && take("_")) take_script();
    if (symbol == "sum" && take("^")) take_script();
  }

  void read_string(std::string_view closing) {
    const std::size_t end = rest_.find(closing);
    if (end == std::string_view::npos)
      line_.fail(column_, say({"this quote is not closed", "αυτό το εισαγωγικό δεν κλείνει"}));
    add(Token::Kind::string, std::string(rest_.substr(0, end)));
    rest_.remove_prefix(end + closing.size());
  }

  /// What follows a `_` in TeX.
  std::string take_script() {
    const bool has_braces = take("{");
    std::string script;
    for (; has_braces ? !rest_.empty() && at(0) != '}' : is_latin_letter(at(0)) || is_digit(at(0));
         rest_.remove_prefix(1)) {
      if (at(0) != ' ') script += at(0);
    }
    if (has_braces) take("}");
    return script;
  }

  void read_name() {
    take("\\");
    const std::string_view start = rest_;
    while (!rest_.empty()) {
      const auto [code, bytes] = character_at(rest_, 0);
      if (!is_latin_letter(code) && !is_greek_letter(code) && !is_digit(at(0))) break;
      rest_.remove_prefix(bytes);
    }
    const std::string name(start.substr(0, start.size() - rest_.size()));
    if (name == "and" || name == "και") return add_symbol(";");
    if (name == "mod") return add_symbol("%");
    Token& token = add(Token::Kind::name, as_latin(name));
    token.subscript = take("_") ? take_script() : take_small(U"ᵢⱼ₀₁₂₃₄₅₆₇₈₉", "ij0123456789");
  }

  static Number value_of(std::string_view digits) {
    Number value = 0;
    for (const char digit : digits) value = value * 10 + (digit - '0');
    return value;
  }

  /// Reads the groups of three digits that follow, and returns the mark that stood between them.
  std::string_view take_thousands(std::string& digits) {
    if (digits.size() > 3 || digits.front() == '0') return {};
    for (const std::string_view mark : {".", ",", " ", "\\,", "\\;", "\\ ", "{,}", "{.}", "_", "'",
                                        "\u00A0", "\u2009", "\u202F"}) {
      if (mark == "," && !calls_.empty() && calls_.back()) continue;  // as in min(5,100)
      const std::size_t before = digits.size();
      while (is_digit(at(mark.size())) && is_digit(at(mark.size() + 1)) &&
             is_digit(at(mark.size() + 2)) && !is_digit(at(mark.size() + 3)) && take(mark))
        digits += take_digits();
      if (digits.size() > before) return mark;
    }
    return {};
  }

  void read_number() {
    std::string digits = take_digits();
    const bool has_points = take_thousands(digits) == ".";
    const std::string fraction = !has_points && is_digit(at(1)) && take(".") ? take_digits() : "";
    std::string text = fraction.empty() ? digits : digits + "." + fraction;
    Number exponent = -static_cast<Number>(fraction.size());
    const bool has_sign = at(1) == '-' || at(1) == '+';
    if (is_digit(at(has_sign ? 2 : 1)) && take_any("e E")) {
      const bool is_negative = take("-");
      take("+");
      const std::string power = take_digits();
      exponent += is_negative ? -value_of(power) : value_of(power);
      text += (is_negative ? "e-" : "e") + power;
    }
    Token& token = add(Token::Kind::number, text);
    token.value = apply(exponent < 0 ? Op::divide : Op::multiply, value_of(digits + fraction),
                        raised(10, std::fabs(exponent)));
    token.may_be_decimal = has_points && digits.size() <= 6;
    // As in 2x10^5.
    const std::string_view after = rest_;
    take(" ");
    const bool has_x = take_any("x X χ");
    take(" ");
    if (has_x && rest_.substr(0, 2) == "10") return add_symbol("*");
    rest_ = after;
  }

  std::string_view text_;
  std::string_view rest_;
  std::size_t counted_ = 0;   // bytes
  std::size_t first_column_;  // of what is not yet counted
  std::size_t column_ = 1;    // of the token that is being read
  std::vector<bool> calls_;   // for each open bracket, whether it is a function's
  TokenLine line_;
};

/// Those lines that have any tokens.
inline std::vector<TokenLine> token_lines(const Passage& passage) {
  std::vector<TokenLine> lines;
  const std::string_view text = passage.text;
  for (std::size_t start = 0, number = passage.line; start < text.size(); ++number) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    TokenLine line = Lexer(text.substr(start, end - start), passage, number).tokenise();
    if (line.tokens.size() > 1) lines.push_back(std::move(line));
    start = end + 1;
  }
  return lines;
}

}  // namespace plegma::input_format
