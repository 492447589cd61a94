#include "statement/markup.hpp"
#include "statement/pictures.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"
#include "util/wrapping.hpp"

namespace plegma {
namespace {

/// Entities, where the site would take a character for HTML or for the edge of a formula.
std::string dmoj_words(std::string_view words) {
  std::string text;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const char character = words[at];
    const bool is_before_space = at + 1 < words.size() && words[at + 1] == ' ';
    if (character == '~' || character == '$' || character == '|' ||
        ((character == '<' || character == '&') && !is_before_space)) {
      text += "&#" + std::to_string(character) + ";";
      continue;
    }
    if (std::string_view("\\`*_[]#").find(character) != std::string_view::npos) text += '\\';
    text += character;
  }
  return text;
}

/// The site's MathJax knows far more than Plegma, so it gets the formula as typed. Only what would
/// end the formula or could begin a tag is spelled otherwise.
std::string dmoj_formula(std::string_view tex) {
  std::string text;
  for (std::size_t at = 0; at < tex.size(); ++at) {
    const bool may_be_tag =
        tex[at] == '<' && at + 1 < tex.size() &&
        (is_latin_letter(tex[at + 1]) || contains_any("/!?", {tex.substr(at + 1, 1)}));
    if (tex[at] == '~') {
      text += "\\ ";
    } else {
      text.append(1, tex[at]).append(may_be_tag ? " " : "");
    }
  }
  return text;
}

std::string dmoj_part(const Node& part) {
  const std::string inside = joined(part.children, dmoj_part);
  switch (part.kind) {
    case Node::Kind::code:
      return part.text.find('`') == std::string::npos ? "`" + part.text + "`"
                                                      : dmoj_words(part.text);
    case Node::Kind::formula:
    case Node::Kind::shown_formula: {
      const std::string mark = part.kind == Node::Kind::formula ? "~" : "$$";
      return mark + dmoj_formula(part.text) + mark;
    }
    case Node::Kind::emphasis:
      return "*" + inside + "*";
    case Node::Kind::strong:
      return "**" + inside + "**";
    case Node::Kind::link:
      return is_web_link(part) && part.text.find_first_of(" ()<>\"") == std::string::npos
                 ? "[" + inside + "](" + part.text + ")"
                 : inside;
    case Node::Kind::picture:
      return part.picture ? "![" + inside + "](" + part.picture->name + ")"
                          : dmoj_words(words_for_picture(part));
    case Node::Kind::line_break:
      return "  \n";
    case Node::Kind::cell:
      return " " + inside + " |";
    default:
      return dmoj_words(part.text);
  }
}

std::string dmoj_block(const Node& block) {
  std::string text;
  switch (block.kind) {
    case Node::Kind::heading:
      return std::string(std::min(block.number + 1, 6), '#') + " " +
             joined(block.children, dmoj_part) + "\n";
    case Node::Kind::bullets:
    case Node::Kind::numbered:
      for (std::size_t index = 0; index < block.children.size(); ++index) {
        text += indented(as_dmoj_markdown(block.children[index].children),
                         marker_of(block, index) + " ");
      }
      return text;
    case Node::Kind::quote: {
      const std::string inside = as_dmoj_markdown(block.children);
      for (const std::string_view line : split(inside, '\n'))
        text.append("> ").append(line).append("\n");
      return text;
    }
    case Node::Kind::listing:
      return indented(block.text, "    ");
    case Node::Kind::rule:
      return "---\n";
    case Node::Kind::table:
      for (const Node& row : block.children) {
        text += "|" + joined(row.children, dmoj_part) + "\n";
        if (&row == &block.children.front())
          text += "|" + joined(row.children, [](const Node&) { return "---|"; }) + "\n";
      }
      return text;
    case Node::Kind::paragraph:
      return joined(block.children, dmoj_part) + "\n";
    default:
      return as_dmoj_markdown(block.children);
  }
}

}  // namespace

std::string as_dmoj_markdown(const Nodes& blocks) {
  return joined(blocks, dmoj_block, "\n");
}

}  // namespace plegma
