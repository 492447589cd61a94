// A problem's statement: its own prose, with the limits, subtasks and samples from the code.
// docs/adding-a-problem.md describes the source, statement.en.md or statement.el.md.
#pragma once

#include <string_view>

#include "documents/document.hpp"
#include "problem/problem.hpp"

namespace plegma {

/// Where a statement is to be read. A judge's site shows the time and memory limits itself, and
/// problemtools adds the samples too. Only a page has a figure. DOMjudge shows a page too, but has
/// no subtasks.
enum class Medium { terminal, page, domjudge, dmoj, problemtools };

bool has_greek_statement(const Problem& problem);

/// In English if there is no Greek one.
Nodes statement_of(const Problem& problem, std::string_view style, Language language,
                   Medium medium);

}  // namespace plegma
