// Which variable a name in a description means.
#pragma once

#include "input_format/format.hpp"
#include "input_format/tokens.hpp"

namespace plegma::input_format {

/// The name of every loop's row number, which no token can spell. It is typed as `i`.
constexpr std::string_view kRowName = "#";

/// The name that a token declares: `a_i` is a, and `x_1` is x1.
inline std::string declared_name(const Token& token) {
  const std::string& subscript = token.subscript;
  if (subscript.find_first_not_of("ijk,") == std::string::npos) return token.text;
  return token.text + (is_digit(subscript.front()) ? "" : "_") + subscript;
}

/// The declared name that a token refers to. A statement may write `a_i`, `ai` or `a_u` for A.
inline std::optional<std::string> name_meant(const Format& format, const Token& token) {
  std::vector<std::string> spellings{declared_name(token)};
  const std::string& text = token.text;
  if (token.subscript.size() == 1 && !is_digit(token.subscript.front())) spellings.push_back(text);
  if (token.subscript.empty() && text.size() == 2 && text.back() == 'i')
    spellings.push_back(text.substr(0, 1));
  const auto is_alike = [](char left, char right) {
    return left == right || (is_latin_letter(left) && (left ^ right) == 'a' - 'A');
  };
  for (const bool minds_case : {true, false}) {
    for (const std::string& spelling : spellings) {
      for (const Variable& variable : format.variables) {
        const std::string& name = variable.name;
        if (minds_case
                ? name == spelling
                : std::equal(name.begin(), name.end(), spelling.begin(), spelling.end(), is_alike))
          return name;
      }
    }
    if (spellings.front() == "i") return std::string(kRowName);
  }
  return std::nullopt;
}

/// A point in the input, just after the variable `last`.
struct Viewpoint {
  LoopId loop;
  int alternative;
  VariableId last;
};

inline Viewpoint viewpoint_of(const Format& format, VariableId id) {
  return {format.variables[id].loop, format.variables[id].alternative, id};
}

/// The nearest variable of this name that has a single value at that point, or kNone.
inline VariableId visible_variable(const Format& format, const std::string& name,
                                   const Viewpoint& from) {
  for (VariableId id = from.last; id >= 0; --id) {
    const Variable& variable = format.variables[id];
    if (variable.name != name || !format.is_within(from.loop, variable.loop)) continue;
    // An open loop's length is known only once the loop has ended.
    if (variable.kind == Variable::Kind::count &&
        format.is_within(from.loop, format.variables[id + 1].loop))
      continue;
    if (variable.alternative == kNone || variable.alternative == from.alternative) return id;
  }
  return kNone;
}

/// The only variable of this name, if it is in an earlier loop of the same length as the one at
/// that point. Otherwise kNone.
inline VariableId parallel_variable(const Format& format, const std::string& name,
                                    const Viewpoint& from) {
  const auto has_name = [&](const Variable& variable) { return variable.name == name; };
  const auto& all = format.variables;
  if (std::count_if(all.begin(), all.end(), has_name) != 1) return kNone;
  const auto found = std::find_if(all.begin(), all.end(), has_name);
  const auto id = static_cast<VariableId>(found - all.begin());
  const Loop& own = format.loops[from.loop];
  const Loop& other = format.loops[found->loop];
  const bool is_parallel = id < from.last && found->alternative == kNone &&
                           own.parent == other.parent && own.open_count == kNone &&
                           own.count.text == other.count.text &&
                           variables_in(own.count) == variables_in(other.count);
  return is_parallel ? id : kNone;
}

}  // namespace plegma::input_format
