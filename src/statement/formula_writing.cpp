#include <array>

#include "render/html.hpp"
#include "statement/formula.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

bool is_absent(const Term& term) {
  return term.kind == Term::Kind::row && term.parts.empty();
}

std::string each_part(const Term& term, std::string (*write)(const Term&)) {
  std::string text;
  for (const Term& part : term.parts) text += write(part);
  return text;
}

bool is_several(const Term& term) {
  if (term.kind == Term::Kind::row && term.parts.size() == 1) return is_several(term.parts[0]);
  return term.kind == Term::Kind::row || term.kind == Term::Kind::fraction;
}

/// The term's text in brackets, unless it is one term.
std::string as_operand(const Term& term, const std::string& text) {
  return is_several(term) ? "(" + text + ")" : text;
}

std::string as_operand(const Term& term) {
  return as_operand(term, formula_as_text(term));
}

std::string as_power(const Term& power) {
  constexpr std::array kRaised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  const std::string text = formula_as_text(power);  // once, or each level would double the work
  std::string raised;
  for (const char digit : text) {
    if (!is_digit(digit)) return "^" + as_operand(power, text);
    raised += kRaised[digit - '0'];
  }
  return raised;
}

std::string sign_as_mathml(const std::string& sign) {
  if (sign == "-") return "<mo>−</mo>";
  if (sign == "·") return "<mo>⋅</mo>";
  // Brackets keep their size, and these signs get no space around them, as in TeX.
  const bool is_tight =
      contains_any(sign, {"(", ")", "[", "]", "{", "}", "|", "/", "⌊", "⌋", "⌈", "⌉"});
  return inline_element("mo", escaped(sign),
                        is_tight ? R"( stretchy="false" lspace="0" rspace="0")" : "");
}

/// A minus after another sign, as in (1, -1), belongs to what follows it.
std::string row_as_mathml(const Term& row) {
  std::string mathml;
  bool is_after_sign = false;
  for (const Term& part : row.parts) {
    if (part.kind == Term::Kind::space) continue;
    const bool is_sign = part.kind == Term::Kind::sign;
    mathml += is_sign && is_after_sign && part.text == "-" ? R"(<mo form="prefix">−</mo>)"
                                                           : formula_as_mathml(part);
    is_after_sign = is_sign && !contains_any(part.text, {")", "]", "}", "|", "⌋", "⌉", "!"});
  }
  return mathml;
}

std::string scripts_as_mathml(const Term& term) {
  const Term& index = term.parts[1];
  const Term& power = term.parts[2];
  std::string inside = formula_as_mathml(term.parts[0]);
  if (!is_absent(index)) inside += formula_as_mathml(index);
  if (is_absent(power)) return is_absent(index) ? inside : inline_element("msub", inside);
  return inline_element(is_absent(index) ? "msup" : "msubsup", inside + formula_as_mathml(power));
}

std::string in_braces(const Term& term) {
  return "{" + formula_as_tex(term) + "}";
}

}  // namespace

std::string formula_as_text(const Term& term) {
  switch (term.kind) {
    case Term::Kind::space:
      return " ";
    case Term::Kind::row:
      return each_part(term, formula_as_text);
    case Term::Kind::scripts:
      return formula_as_text(term.parts[0]) +
             (is_absent(term.parts[1]) ? "" : "_" + as_operand(term.parts[1])) +
             as_power(term.parts[2]);
    case Term::Kind::fraction:
      return as_operand(term.parts[0]) + "/" + as_operand(term.parts[1]);
    case Term::Kind::root:
      return "√" + as_operand(term.parts[0]);
    default:
      return term.text;
  }
}

std::string formula_as_mathml(const Term& term) {
  switch (term.kind) {
    case Term::Kind::letter:
      return inline_element("mi", term.text);
    case Term::Kind::number:
      return inline_element("mn", term.text);
    case Term::Kind::sign:
      return sign_as_mathml(term.text);
    case Term::Kind::name:
      return inline_element("mo", term.text, R"( lspace="0.17em" rspace="0.17em")");
    case Term::Kind::words:
      return inline_element("mtext", escaped(replaced(term.text, " ", "\u00A0")));
    case Term::Kind::space:
      return {};
    case Term::Kind::scripts:
      return scripts_as_mathml(term);
    case Term::Kind::fraction:
      return inline_element("mfrac", each_part(term, formula_as_mathml));
    default:
      return inline_element(term.kind == Term::Kind::root ? "msqrt" : "mrow", row_as_mathml(term));
  }
}

std::string formula_as_tex(const Term& term) {
  switch (term.kind) {
    case Term::Kind::letter:
    case Term::Kind::sign:
      if (const std::string_view command = command_for(term.text); !command.empty())
        return "\\" + std::string(command) + " ";
      if (term.text.size() == 1 && term.text.find_first_of("#$%&_{}\\^~") == std::string::npos)
        return term.text;
      [[fallthrough]];
    case Term::Kind::words:
      return "\\text{" + tex_escaped(term.text) + "}";
    case Term::Kind::number:
      return replaced(replaced(term.text, ",", "{,}"), "\u202F", "\\,");
    case Term::Kind::name:
      return "\\" + (term.text == "mod" ? "bmod" : term.text) + " ";
    case Term::Kind::space:
      return " ";
    case Term::Kind::scripts:
      return in_braces(term.parts[0]) +
             (is_absent(term.parts[1]) ? "" : "_" + in_braces(term.parts[1])) +
             (is_absent(term.parts[2]) ? "" : "^" + in_braces(term.parts[2]));
    case Term::Kind::row:
      return each_part(term, formula_as_tex);
    default:
      return (term.kind == Term::Kind::root ? "\\sqrt" : "\\frac") + each_part(term, in_braces);
  }
}

std::string tex_escaped(std::string_view text) {
  struct Special {
    std::string_view character;
    std::string_view tex;
  };
  constexpr std::array<Special, 5> kSpelledOut{{{"\\", "\\textbackslash{}"},
                                                {"^", "\\textasciicircum{}"},
                                                {"~", "\\textasciitilde{}"},
                                                {"<", "\\ensuremath{<}"},
                                                {">", "\\ensuremath{>}"}}};
  std::string tex;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, length] = character_at(text, at);
    const std::string_view character = text.substr(at, length);
    at += length;
    if (const Special* special = find_by(kSpelledOut, &Special::character, character)) {
      tex += special->tex;
    } else if (const std::string_view command = command_for(character);
               !command.empty() && !is_greek_letter(code) &&
               character != "·") {  // also the Greek semicolon
      tex.append("\\ensuremath{\\").append(command).append("}");
    } else {
      tex.append(character.find_first_of("#$%&_{}") == 0 ? "\\" : "").append(character);
    }
  }
  return tex;
}

}  // namespace plegma
