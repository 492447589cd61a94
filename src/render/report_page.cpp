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

View trace_view(const ReportPage& report, Language language) {
  if (report.trace.empty()) return {};
  const auto words = [&](const Phrase& phrase) { return say(phrase, "{0}", "{1}").in(language); };
  View view{{"data", report.trace},
            {"first", words({"First", "Αρχή"})},
            {"back", words({"Back", "Πίσω"})},
            {"forward", words({"Next", "Επόμενο"})},
            {"last", words({"Last", "Τέλος"})},
            {"wrong", words({"First wrong output", "Πρώτη λάθος έξοδος"})},
            {"step", words({"Step", "Βήμα"})},
            {"position", words({"Step {0} of {1}", "Βήμα {0} από {1}"})},
            {"skipped", words({"Steps left out before this one: {0}",
                               "Βήματα που παραλείπονται πριν από αυτό: {0}"})},
            {"values", words({"Values after this line", "Τιμές μετά από αυτή τη γραμμή"})},
            {"globals", words({"Global", "Καθολικές"})},
            {"depth", words({"depth {0}", "βάθος {0}"})},
            {"read", words({"Read so far", "Διαβάστηκαν ως τώρα"})},
            {"printed", words({"Printed so far", "Τυπώθηκαν ως τώρα"})}};
  for (const Text& remark : report.remarks_on_trace) view["remarks"].push_back(remark.in(language));
  return view;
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
  view["trace"] = trace_view(report, language);
  view["leads_title"] = report.leads.empty() ? "" : words(say(kLeadsTitle));
  for (const Text& lead : report.leads) view["leads"].push_back({{"message", prose(words(lead))}});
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
  PageParts parts{
      .kind = kReportKind,
      .title = reports.size() == 1 ? title_of(reports.front(), author, language) : author,
      .styles = {"report.css", "lines.css"},
      .scripts = {"report.js"}};
  if (any_in(reports, [](const ReportPage& each) { return !each.trace.empty(); })) {
    parts.styles.emplace_back("trace.css");
    parts.scripts.insert(parts.scripts.end(), {"trace_values.js", "trace.js"});
  }
  return whole_page(parts, body, language);
}

bool is_report_page(std::string_view start) {
  return is_page_of_kind(kReportKind, start);
}

}  // namespace plegma
