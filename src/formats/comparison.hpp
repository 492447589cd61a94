// How a folder's outputs are compared with its answers when it has no checker: by the rule that it
// states, or else by an assumed one.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// `rule` has words such as "1e-6", "tokens", "any-case", "first-line" or "none". It takes the
/// place of any checker. Throws Error for any other word.
void state_comparison(Layout& layout, const std::vector<std::string>& rule);

/// Reads `compare` from problem.yaml. Call it once the tests and the checker are known.
void read_comparison(const Contents& contents, Layout& layout);

/// For when the answers are a program's or the samples', which show one right output and no rule.
void assume_comparison_unless_stated(Layout& layout);

/// For a test with these arguments. An assumed rule counts as exact here, as it does in an export.
TokenRules stated_rules(const Layout& layout, const Arguments& arguments);

/// The same, or the more forgiving rules that stand in for an assumed one.
TokenRules rules_in_force(const Layout& layout, const Arguments& arguments);

/// As C++ would have it between braces.
std::string as_initialiser(const TokenRules& rules);

/// What the user must know of this output's verdict under an assumed rule. Nothing if it is the
/// answer itself.
std::optional<Text> note_on_assumed_comparison(std::string_view output, std::string_view answer);

}  // namespace plegma
