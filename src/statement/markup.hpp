// The ways of writing a document out.
#pragma once

#include <string>

#include "render/terminal.hpp"
#include "statement/document.hpp"

namespace plegma {

/// Wrapped to the terminal, but never wider than is easy to read.
std::string as_plain_text(const Nodes& blocks, const TerminalStyle& style);

/// Markdown with ~formulas~, as DMOJ's site takes it.
std::string as_dmoj_markdown(const Nodes& blocks);

/// For problemtools.
std::string as_latex(const Nodes& blocks);

/// It needs web/handout.css, and its figures board.css and figure.css.
std::string as_html(const Nodes& blocks);

/// One page with an article for each document. In print, each starts a new sheet of A4.
std::string as_handout(const std::vector<Nodes>& documents, const Text& title, Language language);

/// Whether a file that starts with these bytes was written by `as_handout`.
bool is_handout(std::string_view start);

/// What stands for a picture that is not shown: its description, and the name of its file.
std::string words_for_picture(const Node& picture);

/// Whether a link leads to the web. No other link is kept, as it could run code or lead nowhere.
inline bool is_web_link(const Node& link) {
  return link.text.starts_with("https://") || link.text.starts_with("http://");
}

}  // namespace plegma
