// A problem's statement: its own prose, with the limits, subtasks and samples from the code.
// docs/own-problems.md describes the source, statement.en.md or statement.el.md.
#pragma once

#include <string_view>

#include "model/problem.hpp"
#include "statement/document.hpp"

namespace plegma {

/// Where a statement is to be read. A judge's site shows the time and memory limits itself, and
/// problemtools adds the samples too. Only a page has a figure. DOMjudge shows a page too, but has
/// no subtasks.
enum class Medium { terminal, page, domjudge, dmoj, problemtools };

/// Greek first. English, if there is no statement at all.
std::vector<Language> statement_languages(const Problem& problem);

/// In the other language if need be. With no prose, if the problem has none.
Nodes statement_of(const Problem& problem, std::string_view style, Language language,
                   Medium medium);

/// With its formulas as a terminal shows them.
Text condition_as_text(const Subtask& subtask);

}  // namespace plegma
