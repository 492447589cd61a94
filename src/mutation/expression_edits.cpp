// Edits within an expression: of an operator, a constant or a variable.
#include <set>

#include "mutation/edit.hpp"
#include "syntax/operands.hpp"
#include "syntax/words.hpp"
#include "util/lookalikes.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kComparisons = "< <= > >= == != <>";
using words::kConnectives;
using words::kProducts;

class ExpressionEditor : Operands {
 public:
  ExpressionEditor(const SourceCode& code, const Outline& outline, std::vector<Edit>& edits)
      : Operands(code, outline), edits_(edits) {
    for (std::size_t token = 0; token < code.tokens().size(); ++token) {
      if (is_changed_at(code, token) &&
          (variable_at(token) == nullptr || variable_at(token)->token != token))
        changed_.insert(at(token));
      if (at(token - 1) == "for") counters_.insert(at(token));
      if (is_at(token - 1, "== != <>") && variable_at(token) != nullptr &&
          variable_at(token)->is_constant && !is_listed(at(token + 1), "[ + -"))
        states_.insert(at(token));
      has_reals_ = has_reals_ || is_at(token, words::kRealTypes) ||
                   contains_any(at(token), {"%f", "%lf", "%."});
      if (!outline.is_code[token]) continue;
      if (number_at(token) && numbers_.size() < kMostConstants) numbers_.insert(at(token));
      if (is_plain_literal(token) && literals_.size() < 2 * kMostConstants)
        literals_.insert(at(token));
    }
  }

  void add_all() {
    for (std::size_t token = 0; token < code_.tokens().size(); ++token) {
      if (!outline_.is_code[token]) continue;
      change_operator(token);
      if (number_at(token)) change_number(token);
      if (token_at(token).kind == Token::Kind::literal || is_end_of_input(token))
        change_literal(token);
      if (variable_at(token) != nullptr && at(token - 1) != "for") change_variable(token);
      if (ends_operand(token)) shift_by_one(token);
      if (is_binary(token)) regroup(token);
      if (is_binary(token) && at(token) == "-") take_absolute_difference(token);
      if (at(token) == "(" &&
          find_by(outline_.functions, &Function::name, at(token - 1)) != nullptr)
        swap_arguments(token);
    }
    for (const auto& [tokens, is_condition] : outline_.expressions) {
      if (is_condition) change_condition(tokens);
    }
  }

 private:
  static constexpr std::size_t kMostConstants = 8;

  void replace(Span span, std::string_view text, int cost) {
    edits_.push_back(replacing(code_, span, std::string(text), cost));
  }
  void replace(std::size_t token, std::string_view text, int cost) {
    replace({token, token + 1}, text, cost);
  }

  bool is_end_of_input(std::size_t token) const { return is_at(token, rules_.end_of_input); }

  bool is_plain_literal(std::size_t token) const {
    return token_at(token).kind == Token::Kind::literal && at(token).size() < 24 &&
           !contains_any(at(token), {"%", "{", "\n"});
  }

  /// Whether a compiler is likely to take `spelling` in place of the binary operator here.
  bool suits_operands(std::size_t token, std::string_view spelling) const {
    using enum Variable::Type;
    const std::optional<Variable::Type> left = type_of({start_of_operand(token - 1), token});
    const std::optional<Variable::Type> right = type_of({token + 1, end_of_operand(token + 1)});
    if (rules_.statement.start.empty() || is_listed(spelling, kConnectives) ||
        is_listed(spelling, "== != <>"))
      return true;
    if (is_listed(spelling, "& | ^") && is_stream(token)) return false;
    if (left == other || right == other)
      return left == right && is_listed(spelling, "= += < <= > >=");
    if (left == boolean || right == boolean)
      return is_listed(spelling, words::kOperatorsOnBooleans) || !rules_.checks_flow;
    const bool is_assignment = spelling.ends_with('=') && !is_listed(spelling, kComparisons);
    if (is_assignment && !left) return is_listed(spelling, "= +=");
    return (left != real && right != real) || !is_listed(spelling, words::kOperatorsOnIntegers);
  }

  void change_operator(std::size_t token) {
    if (at(token) == rules_.negation) replace(token, "", 2);
    const bool is_word = code_.is_word(token);
    if (!is_word && !is_binary(token) && !is_at(token, "++ --")) {
      if (at(token) == "-") replace(token, "", 2);
      return;
    }
    if (variable_at(token) != nullptr || (is_at(token, "<< >>") && is_stream(token))) return;
    const auto change_to = [&](std::string_view other, int cost) {
      if (other == "while" && holds_break(token)) return;  // which would then leave that loop
      if (!is_word && is_binary(token) && !is_at(token, "++ --") && !suits_operands(token, other))
        return;
      const bool needs_spaces = !is_word && is_latin_letter(other[0]);  // as `a+b` has none
      replace(token, needs_spaces ? " " + std::string(other) + " " : std::string(other), cost);
    };
    if (at(token) == rules_.assignment && !call_around(token).empty()) return;
    for (const std::string_view other : others_like(at(token), rules_.often_mixed))
      change_to(other, is_always_true(token) && is_listed(other, kConnectives) ? 0 : 1);
    if (at(token) == "==" && is_at(start_of_operand(token - 1) - 1, words::kBeforeAStatement))
      replace(token, "=", 1);
    if (tests_for_a_sign(token)) return add_other_ending(token);
    for (const std::string_view other : others_like(at(token), rules_.alike))
      change_to(other, count_in(others_like(at(token), "< >,<= >="), other) > 0 ? 2 : 3);
  }

  /// True for a test such as `c == ' '`. Nobody means `<=` there, though that often passes.
  bool tests_for_a_sign(std::size_t token) const {
    const std::string_view right = at(token + 1);
    return is_at(token, "== !=") &&
           (is_end_of_input(token + 1) || (right.starts_with('\'') && right.size() > 2 &&
                                           !is_digit(right[1]) && !is_latin_letter(right[1])));
  }

  /// A word also ends at a line feed, and a line at the end of the input.
  void add_other_ending(std::size_t token) {
    const std::size_t first = start_of_operand(token - 1);
    const bool is_line_feed = at(token + 1) == R"('\n')";
    if (!rules_.has_characters || (is_line_feed && rules_.end_of_input.empty())) return;
    const std::string value =
        at(first) == "(" ? std::string(at(first + 1)) : text_of({first, token});
    const bool is_equal = at(token) == "==";
    const std::string both = text_of({first, token + 2}) + (is_equal ? " || " : " && ") + value +
                             (is_equal ? " == " : " != ") +
                             std::string(is_line_feed ? rules_.end_of_input : R"('\n')");
    const bool needs_brackets = is_equal && (at(first - 1) == "&&" || at(token + 2) == "&&");
    if (!contains_any(value, {"(", "++", "--"}))
      replace({first, token + 2}, needs_brackets ? "(" + both + ")" : both, 2);
  }

  bool holds_break(std::size_t first) const {
    bool holds = false;
    for_each_statement(outline_.bodies, [&](const Statement& each, const Statement* /*parent*/) {
      for (std::size_t token = first; each.first == first && token <= each.last; ++token)
        holds = holds || at(token) == "break";
    });
    return holds;
  }

  /// True for the `||` of a condition such as `x != 1 || x != 2`.
  bool is_always_true(std::size_t token) const {
    const std::size_t left = start_of_operand(token - 1) - 1;
    const std::size_t right = end_of_operand(token + 1);
    return is_at(token, words::kDisjunctions) && is_at(left, "!= <>") && is_at(right, "!= <>") &&
           text_of({start_of_operand(left - 1), left}) == text_of({token + 1, right});
  }

  void change_number(std::size_t token) {
    const auto value = static_cast<std::int64_t>(number_at(token).value_or(0));
    const bool has_sign = is_at(token - 1, "+ -");
    const bool is_term = has_sign && is_binary(token - 1) && !is_at(token + 1, kProducts);
    if (is_term) replace({token - 1, token + 1}, "", value == 1 ? 1 : 3);
    if (is_at(token - 1, "/ %") && value <= 1) return;
    replace(token, std::to_string(value + 1), value == 0 ? 1 : 2);
    if (value > 0 || !has_sign)
      replace(token, std::to_string(value - 1), value == 1 && !is_term ? 1 : 2);
    if (value > 0 && !has_sign && !is_at(token - 1, kProducts) && at(token - 1) != "[")
      replace(token, std::to_string(-value), 3);
    if (has_reals_ && (is_at(token - 1, "/ *") || at(token + 1) == "/") &&
        call_around(token) != "[")
      replace(token, std::to_string(value) + ".0", 2);
    replace_number(token, value);
  }

  /// Replaces a number by one that is not next to it, by a character or by a variable.
  void replace_number(std::size_t token, std::int64_t value) {
    for (const std::string_view other : numbers_) replace(token, other, 4);
    if (value >= 10 && value % 10 == 0) {
      for (const std::int64_t other : {value * 10, value / 10})
        replace(token, std::to_string(other), 3);
    }
    if (value <= 1 && at(token - 1) == rules_.assignment) {
      for (const char* extreme : {"1000000000", "-1000000000"}) replace(token, extreme, 2);
    }
    if (value < 10 && is_at(token - 1, kComparisons) && rules_.has_characters) {
      const Span left{start_of_operand(token - 2), token - 1};
      const bool is_likely = value > 0 && type_of(left) == Variable::Type::character;
      replace(token, "'" + std::to_string(value) + "'", is_likely ? 0 : 3);
    }
    for (const Variable* other : outline_.visible_at(token)) {
      if (other->type == Variable::Type::integer && other->dimensions == 0 &&
          other->declarator.end <= token)
        replace(token, other->name, value > 1 ? 3 : 4);
    }
  }

  void change_literal(std::size_t token) {
    const std::string text(at(token));
    if (is_end_of_input(token)) return replace(token, R"('\n')", 2);
    if (const std::optional<Lookalike> letter = hidden_greek_in(text))
      replace(token, replaced(text, letter->greek, std::string(1, letter->latin)), 0);
    if (contains_any(text, {"/n"})) replace(token, replaced(text, "/n", "\\n"), 0);
    if (contains_any(text, {"%"})) change_format(token);
    if (!is_plain_literal(token)) return;
    for (const std::string_view other : literals_) {
      if (other[0] == text[0]) replace(token, other, text.size() == 3 ? 2 : 3);
    }
    for (std::size_t letter = 1; text.size() <= 10 && letter + 2 < text.size(); ++letter) {
      std::string swapped = text;
      std::swap(swapped[letter], swapped[letter + 1]);
      if (!contains_any(text, {"\\", " "})) replace(token, swapped, 3);
    }
    if (text.size() == 3 && is_latin_letter(text[1]))
      replace(token, std::string{text[0], static_cast<char>(text[1] ^ ('a' ^ 'A')), text[2]}, 2);
  }

  /// The values that follow a format, without their `&`.
  std::vector<Span> arguments_after(std::size_t format) const {
    std::vector<Span> arguments;
    for (std::size_t token = format + 1; at(token) == ","; token = arguments.back().end) {
      const std::size_t first = token + (at(token + 1) == "&" ? 2 : 1);
      arguments.push_back({first, end_of_operand(first)});
    }
    return arguments;
  }

  /// A conversion of the wrong type prints or reads rubbish, which passes now and then.
  bool suits_an_argument(std::size_t format, std::string_view conversion) const {
    const std::vector<Span> arguments = arguments_after(format);
    return arguments.empty() || any_in(arguments, [&](Span each) {
             const std::optional<Variable::Type> found = type_of(each);
             if (!found || !is_at(each.end, ", )")) return true;
             if (conversion.ends_with('f')) return found == Variable::Type::real;
             return conversion == "%s" ? found == Variable::Type::other
                                       : found != Variable::Type::real;
           });
  }

  void change_format(std::size_t token) {
    const std::string text(at(token));
    for (const std::string_view old_one : split(words::kConversions, ' ')) {
      for (const std::string_view other : others_like(old_one, words::kMixedConversions)) {
        if (suits_an_argument(token, other)) replace(token, replaced(text, old_one, other), 2);
      }
    }
    if (!is_listed(call_around(token), words::kFormattedReads)) return;
    std::string bare;
    for (const std::string& word : words_of(replaced(text.substr(1, text.size() - 2), "%", " %"))) {
      if (word[0] == '%') bare += " " + word.substr(0, word.find_first_of("cdfisu]") + 1);
    }
    replace(token, '"' + bare + '"', 2);
    if (!bare.empty()) replace(token, '"' + bare.substr(1) + '"', 1);
    add_ampersands(token);
  }

  void add_ampersands(std::size_t format) {
    const std::vector<Span> arguments = arguments_after(format);
    std::string text;
    for (const Span each : arguments) {
      const Variable* const variable = variable_at(each.first);
      const bool is_address =
          at(each.first - 1) == "&" ||
          (variable != nullptr && (variable->dimensions == 0 || each.end > each.first + 1));
      text += (text.empty() ? "" : ", ") + std::string(is_address ? "&" : "") + text_of(each);
    }
    if (!arguments.empty() && arguments.back().end > format + 2)
      replace({format + 2, arguments.back().end}, text, 0);
  }

  static bool are_alike(const Variable& one, const Variable& other) {
    const bool is_plain = one.dimensions == 0 && one.type != Variable::Type::other;
    return one.name != other.name && one.dimensions == other.dimensions &&
           (is_plain ? one.type == other.type : one.type_name == other.type_name);
  }

  void change_variable(std::size_t token) {
    const Variable& own = *variable_at(token);
    const bool is_target = is_changed_at(code_, token) || is_at(token - 1, "& >>") ||
                           is_listed(call_around(token), words::kCallsThatAssign);
    std::vector<std::size_t> neighbours = code_.on_line(token_at(token).line);
    std::erase_if(neighbours, [&](std::size_t each) {
      return !outline_.is_code[each] || variable_at(each) == nullptr;
    });
    for (const Variable* other : outline_.visible_at(token)) {
      const bool is_number = own.dimensions + other->dimensions == 0 &&
                             own.type == Variable::Type::real &&
                             other->type == Variable::Type::integer;
      if ((!are_alike(own, *other) && !(is_number && !is_target)) ||
          other->declarator.end > token ||
          (is_target && (other->is_constant || counters_.contains(other->name) ||
                         (!changed_.contains(other->name) && other->value))))
        continue;
      const bool is_near = std::abs(other - &own) == 1 || any_in(neighbours, [&](std::size_t each) {
                             return at(each) == other->name;
                           });
      replace(token, other->name, is_near ? 2 : 3);
      if (!other->is_constant && !counters_.contains(other->name))
        rename(token, neighbours, other->name);
    }
    for (const std::size_t other : neighbours) {
      if (other > token && are_alike(own, *variable_at(other)) &&
          variable_at(other)->declarator.end <= token &&
          !(is_target && (variable_at(other)->is_constant || counters_.contains(at(other)))))
        swap({token, token + 1}, {other, other + 1}, other - token <= 4 ? 2 : 3);
    }
  }

  /// Replaces every use of a variable on one line, once for the first of those uses.
  void rename(std::size_t token, std::vector<std::size_t> uses, const std::string& name) {
    std::erase_if(uses, [&](std::size_t each) { return at(each) != at(token); });
    if (uses.size() < 2 || uses.front() != token || variable_at(token)->token + 3 > token) return;
    std::string text = name;
    for (std::size_t index = 1; index < uses.size(); ++index)
      text += between(uses[index - 1], uses[index]) + name;
    replace({token, uses.back() + 1}, text, 3);
  }

  std::string between(std::size_t left, std::size_t right) const {
    return code_.text().substr(code_.end_of(left), token_at(right).offset - code_.end_of(left));
  }

  void swap(Span left, Span right, int cost) {
    replace({left.first, right.end},
            text_of(right) + between(left.end - 1, right.first) + text_of(left), cost);
    edits_.back().kind = Edit::Kind::swap;
    edits_.back().was = text_of(left);
    edits_.back().is = text_of(right);
  }

  void shift_by_one(std::size_t last) {
    const Span operand{start_of_operand(last), last + 1};
    const bool is_last =
        !is_on_line_of(operand.end, last) || is_at(operand.end, words::kAfterAnExpression);
    const bool is_product =
        is_at(operand.first - 1, kProducts) && (number_at(last) || is_number(operand));
    if ((!is_product && !is_number(operand)) || is_at(operand.first - 1, words::kBeforeAVariable) ||
        is_listed(call_around(operand.first), words::kCallsOnVariables))
      return;
    const std::string text = text_of(operand);
    for (const std::string shift : {" + 1", " - 1"}) {
      if (states_.contains(text) && is_at(operand.first - 1, words::kBeforeAWholeValue)) break;
      if (is_last && (is_product || !number_at(last))) replace(operand, text + shift, 2);
      if (!number_at(last) && (is_at(operand.end, kProducts) || is_at(operand.end, "== != <>")))
        replace(operand, "(" + (text + shift) + ")", 3);
    }
    if (is_last && is_at(operand.first - 1, "+ -") && is_binary(operand.first - 1))
      replace({operand.first - 1, operand.end}, "", 3);
    if (has_reals_ && at(operand.end) == "/" && call_around(operand.first) != "[")
      replace(operand, "1.0 * " + text, 2);
    if (at(operand.end) == "*" && !is_product && !rules_.widening.empty() &&
        call_around(operand.first) != "[")
      replace(operand, std::string(rules_.widening) + text, 2);
  }

  /// Swaps the sides of an operator, two arguments or two indices; or adds brackets.
  void regroup(std::size_t token) {
    const Span left{start_of_operand(token - 1), token};
    if (at(token) == "[" && at(token - 1) == "]" && code_.partner(token) < code_.tokens().size() &&
        code_.partner(token - 1) + 2 < token && code_.partner(token) > token + 1)
      swap({code_.partner(token - 1) + 1, token - 1}, {token + 1, code_.partner(token)}, 1);
    if (!ends_operand(token + 1) && at(token + 1) != "(") return;
    const Span right{token + 1, end_of_operand(token + 1)};
    if (is_at(token, "- / % //") && is_number(left) && is_number(right)) swap(left, right, 2);
    if (is_at(token, "+ -") && (is_at(right.end, kProducts) || is_at(left.first - 1, "/ - //")))
      replace({left.first, right.end}, "(" + text_of({left.first, right.end}) + ")", 2);
    if (at(token) == "=" && is_at(right.end, kComparisons) &&
        is_one_of(call_around(token), {"if", "while", "("}))
      replace({left.first, right.end}, "(" + text_of({left.first, right.end}) + ")", 1);
  }

  void take_absolute_difference(std::size_t minus) {
    const Span left{start_of_operand(minus - 1), minus};
    const Span whole{left.first, end_of_operand(minus + 1)};
    const bool is_last = !is_on_line_of(whole.end, whole.end - 1) ||
                         is_at(whole.end, words::kAfterAnExpression) ||
                         is_at(whole.end, kComparisons);
    if (!is_last || is_at(whole.first - 1, kProducts) || is_at(whole.first - 1, "+ -") ||
        number_at(minus + 1) || is_listed(call_around(minus), "[ abs fabs llabs") ||
        type_of(left) == Variable::Type::other)
      return;
    const bool is_real = type_of(left) == Variable::Type::real && !rules_.absolute_of_real.empty();
    replace(whole,
            std::string(is_real ? rules_.absolute_of_real : rules_.absolute) + "(" +
                text_of(whole) + ")",
            1);
  }

  /// Those that are single variables are swapped as any two on a line are.
  void swap_arguments(std::size_t open) {
    const std::vector<Span> arguments = code_.arguments_at(open);
    const auto type_at = [&](Span argument) {
      return type_of({argument.first, end_of_operand(argument.first)});
    };
    for (std::size_t index = 1; index < arguments.size(); ++index) {
      const Span left = arguments[index - 1];
      const Span right = arguments[index];
      if (left.first < left.end && right.first < right.end && type_at(left) &&
          type_at(left) == type_at(right) && type_at(left) != Variable::Type::other)
        swap(left, right, 2);
    }
  }

  void change_condition(Span condition) {
    std::size_t start = condition.first;
    for (std::size_t token = start; token <= condition.end; ++token) {
      if (token < condition.end && at(token) == "=" && rules_.assignment == "=")
        replace(token, "==", 0);
      if (token < condition.end && !is_at(token, kConnectives)) {
        if (is_at(token, "( ["))
          token = std::max(token, std::min(code_.partner(token), condition.end - 1));
        continue;
      }
      const Span term{std::exchange(start, token + 1), token};
      if (term.first >= term.end) continue;
      if (end_of_operand(term.first) == term.end) {
        replace(
            term,
            std::string(rules_.negation) + (rules_.negation.size() > 1 ? " " : "") + text_of(term),
            2);
      }
      if (term.first > condition.first) replace({term.first - 1, term.end}, "", 3);
      if (term.first == condition.first && token < condition.end)
        replace({term.first, token + 1}, "", 3);
    }
  }

  const EditRules& rules_ = code_.syntax().edit_rules;
  std::vector<Edit>& edits_;
  std::set<std::string_view> changed_;   // the names that are assigned to somewhere
  std::set<std::string_view> counters_;  // that stand straight after a `for`
  std::set<std::string_view> states_;    // constants that are tested for, as INSIDE or YES is
  bool has_reals_ = false;
  std::set<std::string_view> numbers_;
  std::set<std::string_view> literals_;
};

}  // namespace

void add_expression_edits(const SourceCode& code, const Outline& outline,
                          std::vector<Edit>& edits) {
  ExpressionEditor(code, outline, edits).add_all();
}

}  // namespace plegma
