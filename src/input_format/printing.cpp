#include "input_format/printing.hpp"

#include "input_format/tokens.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma::input_format {
namespace {

/// Comparisons that share their ends: "1", " <= ", "L", " <= ", "R".
struct Chain {
  std::vector<std::string> parts;
  bool is_guess;
};

bool is_order(const std::string& sign) {
  return sign.starts_with(" <");
}

/// Joins the comparison to the end of the last chain, if it goes on from there.
void add_link(const Comparison& link, std::vector<Chain>& chains) {
  const std::string sign = sign_of(link.relation);
  if (!chains.empty() && !link.left.is_constant()) {
    Chain& last = chains.back();
    if (last.is_guess == link.is_guess && last.parts.back() == link.left.text && is_order(sign) &&
        is_order(last.parts[1])) {
      last.parts.insert(last.parts.end(), {sign, link.right.text});
      return;
    }
  }
  chains.push_back({{link.left.text, sign, link.right.text}, link.is_guess});
}

/// "1 <= U <= N" and "1 <= V <= N" become one.
void merge_neighbours(std::vector<Chain>& chains) {
  for (std::size_t at = 1; at < chains.size();) {
    Chain& before = chains[at - 1];
    std::vector<std::string> parts = chains[at].parts;
    // The parser joins names across a comma only after a constant.
    const bool has_constant =
        is_digit(parts.front().front()) &&
        !any_in(parts.front(), [](char byte) { return is_latin_letter(byte); });
    const bool are_bounds = has_constant && parts.size() == 5 && before.parts.size() == 5;
    const std::string name = are_bounds ? std::exchange(parts[2], before.parts[2]) : "";
    if (!are_bounds || parts != before.parts || before.is_guess != chains[at].is_guess) {
      ++at;
      continue;
    }
    if (name != before.parts[2]) before.parts[2] += ", " + name;
    chains.erase(chains.begin() + static_cast<std::ptrdiff_t>(at));
  }
}

}  // namespace

std::vector<ConstraintLine> constraint_lines(const Format& format) {
  std::vector<Chain> chains;
  for (VariableId id = 0; id < std::ssize(format.variables); ++id) {
    std::vector<Comparison> own = format.variables[id].comparisons;
    std::erase_if(own, std::mem_fn(&Comparison::is_implied));
    std::stable_partition(own.begin(), own.end(), [&](const Comparison& each) {
      return each.left.is(id) || each.right.is(id);
    });
    std::stable_partition(own.begin(), own.end(), [&](const Comparison& each) {
      return each.right.is(id) && each.relation <= Relation::at_most;
    });
    for (const Comparison& each : own) add_link(each, chains);
    for (const Total& total : format.variables[id].totals) add_link(total.comparison, chains);
  }
  merge_neighbours(chains);
  std::vector<ConstraintLine> lines;
  const auto add = [&](const ConstraintLine& line) {
    if (!line.text.empty() && find_by(lines, &ConstraintLine::text, line.text) == nullptr)
      lines.push_back(line);
  };
  for (const Chain& chain : chains) {
    std::string text;
    for (const std::string& part : chain.parts) text += part;
    add({text, chain.is_guess, true});
  }
  for (const Variable& each : format.variables)
    add({each.declaration, each.is_declaration_guessed, false});
  for (const Loop& loop : format.loops) {
    for (const Trait& trait : loop.traits) add({trait.text, trait.is_guess, false});
  }
  return lines;
}

std::string as_yaml(const Format& format, const std::string& mark) {
  std::string yaml = "input: |\n";
  for (const std::string_view line : split(format.input_text, '\n'))
    yaml.append("  ").append(line).append("\n");
  const std::vector<ConstraintLine> lines = constraint_lines(format);
  if (!lines.empty()) yaml += "constraints:\n";
  for (const ConstraintLine& line : lines)
    yaml += "  - " + line.text + (line.is_guess ? mark : "") + "\n";
  return yaml;
}

std::string as_formula(const std::string& comparison) {
  std::string tex;
  bool is_exponent = false;
  for (const TokenLine& line : token_lines({comparison})) {
    for (const Token& token : line.tokens) {
      std::string text = token.kind == Token::Kind::name ? token.text : printable(token.text);
      if (!token.subscript.empty()) text += "_{" + token.subscript + "}";
      if (token.kind == Token::Kind::name && token.text.size() > 2)
        text.insert(0, "\\text{") += '}';
      for (const auto& [sign, command] :
           {std::pair("<=", " \\le "), std::pair(">=", " \\ge "), std::pair("!=", " \\ne "),
            std::pair("*", " \\cdot "), std::pair("%", " \\bmod ")})
        text = token.is(sign) ? command : text;
      tex += std::exchange(is_exponent, token.is("^")) && !token.is("(") ? "{" + text + "}" : text;
    }
  }
  return "$" + tex + "$";
}

}  // namespace plegma::input_format
