#include "syntax/operands.hpp"

#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma {

bool Operands::is_at(std::size_t token, std::string_view list) const {
  return is_listed(at(token), list);
}

bool Operands::is_on_line_of(std::size_t other, std::size_t token) const {
  return other < code_.tokens().size() && token_at(other).line == token_at(token).line;
}

std::optional<std::uint64_t> Operands::number_at(std::size_t token) const {
  const std::optional<std::uint64_t> number = parse_digits(at(token));
  return number < 2'000'000'000U ? number : std::nullopt;
}

const Variable* Operands::variable_at(std::size_t token) const {
  if (!code_.is_word(token) || at(token + 1) == "(" || is_at(token - 1, ". -> ::")) return nullptr;
  return outline_.find(at(token), token);
}

bool Operands::ends_operand(std::size_t token) const {
  return token < code_.tokens().size() &&
         (is_at(token, ") ]") || token_at(token).kind != Token::Kind::symbol) &&
         !is_at(token,
                "return case else in and or not if elif while then do to downto of div mod shl shr "
                "xor until");
}

bool Operands::is_binary(std::size_t token) const {
  return ends_operand(token - 1) && !ends_operand(token);
}

std::size_t Operands::start_of_operand(std::size_t last) const {
  for (std::size_t token = last;;) {
    if (is_at(token, ") ]") && code_.partner(token) < token) {
      token = code_.partner(token);
      if (!ends_operand(token - 1) || !is_on_line_of(token - 1, token)) return token;
      --token;
    } else if (is_at(token - 1, ". -> ::") && token >= 2) {
      token -= 2;
    } else {
      return token;
    }
  }
}

std::size_t Operands::end_of_operand(std::size_t first) const {
  const std::size_t count = code_.tokens().size();
  std::size_t token = is_at(first, "( [") ? first : first + 1;
  while (token < count && is_at(token, "( [ . -> ::"))
    token = is_at(token, "( [") ? std::min(code_.partner(token), count) + 1 : token + 2;
  return std::min(token, count);
}

std::string_view Operands::call_around(std::size_t token) const {
  for (std::size_t open = token - 1; is_on_line_of(open, token); --open) {
    if (at(open) == "[") return "[";
    if (at(open) == "(") return at(open - 1);
    if (is_at(open, ") ]")) open = std::min(open, code_.partner(open));
  }
  return {};
}

std::optional<Variable::Type> Operands::type_of(Span operand) const {
  if (is_at(operand.first, "len strlen length") || at(operand.end - 1) == "length" ||
      number_at(operand.first) ||
      (operand.end - operand.first > 2 && is_at(operand.end - 3, "size length")))
    return Variable::Type::integer;
  const Variable* const variable = variable_at(operand.first);
  if (variable == nullptr) return std::nullopt;
  int indices = 0;
  for (std::size_t token = operand.first + 1; token < operand.end;
       token = code_.partner(token) + 1) {
    if (at(token) != "[" || code_.partner(token) >= operand.end) return std::nullopt;
    for (std::size_t inner = token; inner < code_.partner(token); ++inner)
      indices += inner == token || at(inner) == "," ? 1 : 0;
  }
  if (indices < variable->dimensions) return Variable::Type::other;
  return variable->type == Variable::Type::other && indices > variable->dimensions
             ? std::nullopt
             : std::optional(variable->type);
}

bool Operands::is_stream(std::size_t token) const {
  for (; token > 0 && !is_at(token - 1, "; { } ( [ ="); token = start_of_operand(token - 1)) {
    const Variable* const variable = variable_at(token - 1);
    if (is_at(token - 1, "cin cout cerr") ||
        (variable != nullptr && contains_any(variable->type_name, {"stream"})))
      return true;
  }
  return false;
}

bool is_changed_at(const SourceCode& code, std::size_t token) {
  std::size_t next = token + 1;
  while (code.at(next) == "[" && code.partner(next) != SourceCode::kNowhere)
    next = code.partner(next) + 1;
  return code.at(next) == code.syntax().edit_rules.assignment ||
         is_listed(code.at(next), "+= -= *= /= //= %= |= &= ^= <<= >>= ++ --") ||
         is_listed(code.at(token - 1), "++ --") || is_listed(code.at(token - 2), "inc dec") ||
         (code.at(next) == "." &&
          is_listed(code.at(next + 1),
                    "push_back emplace_back push_front push emplace insert add append put"));
}

}  // namespace plegma
