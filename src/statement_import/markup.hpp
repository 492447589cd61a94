// Brings the Markdown of other sites into the form that Plegma reads.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plegma::statement_import {

/// `$$N$$`, `~N~` and `\(N\)` become `$N$`. Tags go, and a picture that is not on the web leaves
/// only its description, as its file was not saved with the page.
std::string in_own_markup(std::string text);

/// Each row of an HTML table becomes a line with bars between its cells. Of nested tables, the
/// innermost are kept.
std::string with_markdown_tables(std::string text);

/// Of a row of a table. None if the line is no such row.
std::vector<std::string> cells_of(std::string_view line);

/// The text that a browser shows for a cell, with a line for each `<br>`.
std::string text_of_cell(const std::string& cell);

}  // namespace plegma::statement_import
