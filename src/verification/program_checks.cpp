// Judges the jury's own programs, and holds each to what it must get.
#include <cmath>

#include "formats/names.hpp"
#include "judge/ending.hpp"
#include "util/lookup.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"
#include "verification/checks.hpp"

namespace plegma {
namespace {

std::optional<Text> objection_to_score(const Requirement& requirement, double points, double most) {
  const double score = rounded_points(points);
  if (requirement.is_partial && (score == 0 || score == rounded_points(most))) {
    return say({"it scores {0}, and must get only a part of the points",
                "παίρνει {0}, ενώ πρέπει να πάρει μόνο μέρος των βαθμών"},
               points_text(score));
  }
  const auto [low, high] = requirement.score.value_or(std::pair(0.0, most));
  if (score >= rounded_points(low) && score <= rounded_points(high)) return std::nullopt;
  return say(
      {"it scores {0}, and declares {1}", "παίρνει {0}, ενώ δηλώνει {1}"}, points_text(score),
      low == high ? points_text(low) : in_symbols("{0}..{1}", points_text(low), points_text(high)));
}

bool has_required_verdict(const Requirement& requirement, const Grade& grade) {
  return requirement.required.empty() || any_in(grade.tests, [&](const GradedTest& test) {
           return count_in(requirement.required, test.result.verdict) > 0;
         });
}

std::optional<Text> objection_to_verdicts(const Requirement& requirement, const Grade& grade) {
  for (const auto& [name, result] : grade.tests) {
    if (requirement.permitted.empty() || result.verdict == Verdict::skipped ||
        count_in(requirement.permitted, result.verdict) > 0)
      continue;
    return say({"it must not get {0}, and does on {1}: {2}",
                "δεν πρέπει να πάρει {0}, και το παίρνει στο {1}: {2}"},
               code_of(result.verdict), name, result.message);
  }
  if (has_required_verdict(requirement, grade)) return std::nullopt;
  if (!grade.first_failure) {
    return say({"it must fail, and passes every test",
                "πρέπει να αποτύχει, αλλά περνά όλα τα αρχεία ελέγχου"});
  }
  const auto& [name, result] = grade.tests[*grade.first_failure];
  return say(
      {"it must get {0}, and gets {1} on {2}", "πρέπει να πάρει {0}, αλλά παίρνει {1} στο {2}"},
      code_of(requirement.required.front()), code_of(result.verdict), name);
}

std::optional<Text> objection_to_result(const Submission& submission,
                                        const Evaluation& evaluation) {
  if (const std::optional<Text>& error = evaluation.program->compile_error()) {
    const CompilerMessage* const first =
        find_by(evaluation.program->messages(), &CompilerMessage::is_error, true);
    return say(
        {"it does not compile: {0}", "δεν μεταγλωττίζεται: {0}"},
        first != nullptr ? abridged(first->text, 200) : gist_of(error->in(Language::english)));
  }
  for (const Requirement& requirement : submission.requirements) {
    if (auto objection = objection_to_verdicts(requirement, evaluation.grade)) return objection;
    if (auto objection = objection_to_score(requirement, evaluation.grade.score(),
                                            evaluation.tester.problem.description().max_score()))
      return objection;
  }
  return std::nullopt;
}

SubmissionResult result_of(const CheckedProblem& checked, const Submission& submission,
                           const Evaluation& evaluation) {
  const Grade& grade = evaluation.grade;
  SubmissionResult result{printable(submission.program.name), grade.score(), grade.subtask_scores};
  result.subtask_verdicts.assign(grade.subtask_scores.size(), evaluation.program->compile_error()
                                                                  ? Verdict::skipped
                                                                  : Verdict::accepted);
  for (std::size_t index = grade.tests.size(); index-- > 0;) {
    const TestResult& own = grade.tests[index].result;
    result.slowest_ms = std::max(result.slowest_ms, own.time_ms);
    const std::optional<StoredTest>& stored = checked.tests[index].stored;
    if (!own.failed() || !stored) continue;
    for (const int subtask : stored->scoring.needed_by)
      result.subtask_verdicts[subtask - 1] = own.verdict;
    if (stored->scoring.shares_in > 0)
      result.subtask_verdicts[stored->scoring.shares_in - 1] = own.verdict;
  }
  result.objection = objection_to_result(submission, evaluation);
  return result;
}

/// The least of a few runs, if the first is over `enough_ms`, as a busy machine only adds time.
std::int64_t settled_time(const Tester& tester, const TestCase& test, std::int64_t first_ms,
                          double enough_ms) {
  std::int64_t least = first_ms;
  for (int run = 0; run < 2 && static_cast<double>(least) > enough_ms; ++run) {
    const std::string input = test.make_input();
    least = std::min<std::int64_t>(
        least,
        std::llround(1000 * tester.run(tester.request_for(input), &test).report.cpu_seconds));
  }
  return least;
}

}  // namespace

JudgedSubmission judge_submission(const Submission& submission, const Problem& problem,
                                  const VerificationOptions& options) {
  const Description& about = problem.description();
  const JuryProgram& program = submission.program;
  const Text progress = say({"judging {0}", "βαθμολόγηση του {0}"}, printable(program.name));
  Observer observer;
  observer.on_test = [&](auto&&...) { options.on_progress(progress); };
  const bool is_reference = program.name.starts_with("solution.");
  EvaluationOptions how{
      .plan = JudgePlan{.lost_tests = is_reference || submission.folder == "accepted"
                                          ? LostTests::run_while_quick
                                          : LostTests::skip},
      .resources = about.resources,
      .style = about.default_style(),
      .files = {},
      .auto_detection = {.style = false, .minds_named_files = !is_reference},
      .build = {.memory_mb = about.resources.memory_mb,
                .compile_seconds = 60,
                .defines_contest = about.files.has_any(),
                .cache = &options.cache,
                .is_kept = true},
      .diagnoses = false,
      .threads = options.threads};
  JudgedSubmission judged{submission};
  if (program.has_scripts) {
    judged.why_not_judged = unsupported(
        say({"a submission with `build` or `run` scripts", "υποβολή με σενάρια `build` ή `run`"}));
    return judged;
  }
  const auto judge = [&]() -> const Evaluation& {
    options.on_progress(progress);
    return judged.evaluation.emplace(
        evaluate(problem, program.file, how, options.runner, observer));
  };
  try {
    const Evaluation& first = judge();
    const std::string_view newest = languages_of(program.file).front()->toolchain.newest_standard;
    if (first.program->compile_error()) {
      how.build.standard = newest;
      if (!newest.empty()) judge();
    } else if (first.tests_with(Verdict::skipped) > 0 &&
               any_in(submission.requirements, [&](const Requirement& each) {
                 return !has_required_verdict(each, first.grade);
               })) {
      how.plan = JudgePlan{.lost_tests = LostTests::run_while_quick};
      judge();
    }
  } catch (const JuryFailure&) {
    throw;
  } catch (const Error& error) {
    judged.why_not_judged = error.message();  // its language is not installed
  }
  return judged;
}

ProblemCheck check_answers(const CheckedProblem& checked, const JudgedSubmission* reference) {
  if (reference == nullptr || !reference->evaluation)
    return not_checked(checked.problem.lack_of(Part::solution).value_or(Text()));
  const Evaluation& evaluation = *reference->evaluation;
  const std::string name = printable(reference->submission.program.name);
  if (evaluation.program->compile_error())
    return {CheckStatus::failed, say({"{0} does not compile", "το {0} δεν μεταγλωττίζεται"}, name)};
  // An answer that the solution itself has given cannot confirm it.
  std::size_t given = 0;
  std::size_t agreed = 0;
  for (std::size_t index = 0; index < checked.tests.size(); ++index) {
    const std::optional<StoredTest>& stored = checked.tests[index].stored;
    if (stored && stored->lacks_answer_file() && checked.problem.referee() == nullptr) continue;
    ++given;
    agreed += evaluation.grade.tests[index].result.verdict == Verdict::accepted ? 1 : 0;
  }
  ProblemCheck result{
      agreed == checked.tests.size() ? CheckStatus::passed : CheckStatus::warning,
      say({"{0} agrees with {1} of {2}", "το {0} συμφωνεί με {1} από {2}"}, name, agreed, given)};
  if (given < checked.tests.size()) {
    result.details.push_back(
        say({"tests that have no answer of their own to hold it to: {0}",
             "αρχεία ελέγχου που δεν έχουν δική τους απάντηση για σύγκριση: {0}"},
            checked.tests.size() - given));
  }
  for (std::size_t index = 0; index < checked.tests.size(); ++index) {
    const TestResult& own = evaluation.grade.tests[index].result;
    // A slow reference leaves an answer unchecked, and no more.
    if (!own.failed() || is_broken_limit(own.verdict)) continue;
    result.status = CheckStatus::failed;
    const std::optional<StoredTest>& stored = checked.tests[index].stored;
    const std::optional<std::string> file =
        stored && own.verdict == Verdict::wrong_answer && !own.dialogue ? stored->answer_file
                                                                        : std::nullopt;
    result.details.push_back(
        in_symbols("{0}: {1}", file ? printable(*file) : checked.name_of(index), own.message));
  }
  return result;
}

ProblemCheck check_submissions(const CheckedProblem& checked,
                               const std::vector<JudgedSubmission>& judged) {
  ProblemCheck result{CheckStatus::passed, {}};
  std::vector<Text> left_out;
  for (const auto& [submission, evaluation, why_not_judged] : judged) {
    if (!evaluation) {
      left_out.push_back(say({"{0} was not run: {1}", "το {0} δεν εκτελέστηκε: {1}"},
                             printable(submission.program.name), why_not_judged));
      continue;
    }
    const SubmissionResult& row =
        result.submissions.emplace_back(result_of(checked, submission, *evaluation));
    if (row.objection) result.details.push_back(in_symbols("{0}: {1}", row.name, *row.objection));
  }
  const std::size_t rows = result.submissions.size();
  result.summary = rows == 0
                       ? say({"there are none to judge", "δεν υπάρχει κανένα για βαθμολόγηση"})
                       : say({"{0} of {1} get what they must", "{0} από {1} παίρνουν ό,τι πρέπει"},
                             rows - result.details.size(), rows);
  if (const FolderProblem* const folder = folder_of(checked.problem);
      folder != nullptr && !folder->layout().unjudged.empty()) {
    left_out.push_back(
        say({"not run, for an unknown language, or no verdict's folder and no declared score: {0}",
             "δεν εκτελέστηκαν, λόγω άγνωστης γλώσσας ή επειδή δεν έχουν φάκελο αποτελέσματος ή "
             "δηλωμένο βαθμό: {0}"},
            list_of_names(folder->layout().unjudged, 4)));
  }
  if (!left_out.empty() || rows == 0) result.status = CheckStatus::warning;
  if (!result.details.empty()) result.status = CheckStatus::failed;
  result.details.insert(result.details.end(), left_out.begin(), left_out.end());
  return result;
}

ProblemCheck check_time(const CheckedProblem& checked,
                        const std::vector<JudgedSubmission>& judged) {
  const double limit = checked.problem.description().resources.seconds;
  const double enough_ms = 1000 * limit / 2;
  ProblemCheck result{CheckStatus::passed, {}};
  std::optional<std::int64_t> slowest;
  for (const JudgedSubmission& each : judged) {
    if (!each.evaluation || !is_meant_right(each.submission)) continue;
    for (std::size_t index = 0; index < checked.tests.size(); ++index) {
      const TestResult& own = each.evaluation->grade.tests[index].result;
      if (own.verdict == Verdict::skipped) continue;
      const std::int64_t time =
          own.verdict == Verdict::time_limit
              ? own.time_ms
              : settled_time(each.evaluation->tester, checked.tests[index], own.time_ms, enough_ms);
      slowest = std::max(slowest.value_or(0), time);
      if (static_cast<double>(time) <= enough_ms && own.verdict != Verdict::time_limit) continue;
      result.status = CheckStatus::failed;
      result.details.push_back(say({"{0} needs over half of the limit on {1}",
                                    "το {0} χρειάζεται πάνω από το μισό όριο στο {1}"},
                                   printable(each.submission.program.name),
                                   checked.name_of(index)));
      break;
    }
  }
  if (checked.problem.description().assumed.time_limit)
    result.details.push_back(assumed_time_limit(limit).message);
  if (!slowest)
    return not_checked(say({"no right program has run", "δεν εκτελέστηκε κανένα σωστό πρόγραμμα"}));
  result.summary = say({"the right programs take up to {0} s of {1} s",
                        "τα σωστά προγράμματα χρειάζονται έως {0} s από {1} s"},
                       decimal(static_cast<double>(*slowest) / 1000), decimal(limit));
  return result;
}

}  // namespace plegma
