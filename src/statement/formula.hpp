// The TeX that statements use: letters, numbers, signs, indices, powers, fractions and roots.
//
// The libraries for TeX run in the browser, and a terminal needs formulas too. A formula with a
// command that is not known here is shown as it was typed, since half of it set could mislead.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace plegma {

struct Term {
  enum class Kind { letter, number, sign, name, words, space, row, scripts, fraction, root };

  Kind kind;
  std::string text{};
  /// A row's terms; a base, its index and its power, which may be empty rows; a numerator and a
  /// denominator; or what is under a root.
  std::vector<Term> parts{};
};

/// A row. It never fails, whatever the text.
Term parse_formula(std::string_view tex);

/// Each with its backslash.
std::set<std::string> unknown_commands_in(std::string_view tex);

/// The command for a letter or a sign that is not ASCII, such as "le"; empty if there is none.
std::string_view command_for(std::string_view symbol);

/// "2 · 10⁶"
std::string formula_as_text(const Term& term);
/// What stands inside <math>.
std::string formula_as_mathml(const Term& term);
/// With no command but those that `parse_formula` knows.
std::string formula_as_tex(const Term& term);

/// Text that TeX prints as it is.
std::string tex_escaped(std::string_view text);

}  // namespace plegma
