// A problem's statement, from one source, as plain text, DMOJ's Markdown, or LaTeX.
//
// The source is statement.en.md or statement.el.md in the problem's folder: a story, then sections
// under "# " for the input and the output, then "# 1", "# 2", ... with notes on the samples.
// It may have $math$, `code`, and blocks indented by four spaces. A paragraph that starts with
// "[name] " belongs to that style alone. Limits, subtasks and samples come from the code.
#pragma once

#include <string>
#include <string_view>

#include "problem/problem.hpp"
#include "render/markup.hpp"

namespace plegma {

bool has_greek_statement(const Problem& problem);

/// In English if there is no Greek one. LaTeX leaves out the samples, which problemtools adds.
std::string statement_of(const Problem& problem, std::string_view style, Language language,
                         Markup markup);

}  // namespace plegma
