// Markdown and formulas as other people write them, in each markup.
#include "statement/markdown.hpp"

#include <gmock/gmock.h>

#include "statement/formula.hpp"
#include "statement/markup.hpp"

namespace plegma {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string markdown_as_text(std::string_view source, std::size_t width = 80) {
  return as_plain_text(parse_markdown(source), {Language::english, width, false});
}

std::string markdown_as_html(std::string_view source) {
  const std::string page = as_handout({parse_markdown(source)}, {}, Language::english);
  const std::size_t start = page.find("<article>") + 9;
  return page.substr(start, page.find("</article>") - start);
}

TEST(Markdown, BlocksKeepTheirShapeInATerminal) {
  EXPECT_EQ(
      markdown_as_text(
          "\xEF\xBB\xBFInput\r\n===\r\n\r\n3. one *two*\r\n   three four five six seven\r\n"
          "   - eight\r\n4. nine\r\n\r\n> ten\r\n\r\n```\r\n a  b\r\n```\r\n<!-- hidden -->\r\n",
          30),
      "Input\n-----\n\n  3. one two three four five\n     six seven\n       - eight\n  4. nine\n\n"
      "    ten\n\n     a  b\n");
}

TEST(Markdown, ATableHasFormulasAndMayLackCells) {
  const std::string table = "| Points | Limit |\n|--|--|\n| 20 | $N \\le 10$ |\n| 80 |\n";
  EXPECT_EQ(markdown_as_text(table), "  Points  Limit\n  ------  ------\n  20      N ≤ 10\n  80\n");
  EXPECT_THAT(markdown_as_html(table), HasSubstr("<tr><td>20</td><td><math>"));
  EXPECT_THAT(as_dmoj_markdown(parse_markdown(table)),
              HasSubstr("|---|---|\n| 20 | ~N \\le 10~ |\n"));
  EXPECT_THAT(as_latex(parse_markdown(table)),
              HasSubstr("{ll}\n{Points} & {Limit} \\\\ \\hline\n"));
}

TEST(Markdown, AFormulaIsTakenWholeAndPricesAreNone) {
  EXPECT_EQ(markdown_as_text("$a_i * b_i$ and $\\{c_j * d\\}$"), "a_i * b_i and {c_j * d}\n");
  for (const std::string text :
       {"$5 or $6", "from $ to $", "$1-$2", "`$x$`", "$ and `$`", "$$", "$"})
    EXPECT_EQ(markdown_as_text(text), text + "\n");
  EXPECT_EQ(markdown_as_text("\\$x$"), "$x$\n");
  EXPECT_EQ(markdown_as_text("so\n$$\nx^2\n$$\nthen"), "so\n    x²\nthen\n");
  EXPECT_EQ(markdown_as_text("one two three four $a + b$", 22), "one two three four\na + b\n");
}

TEST(Markdown, NothingInItRunsOrLoads) {
  const std::string source =
      "<script>alert(1)</script>\n\n[a](javascript:alert(1)) ![b](https://example.org/b.png) "
      "<b>c</b> "
      "\\input{d} $\\input{e} <img>$ \x1B[2J [f](https://example.org/?\"g)\n\n    "
      "\\end{verbatim}\n";
  const std::string html = markdown_as_html(source);
  for (const char* part : {"<script", "javascript:", "<img", "<b>", "b.png"})
    EXPECT_THAT(html, Not(HasSubstr(part)));
  EXPECT_THAT(html, HasSubstr("&lt;b&gt;c"));
  EXPECT_THAT(html, HasSubstr("<a href=\"https://example.org/?&quot;g\">f</a>"));
  EXPECT_THAT(markdown_as_text(source), Not(HasSubstr("\x1B")));
  const std::string latex = as_latex(parse_markdown(source));
  EXPECT_THAT(latex, Not(HasSubstr("\\input")));
  EXPECT_THAT(latex, HasSubstr("    \\end {verbatim}\n\\end{verbatim}\n"));
  EXPECT_THAT(as_dmoj_markdown(parse_markdown("<b>a_b</b> ~ 1 < 2")),
              "&#60;b>a\\_b&#60;/b> &#126; 1 < 2\n");
}

TEST(Markdown, AbsurdNestingIsRefusedOrLeftAsText) {
  EXPECT_THROW(parse_markdown(std::string(10'000, '>') + " a"), Error);
  EXPECT_THAT(markdown_as_text("$" + std::string(100'000, '{') + "$"), HasSubstr("{{{"));
}

TEST(Formula, InEachMarkup) {
  struct Case {
    const char* tex;
    const char* text;
    const char* mathml;
    const char* safe_tex;
  };
  for (const Case& each : std::initializer_list<Case>{
           {"10^{18}", "10¹⁸", "<msup><mn>10</mn><mrow><mn>18</mn></mrow></msup>", "{10}^{18}"},
           {"2^10", "2¹0", "<msup><mn>2</mn><mn>1</mn></msup><mn>0</mn>", "{2}^{1}0"},
           {"a_i^n", "a_i^n", "<msubsup><mi>a</mi><mi>i</mi><mi>n</mi></msubsup>", "{a}_{i}^{n}"},
           {"1{,}000<N", "1,000<N", "<mn>1,000</mn><mo>&lt;</mo><mi>N</mi>", "1{,}000<N"},
           {"1, -2", "1, -2", R"(<mn>1</mn><mo>,</mo><mo form="prefix">−</mo><mn>2</mn>)", "1, -2"},
           {"\\frac{n-1}2", "(n-1)/2",
            "<mfrac><mrow><mi>n</mi><mo>−</mo><mn>1</mn></mrow><mn>2</mn></mfrac>",
            "\\frac{n-1}{2}"},
           {"\\sqrt N", "√N", "<msqrt><mi>N</mi></msqrt>", "\\sqrt{N}"},
           {"\\alpha≤\\pi", "α≤π", "<mi>α</mi><mo>≤</mo><mi>π</mi>", R"(\alpha \le \pi )"},
           {"\\text{if a}", "if a", "<mtext>if\u00A0a</mtext>", "\\text{if a}"},
           {"\\odd", "\\odd", "<mtext>\\odd</mtext>", "\\text{\\textbackslash{}odd}"},
           {"x^", "x", "<mi>x</mi>", "{x}"}}) {
    const Term formula = parse_formula(each.tex);
    EXPECT_EQ(formula_as_text(formula), each.text);
    EXPECT_EQ(formula_as_mathml(formula), "<mrow>" + std::string(each.mathml) + "</mrow>");
    EXPECT_EQ(formula_as_tex(formula), each.safe_tex);
  }
}

}  // namespace
}  // namespace plegma
