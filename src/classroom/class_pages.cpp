// The coach's page, and each student's. Their styles are in web/.
#include <fmt/format.h>

#include "classroom/class_results.hpp"
#include "classroom/mistakes.hpp"
#include "model/in_memory.hpp"
#include "render/figure.hpp"
#include "render/html.hpp"
#include "render/report_page.hpp"
#include "report/summary.hpp"
#include "util/lookup.hpp"
#include "util/quantities.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

std::vector<Column> columns_of(const Example& example) {
  if (!example.has_texts) return {};
  return texts_of(example.input, example.output, example.comparison);
}

std::optional<trace::Trace> story_of(const Problem& problem, const Example& example) {
  if (!example.has_texts) return std::nullopt;
  return trace_of(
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
  if (outcome.not_judged) {
    return page;
  }
  page.summary.insert(page.summary.begin(),
                      say({"Tests passed: {0} of {1}", "Έλεγχοι που πέρασαν: {0} από {1}"},
                          outcome.tests_passed, outcome.tests));
  for (const Outcome::Note& finding : outcome.findings)
    page.notes.push_back({finding.message, finding.line});
  if (page.notes.empty() && outcome.compile_error)
    page.notes.push_back({*outcome.compile_error, std::nullopt});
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
    return whole_page(
        {.kind = "class",
         .title = heading.in(language_),
         .styles = {"board.css", "figure.css", "report.css", "lines.css", "class.css"},
         .scripts = {}},
        element("header", element("h1", words(heading)) + element("p", words(summary(most)))) +
            table(most) + mistakes(),
        language_);
  }

 private:
  std::string words(const Text& text) const { return escaped(text.in(language_)); }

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
    return say({"Students: {0}. Mean score: {1} of {2}. With full marks: {3}.",
                "Μαθητές: {0}. Μέσος βαθμός: {1} στα {2}. Με πλήρη βαθμολογία: {3}."},
               results_.rows.size(), settled > 0 ? with_decimals(total / settled, 1) : to_text("?"),
               points_text(most), full);
  }

  static std::string link_to(const StudentResult& row) {
    return inline_element("a", escaped(row.student->name),
                          fmt::format(R"( href="{}" title="{}")", escaped(row.student->page),
                                      escaped(row.student->origin)));
  }

  std::string points_cell(double points, double most, std::string_view kind) const {
    const std::string_view state = points > 0 ? "some" : "none";
    return element("td", words(points_text(points)),
                   fmt::format(R"( class="{} {}")", kind,
                               rounded_points(points) >= rounded_points(most) ? "full" : state));
  }

  std::string points_cell(const Outcome& outcome, double points, double most,
                          std::string_view kind) const {
    return outcome.is_unsettled ? open_cell(to_text("?"), kind) : points_cell(points, most, kind);
  }

  std::string open_cell(const Text& score, std::string_view kind) const {
    return element("td", words(score), fmt::format(R"( class="{} none")", kind));
  }

  /// With several problems there is room only for the score of each.
  bool has_one_problem() const { return results_.problems.size() == 1; }

  std::size_t subtask_columns() const {
    const Description& about = results_.problems.front()->description();
    return has_one_problem() && about.has_subtasks() ? about.subtasks.size() : 0;
  }

  std::string head_row() const {
    const auto cell = [&](const Text& title, std::string_view kind) {
      return element("th", words(title), fmt::format(R"( scope="col" class="{}")", kind));
    };
    std::string cells =
        cell(say({"Student", "Μαθητής"}), "name") + cell(say({"Score", "Βαθμός"}), "score");
    for (std::size_t subtask = 1; subtask <= subtask_columns(); ++subtask)
      cells += cell(say({"Sub. {0}", "Υπ. {0}"}, subtask), "part");
    for (const Problem* problem : results_.problems) {
      cells +=
          cell(has_one_problem() ? say({"Tests", "Έλεγχοι"}) : to_text(problem->description().id),
               "tests");
    }
    return element("tr", cells + cell(say({"Note", "Σημείωση"}), "note"));
  }

  std::string name_cell(const StudentResult& row) const {
    const auto is_namesake = [&](const StudentResult& other) {
      return &other != &row && other.student->name == row.student->name;
    };
    const std::string& origin = row.student->origin;
    const std::string mark =
        inline_element("small", escaped(origin.substr(0, origin.find("_assignsubmission_"))));
    std::string files;
    for (const Outcome& outcome : row.outcomes) {
      if (!outcome.file.empty()) files += inline_element("small", escaped(outcome.file));
    }
    return element("th", link_to(row) + (any_in(results_.rows, is_namesake) ? mark : "") + files,
                   R"( scope="row")");
  }

  std::string student_row(const StudentResult& row, double most) const {
    std::string cells =
        name_cell(row) + (row.is_unsettled() ? open_cell(row.score_text(), "score")
                                             : points_cell(row.score(), most, "score"));
    std::string notes;
    for (std::size_t index = 0; index < row.outcomes.size(); ++index) {
      const Outcome& outcome = row.outcomes[index];
      const Description& about = results_.problems[index]->description();
      for (std::size_t part = 0; part < subtask_columns(); ++part) {
        cells += points_cell(outcome, outcome.not_judged ? 0 : outcome.subtask_scores[part],
                             about.subtasks[part].points, "part");
      }
      const std::string passed =
          outcome.not_judged ? "–" : fmt::format("{}/{}", outcome.tests_passed, outcome.tests);
      cells += has_one_problem() ? element("td", passed, R"( class="tests")")
                                 : points_cell(outcome, outcome.score, about.max_score(), "tests");
      if (outcome.remark().empty()) continue;
      const std::string lead =
          has_one_problem() ? "" : inline_element("b", escaped(about.id)) + " ";
      notes += element("p", lead + prose(abridged(outcome.remark().in(language_), 200)),
                       outcome.not_judged ? R"( class="trouble")" : "");
    }
    return element("tr", cells + element("td", notes, R"( class="note")"));
  }

  std::string table(double most) const {
    std::string rows;
    for (const StudentResult& row : results_.rows) rows += student_row(row, most);
    return element("section",
                   element("table", element("thead", head_row()) + element("tbody", rows)),
                   R"( id="scores" tabindex="0")");
  }

  std::string picture(const Problem& problem, const Example& example) const {
    std::vector<Column> columns = columns_of(example);
    if (columns.empty()) return {};
    columns[1].title = say({"Their output", "Η έξοδος"});
    std::string html = element("div", text_boxes(columns, language_), R"( class="texts")");
    if (const std::optional<trace::Trace> story = story_of(problem, example))
      html += figure_of_end(*story, language_);
    return html;
  }

  std::string card(const CommonMistake& mistake) const {
    const Problem& problem = *results_.problems[mistake.problem];
    const Outcome& shown = *mistake.shown;
    const std::size_t count = mistake.students.size();
    const Text title = results_.problems.size() > 1
                           ? in_symbols("{0} · {1}", problem.description().title, mistake.title)
                           : mistake.title;
    std::string names;
    for (const StudentResult* row : mistake.students)
      names += (names.empty() ? "" : ", ") + link_to(*row);
    std::string html =
        element("h3", inline_element("span",
                                     words(say(by_count(count, {"{0} student", "{0} μαθητής"},
                                                        {"{0} students", "{0} μαθητές"}),
                                               count)),
                                     R"( class="count")") +
                          " " + prose(title.in(language_))) +
        element("p", names);
    const Outcome::Note* const cause =
        mistake.code.empty() || mistake.code == code::kKnownBug ? nullptr : shown.cause();
    Text said = shown.example ? shown.example->reason : shown.compile_error.value_or(Text());
    if (cause != nullptr) said = cause->message;
    html += element("p",
                    (count > 1 ? link_to(*mistake.shown_student) + ": " : "") +
                        prose(abridged(said.in(language_), 500)),
                    R"( class="case")");
    if (cause != nullptr && cause->line) {
      html += element("ol", element("li", escaped(shown.faulty_line), R"( class="marked")"),
                      fmt::format(R"( class="lines" tabindex="0" start="{}")", *cause->line));
    }
    if (shown.example) html += picture(problem, *shown.example);
    return element("article", html);
  }

  std::string mistakes() const {
    constexpr std::size_t kMostOfOneStudent = 12;
    std::string cards;
    std::size_t singles = 0;
    for (const CommonMistake& mistake : common_mistakes(results_)) {
      if (mistake.students.size() == 1 && ++singles > kMostOfOneStudent) break;
      cards += card(mistake);
    }
    if (cards.empty()) return {};
    return element("div", element("h2", words(say({"Common mistakes", "Συχνά λάθη"}))) + cards,
                   R"( id="mistakes")");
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
