#include "render/markup.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "text/wrapping.hpp"

namespace plegma {
namespace {

using Kind = Paragraph::Kind;

std::string indented(std::string_view text) {
  std::string result;
  for (const std::string_view line : split(text, '\n'))
    result.append("    ").append(line).append("\n");
  return result;
}

std::string as_plain(const Paragraph& paragraph) {
  constexpr std::size_t kWidth = 80;
  const std::string text = replaced(paragraph.text, "$", "");
  const std::string rule(count_characters(text), paragraph.kind == Kind::title ? '=' : '-');
  switch (paragraph.kind) {
    case Kind::title:
    case Kind::heading:
      return text + "\n" + rule + "\n";
    case Kind::code:
      return indented(paragraph.text);
    default:
      return wrapped(text, kWidth, paragraph.kind == Kind::item ? "  - " : "");
  }
}

std::string as_dmoj(const Paragraph& paragraph) {
  const std::string text = replaced(paragraph.text, "$", "~") + "\n";
  switch (paragraph.kind) {
    case Kind::title:
      return "# " + text;
    case Kind::heading:
      return "## " + text;
    case Kind::code:
      return indented(paragraph.text);
    default:
      return (paragraph.kind == Kind::item ? "- " : "") + text;
  }
}

std::string latex_inline(std::string text) {
  for (const std::string_view special : {"#", "%", "&", "_"})
    text = replaced(text, special, "\\" + std::string(special));
  text = replaced(text, "≤", "\\ensuremath{\\le}");
  text = replaced(text, "×", "\\ensuremath{\\times}");
  text = replaced(text, "<", "\\ensuremath{<}");
  for (bool opens = true; text.find('`') != std::string::npos; opens = !opens) {
    text.replace(text.find('`'), 1, opens ? "\\texttt{" : "}");
  }
  return text;
}

std::string as_latex(const Paragraph& paragraph) {
  const std::string text = latex_inline(paragraph.text);
  switch (paragraph.kind) {
    case Kind::title:
      return "% The sans-serif font has no Greek letters, and would drop them from the headings.\n"
             "\\renewcommand{\\sfdefault}{\\rmdefault}\n\\problemname{" +
             text + "}\n";
    case Kind::heading:
      return "\\section*{" + text + "}\n";
    case Kind::code:
      return "\\begin{verbatim}\n" + indented(paragraph.text) + "\\end{verbatim}\n";
    default:
      return (paragraph.kind == Kind::item ? "\\item " : "") + text + "\n";
  }
}

}  // namespace

std::string render(const Document& document, Markup markup) {
  const auto is_item = [&](std::size_t index) {
    return index < document.size() && document[index].kind == Kind::item;
  };
  std::string text;
  for (std::size_t index = 0; index < document.size(); ++index) {
    const bool continues_list = is_item(index) && is_item(index - 1);
    if (index > 0 && !continues_list) text += "\n";
    if (markup == Markup::latex) {
      if (is_item(index) && !continues_list) text += "\\begin{itemize}\n";
      text += as_latex(document[index]);
      if (is_item(index) && !is_item(index + 1)) text += "\\end{itemize}\n";
    } else {
      text += markup == Markup::plain ? as_plain(document[index]) : as_dmoj(document[index]);
    }
  }
  return text;
}

}  // namespace plegma
