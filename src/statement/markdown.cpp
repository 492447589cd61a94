#include "statement/markdown.hpp"

#include <cmark-gfm-core-extensions.h>

#include <array>
#include <memory>
#include <mutex>

#include "statement/markdown_limits.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using Kind = Node::Kind;

/// Takes a formula whole, before its * and _ and \ can pass for Markdown. A single $ opens only
/// before a non-space, and closes only after one and before no digit, so "$5 or $6" is no formula.
cmark_node* match_formula(cmark_syntax_extension* /*self*/, cmark_parser* /*parser*/,
                          cmark_node* /*parent*/, unsigned char first, cmark_inline_parser* line) {
  if (first != '$') return nullptr;
  const auto at = [line](int place) {
    return static_cast<char>(cmark_inline_parser_peek_at(line, place));  // 0 just past the end
  };
  const auto is_blank = [&](int place) { return at(place) == ' ' || at(place) == '\n'; };
  const int start = cmark_inline_parser_get_offset(line);
  const int marks = at(start + 1) == '$' ? 2 : 1;
  std::string tex;
  int end = start + marks;
  for (; at(end) != 0 && at(end) != '`' && at(end) != '$'; ++end) {
    if (at(end) == '\\' && (at(end + 1) == '\\' || at(end + 1) == '$')) tex += at(end++);
    tex += at(end);
  }
  if (tex.empty() || at(end) != '$') return nullptr;
  if (marks == 2 ? at(end + 1) != '$'
                 : is_blank(start + 1) || is_blank(end - 1) || is_digit(at(end + 1)))
    return nullptr;

  cmark_inline_parser_set_offset(line, end + marks);
  // A table's cell takes no custom node, so a formula is code that points at its true kind.
  static std::array kinds{Kind::formula, Kind::shown_formula};
  cmark_node* const formula = cmark_node_new(CMARK_NODE_CODE);
  cmark_node_set_literal(formula, tex.c_str());
  cmark_node_set_user_data(formula, &kinds.at(marks - 1));
  return formula;
}

cmark_syntax_extension* make_formula_extension() {
  cmark_syntax_extension* const extension = cmark_syntax_extension_new("formula");
  cmark_syntax_extension_set_match_inline_func(extension, match_formula);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the library lists characters as pointers
  void* const dollar = reinterpret_cast<void*>(std::uintptr_t{'$'});
  cmark_syntax_extension_set_special_inline_chars(
      extension, cmark_llist_append(cmark_get_default_mem_allocator(), nullptr, dollar));
  return extension;
}

using Tree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

Tree parse_tree(std::string_view source) {
  static std::mutex turn;  // the library keeps an extension's characters in a global table
  const std::lock_guard lock(turn);
  static cmark_syntax_extension* const formulas = make_formula_extension();
  cmark_gfm_core_extensions_ensure_registered();
  cmark_parser* const parser = cmark_parser_new(CMARK_OPT_VALIDATE_UTF8);
  cmark_parser_attach_syntax_extension(parser, formulas);
  cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser, source.data(), source.size());
  Tree tree(cmark_parser_finish(parser), cmark_node_free);
  cmark_parser_free(parser);
  return tree;
}

/// With nothing that a terminal would obey.
std::string one_line(const char* text) {
  return printable(replaced(replaced(text, "\n", " "), "\t", " "));
}

Node childless_copy(cmark_node* node) {
  switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HEADING:
      return {Kind::heading, {}, {}, cmark_node_get_heading_level(node)};
    case CMARK_NODE_PARAGRAPH:
      return {Kind::paragraph};
    case CMARK_NODE_LIST:
      if (cmark_node_get_list_type(node) == CMARK_BULLET_LIST) return {Kind::bullets};
      return {Kind::numbered, {}, {}, cmark_node_get_list_start(node)};
    case CMARK_NODE_ITEM:
      return {Kind::item};
    case CMARK_NODE_BLOCK_QUOTE:
      return {Kind::quote};
    case CMARK_NODE_CODE_BLOCK:
    case CMARK_NODE_HTML_BLOCK:
      return {Kind::listing, printable_lines(cmark_node_get_literal(node))};
    case CMARK_NODE_THEMATIC_BREAK:
      return {Kind::rule};
    case CMARK_NODE_TEXT:
    case CMARK_NODE_HTML_INLINE:
      return {Kind::words, one_line(cmark_node_get_literal(node))};
    case CMARK_NODE_SOFTBREAK:
      return {Kind::words, " "};
    case CMARK_NODE_LINEBREAK:
      return {Kind::line_break};
    case CMARK_NODE_CODE: {
      const auto* const formula = static_cast<const Kind*>(cmark_node_get_user_data(node));
      return {formula != nullptr ? *formula : Kind::code, one_line(cmark_node_get_literal(node))};
    }
    case CMARK_NODE_EMPH:
      return {Kind::emphasis};
    case CMARK_NODE_IMAGE:
      return {Kind::picture, cmark_node_get_url(node)};
    case CMARK_NODE_STRONG:
      return {Kind::strong};
    case CMARK_NODE_LINK:
      return {Kind::link, one_line(cmark_node_get_url(node))};
    default:
      const std::string_view type = cmark_node_get_type_string(node);
      if (type == "table") return {Kind::table};
      return {type == "table_cell" ? Kind::cell : Kind::row};
  }
}

bool is_comment(cmark_node* node) {
  const cmark_node_type type = cmark_node_get_type(node);
  if (type != CMARK_NODE_HTML_BLOCK && type != CMARK_NODE_HTML_INLINE) return false;
  const std::string_view html = cmark_node_get_literal(node);
  return html.starts_with("<!--") && (html.ends_with("-->") || html.ends_with("-->\n"));
}

/// The value that follows this name in a tag.
std::string attribute_of(std::string_view tag, const std::string& name) {
  for (const char* pattern : {"=\"{}\"", "='{}'", "={} ", "={}>"}) {
    if (const auto value = match(tag, " " + name + pattern)) return std::string(value->front());
  }
  return {};
}

/// Writers use HTML to centre a picture, or to give it a width. None if it has any words too.
Nodes pictures_in_html(cmark_node* node) {
  const cmark_node_type type = cmark_node_get_type(node);
  if (type != CMARK_NODE_HTML_BLOCK && type != CMARK_NODE_HTML_INLINE) return {};
  const std::string html = replaced(cmark_node_get_literal(node), "\n", " ");
  Nodes pictures;
  for (const std::string_view piece : split(html, '>')) {
    const std::string tag = std::string(trimmed(piece)) + ">";
    if (tag != ">" && !tag.starts_with('<')) return {};
    const std::string source = attribute_of(tag, "src");
    const std::string ending = lower_case(source.substr(source.rfind('.') + 1));
    if (!lower_case(tag).starts_with("<img ")) continue;
    if (!source.starts_with("data:image/") && !is_listed(ending, "png jpg jpeg gif webp svg"))
      return {};
    pictures.push_back(
        {Kind::picture, source, {{Kind::words, printable(attribute_of(tag, "alt"))}}});
  }
  if (pictures.empty() || type == CMARK_NODE_HTML_INLINE) return pictures;
  return {{Kind::paragraph, {}, pictures}};
}

Nodes children_of(cmark_node* parent, int depth) {
  constexpr int kDeepest = 40;  // every writer recurses
  if (depth > kDeepest) {
    throw Error(say({"the Markdown is nested more than {0} deep",
                     "το Markdown έχει εμφώλευση σε περισσότερα από {0} επίπεδα"},
                    kDeepest));
  }
  Nodes nodes;
  for (cmark_node* child = cmark_node_first_child(parent); child != nullptr;
       child = cmark_node_next(child)) {
    if (is_comment(child)) continue;
    if (const Nodes pictures = pictures_in_html(child); !pictures.empty()) {
      append(nodes, pictures);
      continue;
    }
    Node node = childless_copy(child);
    node.children = children_of(child, depth + 1);
    if (node.kind == Kind::words && !nodes.empty() && nodes.back().kind == Kind::words) {
      nodes.back().text += node.text;
    } else {
      nodes.push_back(std::move(node));
    }
  }
  return nodes;
}

std::string path_of_text(std::string_view name, Language language) {
  return std::string(name) + (language == Language::greek ? ".el.md" : ".en.md");
}

}  // namespace

Nodes parse_markdown(std::string_view source) {
  require_markdown_within_limits(source);
  return children_of(parse_tree(source).get(), 0);
}

bool has_text(const Problem& problem, std::string_view name, Language language) {
  return problem.file(path_of_text(name, language)).has_value();
}

Nodes read_text(const Problem& problem, std::string_view name, Language& language) {
  if (!has_text(problem, name, language))
    language = has_text(problem, name, Language::greek) ? Language::greek : Language::english;
  return parse_markdown(file_of(problem, path_of_text(name, language)));
}

}  // namespace plegma
