#include "classroom/submission_grader.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/lookup.hpp"
#include "diagnosis/advice.hpp"
#include "judge/json_report.hpp"
#include "judge/summary.hpp"
#include "judge/toolchain.hpp"
#include "problem/in_memory.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "text/windows_1253.hpp"

namespace plegma {
namespace {

std::string hex_hash(std::string_view text) {
  return fmt::format("{:016x}", stable_hash(text));
}

std::string behaviour_of(const Tester& tester, const Grade& grade) {
  std::string facts(tester.style);
  for (const auto& [name, result] : grade.tests) {
    if (result.verdict != Verdict::wrong_answer) continue;
    facts += "\n" + name;
    for (const std::string& word : words_of(std::string_view(result.output).substr(0, 1'000)))
      facts += " " + word;
  }
  return hex_hash(facts);
}

Example example_of(const Tester& tester, const Failure& failure) {
  constexpr std::size_t kLongestText = 16'000;
  Example example;
  example.test = failure.test.value_or(failure.shrunk_from.value_or(""));
  example.is_shrunk = !failure.test;
  example.is_wrong_answer = failure.result.verdict == Verdict::wrong_answer;
  example.reason = verdict_with_reason(failure.result);
  if (failure.input.size() > kLongestText) return example;
  example.comparison = compare(tester, failure.input, failure.result);
  example.has_texts = example.comparison.answer.size() <= kLongestText;
  example.input = failure.input;
  example.output = failure.result.output.substr(0, 2 * kLongestText);
  return example;
}

/// A class writes in several languages, and a standard is for those that have it.
BuildOptions fitted_to(const ProgramFile& file, BuildOptions options) {
  const std::optional<std::string> standard = options.standard;
  if (standard && !any_in(languages_of(file), [&](const auto* language) {
        return standard_named(*standard, *language).has_value();
      }))
    options.standard.reset();
  return options;
}

/// About two seconds' worth of tries. They are counted, so that other students' runs change
/// nothing.
ShrinkOptions shrinking_for(const TestResult& result) {
  constexpr std::int64_t kMsToStart = 6;
  const std::int64_t tries =
      std::clamp<std::int64_t>(2'000 / (result.time_ms + kMsToStart), 20, 300);
  return {.seconds = 60, .most_tries = static_cast<std::size_t>(tries)};
}

Outcome unsettled(const Text& cause) {
  Outcome outcome;
  outcome.not_judged = cause;
  outcome.is_unsettled = true;
  return outcome;
}

}  // namespace

SubmissionGrader::SubmissionGrader(const Problem& problem, GradingRules rules,
                                   const ParallelRunner& runner, GradeStore& store)
    : problem_(problem), rules_(std::move(rules)), runner_(runner), store_(store) {
  const auto [seconds, memory_mb, output_mb] = rules_.resources;
  fingerprint_ = fmt::format("{}\n{}\n{} {} {} {} {} {} {} {} {} {}\n{}", problem.description().id,
                             problem_.fingerprint(), seconds, memory_mb, output_mb, rules_.style,
                             rules_.freedom.style, rules_.files.input.value_or(""),
                             rules_.build.standard.value_or(""), rules_.build.python,
                             rules_.build.compile_seconds, rules_.diagnoses, rules_.circumstances);
}

std::string SubmissionGrader::key_of(const ProgramFile& file) {
  const Path extension = file.path.extension();
  std::unique_lock lock(mutex_);
  if (!toolchains_.contains(extension)) {
    lock.unlock();
    std::string toolchain = toolchain_of({file.path, ""}, runner_, rules_.build.python);
    lock.lock();
    toolchains_.emplace(extension, std::move(toolchain));
  }
  return hex_hash(fingerprint_ + toolchains_[extension] + digest_of(file));
}

SubmissionGrader::Shrunk& SubmissionGrader::shrunk_for(const std::string& behaviour) {
  const std::lock_guard lock(mutex_);
  return shrunk_[behaviour];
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
    Shrunk& shrunk = shrunk_for(outcome->behaviour);
    const std::lock_guard lock(shrunk.mutex);
    shrunk.input = outcome->example->input;
  }
  return outcome.has_value();
}

Outcome SubmissionGrader::grade(const ProgramFile& file) {
  const std::string key = key_of(file);
  std::optional<Outcome> outcome = recorded(key);
  if (!outcome) {
    std::string record;
    try {
      record = format_outcome(judge(file));
    } catch (const Error& error) {
      return unsettled(error.message());
    } catch (const std::exception& error) {
      return unsettled(to_text(printable(error.what())));
    }
    store_.keep_record(key, record);
    ++programs_judged_;
    outcome = parse_outcome(record);
  }
  if (!outcome) throw std::logic_error("a new record cannot be read");
  const std::string source = file.source.value_or("");
  const std::vector<std::string_view> lines = split(source, '\n');
  const int line = outcome->cause() != nullptr ? outcome->cause()->line.value_or(0) : 0;
  if (line >= 1 && line <= std::ssize(lines))
    outcome->faulty_line = abridged(as_utf8(trimmed(lines[line - 1])), 200);
  return std::move(*outcome);
}

double SubmissionGrader::part_of_samples_passed(const ProgramFile& file) const {
  const Program program(runner_, file, fitted_to(file, rules_.build));
  Tester tester{problem_, program, rules_.resources, rules_.style, rules_.files};
  adapt(tester, rules_.freedom);
  const std::vector<TestCase> samples = trial_tests(problem_, tester.style);
  const auto passed = std::count_if(samples.begin(), samples.end(), [&](const TestCase& sample) {
    const auto result = tester.known.find(sample.make_input());
    return result != tester.known.end() && !result->second.failed();
  });
  return static_cast<double>(passed) / static_cast<double>(samples.size());
}

Grade SubmissionGrader::graded(Tester& tester) const {
  const std::vector<TestCase> tests = problem_.tests(tester.style);
  Grade result = plegma::grade(
      tester, tests, [](const GradedTest&) {}, LostTests::run_while_quick);
  if (result.first_failure && rules_.has_company) {
    const ParallelRunner::Alone alone(runner_);
    tester.known.clear();
    result = grade_failures_again(tester, tests, result, LostTests::run_while_quick);
  }
  for (const GradedTest& test : result.tests) {
    if (test.result.may_be_the_machine)
      throw Error(in_symbols("{0}: {1}", test.name, test.result.message));
  }
  return result;
}

Outcome SubmissionGrader::judge(const ProgramFile& file) {
  const Program program(runner_, file, fitted_to(file, rules_.build));
  Tester tester{problem_, program, rules_.resources, rules_.style, rules_.files};
  const Adaptation adaptation = adapt(tester, rules_.freedom);
  const Grade result = graded(tester);
  ProgramNotes notes{adaptation.findings, std::nullopt};
  if (adaptation.better_style)
    notes.hint = rules_.advise_style(rules_.style, *adaptation.better_style);

  Outcome outcome;
  outcome.behaviour = behaviour_of(tester, result);
  Evidence evidence = evidence_of(tester, result);
  if (rules_.diagnoses) {
    const Diagnosis diagnosis = diagnose(evidence);
    notes.findings.insert(notes.findings.begin(), diagnosis.findings.begin(),
                          diagnosis.findings.end());
    const std::lock_guard lock(mutex_);
    for (const Text& remark : diagnosis.remarks)
      remarks_.emplace(remark.in(Language::english), remark);
  }
  notes.next_hint = hint_to_start_from(problem_, result, true, notes.findings);
  outcome.report = {grade_json(tester, result, true, notes, Language::english),
                    grade_json(tester, result, true, notes, Language::greek)};
  if (std::optional<Failure>& failure = evidence.failure) {
    if (rules_.diagnoses && failure->result.verdict == Verdict::wrong_answer &&
        !is_explained(notes.findings))
      shrink_failure(tester, result, outcome.behaviour, *failure);
    outcome.example = example_of(tester, *failure);
  }
  return outcome;
}

void SubmissionGrader::shrink_failure(const Tester& tester, const Grade& grade,
                                      const std::string& behaviour, Failure& failure) {
  // The shortest of the tests that it gets wrong is the nearest start.
  const std::vector<TestCase> tests = problem_.tests(tester.style);
  std::string from = failure.test.value_or("");
  std::string start = failure.input;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    if (!tests[index].is_small || grade.tests[index].result.verdict != Verdict::wrong_answer)
      continue;
    if (std::string input = tests[index].make_input(); input.size() < start.size()) {
      start = std::move(input);
      from = tests[index].name;
    }
  }
  if (problem_.lack_of(Part::solution) || problem_.lack_of(Part::validator)) return;
  Shrunk& shared = shrunk_for(behaviour);
  const std::lock_guard lock(shared.mutex);
  try {
    Counterexample example{shared.input.value_or(start), {}};
    example.result = tester.test(example.input);
    if (example.result.verdict != Verdict::wrong_answer) return;
    if (!shared.input) shrink(tester, example, shrinking_for(example.result), [](std::size_t) {});
    shared.input = example.input;
    failure = {std::nullopt, std::move(example.input), std::move(example.result), from};
  } catch (const Error& error) {
    const std::lock_guard remarking(mutex_);  // the score stands, as it needed none of this
    remarks_.emplace(error.what(), error.message());
  }
}

std::vector<Text> SubmissionGrader::remarks() const {
  const std::lock_guard lock(mutex_);
  std::vector<Text> remarks;
  remarks.reserve(remarks_.size());
  for (const auto& [english, remark] : remarks_) remarks.push_back(remark);
  return remarks;
}

}  // namespace plegma
