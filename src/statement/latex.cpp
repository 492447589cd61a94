#include "statement/formula.hpp"
#include "statement/markup.hpp"
#include "statement/pictures.hpp"
#include "util/strings.hpp"
#include "util/wrapping.hpp"

namespace plegma {
namespace {

std::string latex_part(const Node& part) {
  std::string inside = joined(part.children, latex_part);
  switch (part.kind) {
    case Node::Kind::words:
      return tex_escaped(part.text);
    case Node::Kind::code:
      return "\\texttt{" + tex_escaped(part.text) + "}";
    case Node::Kind::formula:
      return "$" + formula_as_tex(parse_formula(part.text)) + " $";
    case Node::Kind::shown_formula:
      return "\\[" + formula_as_tex(parse_formula(part.text)) + "\\]";
    case Node::Kind::emphasis:
      return "\\emph{" + inside + "}";
    case Node::Kind::strong:
      return "\\textbf{" + inside + "}";
    case Node::Kind::picture:
      if (!part.picture) return tex_escaped(words_for_picture(part));
      return R"(\includegraphics[width=0.6\textwidth,height=0.3\textheight,keepaspectratio]{)" +
             part.picture->name + "}";
    case Node::Kind::line_break:
      return "\\newline\n";
    default:
      return inside;
  }
}

std::string environment(const std::string& name, const std::string& inside) {
  return "\\begin{" + name + "}\n" + inside + "\\end{" + name + "}\n";
}

std::string latex_heading(const Node& heading) {
  const std::string words = joined(heading.children, latex_part);
  if (heading.number > 0)
    return (heading.number == 1 ? "\\section*{" : "\\subsection*{") + words + "}\n";
  return "% The sans-serif font has no Greek letters, and would drop them from the headings.\n"
         "\\renewcommand{\\sfdefault}{\\rmdefault}\n\\problemname{" +
         words + "}\n";
}

std::string latex_table(const Node& table) {
  std::string rows;
  for (const Node& row : table.children) {
    rows += joined(
        row.children, [](const Node& cell) { return "{" + latex_part(cell) + "}"; }, " & ");
    rows += &row == &table.children.front() ? " \\\\ \\hline\n" : " \\\\\n";
  }
  return "\\begin{tabular}{" + std::string(table.children.front().children.size(), 'l') + "}\n" +
         rows + "\\end{tabular}\n";
}

std::string latex_block(const Node& block) {
  switch (block.kind) {
    case Node::Kind::heading:
      return latex_heading(block);
    case Node::Kind::bullets:
    case Node::Kind::numbered:
      return environment(block.kind == Node::Kind::bullets ? "itemize" : "enumerate",
                         joined(block.children, latex_block));
    case Node::Kind::item:
      return "\\item{} " + as_latex(block.children);
    case Node::Kind::quote:
      return environment("quote", as_latex(block.children));
    case Node::Kind::listing:
      return environment(
          "verbatim",
          indented(replaced(block.text, "\\end{verbatim}", "\\end {verbatim}"), "    "));
    case Node::Kind::rule:
      return "\\bigskip\n";
    case Node::Kind::table:
      return latex_table(block);
    case Node::Kind::paragraph:
      return joined(block.children, latex_part) + "\n";
    default:
      return as_latex(block.children);
  }
}

}  // namespace

std::string as_latex(const Nodes& blocks) {
  return joined(blocks, latex_block, "\n");
}

}  // namespace plegma
