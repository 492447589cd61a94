#include <algorithm>

#include "statement/formula.hpp"
#include "statement/markup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"
#include "util/wrapping.hpp"

namespace plegma {
namespace {

constexpr std::string_view kUnbreakable = "\u00A0";

std::string plain_part(const Node& part) {
  const auto kept_together = [](const std::string& text) {
    return count_characters(text) > 40 ? text : replaced(text, " ", kUnbreakable);
  };
  switch (part.kind) {
    case Node::Kind::words:
      return part.text;
    case Node::Kind::code:
      return kept_together("`" + part.text + "`");
    case Node::Kind::formula:
      return kept_together(formula_as_text(parse_formula(part.text)));
    case Node::Kind::shown_formula:
      return "\n\u00A0\u00A0\u00A0\u00A0" +
             std::string(trimmed(formula_as_text(parse_formula(part.text)))) + "\n";
    case Node::Kind::line_break:
      return "\n";
    case Node::Kind::picture:
      return words_for_picture(part);
    default:
      const std::string words = joined(part.children, plain_part);
      const bool shows_address = is_web_link(part) && words != part.text;
      return shows_address ? words + " (" + part.text + ")" : words;
  }
}

std::string plain_lines(const Node& block, std::size_t width) {
  const std::string text = joined(block.children, plain_part);
  std::string lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!trimmed(line).empty()) lines += wrapped(trimmed(line), width);
  }
  return replaced(lines, kUnbreakable, " ");
}

std::string plain_heading(const Node& heading, std::size_t width) {
  const std::string lines = plain_lines(heading, width);
  std::size_t longest = 0;
  for (const std::string_view line : split(lines, '\n'))
    longest = std::max(longest, count_characters(line));
  return lines + std::string(longest, heading.number == 0 ? '=' : '-') + "\n";
}

std::string plain_table(const Node& table) {
  std::vector<std::size_t> widths(table.children.front().children.size());
  const auto text_of = [](const Node& cell) {
    return replaced(replaced(joined(cell.children, plain_part), kUnbreakable, " "), "\n", " ");
  };
  for (const Node& row : table.children) {
    for (std::size_t column = 0; column < widths.size(); ++column)
      widths[column] = std::max(widths[column], count_characters(text_of(row.children[column])));
  }
  constexpr std::size_t kWidest = 120;  // a longer cell pushes only its own row along
  for (std::size_t& width : widths) width = std::min(width, kWidest);
  std::string text;
  for (const Node& row : table.children) {
    std::string line;
    for (std::size_t column = 0; column < widths.size(); ++column)
      line += "  " + padded(text_of(row.children[column]), widths[column]);
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    if (&row != &table.children.front()) continue;
    for (const std::size_t width : widths) text += "  " + std::string(width, '-');
    text += "\n";
  }
  return text;
}

std::string plain_blocks(const Nodes& blocks, std::size_t width, const char* separator = "\n");

/// What is left beside a margin, but always room for a few words.
std::size_t narrowed(std::size_t width, std::size_t margin) {
  return std::max(width, margin + 20) - margin;
}

std::string plain_block(const Node& block, std::size_t width) {
  switch (block.kind) {
    case Node::Kind::heading:
      return plain_heading(block, width);
    case Node::Kind::bullets:
    case Node::Kind::numbered: {
      std::string text;
      for (std::size_t index = 0; index < block.children.size(); ++index) {
        const std::string lead = "  " + marker_of(block, index) + " ";
        text += indented(
            plain_blocks(block.children[index].children, narrowed(width, lead.size()), ""), lead);
      }
      return text;
    }
    case Node::Kind::quote:
      return indented(plain_blocks(block.children, narrowed(width, 4)), "    ");
    case Node::Kind::listing:
      return indented(block.text, "    ");
    case Node::Kind::rule:
      return std::string(width, '-') + "\n";
    case Node::Kind::table:
      return plain_table(block);
    case Node::Kind::group:
      return plain_blocks(block.children, width);
    default:
      return plain_lines(block, width);
  }
}

std::string plain_blocks(const Nodes& blocks, std::size_t width, const char* separator) {
  return joined(
      blocks, [width](const Node& block) { return plain_block(block, width); }, separator);
}

}  // namespace

std::string words_for_picture(const Node& picture) {
  const std::string words = joined(picture.children, plain_part);
  const bool has_file = !picture.text.starts_with("data:") && !is_web_link(picture);
  const std::string file = has_file ? abridged(picture.text, 100) : "";
  return "[" + words + (words.empty() || file.empty() ? "" : ": ") + file + "]";
}

std::string as_plain_text(const Nodes& blocks, const TerminalStyle& style) {
  return plain_blocks(blocks, std::min<std::size_t>(style.width, 80));
}

}  // namespace plegma
