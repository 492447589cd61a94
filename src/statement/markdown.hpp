// Reads CommonMark with tables, $formulas$ and $$formulas on a line of their own$$.
#pragma once

#include <string_view>

#include "model/problem.hpp"
#include "statement/document.hpp"

namespace plegma {

/// HTML stays text, but for its pictures, and comments are dropped. Throws Error if the
/// text is nested absurdly deep.
Nodes parse_markdown(std::string_view source);

/// Whether the problem has NAME.el.md or NAME.en.md.
bool has_text(const Problem& problem, std::string_view name, Language language);

/// That file of the problem's, in the other language if need be. `language` becomes the one found.
Nodes read_text(const Problem& problem, std::string_view name, Language& language);

}  // namespace plegma
