// Cuts a line of constraints into clauses. A comma may stand between two of them, or between two
// variables of one:
//
//     N <= 100, A <= 1000        two clauses
//     1 <= U, V <= N             one clause, which bounds both U and V on both sides
#pragma once

#include "input_format/formula_parser.hpp"

namespace plegma::input_format {

/// One comparison of a chain, such as "N <= 100" of "1 <= N, M <= 100".
struct Link {
  Expression left;
  std::string sign;
  Expression right;

  std::string text() const { return left.text + " " + sign + " " + right.text; }
};

/// A chain of comparisons, or else a call such as sorted(A).
struct Clause {
  std::size_t column;
  std::vector<std::vector<Expression>> terms{};  // of a call, its variables
  std::vector<std::string> signs{};              // between the terms
  std::string function{};
  std::vector<std::string> words{};  // the rest of a call's arguments

  std::vector<Link> links() const {
    std::vector<Link> all;
    for (std::size_t at = 0; at < signs.size(); ++at) {
      for (const Expression& left : terms[at]) {
        for (const Expression& right : terms[at + 1]) all.push_back({left, signs[at], right});
      }
    }
    return all;
  }
};

constexpr std::array<std::string_view, 14> kCalls{
    "letters",    "one_of",     "decimals",    "once",   "distinct",  "sorted", "reverse_sorted",
    "increasing", "decreasing", "permutation", "simple", "connected", "tree",   "acyclic"};

inline bool is_relation(const Token& token) {
  return token.is("<") || token.is("<=") || token.is(">") || token.is(">=") || token.is("=") ||
         token.is("!=");
}

/// Statements write `N (1 <= N <= 10)`, and end with a full stop. This leaves the comparison alone.
inline TokenLine without_wrapping(TokenLine line) {
  std::vector<Token>& tokens = line.tokens;
  const auto silence = [&](std::size_t at) {
    tokens[at].kind = Token::Kind::symbol;
    tokens[at].text = ";";
  };
  std::vector<std::pair<std::size_t, bool>> open;  // and whether a relation stands in it
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].is(".") && tokens[at + 1].kind != Token::Kind::number) silence(at);
    if (tokens[at].is("(")) open.emplace_back(at, false);
    if (open.empty()) continue;
    if (is_relation(tokens[at])) open.back().second = true;
    if (!tokens[at].is(")")) continue;
    if (const auto [start, wraps] = open.back(); wraps) {
      silence(start);
      silence(at);
      const bool follows_lone_name =
          start > 0 && tokens[start - 1].kind == Token::Kind::name &&
          (start == 1 || tokens[start - 2].is(";") || tokens[start - 2].is(","));
      if (follows_lone_name) silence(start - 1);
    }
    open.pop_back();
  }
  return line;
}

class ClauseParser {
 public:
  ClauseParser(const Format& format, const TokenLine& line)
      : line_(format, without_wrapping(line)) {
    for (bool follows_comma = false; !line_.is_at_end();) {
      if (line_.peek().is(",") || line_.peek().is(";")) {
        follows_comma = line_.next().is(",");
        continue;
      }
      add(piece(), follows_comma);
      if (!line_.is_at_end() && !line_.peek().is(",") && !line_.peek().is(";"))
        line_.refuse(say({"a comparison such as <=", "σύγκριση όπως <="}));
    }
  }

  const std::vector<Clause>& clauses() const { return clauses_; }
  const std::vector<std::string>& measured_words() const { return line_.measured_words(); }

 private:
  Clause piece() {
    Clause clause{line_.peek().column};
    const std::string name = declared_name(line_.peek());
    if (line_.is_at_call() && std::count(kCalls.begin(), kCalls.end(), name) > 0) {
      clause.function = name;
      read_arguments(clause);
      return clause;
    }
    clause.terms = {{line_.formula()}};
    while (is_relation(line_.peek())) {
      clause.signs.push_back(line_.next().text);
      clause.terms.push_back({line_.formula()});
    }
    return clause;
  }

  void read_arguments(Clause& call) {
    line_.next();
    line_.expect("(");
    call.terms = {{line_.variable()}};
    while (line_.take(",")) {
      if (std::optional<std::string> word = line_.literal()) {
        call.words.push_back(std::move(*word));
      } else {
        call.terms.front().push_back(line_.variable());
      }
    }
    line_.expect(")");
  }

  /// X, or |X|.
  static bool is_name(const Expression& term) {
    return (term.op == Op::absolute ? term.operands.front() : term).op == Op::variable;
  }

  /// Whether the comma between them only separates two variables.
  static bool continues(const Clause& left, const Clause& right) {
    if (!left.function.empty() || !right.function.empty()) return false;
    if (left.signs.empty()) return true;
    if (!is_name(left.terms.back().back()) || !is_name(right.terms.front().front())) return false;
    if (right.signs.empty()) return true;
    // `1 <= U` lacks its upper bound, and `V <= N` its lower one.
    const Expression& first = left.terms.front().front();
    return left.signs.size() == 1 && (first.is_constant() || first.text.front() == '-') &&
           left.signs.front().front() == right.signs.front().front() && left.signs.front() != "=";
  }

  void add(Clause next, bool follows_comma) {
    if (clauses_.empty() || !follows_comma || !continues(clauses_.back(), next))
      return clauses_.push_back(std::move(next));
    Clause& last = clauses_.back();
    last.terms.back().push_back(next.terms.front().front());
    last.terms.insert(last.terms.end(), next.terms.begin() + 1, next.terms.end());
    last.signs.insert(last.signs.end(), next.signs.begin(), next.signs.end());
  }

  FormulaParser line_;
  std::vector<Clause> clauses_;
};

}  // namespace plegma::input_format
