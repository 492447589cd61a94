#include "classroom/submission_grader.hpp"

#include <fmt/format.h>

#include "languages/toolchain.hpp"
#include "report/evaluation_report.hpp"
#include "report/json_report.hpp"
#include "report/summary.hpp"
#include "report/trace_report.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

Example example_of(const Evaluation& evaluation) {
  const Failure& failure = *evaluation.failure;
  constexpr std::size_t kLongestText = 16'000;
  Example example;
  example.test = failure.test.value_or(failure.shrunk_from.value_or(""));
  example.is_shrunk = evaluation.was_shrunk;
  example.is_wrong_answer = failure.result.verdict == Verdict::wrong_answer;
  example.reason = verdict_with_reason(failure.result);
  if (failure.input.size() > kLongestText) return example;
  example.comparison = compare(evaluation.tester, failure.input, failure.result);
  example.has_texts = example.comparison.answer.size() <= kLongestText;
  example.trace = trace_data_of(evaluation);
  if (evaluation.trace) example.remarks_on_trace = remarks_on(*evaluation.trace);
  example.input = failure.input;
  example.output = failure.result.output.substr(0, 2 * kLongestText);
  return example;
}

Outcome outcome_of(const Evaluation& evaluation) {
  Outcome outcome;
  outcome.report = {json_of(evaluation, Language::english), json_of(evaluation, Language::greek)};
  if (evaluation.failure) outcome.example = example_of(evaluation);
  outcome.behaviour = behaviour_of(evaluation);
  outcome.score = rounded_points(evaluation.grade.score());
  for (const double points : evaluation.grade.subtask_scores)
    outcome.subtask_scores.push_back(rounded_points(points));
  outcome.tests = static_cast<int>(evaluation.grade.tests.size());
  outcome.tests_passed = static_cast<int>(evaluation.tests_with(Verdict::accepted));
  for (const auto& [name, result] : evaluation.grade.tests) {
    outcome.verdicts.emplace_back(name, code_of(result.verdict));
    if (result.checker_crashed) outcome.checker_crashes.push_back(name);
  }
  outcome.compile_error = evaluation.program->compile_error();
  for (const Finding& finding : evaluation.findings) {
    outcome.findings.push_back({std::string(finding.code), finding.message, finding.line,
                                finding.test.has_value(), finding.is_incidental, finding.gist});
  }
  outcome.search_note = evaluation.search_note;
  for (const Finding& lead : evaluation.leads) outcome.leads.push_back(lead.message);
  for (const Assumption& each : evaluation.assumptions) outcome.assumptions.push_back(each.message);
  outcome.next_hint = evaluation.next_hint;
  return outcome;
}

Outcome unsettled(const Text& cause) {
  Outcome outcome;
  outcome.not_judged = cause;
  outcome.is_unsettled = true;
  return outcome;
}

}  // namespace

SubmissionGrader::SubmissionGrader(const Problem& problem, EvaluationOptions options,
                                   std::string_view circumstances, const Runner& runner,
                                   GradeFolder& store)
    : problem_(problem), options_(std::move(options)), runner_(runner), store_(store) {
  const auto [seconds, memory_mb, output_mb] = options_.resources;
  fingerprint_ = fmt::format("{}\n{}\n{} {} {} {} {} {} {} {} {} {}\n{}", problem.description().id,
                             problem_.fingerprint(), seconds, memory_mb, output_mb, options_.style,
                             options_.auto_detection.style, options_.files.input.value_or(""),
                             options_.build.standard.value_or(""), options_.build.python,
                             options_.build.compile_seconds, options_.diagnoses, circumstances);
  if (const auto& [input, output, is_required] = problem.description().files; input || output)
    fingerprint_ += fmt::format("\n{} {} {}", input.value_or(""), output.value_or(""), is_required);
}

EvaluationOptions SubmissionGrader::options_for(const ProgramFile& file) const {
  EvaluationOptions options = options_;
  // A class writes in several languages, and a standard is for those that have it.
  if (options.build.standard && !has_standard(languages_of(file), *options.build.standard))
    options.build.standard.reset();
  return options;
}

std::string SubmissionGrader::key_of(const ProgramFile& file) {
  const Path extension = file.path.extension();
  std::unique_lock lock(mutex_);
  if (!toolchains_.contains(extension)) {
    lock.unlock();
    std::string toolchain = toolchain_of({file.path, ""}, runner_, options_.build.python);
    lock.lock();
    toolchains_.emplace(extension, std::move(toolchain));
  }
  return hex_hash(fingerprint_ + toolchains_[extension] + digest_of(file));
}

std::optional<Outcome> SubmissionGrader::recorded(const std::string& key) {
  std::optional<Outcome> outcome = parse_outcome(store_.record(key).value_or(""));
  const bool is_whole =
      outcome && outcome->subtask_scores.size() == problem_.description().subtasks.size();
  return is_whole ? outcome : std::nullopt;
}

bool SubmissionGrader::has_record(const ProgramFile& file) {
  const std::optional<Outcome> outcome = recorded(key_of(file));
  if (outcome && outcome->example && outcome->example->is_shrunk && outcome->example->has_texts) {
    SharedCounterexamples::Entry& shrunk = counterexamples_.entry_for(outcome->behaviour);
    const std::lock_guard lock(shrunk.mutex);
    shrunk.input = outcome->example->input;
  }
  return outcome.has_value();
}

Outcome SubmissionGrader::kept(const std::string& key, const std::function<Outcome()>& find) {
  Outcome outcome;
  try {
    outcome = find();
  } catch (const Error& error) {
    return unsettled(error.message());
  } catch (const std::exception& error) {
    return unsettled(to_text(printable(error.what())));
  }
  store_.keep_record(key, format_outcome(outcome));
  if (!outcome.awaits_findings) ++programs_judged_;
  return outcome;
}

bool SubmissionGrader::may_wait(const Evaluation& evaluation) {
  constexpr std::size_t kMostBytes = 200 << 20;
  std::size_t bytes = 0;
  if (const std::optional<Failure>& failure = evaluation.failure)
    bytes = 2 * failure->input.size() + failure->result.output.size();
  for (const GradedTest& test : evaluation.grade.tests) bytes += test.result.output.size();
  const std::lock_guard lock(mutex_);
  if (waiting_bytes_ + bytes > kMostBytes) return false;
  waiting_bytes_ += bytes;
  return true;
}

Outcome SubmissionGrader::score(const ProgramFile& file) {
  const std::string key = key_of(file);
  if (std::optional<Outcome> earlier = recorded(key)) return std::move(*earlier);
  return kept(key, [&] {
    Evaluation evaluation = judge(file);
    if (!options_.diagnoses || !may_wait(evaluation)) return with_findings(std::move(evaluation));
    Outcome outcome = outcome_of(evaluation);
    outcome.awaits_findings = true;
    const std::lock_guard lock(mutex_);
    waiting_.emplace(key, std::move(evaluation));
    return outcome;
  });
}

Outcome SubmissionGrader::explain(const ProgramFile& file) {
  const std::string key = key_of(file);
  std::optional<Outcome> earlier = recorded(key);
  if (earlier && !earlier->awaits_findings) return std::move(*earlier);
  std::unique_lock lock(mutex_);
  auto waiting = waiting_.extract(key);
  lock.unlock();
  // A run that was interrupted has left only the score.
  Outcome outcome =
      kept(key, [&] { return with_findings(waiting ? std::move(waiting.mapped()) : judge(file)); });
  return outcome.is_unsettled && earlier ? std::move(*earlier) : outcome;
}

double SubmissionGrader::part_of_samples_passed(const ProgramFile& file) const {
  EvaluationOptions options = options_for(file);
  options.plan = RunPlan();
  options.diagnoses = false;
  const Evaluation evaluation = evaluate(problem_, file, options, runner_);
  return static_cast<double>(evaluation.tests_with(Verdict::accepted)) /
         static_cast<double>(evaluation.grade.tests.size());
}

EvaluationOptions SubmissionGrader::options_to_judge(const ProgramFile& file) {
  EvaluationOptions options = options_for(file);
  options.plan = JudgePlan{.lost_tests = LostTests::run_while_quick,
                           .seconds_to_shrink = 60,
                           .shared = &counterexamples_};
  return options;
}

Evaluation SubmissionGrader::judge(const ProgramFile& file) {
  Evaluation evaluation = find_verdicts(problem_, file, options_to_judge(file), runner_);
  for (const GradedTest& test : evaluation.grade.tests) {
    if (test.result.may_be_the_machine)
      throw Error(in_symbols("{0}: {1}", test.name, test.result.message));
  }
  return evaluation;
}

Outcome SubmissionGrader::with_findings(Evaluation evaluation) {
  add_findings(evaluation, options_to_judge(evaluation.program->file()));
  const std::lock_guard lock(mutex_);
  for (const Text& remark : evaluation.remarks)
    remarks_.emplace(remark.in(Language::english), remark);
  return outcome_of(evaluation);
}

std::vector<Text> SubmissionGrader::remarks() const {
  const std::lock_guard lock(mutex_);
  std::vector<Text> remarks;
  remarks.reserve(remarks_.size());
  for (const auto& [english, remark] : remarks_) remarks.push_back(remark);
  return remarks;
}

}  // namespace plegma
