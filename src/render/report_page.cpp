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

std::string title_of(const ReportPage& report, const std::string& author, Language language) {
  std::string title;
  for (const std::string& part : {author, printable(report.program), report.problem.in(language)}) {
    if (!part.empty()) title += (title.empty() ? "" : " · ") + part;
  }
  return title;
}

View view_of(const ReportPage& report, Language language) {
  const auto words = [&](const std::optional<Text>& text) {
    return text ? text->in(language) : "";
  };
  View view{{"has_findings", !report.notes.empty()},
            {"next_step", words(report.next_step)},
            {"source_title",
             report.source.empty() ? "" : words(say({"Your program", "Το πρόγραμμά σου"}))},
            {"failure", words(report.failure)},
            {"has_texts", !report.texts.empty()},
            {"texts", text_boxes(report.texts, language)},
            {"replay_title", words(say({"Replay", "Αναπαραγωγή"}))},
            {"replay", report.replay ? replay_page(*report.replay, report.problem, language) : ""}};
  for (const Text& line : report.summary) view["summary"].push_back(words(line));
  for (const Text& assumption : report.assumptions)
    view["assumptions"].push_back({{"message", prose(words(assumption))}});
  for (const auto& [message, line] : report.notes) {
    view["findings"].push_back(
        {{"line", line ? View(*line) : View()},
         {"place", words(say({"Line {0}:", "Γραμμή {0}:"}, line.value_or(0)))},
         {"message", prose(words(message))}});
  }
  int number = 0;
  for (const std::string_view line : split(report.source, '\n')) {
    const bool is_marked = find_by(report.notes, &ReportPage::Note::line, ++number) != nullptr;
    view["source"].push_back(
        {{"text", line_for_page(line)}, {"marked", is_marked ? View(number) : View()}});
  }
  return view;
}

}  // namespace

View text_boxes(const std::vector<Column>& columns, Language language) {
  View boxes = View::array();
  for (const Column& column : columns) {
    const TextBox box = text_box(column);
    View lines = View::array();
    for (const std::string& line : box.lines)
      lines.push_back({{"text", line}, {"is_marked", box.marked == lines.size()}});
    boxes.push_back({{"title", column.title.in(language)},
                     {"extent", box.extent.value_or(Text()).in(language)},
                     {"start", box.first_number},
                     {"lines", lines}});
  }
  return boxes;
}

std::string report_page(std::span<const ReportPage> reports, const std::string& author,
                        Language language) {
  std::string body;
  for (std::size_t index = 0; index < reports.size(); ++index) {
    View view = view_of(reports[index], language);
    view["title"] = title_of(reports[index], author, language);
    view["tag"] = index == 0 ? "" : "-" + std::to_string(index + 1);
    body += filled_template("report", view);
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
