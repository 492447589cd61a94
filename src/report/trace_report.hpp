// A trace as a table for the terminal, and as JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "render/terminal.hpp"
#include "syntax/outline.hpp"
#include "tracing/trace.hpp"

namespace plegma {

/// trace_table.cpp: at most about a screen, with long loops folded. `source` is the program's text.
std::string trace_table(const Trace& trace, std::string_view source, const TerminalStyle& style);

/// trace_table.cpp: what a reader must know of it, such as that steps are missing.
std::vector<Text> remarks_on(const Trace& trace);

/// trace_json.cpp: the keys that docs/tracing.md lists.
nlohmann::ordered_json trace_json(const Trace& trace, const OutlinedCode& source);

/// trace_json.cpp: the JSON that web/trace.js steps through. It has no words of either language.
std::string trace_for_page(const Trace& trace, const OutlinedCode& source);

}  // namespace plegma
