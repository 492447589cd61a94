// Edits within an expression: of an operator, a constant or a variable.
#include <set>

#include "diagnosis/edits/edit.hpp"
#include "diagnosis/source/lookalikes.hpp"
#include "languages/language.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kComparisons = "< <= > >= == != <>";
constexpr std::string_view kProducts = "* / % // div mod";
constexpr std::string_view kConnectives = "&& || and or";

class ExpressionEditor {
 public:
  ExpressionEditor(const SourceCode& code, const Outline& outline, std::vector<Edit>& edits)
      : code_(code), outline_(outline), edits_(edits) {
    for (std::size_t place = 0; place < code.tokens().size(); ++place) {
      if (is_changed_at(code, place) &&
          (variable_at(place) == nullptr || variable_at(place)->place != place))
        changed_.insert(at(place));
      if (at(place - 1) == "for") counters_.insert(at(place));
      if (is_at(place - 1, "== != <>") && variable_at(place) != nullptr &&
          variable_at(place)->is_constant && !is_listed(at(place + 1), "[ + -"))
        states_.insert(at(place));
      has_reals_ = has_reals_ || is_at(place, "double float real") ||
                   contains_any(at(place), {"%f", "%lf", "%."});
      if (!outline.is_code[place]) continue;
      if (number_at(place) && numbers_.size() < kMostConstants) numbers_.insert(at(place));
      if (is_plain_literal(place) && literals_.size() < 2 * kMostConstants)
        literals_.insert(at(place));
    }
  }

  void add_all() {
    for (std::size_t place = 0; place < code_.tokens().size(); ++place) {
      if (!outline_.is_code[place]) continue;
      change_operator(place);
      if (number_at(place)) change_number(place);
      if (token(place).kind == Token::Kind::literal || at(place) == "EOF") change_literal(place);
      if (variable_at(place) != nullptr && at(place - 1) != "for") change_variable(place);
      if (ends_operand(place)) shift_by_one(place);
      if (is_binary(place)) regroup(place);
    }
    for (const auto& [tokens, is_condition] : outline_.expressions) {
      if (is_condition) change_condition(tokens);
    }
  }

 private:
  static constexpr std::size_t kMostConstants = 8;

  std::string_view at(std::size_t place) const { return code_.at(place); }
  const Token& token(std::size_t place) const { return code_.tokens()[place]; }
  bool is_at(std::size_t place, std::string_view list) const { return is_listed(at(place), list); }
  std::string text_of(Span span) const { return code_.text_between(span.first, span.end - 1); }
  bool is_on_line_of(std::size_t other, std::size_t place) const {
    return other < code_.tokens().size() && token(other).line == token(place).line;
  }

  void replace(Span span, std::string_view text, int cost) {
    edits_.push_back(replacing(code_, span, std::string(text), cost));
  }
  void replace(std::size_t place, std::string_view text, int cost) {
    replace({place, place + 1}, text, cost);
  }

  std::optional<std::uint64_t> number_at(std::size_t place) const {
    const std::optional<std::uint64_t> number = parse_digits(at(place));
    return number < 2'000'000'000U ? number : std::nullopt;
  }

  bool is_plain_literal(std::size_t place) const {
    return token(place).kind == Token::Kind::literal && at(place).size() < 24 &&
           !contains_any(at(place), {"%", "{", "\n"});
  }

  const Variable* variable_at(std::size_t place) const {
    if (!code_.is_word(place) || at(place + 1) == "(" || is_at(place - 1, ". -> ::"))
      return nullptr;
    return outline_.find(at(place), place);
  }

  bool ends_operand(std::size_t place) const {
    return place < code_.tokens().size() &&
           (is_at(place, ") ]") || token(place).kind != Token::Kind::symbol) &&
           !is_at(place,
                  "return case else in and or not if elif while then do to downto of div mod shl "
                  "shr xor until");
  }

  bool is_binary(std::size_t place) const {
    return ends_operand(place - 1) && !ends_operand(place);
  }

  /// The first token of `a.b(c)[d]`, given its last.
  std::size_t start_of_operand(std::size_t place) const {
    for (;;) {
      if (is_at(place, ") ]") && code_.partner(place) < place) {
        place = code_.partner(place);
        if (!ends_operand(place - 1) || !is_on_line_of(place - 1, place)) return place;
        --place;
      } else if (is_at(place - 1, ". -> ::") && place >= 2) {
        place -= 2;
      } else {
        return place;
      }
    }
  }

  /// The place after it, given its first.
  std::size_t end_of_operand(std::size_t place) const {
    if (!is_at(place, "( [")) ++place;
    while (place < code_.tokens().size() && is_at(place, "( [ . -> ::")) {
      place = is_at(place, "( [") ? std::min(code_.partner(place), code_.tokens().size()) + 1
                                  : place + 2;
    }
    return std::min(place, code_.tokens().size());
  }

  /// The name before the round bracket that holds this place within its line, or else "[".
  std::string_view call_around(std::size_t place) const {
    for (std::size_t open = place - 1; is_on_line_of(open, place); --open) {
      if (at(open) == "[") return "[";
      if (at(open) == "(") return at(open - 1);
      if (is_at(open, ") ]")) open = std::min(open, code_.partner(open));
    }
    return {};
  }

  /// Of a variable, an element, a size or a constant; otherwise nothing, as it cannot be told.
  std::optional<Variable::Sort> sort_of(Span operand) const {
    if (is_at(operand.first, "len strlen length") || at(operand.end - 1) == "length" ||
        number_at(operand.first) ||
        (operand.end - operand.first > 2 && is_at(operand.end - 3, "size length")))
      return Variable::Sort::whole;
    const Variable* const variable = variable_at(operand.first);
    if (variable == nullptr) return std::nullopt;
    int indices = 0;
    for (std::size_t place = operand.first + 1; place < operand.end;
         place = code_.partner(place) + 1) {
      if (at(place) != "[" || code_.partner(place) >= operand.end) return std::nullopt;
      for (std::size_t inner = place; inner < code_.partner(place); ++inner)
        indices += inner == place || at(inner) == "," ? 1 : 0;
    }
    if (indices < variable->dimensions) return Variable::Sort::other;
    return variable->sort == Variable::Sort::other && indices > variable->dimensions
               ? std::nullopt
               : std::optional(variable->sort);
  }

  bool is_number(Span operand) const { return sort_of(operand) == Variable::Sort::whole; }

  /// Whether a compiler is likely to take `spelling` in place of the binary operator here.
  bool suits_operands(std::size_t place, std::string_view spelling) const {
    using enum Variable::Sort;
    const std::optional<Variable::Sort> left = sort_of({start_of_operand(place - 1), place});
    const std::optional<Variable::Sort> right = sort_of({place + 1, end_of_operand(place + 1)});
    if (rules_.statement.start.empty() || is_listed(spelling, kConnectives) ||
        is_listed(spelling, "== != <>"))
      return true;
    if (is_listed(spelling, "& | ^") && is_stream(place)) return false;
    if (left == other || right == other)
      return left == right && is_listed(spelling, "= += < <= > >=");
    if (left == truth || right == truth)
      return is_listed(spelling, "= |= & | ^ xor") || !rules_.checks_flow;
    const bool is_assignment = spelling.ends_with('=') && !is_listed(spelling, kComparisons);
    if (is_assignment && !left) return is_listed(spelling, "= +=");
    return (left != real && right != real) || !is_listed(spelling, "% & | ^ |= << >> div mod");
  }

  void change_operator(std::size_t place) {
    if (at(place) == rules_.negation) replace(place, "", 2);
    const bool is_word = code_.is_word(place);
    if (!is_word && !is_binary(place) && !is_at(place, "++ --")) {
      if (at(place) == "-") replace(place, "", 2);
      return;
    }
    if (variable_at(place) != nullptr || (is_at(place, "<< >>") && is_stream(place))) return;
    const auto change_to = [&](std::string_view other, int cost) {
      if (other == "while" && holds_break(place)) return;  // which would then leave that loop
      if (!is_word && is_binary(place) && !is_at(place, "++ --") && !suits_operands(place, other))
        return;
      const bool needs_spaces = !is_word && is_latin_letter(other[0]);  // as `a+b` has none
      replace(place, needs_spaces ? " " + std::string(other) + " " : std::string(other), cost);
    };
    if (at(place) == rules_.assignment && !call_around(place).empty()) return;
    for (const std::string_view other : others_like(at(place), rules_.often_mixed))
      change_to(other, is_always_true(place) && is_listed(other, kConnectives) ? 0 : 1);
    if (at(place) == "==" && is_at(start_of_operand(place - 1) - 1, "; { } ) else"))
      replace(place, "=", 1);
    if (tests_for_a_sign(place)) return add_other_ending(place);
    for (const std::string_view other : others_like(at(place), rules_.alike))
      change_to(other, count_in(others_like(at(place), "< >,<= >="), other) > 0 ? 2 : 3);
  }

  /// As `c == ' '` does. Nobody means `<=` there, though it often passes.
  bool tests_for_a_sign(std::size_t place) const {
    const std::string_view right = at(place + 1);
    return is_at(place, "== !=") &&
           (right == "EOF" || (right.starts_with('\'') && right.size() > 2 && !is_digit(right[1]) &&
                               !is_latin_letter(right[1])));
  }

  /// A word also ends at a line feed, and a line at the end of the input.
  void add_other_ending(std::size_t place) {
    const std::size_t first = start_of_operand(place - 1);
    const bool is_line_feed = at(place + 1) == R"('\n')";
    if (!rules_.has_characters || (is_line_feed && !code_.language().traits.uses_c_library)) return;
    const std::string value =
        at(first) == "(" ? std::string(at(first + 1)) : text_of({first, place});
    const bool is_equal = at(place) == "==";
    const std::string both = text_of({first, place + 2}) + (is_equal ? " || " : " && ") + value +
                             (is_equal ? " == " : " != ") + (is_line_feed ? "EOF" : R"('\n')");
    const bool needs_brackets = is_equal && (at(first - 1) == "&&" || at(place + 2) == "&&");
    if (!contains_any(value, {"(", "++", "--"}))
      replace({first, place + 2}, needs_brackets ? "(" + both + ")" : both, 2);
  }

  bool holds_break(std::size_t first) const {
    bool holds = false;
    for_each_statement(outline_.bodies, [&](const Statement& each, const Statement* /*parent*/) {
      for (std::size_t place = first; each.first == first && place <= each.last; ++place)
        holds = holds || at(place) == "break";
    });
    return holds;
  }

  /// As `x != 1 || x != 2` is.
  bool is_always_true(std::size_t place) const {
    const std::size_t left = start_of_operand(place - 1) - 1;
    const std::size_t right = end_of_operand(place + 1);
    return is_at(place, "|| or") && is_at(left, "!= <>") && is_at(right, "!= <>") &&
           text_of({start_of_operand(left - 1), left}) == text_of({place + 1, right});
  }

  /// Whether a `<<` or `>>` here is input or output, and no shift.
  bool is_stream(std::size_t place) const {
    for (; place > 0 && !is_at(place - 1, "; { } ( [ ="); place = start_of_operand(place - 1)) {
      const Variable* const variable = variable_at(place - 1);
      if (is_at(place - 1, "cin cout cerr") ||
          (variable != nullptr && contains_any(variable->type, {"stream"})))
        return true;
    }
    return false;
  }

  void change_number(std::size_t place) {
    const auto value = static_cast<std::int64_t>(number_at(place).value_or(0));
    const bool has_sign = is_at(place - 1, "+ -");
    const bool is_term = has_sign && is_binary(place - 1) && !is_at(place + 1, kProducts);
    if (is_term) replace({place - 1, place + 1}, "", value == 1 ? 1 : 3);
    if (is_at(place - 1, "/ %") && value <= 1) return;
    replace(place, std::to_string(value + 1), value == 0 ? 1 : 2);
    if (value > 0 || !has_sign)
      replace(place, std::to_string(value - 1), value == 1 && !is_term ? 1 : 2);
    if (value > 0 && !has_sign && !is_at(place - 1, kProducts) && at(place - 1) != "[")
      replace(place, std::to_string(-value), 3);
    if (has_reals_ && (is_at(place - 1, "/ *") || at(place + 1) == "/") &&
        call_around(place) != "[")
      replace(place, std::to_string(value) + ".0", 2);
    replace_number(place, value);
  }

  /// By something else altogether.
  void replace_number(std::size_t place, std::int64_t value) {
    for (const std::string_view other : numbers_) replace(place, other, 4);
    if (value <= 1 && at(place - 1) == rules_.assignment) {
      for (const char* extreme : {"1000000000", "-1000000000"}) replace(place, extreme, 2);
    }
    if (value < 10 && is_at(place - 1, kComparisons) && rules_.has_characters) {
      const Span left{start_of_operand(place - 2), place - 1};
      const bool is_likely = value > 0 && sort_of(left) == Variable::Sort::character;
      replace(place, "'" + std::to_string(value) + "'", is_likely ? 0 : 3);
    }
    for (const Variable* other : outline_.visible_at(place)) {
      if (other->sort == Variable::Sort::whole && other->dimensions == 0 &&
          other->declarator.end <= place)
        replace(place, other->name, value > 1 ? 3 : 4);
    }
  }

  void change_literal(std::size_t place) {
    const std::string text(at(place));
    if (text == "EOF") return replace(place, R"('\n')", 2);
    if (const std::optional<Lookalike> letter = hidden_greek_in(text))
      replace(place, replaced(text, letter->greek, std::string(1, letter->latin)), 0);
    if (contains_any(text, {"/n"})) replace(place, replaced(text, "/n", "\\n"), 0);
    if (contains_any(text, {"%"})) change_format(place);
    if (!is_plain_literal(place)) return;
    for (const std::string_view other : literals_) {
      if (other[0] == text[0]) replace(place, other, text.size() == 3 ? 2 : 3);
    }
    for (std::size_t letter = 1; text.size() <= 10 && letter + 2 < text.size(); ++letter) {
      std::string swapped = text;
      std::swap(swapped[letter], swapped[letter + 1]);
      if (!contains_any(text, {"\\", " "})) replace(place, swapped, 3);
    }
    if (text.size() == 3 && is_latin_letter(text[1]))
      replace(place, std::string{text[0], static_cast<char>(text[1] ^ ('a' ^ 'A')), text[2]}, 2);
  }

  /// The values that follow a format, without their `&`.
  std::vector<Span> arguments_after(std::size_t format) const {
    std::vector<Span> arguments;
    for (std::size_t place = format + 1; at(place) == ","; place = arguments.back().end) {
      const std::size_t first = place + (at(place + 1) == "&" ? 2 : 1);
      arguments.push_back({first, end_of_operand(first)});
    }
    return arguments;
  }

  /// A conversion of the wrong sort prints or reads rubbish, which passes now and then.
  bool suits_an_argument(std::size_t format, std::string_view conversion) const {
    const std::vector<Span> arguments = arguments_after(format);
    return arguments.empty() || any_in(arguments, [&](Span each) {
             const std::optional<Variable::Sort> sort = sort_of(each);
             if (!sort || !is_at(each.end, ", )")) return true;
             if (conversion.ends_with('f')) return sort == Variable::Sort::real;
             return conversion == "%s" ? sort == Variable::Sort::other
                                       : sort != Variable::Sort::real;
           });
  }

  void change_format(std::size_t place) {
    const std::string text(at(place));
    for (const std::string_view old_one : split("%d %f %lf %ld %lld %c %s", ' ')) {
      for (const std::string_view other : others_like(old_one, "%d %f %lf %lld,%c %s %d,%ld %lf")) {
        if (suits_an_argument(place, other)) replace(place, replaced(text, old_one, other), 2);
      }
    }
    if (!contains_any(call_around(place), {"scanf"})) return;
    std::string bare;
    for (const std::string& word : words_of(replaced(text.substr(1, text.size() - 2), "%", " %"))) {
      if (word[0] == '%') bare += " " + word.substr(0, word.find_first_of("cdfisu]") + 1);
    }
    replace(place, '"' + bare + '"', 2);
    if (!bare.empty()) replace(place, '"' + bare.substr(1) + '"', 1);
    add_ampersands(place);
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
    const bool is_plain = one.dimensions == 0 && one.sort != Variable::Sort::other;
    return one.name != other.name && one.dimensions == other.dimensions &&
           (is_plain ? one.sort == other.sort : one.type == other.type);
  }

  void change_variable(std::size_t place) {
    const Variable& own = *variable_at(place);
    const bool is_target = is_changed_at(code_, place) || is_at(place - 1, "& >>") ||
                           is_one_of(call_around(place), {"read", "readln", "swap"});
    std::vector<std::size_t> neighbours = code_.on_line(token(place).line);
    std::erase_if(neighbours, [&](std::size_t each) {
      return !outline_.is_code[each] || variable_at(each) == nullptr;
    });
    for (const Variable* other : outline_.visible_at(place)) {
      const bool is_number = own.dimensions + other->dimensions == 0 &&
                             own.sort == Variable::Sort::real &&
                             other->sort == Variable::Sort::whole;
      if ((!are_alike(own, *other) && !(is_number && !is_target)) ||
          other->declarator.end > place ||
          (is_target && (other->is_constant || counters_.contains(other->name) ||
                         (!changed_.contains(other->name) && other->value))))
        continue;
      const bool is_near = std::abs(other - &own) == 1 || any_in(neighbours, [&](std::size_t each) {
                             return at(each) == other->name;
                           });
      replace(place, other->name, is_near ? 2 : 3);
      if (!other->is_constant && !counters_.contains(other->name))
        rename(place, neighbours, other->name);
    }
    for (const std::size_t other : neighbours) {
      if (other > place && are_alike(own, *variable_at(other)) &&
          variable_at(other)->declarator.end <= place &&
          !(is_target && (variable_at(other)->is_constant || counters_.contains(at(other)))))
        swap({place, place + 1}, {other, other + 1}, other - place <= 4 ? 2 : 3);
    }
  }

  /// Each use on the line, if this is the first of several.
  void rename(std::size_t place, std::vector<std::size_t> uses, const std::string& name) {
    std::erase_if(uses, [&](std::size_t each) { return at(each) != at(place); });
    if (uses.size() < 2 || uses.front() != place || variable_at(place)->place + 3 > place) return;
    std::string text = name;
    for (std::size_t index = 1; index < uses.size(); ++index)
      text += between(uses[index - 1], uses[index]) + name;
    replace({place, uses.back() + 1}, text, 3);
  }

  std::string between(std::size_t left, std::size_t right) const {
    return code_.text().substr(code_.end_of(left), token(right).offset - code_.end_of(left));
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
        !is_on_line_of(operand.end, last) ||
        is_at(operand.end, ") ] , ; : ? << && || and or then do to downto else for end");
    const bool is_product =
        is_at(operand.first - 1, kProducts) && (number_at(last) || is_number(operand));
    if ((!is_product && !is_number(operand)) || is_at(operand.first - 1, "& >> ++ -- ! not") ||
        is_one_of(call_around(operand.first),
                  {"swap", "read", "readln", "inc", "dec", "tie", "sizeof"}))
      return;
    const std::string text = text_of(operand);
    for (const std::string shift : {" + 1", " - 1"}) {
      if (states_.contains(text) && is_at(operand.first - 1, "= == != <> := return")) break;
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
  void regroup(std::size_t place) {
    const Span left{start_of_operand(place - 1), place};
    if (at(place) == "[" && at(place - 1) == "]" && code_.partner(place) < code_.tokens().size() &&
        code_.partner(place - 1) + 2 < place && code_.partner(place) > place + 1)
      swap({code_.partner(place - 1) + 1, place - 1}, {place + 1, code_.partner(place)}, 1);
    if (!ends_operand(place + 1) && at(place + 1) != "(") return;
    const Span right{place + 1, end_of_operand(place + 1)};
    if (is_at(place, "- / % //") && is_number(left) && is_number(right)) swap(left, right, 2);
    if (is_at(place, "+ -") && (is_at(right.end, kProducts) || is_at(left.first - 1, "/ - //")))
      replace({left.first, right.end}, "(" + text_of({left.first, right.end}) + ")", 2);
    if (at(place) == "=" && is_at(right.end, kComparisons) &&
        is_one_of(call_around(place), {"if", "while", "("}))
      replace({left.first, right.end}, "(" + text_of({left.first, right.end}) + ")", 1);
  }

  void change_condition(Span condition) {
    std::size_t start = condition.first;
    for (std::size_t place = start; place <= condition.end; ++place) {
      if (place < condition.end && at(place) == "=" && rules_.assignment == "=")
        replace(place, "==", 0);
      if (place < condition.end && !is_at(place, kConnectives)) {
        if (is_at(place, "( ["))
          place = std::max(place, std::min(code_.partner(place), condition.end - 1));
        continue;
      }
      const Span term{std::exchange(start, place + 1), place};
      if (term.first >= term.end) continue;
      if (end_of_operand(term.first) == term.end) {
        replace(
            term,
            std::string(rules_.negation) + (rules_.negation.size() > 1 ? " " : "") + text_of(term),
            2);
      }
      if (term.first > condition.first) replace({term.first - 1, term.end}, "", 3);
      if (term.first == condition.first && place < condition.end)
        replace({term.first, place + 1}, "", 3);
    }
  }

  const SourceCode& code_;
  const Outline& outline_;
  const EditRules& rules_ = code_.language().edit_rules;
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
