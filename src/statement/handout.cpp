#include <algorithm>

#include "render/html.hpp"
#include "statement/formula.hpp"
#include "statement/markup.hpp"
#include "statement/pictures.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::string_view kHandoutKind = "handout";

std::string html_of(const Node& node);

/// Whole lines of comment stand out, in code and nowhere else.
std::string listing_html(const Node& listing) {
  std::string lines;
  for (const std::string_view line : split(listing.text, '\n')) {
    const std::string text = escaped(std::string(line));
    lines += (trimmed(line).starts_with("// ") ? inline_element("i", text) : text) + "\n";
  }
  return element("pre", inline_element("code", lines), R"( tabindex="0")");
}

std::string table_html(const Node& table) {
  std::string rows;
  for (const Node& row : table.children) {
    const char* const tag = &row == &table.children.front() ? "th" : "td";
    rows += element("tr", joined(row.children, [tag](const Node& cell) {
                      return inline_element(tag, joined(cell.children, html_of));
                    }));
  }
  return element("div", element("table", rows), R"( class="table")");
}

std::string html_of(const Node& node) {
  using Kind = Node::Kind;
  if (node.kind == Kind::table) return table_html(node);
  const std::string inside = joined(node.children, html_of);
  switch (node.kind) {
    case Kind::heading:
      return element("h" + std::to_string(std::min(node.number + 1, 6)), inside);
    case Kind::paragraph:
      return element("p", inside);
    case Kind::bullets:
      return element("ul", inside);
    case Kind::numbered:
      return element("ol", inside, " start=\"" + std::to_string(node.number) + "\"");
    case Kind::item:
      return element("li", inside);
    case Kind::quote:
      return element("blockquote", inside);
    case Kind::listing:
      return listing_html(node);
    case Kind::rule:
      return "<hr>\n";
    case Kind::group:
      return element("div", inside, " class=\"" + node.text + "\"");
    case Kind::figure:
      return node.text;
    case Kind::code:
      return inline_element("code", escaped(node.text));
    case Kind::formula:
    case Kind::shown_formula:
      return inline_element("math", formula_as_mathml(parse_formula(node.text)),
                            node.kind == Kind::formula ? "" : R"( display="block")");
    case Kind::emphasis:
      return inline_element("em", inside);
    case Kind::strong:
      return inline_element("strong", inside);
    case Kind::link:
      return is_web_link(node) ? inline_element("a", inside, " href=\"" + escaped(node.text) + "\"")
                               : inside;
    case Kind::picture:
      if (!node.picture) return escaped(words_for_picture(node));
      return "<img src=\"" + data_url_of(*node.picture) + "\" alt=\"" +
             escaped(words_for_picture(node)) + "\">";
    case Kind::line_break:
      return "<br>";
    default:
      return escaped(node.text);
  }
}

}  // namespace

std::string as_html(const Nodes& blocks) {
  return joined(blocks, html_of);
}

std::string as_handout(const std::vector<Nodes>& documents, const Text& title, Language language) {
  std::string articles;
  for (const Nodes& document : documents) articles += element("article", as_html(document));
  // The script gives a copy of this to each text that is meant to be copied.
  const std::string button = inline_element("button", say({"Copy", "Αντιγραφή"}).in(language),
                                            R"( type="button" aria-live="polite" data-done=")" +
                                                say({"Copied", "Έγινε"}).in(language) + "\"");
  return whole_page({.kind = kHandoutKind,
                     .title = title.in(language),
                     .styles = {"board.css", "figure.css", "handout.css"},
                     .scripts = {"copying.js", "handout.js"}},
                    element("main", articles) + element("template", button), language);
}

bool is_handout(std::string_view start) {
  return is_page_of_kind(kHandoutKind, start);
}

}  // namespace plegma
