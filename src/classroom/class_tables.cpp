// The results as CSV and as JSON.
#include <nlohmann/json.hpp>

#include "classroom/class_results.hpp"
#include "classroom/mistakes.hpp"
#include "formats/names.hpp"
#include "report/points_json.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using Json = nlohmann::ordered_json;

class CsvWriter {
 public:
  explicit CsvWriter(Language language) : language_(language) {}

  void words(const Text& text) {
    std::string cell = printable(replaced(text.in(language_), "\n", " "));
    // A spreadsheet would take it for a formula, in quotes or not.
    if (trimmed(cell).find_first_of("=+-@") == 0) cell.insert(0, "'");
    const bool is_plain = cell.find_first_of("\",;") == std::string::npos;
    add(is_plain ? cell : "\"" + replaced(cell, "\"", "\"\"") + "\"");
  }

  void number(double value) {
    add(replaced(points_text(value).in(language_), language_ == Language::greek ? "." : ",", ""));
  }

  /// A score that is not settled leaves its cell empty.
  void number_if(bool is_known, double value) { is_known ? number(value) : add(""); }

  void end_row() { text_.replace(text_.size() - 1, 1, "\r\n"); }
  std::string take() { return std::move(text_); }

 private:
  void add(const std::string& cell) { text_ += cell + (language_ == Language::greek ? ';' : ','); }

  Language language_;
  std::string text_ = "\uFEFF";  // or Excel would not take it for UTF-8
};

void add_head(CsvWriter& csv, const ClassResults& results) {
  csv.words(say({"name", "όνομα"}));
  csv.words(say({"score", "βαθμός"}));
  for (const Problem* problem : results.problems) {
    const std::string& id = problem->description().id;
    const std::string lead = results.problems.size() > 1 ? id + " " : "";
    if (!lead.empty()) csv.words(to_text(id));
    for (std::size_t subtask = 1; subtask <= problem->description().shown_subtasks(); ++subtask)
      csv.words(say({"{0}subtask {1}", "{0}υποπρόβλημα {1}"}, lead, subtask));
    csv.words(say({"{0}tests passed", "{0}έλεγχοι που πέρασαν"}, lead));
    csv.words(say({"{0}note", "{0}σημείωση"}, lead));
  }
  csv.words(say({"submission", "υποβολή"}));
  for (const Problem* problem : results.problems) {
    csv.words(say({"{0}file", "{0}αρχείο"},
                  results.problems.size() > 1 ? problem->description().id + " " : ""));
  }
  csv.words(say({"files not judged", "αρχεία που δεν κρίθηκαν"}));
  csv.end_row();
}

/// Where nothing was judged, it has the same keys.
Json report_json(const Description& about, const Outcome& outcome, Language language) {
  const Json no_points = outcome.is_unsettled ? Json() : Json(0);
  Json report = outcome.not_judged ? Json{{"problem", about.id},
                                          {"score", no_points},
                                          {"max_score", points_json(about.max_score())},
                                          {"compile_error", nullptr},

                                          {"assumptions", Json::array()},
                                          {"findings", Json::array()},
                                          {"search_note", nullptr},
                                          {"next_hint", nullptr},
                                          {"subtasks", Json::array()},
                                          {"tests", Json::array()}}
                                   : Json::parse(outcome.report.in(language));
  for (std::size_t index = 0; outcome.not_judged && index < about.subtasks.size(); ++index) {
    report["subtasks"].push_back({{"number", index + 1},
                                  {"score", no_points},
                                  {"max_score", points_json(about.subtasks[index].points)}});
  }
  report["file"] = outcome.file.empty() ? Json() : Json(outcome.file);
  report["not_judged"] = outcome.not_judged ? Json(outcome.not_judged->in(language)) : Json();
  const std::optional<Example>& example = outcome.example;
  report["counterexample"] = example && example->has_texts ? Json(example->input) : Json();
  return report;
}

std::string dumped(const Json& value) {
  return value.dump(2, ' ', true, Json::error_handler_t::replace);
}

}  // namespace

std::string scores_csv(const ClassResults& results, Language language) {
  CsvWriter csv(language);
  add_head(csv, results);
  for (const StudentResult& row : results.rows) {
    csv.words(to_text(row.student->name));
    // As text, so that no sum or mean of the column takes it for a final score.
    if (row.is_unsettled() && row.has_score()) {
      csv.words(row.score_text());
    } else {
      csv.number_if(row.has_score(), row.score());
    }
    for (std::size_t index = 0; index < results.problems.size(); ++index) {
      const Outcome& outcome = row.outcomes[index];
      if (results.problems.size() > 1) csv.number_if(!outcome.is_unsettled, outcome.score);
      for (std::size_t subtask = 0;
           subtask < results.problems[index]->description().shown_subtasks(); ++subtask) {
        csv.number_if(!outcome.is_unsettled,
                      outcome.not_judged ? 0 : outcome.subtask_scores[subtask]);
      }
      csv.number_if(!outcome.is_unsettled, outcome.tests_passed);
      csv.words(outcome.remark());
    }
    csv.words(to_text(row.student->origin));
    for (const Outcome& outcome : row.outcomes) csv.words(to_text(outcome.file));
    csv.words(to_text(list_of_names(row.unused_files, 100)));
    csv.end_row();
  }
  return csv.take();
}

void write_class_json(const ClassResults& results, Language language, Sink& sink) {
  // One student at a time, so that memory does not grow with the class.
  sink.write("{\n  \"students\": [");
  for (const StudentResult& row : results.rows) {
    Json student{{"name", row.student->name},
                 {"score", row.has_score() ? points_json(row.score()) : Json()},
                 {"unfinished", row.is_unsettled()},
                 {"submission", row.student->origin},
                 {"page", row.student->page},
                 {"unused_files", row.unused_files},
                 {"problems", Json::array()}};
    for (std::size_t index = 0; index < results.problems.size(); ++index) {
      student["problems"].push_back(
          report_json(results.problems[index]->description(), row.outcomes[index], language));
    }
    sink.write((&row == results.rows.data() ? "\n    " : ",\n    ") +
               replaced(dumped(student), "\n", "\n    "));
  }
  Json mistakes = Json::array();
  for (const CommonMistake& mistake : common_mistakes(results)) {
    Json names = Json::array();
    for (const StudentResult* row : mistake.students) names.push_back(row->student->name);
    const std::optional<Example>& example = mistake.shown->example;
    mistakes.push_back({{"problem", results.problems[mistake.problem]->description().id},
                        {"code", mistake.code.empty() ? Json() : Json(mistake.code)},
                        {"title", mistake.title.in(language)},
                        {"names", names},
                        {"different_files", mistake.different_files},
                        {"input", example && example->has_texts ? Json(example->input) : Json()}});
  }
  sink.write("\n  ],\n  \"mistakes\": " + replaced(dumped(mistakes), "\n", "\n  ") + "\n}\n");
}

}  // namespace plegma
