// The whole way to full marks, from a problem's editorial.en.md or editorial.el.md, with the code
// of its jury solutions put in. docs/own-problems.md describes those files.
#pragma once

#include "model/problem.hpp"
#include "statement/document.hpp"

namespace plegma {

Text editorial_title(const Problem& problem);

/// In English if there is no Greek one. A page, which is read away from the statement, starts with
/// the first sample.
Nodes editorial_of(const Problem& problem, Language language, bool is_for_page);

}  // namespace plegma
