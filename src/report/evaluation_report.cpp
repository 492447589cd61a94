#include "report/evaluation_report.hpp"

#include "diagnosis/advice.hpp"
#include "model/in_memory.hpp"
#include "report/summary.hpp"
#include "report/trace_report.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/wrapping.hpp"

namespace plegma {

std::vector<Text> summary_of(const Evaluation& evaluation) {
  if (evaluation.is_scored()) return score_lines(evaluation.tester.problem, evaluation.grade);
  const std::size_t passed = evaluation.tests_with(Verdict::accepted);
  const std::size_t unchecked = evaluation.tests_with(Verdict::unchecked);
  const std::size_t checked = evaluation.grade.tests.size() - unchecked;
  const auto* const running = std::get_if<RunPlan>(&evaluation.plan);
  const auto* const judging = std::get_if<JudgePlan>(&evaluation.plan);
  const Problem& problem = evaluation.tester.problem;
  const bool has_own_tests =
      find_by(problem.tests(evaluation.tester.style), &TestCase::is_own, true) != nullptr;
  if (judging != nullptr && !judging->only_test && !problem.description().compares_outputs) {
    return {say({"Ended well: {0} of {1}. Outputs are not compared, so there is no score.",
                 "Τερμάτισαν κανονικά: {0} από {1}. Οι έξοδοι δεν συγκρίνονται, οπότε δεν υπάρχει "
                 "βαθμολογία."},
                unchecked, evaluation.grade.tests.size())};
  }
  if (judging != nullptr && !judging->only_test) {
    const Text count =
        say(has_own_tests
                ? Phrase{"Samples and tests of your own passed: {0} of {1}.",
                         "Παραδείγματα και δικά σου αρχεία ελέγχου που πέρασαν: {0} από {1}."}
                : Phrase{"Samples passed: {0} of {1}.", "Παραδείγματα που πέρασαν: {0} από {1}."},
            passed, checked);
    if (passed < checked) return {count};
    return {count,
            say({"With no other tests there is no score: it may still be wrong, or too slow.",
                 "Χωρίς άλλα αρχεία ελέγχου δεν υπάρχει βαθμολογία: ίσως είναι λάθος ή αργό."})};
  }
  if (running != nullptr) {
    const Text count = say({"Passed: {0} of {1}.", "Πέρασαν: {0} από {1}."}, passed, checked);
    const Text others = say({"Not checked: {0}.", "Δεν ελέγχθηκαν: {0}."}, unchecked);
    if (unchecked > 0) return {checked > 0 ? in_symbols("{0} {1}", count, others) : others};
    if (!running->inputs.empty() || !problem.description().has_only_samples) return {count};
    return {say(has_own_tests ? Phrase{"{0} These are only the samples and your own tests.",
                                       "{0} Αυτά είναι μόνο τα παραδείγματα και τα δικά σου αρχεία "
                                       "ελέγχου."}
                              : Phrase{"{0} These are only the samples.",
                                       "{0} Αυτά είναι μόνο τα παραδείγματα."},
                count)};
  }
  if (std::holds_alternative<TracePlan>(evaluation.plan) && !evaluation.failure &&
      !evaluation.grade.tests.empty()) {
    const GradedTest& test = evaluation.grade.tests.front();
    return {in_symbols("{0}: {1}", printable(test.name), code_of(test.result.verdict))};
  }
  if (evaluation.search.inputs_tried == 0) return {};
  return {say({"Inputs tried: {0}", "Είσοδοι που δοκιμάστηκαν: {0}"},
              with_thousands(evaluation.search.inputs_tried))};
}

std::string findings_text(const Evaluation& evaluation, const TerminalStyle& style,
                          std::size_t most_lines) {
  std::string text = report_findings(evaluation.findings, *evaluation.program, style, most_lines);
  const std::optional<Text>& error = evaluation.program->compile_error();
  if (!error) return text;
  text = say({"Compile error:\n{0}", "Σφάλμα μεταγλώττισης:\n{0}"},
             text.empty() ? *error : to_text(text))
             .in(style.language);
  return text.ends_with('\n') ? text : text + "\n";
}

std::string leads_text(const Evaluation& evaluation, const TerminalStyle& style) {
  if (evaluation.leads.empty()) return {};
  std::string text = say(kLeadsTitle).in(style.language) + "\n";
  for (const Finding& lead : evaluation.leads)
    text += wrapped(lead.message.in(style.language), style.width, "- ");
  return text;
}

std::string trace_data_of(const Evaluation& evaluation) {
  const std::optional<Trace>& trace = evaluation.trace;
  return trace && !trace->steps.empty() ? trace_for_page(*trace, {code_of(*evaluation.program)})
                                        : "";
}

std::string explanation_text(const Evaluation& evaluation, const TerminalStyle& style,
                             std::size_t most_lines) {
  constexpr std::size_t kForFailure = 10;
  const std::optional<Failure>& failure = evaluation.failure;
  std::string leads = leads_text(evaluation, style);
  if (!leads.empty()) leads.insert(0, "\n");
  most_lines -= std::min(height_of(leads), most_lines - std::min(most_lines, kForFailure + 2));
  std::string text = findings_text(evaluation, style, most_lines - 2 - (failure ? kForFailure : 0));
  if (!text.empty()) text.insert(0, "\n");
  if (!failure) return text;
  const Text title =
      failure->test
          ? say({"First failure: {0}", "Πρώτη αποτυχία: {0}"}, *failure->test)
          : say({"First failure, made smaller: {0}", "Πρώτη αποτυχία, με απλοποιημένη είσοδο: {0}"},
                failure->shrunk_from.value_or(""));
  text += "\n" + title.in(style.language) + "\n";
  return text +
         report_evidence(evaluation.tester, failure->input, failure->result, style,
                         most_lines - std::min(most_lines, height_of(text)),
                         !is_explained(evaluation.findings)) +
         leads;
}

std::string page_of(const Evaluation& evaluation, const Text& next_step, Language language) {
  const Tester& tester = evaluation.tester;

  ReportPage page{.problem = tester.problem.description().title,
                  .program = tester.program.file().path.filename(),
                  .summary = summary_of(evaluation),
                  .source = tester.program.text()};
  const auto* const search = std::get_if<StressPlan>(&evaluation.plan);
  if (search != nullptr && search->guessed_format) {
    page.summary.push_back(say({"The input's format is a guess from the samples.",
                                "Η μορφή της εισόδου είναι εικασία από τα παραδείγματα."}));
  }
  for (const Assumption& assumption : evaluation.assumptions)
    page.assumptions.push_back(assumption.message);
  for (const Finding& finding : evaluation.findings)
    page.notes.push_back({finding.message, finding.line});
  if (page.notes.empty() && tester.program.compile_error())
    page.notes.push_back({*tester.program.compile_error(), std::nullopt});
  if (evaluation.search_note) page.notes.push_back({*evaluation.search_note, std::nullopt});
  if (!next_step.empty()) page.next_step = next_step;
  for (const Finding& lead : evaluation.leads) page.leads.push_back(lead.message);
  page.trace = trace_data_of(evaluation);
  if (evaluation.trace) page.remarks_on_trace = remarks_on(*evaluation.trace);
  Comparison comparison;
  if (const std::optional<Failure>& failure = evaluation.failure) {
    const auto& [test, input, result, shrunk_from, scale, faults] = *failure;
    comparison = compare(tester, input, result);
    page.failure = verdict_with_reason(result);
    if (test) page.failure = in_symbols("{0}, {1}", printable(*test), *page.failure);
    page.texts = texts_of(input, result.output, comparison);
    const bool is_wrong = result.verdict == Verdict::wrong_answer;
    page.replay =
        replay_of(tester.problem, input,
                  is_wrong ? std::optional<std::string_view>(result.output) : std::nullopt);
  }
  return report_page({&page, 1}, "", language);
}

}  // namespace plegma
