// The coach's page, and each student's. Their templates and styles are in web/.
#include <fmt/format.h>

#include "classroom/class_results.hpp"
#include "classroom/mistakes.hpp"
#include "classroom/test_failures.hpp"
#include "model/in_memory.hpp"
#include "render/figure.hpp"
#include "render/html.hpp"
#include "render/report_page.hpp"
#include "report/summary.hpp"
#include "util/quantities.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

std::vector<Column> columns_of(const Example& example) {
  if (!example.has_texts) return {};
  return texts_of(example.input, example.output, example.comparison);
}

std::optional<replay::Replay> story_of(const Problem& problem, const Example& example) {
  if (!example.has_texts) return std::nullopt;
  return replay_of(
      problem, example.input,
      example.is_wrong_answer ? std::optional<std::string_view>(example.output) : std::nullopt);
}

ReportPage report_of(const Problem& problem, const Outcome& outcome, std::string_view source) {
  ReportPage page{.problem = problem.description().title,
                  .program = outcome.file,
                  .summary = {},
                  .source = source};
  Grade grade;
  grade.subtask_scores = outcome.subtask_scores;
  grade.subtask_scores.resize(problem.description().subtasks.size());
  page.summary = outcome.is_unsettled ? std::vector{say({"No score yet", "Χωρίς βαθμό ακόμη"})}
                                      : score_lines(problem, grade);
  if (outcome.not_judged || !outcome.checker_crashes.empty())
    page.notes.push_back({outcome.remark(), std::nullopt});
  if (outcome.not_judged) return page;
  page.summary.insert(page.summary.begin(),
                      say({"Tests passed: {0} of {1}", "Έλεγχοι που πέρασαν: {0} από {1}"},
                          outcome.tests_passed, outcome.tests));
  page.assumptions = outcome.assumptions;
  for (const Outcome::Note& finding : outcome.findings)
    page.notes.push_back({finding.message, finding.line});
  if (outcome.awaits_findings) page.notes.push_back({findings_are_to_come(), std::nullopt});
  if (outcome.search_note) page.notes.push_back({*outcome.search_note, std::nullopt});
  if (page.notes.empty() && outcome.compile_error)
    page.notes.push_back({*outcome.compile_error, std::nullopt});
  page.leads = outcome.leads;
  if (outcome.next_hint) {
    page.next_step =
        say({"For more points, start from this hint: plegma hint {0} {1}",
             "Για περισσότερους βαθμούς, ξεκίνα από αυτή την υπόδειξη: plegma hint {0} {1}"},
            problem.description().id, *outcome.next_hint);
  }
  if (const std::optional<Example>& example = outcome.example) {
    page.failure = example->is_shrunk ? example->reason
                                      : in_symbols("{0}, {1}", example->test, example->reason);
    page.texts = columns_of(*example);
    page.replay = story_of(problem, *example);
    page.trace = example->trace;
    page.remarks_on_trace = example->remarks_on_trace;
  }
  return page;
}

class ClassPage {
 public:
  ClassPage(const ClassResults& results, Language language)
      : results_(results), language_(language) {}

  std::string html() const {
    Text titles;
    double most = 0;
    for (const Problem* problem : results_.problems) {
      const Text& title = problem->description().title;
      titles = titles.empty() ? title : in_symbols("{0}, {1}", titles, title);
      most += problem->description().max_score();
    }
    const Text heading =
        say({"{0}: the class's results", "{0}: τα αποτελέσματα της τάξης"}, titles);
    const View cards = mistakes();
    return whole_page(
        {.kind = "class",
         .title = heading.in(language_),
         .styles = {"board.css", "figure.css", "report.css", "lines.css", "class.css"},
         .scripts = {}},
        filled_template(
            "class",
            {{"heading", words(heading)},
             {"summary", words(summary(most))},
             {"doubts", doubts()},
             {"failures", failures()},
             {"columns", columns()},
             {"students", students(most)},
             {"mistakes_title", cards.empty() ? "" : words(say({"Common mistakes", "Συχνά λάθη"}))},
             {"mistakes", cards}}),
        language_);
  }

 private:
  std::string words(const Text& text) const { return text.in(language_); }

  Text summary(double most) const {
    double total = 0;
    int full = 0;
    int settled = 0;
    for (const StudentResult& row : results_.rows) {
      if (row.is_unsettled()) continue;
      ++settled;
      total += row.score();
      full += rounded_points(row.score()) >= rounded_points(most) ? 1 : 0;
    }
    if (settled > 0 && std::cmp_less(settled, results_.rows.size())) {
      return say({"Students: {0}. Mean score of the {1} whose work is all judged: {2} of {3}. With "
                  "full marks: {4}.",
                  "Μαθητές: {0}. Μέσος βαθμός όσων η δουλειά κρίθηκε ολόκληρη ({1}): {2} στα {3}. "
                  "Με πλήρη βαθμολογία: {4}."},
                 results_.rows.size(), settled, with_decimals(total / settled, 1),
                 points_text(most), full);
    }
    return say({"Students: {0}. Mean score: {1} of {2}. With full marks: {3}.",
                "Μαθητές: {0}. Μέσος βαθμός: {1} στα {2}. Με πλήρη βαθμολογία: {3}."},
               results_.rows.size(), settled > 0 ? with_decimals(total / settled, 1) : to_text("?"),
               points_text(most), full);
  }

  static View link_to(const StudentResult& row) {
    return {
        {"name", row.student->name}, {"page", row.student->page}, {"origin", row.student->origin}};
  }

  /// `open` is shown in place of points that are not settled.
  View points_cell(double points, double most, const std::string& kind,
                   const std::optional<Text>& open) const {
    const char* state = points > 0 && !open ? " some" : " none";
    if (!open && rounded_points(points) >= rounded_points(most)) state = " full";
    return {{"kind", kind + state}, {"text", words(open.value_or(points_text(points)))}};
  }

  /// With several problems there is room only for the score of each.
  bool has_one_problem() const { return results_.problems.size() == 1; }

  std::size_t subtask_columns() const {
    return has_one_problem() ? results_.problems.front()->description().shown_subtasks() : 0;
  }

  View columns() const {
    View columns;
    const auto add = [&](const Text& title, std::string_view kind) {
      columns.push_back({{"title", words(title)}, {"kind", kind}});
    };
    add(say({"Student", "Μαθητής"}), "name");
    add(say({"Score", "Βαθμός"}), "score");
    for (std::size_t subtask = 1; subtask <= subtask_columns(); ++subtask)
      add(say({"Sub. {0}", "Υπ. {0}"}, subtask), "part");
    for (const Problem* problem : results_.problems) {
      add(has_one_problem() ? say({"Tests", "Έλεγχοι"}) : to_text(problem->description().id),
          "tests");
    }
    add(say({"Note", "Σημείωση"}), "note");
    return columns;
  }

  void add_outcome(View& student, const Outcome& outcome, const Description& about) const {
    const std::optional<Text> open =
        outcome.is_unsettled ? std::optional(to_text("?")) : std::nullopt;
    View& cells = student["cells"];
    for (std::size_t part = 0; part < subtask_columns(); ++part) {
      cells.push_back(points_cell(outcome.not_judged ? 0 : outcome.subtask_scores[part],
                                  about.subtasks[part].points, "part", open));
    }
    const std::string passed =
        outcome.not_judged ? "–" : fmt::format("{}/{}", outcome.tests_passed, outcome.tests);
    cells.push_back(has_one_problem()
                        ? View{{"kind", "tests"}, {"text", passed}}
                        : points_cell(outcome.score, about.max_score(), "tests", open));
    if (!outcome.file.empty()) student["details"].push_back(outcome.file);
    if (outcome.remark().empty()) return;
    student["notes"].push_back({{"problem", has_one_problem() ? "" : about.id},
                                {"is_error", outcome.not_judged.has_value()},
                                {"message", prose(abridged(words(outcome.remark()), 200))}});
  }

  View students(double most) const {
    std::map<std::string, int> namesakes;
    for (const StudentResult& row : results_.rows) ++namesakes[row.student->name];
    View students;
    for (const StudentResult& row : results_.rows) {
      View student = link_to(row);
      const std::string& origin = row.student->origin;
      if (namesakes[row.student->name] > 1)
        student["details"].push_back(origin.substr(0, origin.find("_assignsubmission_")));
      student["cells"].push_back(
          points_cell(row.score(), most, "score",
                      row.is_unsettled() ? std::optional(row.score_text()) : std::nullopt));
      for (std::size_t index = 0; index < row.outcomes.size(); ++index)
        add_outcome(student, row.outcomes[index], results_.problems[index]->description());
      students.push_back(student);
    }
    return students;
  }

  View doubts() const {
    View doubts = View::array();
    for (std::size_t problem = 0; problem < results_.problems.size(); ++problem) {
      if (const std::optional<Text> doubt = doubt_about_tests(results_, problem))
        doubts.push_back(words(*doubt));
      for (const Text& assumption : results_.assumptions(problem))
        doubts.push_back(words(assumption));
    }
    return doubts;
  }

  View failures() const {
    View tables = View::array();
    for (std::size_t problem = 0; problem < results_.problems.size(); ++problem) {
      View rows;
      for (const TestFailures& each : failures_by_test(results_, problem)) {
        std::string verdicts;
        for (const auto& [verdict, count] : each.by_verdict)
          verdicts += fmt::format("{}{} {}", verdicts.empty() ? "" : ", ", count, verdict);
        rows.push_back({{"test", each.test},
                        {"count", fmt::format("{}/{}", each.failures(), each.runs)},
                        {"verdicts", verdicts}});
      }
      if (rows.empty()) continue;
      const Text title = say({"Failures by test, out of those who ran it",
                              "Αποτυχίες ανά αρχείο ελέγχου, επί όσων το έτρεξαν"});
      tables.push_back(
          {{"title",
            words(has_one_problem()
                      ? title
                      : in_symbols("{0} · {1}", results_.problems[problem]->description().title,
                                   title))},
           {"rows", rows}});
    }
    return tables;
  }

  View card(const CommonMistake& mistake) const {
    const Problem& problem = *results_.problems[mistake.problem];
    const Outcome& shown = *mistake.shown;
    const std::size_t count = mistake.students.size();
    const Outcome::Note* const cause =
        mistake.code.empty() || mistake.code == code::kKnownBug ? nullptr : shown.cause();
    Text said = shown.example ? shown.example->reason : shown.compile_error.value_or(Text());
    if (cause != nullptr) said = cause->message;
    const Example example = shown.example.value_or(Example());
    std::vector<Column> texts = columns_of(example);
    if (!texts.empty()) texts[1].title = say({"Their output", "Η έξοδος"});
    const std::optional<replay::Replay> story = story_of(problem, example);
    View card{
        {"count",
         words(say(by_count(count, {"{0} student", "{0} μαθητής"}, {"{0} students", "{0} μαθητές"}),
                   count))},
        {"title",
         prose(words(has_one_problem()
                         ? mistake.title
                         : in_symbols("{0} · {1}", problem.description().title, mistake.title)))},
        {"shown", count > 1 ? link_to(*mistake.shown_student) : View()},
        {"message", prose(abridged(words(said), 500))},
        {"line", cause != nullptr && cause->line ? View(*cause->line) : View()},
        {"faulty_line", shown.faulty_line},
        {"has_texts", !texts.empty()},
        {"texts", text_boxes(texts, language_)},
        {"figure", story ? figure_of_end(*story, language_) : ""}};
    for (const StudentResult* row : mistake.students) card["students"].push_back(link_to(*row));
    card["students"][0]["is_first"] = true;
    return card;
  }

  View mistakes() const {
    constexpr std::size_t kMostOfOneStudent = 12;
    View cards = View::array();
    std::size_t singles = 0;
    for (const CommonMistake& mistake : common_mistakes(results_)) {
      if (mistake.students.size() == 1 && ++singles > kMostOfOneStudent) break;
      cards.push_back(card(mistake));
    }
    return cards;
  }

  const ClassResults& results_;
  Language language_;
};

}  // namespace

std::string student_page(const std::vector<const Problem*>& problems, const StudentResult& row,
                         std::span<const std::string> sources, Language language) {
  std::vector<ReportPage> reports;
  reports.reserve(problems.size());
  for (std::size_t index = 0; index < problems.size(); ++index)
    reports.push_back(report_of(*problems[index], row.outcomes[index], sources[index]));
  return report_page(reports, row.student->name, language);
}

std::string class_page(const ClassResults& results, Language language) {
  return ClassPage(results, language).html();
}

}  // namespace plegma
