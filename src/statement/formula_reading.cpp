#include <array>

#include "statement/formula.hpp"
#include "util/lookup.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

struct Symbol {
  std::string_view command;
  std::string_view text;
};

// The first command for a symbol is the one that is written.
constexpr auto kSymbols = std::to_array<Symbol>({
    {"le", "≤"},      {"leq", "≤"},      {"leqslant", "≤"},   {"ge", "≥"},
    {"geq", "≥"},     {"geqslant", "≥"}, {"ne", "≠"},         {"neq", "≠"},
    {"lt", "<"},      {"gt", ">"},       {"approx", "≈"},     {"equiv", "≡"},
    {"cdot", "·"},    {"times", "×"},    {"div", "÷"},        {"pm", "±"},
    {"oplus", "⊕"},   {"mid", "∣"},      {"ldots", "…"},      {"dots", "…"},
    {"cdots", "⋯"},   {"to", "→"},       {"rightarrow", "→"}, {"leftarrow", "←"},
    {"in", "∈"},      {"notin", "∉"},    {"subseteq", "⊆"},   {"cup", "∪"},
    {"cap", "∩"},     {"land", "∧"},     {"lor", "∨"},        {"sum", "∑"},
    {"prod", "∏"},    {"infty", "∞"},    {"lfloor", "⌊"},     {"rfloor", "⌋"},
    {"lceil", "⌈"},   {"rceil", "⌉"},    {"ell", "ℓ"},        {"alpha", "α"},
    {"beta", "β"},    {"gamma", "γ"},    {"delta", "δ"},      {"varepsilon", "ε"},
    {"epsilon", "ε"}, {"theta", "θ"},    {"lambda", "λ"},     {"mu", "μ"},
    {"pi", "π"},      {"sigma", "σ"},    {"varphi", "φ"},     {"phi", "φ"},
    {"Delta", "Δ"},   {"Theta", "Θ"},    {"Sigma", "Σ"},      {"Omega", "Ω"},
});

using Names = std::initializer_list<std::string_view>;

bool is_among(std::string_view name, Names names) {
  return count_in(names, name) > 0;
}

Term symbol_term(std::string_view text) {
  const char32_t code = character_at(text, 0).code;
  const bool is_letter = is_latin_letter(code) || is_greek_letter(code) || code == U'ℓ';
  return {is_letter ? Term::Kind::letter : Term::Kind::sign, std::string(text)};
}

class FormulaReader {
 public:
  explicit FormulaReader(std::string_view tex) : rest_(tex) {}

  /// Up to the end, or to the brace that closes an inner row.
  Term row(int depth) {
    Term row{Term::Kind::row};
    while (!rest_.empty() && !(depth > 0 && skip("}"))) {
      const bool is_power = rest_.front() == '^';
      if (!skip("^") && !skip("_")) {
        row.parts.push_back(atom(depth, true));
        continue;
      }
      while (!row.parts.empty() && row.parts.back().kind == Term::Kind::space) row.parts.pop_back();
      const Term none{Term::Kind::row};
      if (row.parts.empty()) row.parts.push_back(none);
      Term& last = row.parts.back();
      if (last.kind != Term::Kind::scripts) last = {Term::Kind::scripts, {}, {last, none, none}};
      last.parts[is_power ? 2 : 1] = argument(depth);
    }
    return row;
  }

  const std::set<std::string>& unknown_commands() const { return unknown_; }

 private:
  Term unknown(std::string_view command) {
    unknown_.insert("\\" + std::string(command));
    return {Term::Kind::row};
  }

  bool skip(std::string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_character() { return take(character_at(rest_, 0).bytes); }

  /// As in TeX, 10^18 has only the 1 in its power.
  Term argument(int depth) {
    while (skip(" ")) {
    }
    return rest_.empty() ? Term{Term::Kind::row} : atom(depth + 1, false);
  }

  Term atom(int depth, bool joins_digits) {
    constexpr int kDeepest = 30;
    if (depth > kDeepest) return {Term::Kind::words, std::string(take(rest_.size()))};
    if (skip(" ") || skip("~")) return {Term::Kind::space};
    if (skip("{")) return row(depth + 1);
    if (skip("\\")) return command(depth);
    if (!is_digit(rest_.front())) return symbol_term(take_character());
    return {Term::Kind::number, joins_digits ? number() : std::string(take(1))};
  }

  /// With the marks between its digits: 1,000 or 1{,}000 or 1\,000 or 1.5.
  std::string number() {
    constexpr std::array<Symbol, 4> kMarks{
        {{",", ","}, {".", "."}, {"{,}", ","}, {"\\,", "\u202F"}}};
    std::string digits;
    while (!rest_.empty() && is_digit(rest_.front())) {
      digits += take(1);
      for (const auto& [mark, text] : kMarks) {
        if (rest_.size() > mark.size() && is_digit(rest_[mark.size()]) && skip(mark))
          digits += text;
      }
    }
    return digits;
  }

  Term command(int depth) {
    if (rest_.empty()) return {Term::Kind::words, "\\"};
    std::size_t length = 0;
    while (length < rest_.size() && is_latin_letter(rest_[length])) ++length;
    const std::string_view name = length > 0 ? take(length) : take_character();
    if (is_among(name, {",", ";", ":", "!", " ", "quad", "qquad"})) return {Term::Kind::space};
    if (is_among(name, {"{", "}", "%", "_", "#", "&", "$"})) return symbol_term(name);
    if (const Symbol* symbol = find_by(kSymbols, &Symbol::command, name))
      return symbol_term(symbol->text);
    if (is_among(name, {"log", "ln", "min", "max", "gcd", "mod", "bmod"}))
      return {Term::Kind::name, std::string(name == "bmod" ? "mod" : name)};
    if (is_among(name, {"frac", "dfrac", "tfrac"}))
      return {Term::Kind::fraction, {}, {argument(depth), argument(depth)}};
    if (name == "sqrt" && rest_.starts_with('[')) return unknown("sqrt[]");
    if (is_among(name, {"left", "right"}) && skip(".")) return {Term::Kind::row};
    if (name == "sqrt") return {Term::Kind::root, {}, {argument(depth)}};
    if (is_among(name, {"left", "right", "mathcal", "mathbf", "mathit"})) return argument(depth);
    if (is_among(name, {"text", "textrm", "texttt", "mathrm", "mathtt", "operatorname"}) &&
        skip("{")) {
      Term words{Term::Kind::words, std::string(take(rest_.find('}')))};
      skip("}");
      return words;
    }
    return unknown(name);
  }

  std::string_view rest_;
  std::set<std::string> unknown_;
};

}  // namespace

Term parse_formula(std::string_view tex) {
  FormulaReader reader(tex);
  Term row = reader.row(0);
  if (!reader.unknown_commands().empty()) row.parts = {{Term::Kind::words, std::string(tex)}};
  return row;
}

std::set<std::string> unknown_commands_in(std::string_view tex) {
  FormulaReader reader(tex);
  reader.row(0);
  return reader.unknown_commands();
}

std::string_view command_for(std::string_view symbol) {
  const Symbol* const found =
      symbol.size() > 1 ? find_by(kSymbols, &Symbol::text, symbol) : nullptr;
  return found != nullptr ? found->command : std::string_view();
}

}  // namespace plegma
