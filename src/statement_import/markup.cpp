#include "statement_import/markup.hpp"

#include "statement/markdown.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma::statement_import {
namespace {

/// Replaces each part from `opening` to `closing` by what `change` gives for its inside. A part for
/// which that gives nothing stays.
template <class Change>
std::string with_each(const std::string& text, std::string_view opening, std::string_view closing,
                      Change change) {
  std::string changed;
  std::size_t done = 0;
  for (std::size_t at = 0, end = 0; (at = text.find(opening, at)) != std::string::npos;) {
    const std::size_t start = at + opening.size();
    if (end < start) end = text.find(closing, start);
    if (end == std::string::npos) break;
    constexpr std::size_t kLongestPart = 5'000;
    const std::optional<std::string> part =
        end - start > kLongestPart
            ? std::nullopt
            : std::optional<std::string>(change(text.substr(start, end - start)));
    if (part) {
      changed.append(text, done, at - done).append(*part);
      done = end + closing.size();
    }
    at = part ? done : start;
  }
  return changed.append(text, done);
}

std::optional<std::string> as_formula(const std::string& tex) {
  return "$" + std::string(trimmed(replaced(tex, "\n", " "))) + "$";
}

std::string picture_left_out(std::string_view description) {
  return "*[" + std::string(description.empty() ? "..." : description) + "]*";
}

/// `line_break` stands for a `<br>`. What is no known tag stays, as `a <b` may be data.
std::string without_tags(const std::string& text, const std::string& line_break) {
  return with_each(text, "<", ">", [&](const std::string& tag) -> std::optional<std::string> {
    if (tag.starts_with("!--")) return "";
    const std::size_t start = tag.starts_with('/') ? 1 : 0;
    const std::string name = lower_case(tag.substr(start, tag.find_first_of(" /\n", 1) - start));
    if (name == "br") return line_break;
    if (name == "img" && !contains_any(tag, {"src=\"http"}))
      return picture_left_out(match(tag, "alt=\"{}\"").value_or(Captures{""}).front());
    const bool has_words = tag.find(' ') + 1 < tag.size() && tag.find(' ') != std::string::npos &&
                           tag.find_first_of("=/") == std::string::npos;
    if (has_words ||
        !is_listed(name, "b i u em strong sup sub center div span p font code pre tt table tr td"))
      return std::nullopt;
    return "";
  });
}

std::string words_in(const Nodes& nodes) {
  return joined(nodes, [](const Node& node) {
    return node.children.empty() ? node.text : words_in(node.children);
  });
}

}  // namespace

std::string in_own_markup(std::string text) {
  text = with_each(text, "{%", "%}",
                   [](const std::string&) { return std::optional<std::string>(""); });
  text = with_each(text, "$$", "$$", as_formula);
  text = with_each(text, "\\(", "\\)", as_formula);
  text = with_each(text, "~", "~", [](const std::string& tex) {
    const bool is_formula = !tex.empty() && tex.find_first_of("\n$") == std::string::npos;
    return is_formula ? as_formula(tex) : std::nullopt;
  });
  text = with_each(text, "![", ")", [](const std::string& inside) -> std::optional<std::string> {
    const std::size_t end = inside.find("](");
    if (end == std::string::npos || inside.compare(end + 2, 4, "http") == 0) return std::nullopt;
    return picture_left_out(inside.substr(0, end));
  });
  text = replaced(replaced(without_tags(text, "\\\\"), "\\\\ \n", "\\\\\n"), "\\\\\n", "  \n");
  return text;
}

std::string with_markdown_tables(std::string text) {
  text = with_each(text, "<tr>", "</tr>", [](std::string row) -> std::optional<std::string> {
    if (contains_any(row, {"<table"})) return std::nullopt;
    row = replaced(replaced(row, "\n", " "), "|", "\\|");
    for (const char* const tag : {"<td>", "<th>"}) row = replaced(row, tag, "| ");
    for (const char* const tag : {"</td>", "</th>"}) row = replaced(row, tag, " ");
    return "\r" + std::string(trimmed(row)) + " |\r";
  });
  // No line stands between two rows.
  text = with_each(text, "\r", "\r", [](const std::string& between) {
    return between.find_first_not_of(" \n") == std::string::npos ? std::optional("\n")
                                                                 : std::nullopt;
  });
  return replaced(text, "\r", "\n");
}

std::vector<std::string> cells_of(std::string_view line) {
  std::vector<std::string> cells;
  line = trimmed(line);
  if (!line.starts_with('|')) return cells;
  cells.emplace_back();
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at] != '|' || line[at - 1] == '\\') {
      cells.back() += line[at];
    } else if (at + 1 < line.size()) {
      cells.emplace_back();
    }
  }
  return cells;
}

std::string text_of_cell(const std::string& cell) {
  std::string text;
  const std::string lines = without_tags(replaced(cell, "$$", ""), "\n");
  for (const std::string_view line : split(lines, '\n')) {
    // The word before it keeps a start such as "1." or "#" from making a list or a heading.
    std::string shown = words_in(parse_markdown("x " + std::string(line))).substr(1);
    // A browser shows a run of spaces as one, though not no-break spaces.
    while (contains_any(shown, {"  "})) shown = replaced(shown, "  ", " ");
    shown = with_plain_spaces(std::string(trimmed(replaced(shown, "−", "-"))));
    text += shown.substr(0, shown.find_last_not_of(' ') + 1) + "\n";
  }
  while (text.ends_with("\n\n")) text.pop_back();
  return text;
}

}  // namespace plegma::statement_import
