// Reads formulas from a line of tokens. Their variables get names here, and ids later, as one name
// may stand in several places of an input.
#pragma once

#include "input_format/names.hpp"

namespace plegma::input_format {

class FormulaParser {
 public:
  FormulaParser(const Format& format, TokenLine line) : format_(format), line_(std::move(line)) {}

  const Token& peek(std::size_t ahead = 0) const {
    return line_.tokens[std::min(next_ + ahead, line_.tokens.size() - 1)];
  }
  bool is_at_end() const { return peek().kind == Token::Kind::end; }
  bool is_at_call() const { return peek().kind == Token::Kind::name && peek(1).is("("); }

  const Token& next() {
    const Token& token = peek();
    ++next_;
    return token;
  }

  bool take(std::string_view symbol) {
    if (!peek().is(symbol)) return false;
    ++next_;
    return true;
  }

  void expect(std::string_view symbol) {
    if (!take(symbol)) refuse(to_text(quote(symbol)));
  }

  [[noreturn]] void fail(const Token& token, const Text& cause) const {
    line_.fail(token.column, cause);
  }

  /// Fails at the next token.
  [[noreturn]] void refuse(const Text& expected) const {
    fail(peek(), say({"expected {0}, found {1}", "αναμενόταν {0}, αλλά βρέθηκε {1}"}, expected,
                     is_at_end() ? say({"the end of the line", "το τέλος της γραμμής"})
                                 : to_text(quote(peek().text))));
  }

  /// A fixed word of the input: a number, or a text in quotes.
  std::optional<std::string> literal() {
    const bool is_negative = peek().is("-") && peek(1).kind == Token::Kind::number;
    const Token& token = peek(is_negative ? 1 : 0);
    if (token.kind != Token::Kind::number && token.kind != Token::Kind::string) return std::nullopt;
    if (token.text.find_first_of(" \t") != std::string::npos) {
      fail(token, say({"a word has no spaces; quote each word alone",
                       "μια λέξη δεν έχει κενά· βάλε την καθεμία σε δικά της εισαγωγικά"}));
    }
    next_ += is_negative ? 2 : 1;
    return (is_negative ? "-" : "") + token.text;
  }

  Expression formula() {
    Expression left = product();
    while (peek().is("+") || peek().is("-")) {
      const std::string sign = next().text;
      left = joined(sign == "+" ? Op::add : Op::subtract, std::move(left), sign, product());
    }
    return left;
  }

  Expression variable() {
    if (peek().kind != Token::Kind::name) refuse(say({"a name", "όνομα"}));
    const Token& token = next();
    const std::optional<std::string> name = name_meant(format_, token);
    if (!name) refuse_name(token);
    if (peek().is("[") && peek(1).kind == Token::Kind::name && peek(2).is("]")) next_ += 3;
    return {Op::variable, 0, *name == kRowName ? "i" : *name, *name};
  }

  /// The variables that have stood in `len(...)`, and so are words.
  const std::vector<std::string>& measured_words() const { return measured_words_; }

 private:
  static Expression joined(Op op, Expression left, const std::string& sign, Expression right) {
    std::string text = left.text + sign + right.text;
    return combine(op, std::move(left), std::move(right), std::move(text));
  }

  [[noreturn]] void refuse_name(const Token& token) const {
    if (token.subscript.find_first_of("+-") != std::string::npos) {
      fail(token, say({"a constraint cannot name a neighbour; for an order, write sorted({0}) or "
                       "increasing({0})",
                       "ένας περιορισμός δεν μπορεί να αναφέρει γειτονικό όρο· για διάταξη, γράψε "
                       "sorted({0}) ή increasing({0})"},
                      token.text));
    }
    std::string names;
    for (const Variable& each : format_.variables) {
      if (each.is_written()) names += (names.empty() ? "" : ", ") + each.name;
    }
    fail(token, say({"{0} is not among the input's names: {1}",
                     "το {0} δεν είναι ανάμεσα στα ονόματα της εισόδου: {1}"},
                    quote(declared_name(token)), abridged(names, 100)));
  }

  Expression product() {
    Expression left = signed_power();
    for (;;) {
      // As in 2N and N(N-1).
      const bool is_implicit =
          peek().is("(") ||
          (peek().kind == Token::Kind::name && line_.tokens[next_ - 1].kind == Token::Kind::number);
      if (is_implicit || take("*")) {
        left = joined(Op::multiply, std::move(left), "*", signed_power());
      } else if (take("/")) {
        left = joined(Op::divide, std::move(left), "/", signed_power());
      } else if (take("%")) {
        left = joined(Op::remainder, std::move(left), "%", signed_power());
      } else {
        return left;
      }
    }
  }

  Expression signed_power() {
    if (take("-")) return joined(Op::subtract, constant(0), "-", signed_power());
    take("+");
    const Token& start = peek();
    Expression base = atom();
    if (!take("^")) return base;
    if (start.kind == Token::Kind::number && start.text.find(".10") != std::string::npos)
      fail(start, say({"write a product as 2*10^5", "γράψε το γινόμενο ως 2*10^5"}));
    const Token& second = peek();
    Expression exponent = signed_power();
    if (exponent.constant != std::floor(exponent.constant))
      fail(second, say({"a power must be whole", "ο εκθέτης πρέπει να είναι ακέραιος"}));
    return joined(Op::power, std::move(base), "^", std::move(exponent));
  }

  /// 1000000000 is shown as 10^9, and 200000 as 2*10^5.
  static std::string short_form(const std::string& digits) {
    if (digits.size() < 6 || digits.find_first_not_of('0', 1) != std::string::npos) return digits;
    const std::string power = "10^" + std::to_string(digits.size() - 1);
    return digits.front() == '1' ? power : digits.substr(0, 1) + "*" + power;
  }

  Expression atom() {
    if (peek().kind == Token::Kind::number) {
      // After a division or before a power, a short form would need brackets.
      const bool is_alone = !peek(1).is("^") && (next_ == 0 || !binds_tightly(next_ - 1));
      const Token& token = next();
      return constant(token.value, is_alone ? short_form(token.text) : token.text);
    }
    if (take("(")) {
      Expression inner = formula();
      expect(")");
      if (inner.text.find_first_of("+-*/%^") != std::string::npos)
        inner.text = "(" + inner.text + ")";
      return inner;
    }
    if (take("|")) {
      Expression inner = formula();
      expect("|");
      return called(Op::absolute, "abs", std::move(inner));
    }
    if (take("sum")) return called(Op::sum, "sum", product());
    if (peek().kind != Token::Kind::name) refuse(say({"a number or a name", "αριθμός ή όνομα"}));
    return is_at_call() && !name_meant(format_, peek()) ? call() : variable();
  }

  bool binds_tightly(std::size_t token) const {
    const Token& sign = line_.tokens[token];
    return sign.is("/") || sign.is("%") || sign.is("^");
  }

  static Expression called(Op op, const std::string& function, Expression inner) {
    std::string text = function + "(" + inner.text + ")";
    return combine(op, std::move(inner), {}, std::move(text));
  }

  Expression call() {
    const Token& function = next();
    expect("(");
    Expression result = arguments_of(function);
    expect(")");
    return result;
  }

  Expression arguments_of(const Token& function) {
    const std::string& name = function.text;
    if (name == "abs" || name == "sum")
      return called(name == "abs" ? Op::absolute : Op::sum, name, formula());
    if (name == "count") return open_count();
    if (name == "len") {
      Expression word = variable();
      measured_words_.push_back(word.name);
      word.text = "len(" + word.text + ")";
      return word;
    }
    if (name != "min" && name != "max" && name != "frac") {
      fail(function, say({"{0} is no function or trait that Plegma knows",
                          "το {0} δεν είναι συνάρτηση ή ιδιότητα που γνωρίζει το Plegma"},
                         quote(name)));
    }
    Expression first = formula();
    expect(name == "frac" ? ")" : ",");
    if (name == "frac") expect("(");
    Expression second = formula();
    if (name == "frac") {
      std::string text = "(" + first.text + ")/(" + second.text + ")";
      return combine(Op::divide, std::move(first), std::move(second), std::move(text));
    }
    std::string text = name + "(" + first.text + ", " + second.text + ")";
    return combine(name == "min" ? Op::minimum : Op::maximum, std::move(first), std::move(second),
                   std::move(text));
  }

  /// The length of the open loop that a variable is in.
  Expression open_count() {
    const Token& token = peek();
    const std::string name = variable().name;
    for (const Variable& each : format_.variables) {
      for (LoopId id = each.loop; each.name == name && id != kNone; id = format_.loops[id].parent) {
        const Loop& loop = format_.loops[id];
        if (loop.open_count != kNone) return loop.count;
      }
    }
    fail(token, say({"count(...) is for values that the input does not count itself",
                     "το count(...) είναι για τιμές που το πλήθος τους δεν δίνεται στην είσοδο"}));
  }

  const Format& format_;
  TokenLine line_;
  std::size_t next_ = 0;
  std::vector<std::string> measured_words_;
};

inline bool has_sum(const Expression& expression) {
  return expression.op == Op::sum ||
         std::any_of(expression.operands.begin(), expression.operands.end(), has_sum);
}

}  // namespace plegma::input_format
