#include "render/report_page.hpp"

#include "render/html.hpp"
#include "render/page.hpp"
#include "render/text_box.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kReportKind = "report";

std::string id_of(const std::string& name, const std::string& tag) {
  return " id=\"" + name + tag + "\"";
}

std::string code_line(const std::string& line, const std::string& attributes) {
  return element("li", escaped(line), attributes);
}

std::string findings_part(const ReportPage& report, const std::string& tag, Language language) {
  std::string items;
  for (const auto& [message, line] : report.notes) {
    const std::string link =
        line ? element("a", say({"Line {0}:", "Γραμμή {0}:"}, *line).in(language),
                       " href=\"#line-" + std::to_string(*line) + tag + "\"")
             : "";
    items += element("li", link + prose(message.in(language)));
  }
  return items.empty() ? "" : element("ul", items, id_of("findings", tag));
}

std::string source_part(const ReportPage& report, const std::string& tag, Language language) {
  std::string items;
  int number = 0;
  for (const std::string_view line : split(report.source, '\n')) {
    const bool is_marked = find_by(report.notes, &ReportPage::Note::line, ++number) != nullptr;
    items += code_line(
        line_for_page(line),
        is_marked ? R"( class="marked" id="line-)" + std::to_string(number) + tag + "\"" : "");
  }
  if (items.empty()) return {};
  return element("section",
                 element("h2", say({"Your program", "Το πρόγραμμά σου"}).in(language)) +
                     element("ol", items, R"( class="lines" tabindex="0")"),
                 id_of("source", tag));
}

std::string text_part(const Column& column, Language language) {
  const TextBox box = text_box(column);
  std::string items;
  for (std::size_t index = 0; index < box.lines.size(); ++index)
    items += code_line(box.lines[index], box.marked == index ? R"( class="marked")" : "");
  const std::string extent = box.extent ? element("p", box.extent->in(language)) : "";
  return element("section", element("h2", escaped(column.title.in(language))) + extent +
                                element("ol", items,
                                        R"( class="lines" tabindex="0" start=")" +
                                            std::to_string(box.first_number) + "\""));
}

std::string title_of(const ReportPage& report, const std::string& author, Language language) {
  std::string title;
  for (const std::string& part : {author, printable(report.program), report.problem.in(language)}) {
    if (!part.empty()) title += (title.empty() ? "" : " · ") + part;
  }
  return title;
}

/// `tag` ends every id, so that a page can hold several.
std::string report_html(const ReportPage& report, const std::string& title, const std::string& tag,
                        Language language) {
  std::string summary;
  for (const Text& line : report.summary) summary += element("li", escaped(line.in(language)));
  std::string body = element("header", element("h1", escaped(title)) +
                                           element("ul", summary, id_of("summary", tag))) +
                     findings_part(report, tag, language);
  if (report.next_step)
    body += element("p", escaped(report.next_step->in(language)), id_of("next", tag));
  body += source_part(report, tag, language);
  if (report.failure)
    body += element("p", escaped(report.failure->in(language)), id_of("failure", tag));
  const std::string texts = text_boxes(report.texts, language);
  if (!texts.empty()) body += element("div", texts, id_of("texts", tag));
  if (report.replay) {
    body += element("iframe", "",
                    R"( sandbox="allow-scripts" title=")" +
                        say({"Replay", "Αναπαραγωγή"}).in(language) + R"(" srcdoc=")" +
                        escaped(replay_page(*report.replay, report.problem, language)) + "\"");
  }
  return body;
}

}  // namespace

std::string prose(const std::string& text) {
  std::string html;
  const std::vector<std::string_view> pieces = split(text, '`');
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const std::string piece = escaped(std::string(pieces[index]));
    html += index % 2 == 0 ? piece : "<code>" + piece + "</code>";
  }
  return html;
}

std::string text_boxes(const std::vector<Column>& columns, Language language) {
  std::string boxes;
  for (const Column& column : columns) boxes += text_part(column, language);
  return boxes;
}

std::string report_page(std::span<const ReportPage> reports, const std::string& author,
                        Language language) {
  std::string body;
  for (std::size_t index = 0; index < reports.size(); ++index) {
    body += report_html(reports[index], title_of(reports[index], author, language),
                        index == 0 ? "" : "-" + std::to_string(index + 1), language);
  }
  return whole_page(
      {.kind = kReportKind,
       .title = reports.size() == 1 ? title_of(reports.front(), author, language) : author,
       .styles = {"report.css", "lines.css"},
       .scripts = {"report.js"}},
      body, language);
}

bool is_report_page(std::string_view start) {
  return is_page_of_kind(kReportKind, start);
}

}  // namespace plegma
