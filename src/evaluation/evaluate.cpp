#include "evaluation/evaluate.hpp"

#include <future>

#include "util/core/stopwatch.hpp"
#include "diagnosis/advice.hpp"
#include "diagnosis/diagnosis.hpp"
#include "evaluation/assumptions.hpp"
#include "evaluation/shrinking.hpp"
#include "evaluation/tracing.hpp"
#include "judge/second_run.hpp"
#include "languages/grader.hpp"
#include "model/in_memory.hpp"
#include "mutation/case_pool.hpp"
#include "platform/helper_thread.hpp"
#include "stress/full_size.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

constexpr double kSecondsToSearch = 10;

/// Unless the user has asked for more, a wrong answer or a crash is on the screen within five
/// seconds. The bold steps come first, so by then little is left to gain.
double seconds_to_shrink(const StressPlan& plan, const Problem& problem, Verdict verdict,
                         double spent) {
  const double asked = plan.seconds.value_or(0);
  if (verdict == Verdict::time_limit) return std::max(asked, kSecondsToSearch);
  // There each step runs several programs, and most steps are guesses.
  if (problem.is_external(Part::solution)) return std::max(asked, 3 * kSecondsToSearch);
  if (plan.seconds) return std::max(asked, kSecondsToSearch);
  return std::max(4 - spent, 2.0);
}

class Evaluator {
 public:
  Evaluator(Evaluation& result, const EvaluationOptions& options, const Observer& observer)
      : result_(result), tester_(result.tester), options_(options), observer_(observer) {}

  void find_verdicts() {
    run_plan();
    result_.assumptions = assumptions_behind(result_, options_.assumed);
    observer_.on_verdicts(result_);
  }

  /// `traced_build` is valid if that is being made beside the plain one.
  void add_findings(std::future<std::optional<Program>> traced_build) {
    Adaptation& adaptation = result_.adaptation;
    const bool traces = std::holds_alternative<TracePlan>(options_.plan);
    if (adaptation.lacks_required_files && result_.failure)
      adaptation.findings.back().test = result_.failure->test;
    if (traces && !tester_.program.compile_error()) {
      add_trace(result_, traced_build.valid() ? traced_build.get() : std::nullopt,
                options_.diagnoses, observer_);
    } else if (options_.diagnoses && !(adaptation.lacks_required_files && result_.failure)) {
      diagnose_program();
    }
    qualify_findings(result_);
    add_disagreement();
    result_.findings.insert(result_.findings.end(), adaptation.findings.begin(),
                            adaptation.findings.end());
    if (const auto* const plan = std::get_if<JudgePlan>(&options_.plan)) advise(*plan);
    if (options_.diagnoses && !traces) add_leads(result_, observer_);
  }

 private:
  void run_plan() {
    std::optional<ParallelRunner::Alone> alone;
    if (runs_alone_ && options_.shared_runner != nullptr) alone.emplace(*options_.shared_runner);
    const Adaptation& adaptation = result_.adaptation = adapt(tester_, options_.auto_detection);
    is_style_settled_ = !options_.auto_detection.style || adaptation.passes_a_sample;
    std::visit([this](const auto& plan) { run(plan); }, options_.plan);
    if (const std::optional<std::size_t> first = result_.grade.first_failure) {
      auto& [name, result] = result_.grade.tests[*first];
      check_if_it_varies(tester_, result_.grade.first_failed_input, result);
      result_.failure = {name, result_.grade.first_failed_input, result};
    }
  }

  void add_disagreement() {
    const std::optional<Failure>& failure = result_.failure;
    const auto varies = [](const GradedTest& test) { return test.result.varies; };
    if (failure && failure->result.varies) {
      result_.findings.push_back(finding_of_disagreement(failure->result, failure->test));
    } else if (const GradedTest* const test = find_by(result_.grade.tests, varies, true)) {
      result_.findings.push_back(finding_of_disagreement(test->result, test->name));
    }
  }

  void run(const RunPlan& plan) {
    std::vector<TestCase> tests = plan.inputs.empty() ? tests_to_run(tester_.problem, tester_.style)
                                                      : std::vector<TestCase>();
    for (const OwnInput& input : plan.inputs) tests.push_back(as_test(input));
    run_each(tests);
  }

  void run(const TracePlan& plan) {
    if (tester_.program.compile_error()) return;
    run_each({plan.input != nullptr ? as_test(*plan.input) : test_to_trace(tester_, threads_)});
  }

  TestCase as_test(const OwnInput& input) const {
    const auto style = is_style_settled_ ? std::optional(tester_.style) : std::nullopt;
    return {input.name(), false, [&input, style] { return input.normalized(style); }};
  }

  void run_each(const std::vector<TestCase>& tests) {
    Grade& grade = result_.grade;
    for (const TestCase& test : tests) {
      observer_.on_progress(to_text(printable(test.name)));
      const std::string& input = result_.inputs.emplace_back(test.make_input());
      grade.tests.push_back(
          {test.name, tester_.program.compile_error() ? TestResult() : tester_.test(test, input)});
      if (grade.tests.back().result.failed() && !grade.first_failure) {
        grade.first_failure = grade.tests.size() - 1;
        grade.first_failed_input = input;
      }
      observer_.on_test(tester_, grade.tests.back(), input);
    }
  }

  void run(const JudgePlan& plan) {
    std::vector<TestCase> tests = tester_.problem.tests(tester_.style);
    if (plan.only_test)
      std::erase_if(tests, [&](const TestCase& test) { return test.name != plan.only_test; });
    const auto on_result = [&](const GradedTest& test) { observer_.on_test(tester_, test, ""); };
    result_.grade = grade(tester_, tests, on_result, plan.lost_tests, threads_);
    const auto is_in_doubt = [&](const GradedTest& test) {
      return may_be_spoilt(test.result, tester_.resources);
    };
    if (options_.shared_runner == nullptr || runs_alone_ ||
        !any_in(result_.grade.tests, is_in_doubt))
      return;
    const ParallelRunner::Alone alone(*options_.shared_runner);
    tester_.known.clear();
    result_.grade = grade_again(tester_, tests, result_.grade, plan.lost_tests);
  }

  void run(const StressPlan& plan) {
    if (tester_.program.compile_error()) return;
    constexpr double kShareBeforeChecks = 0.6;
    const double seconds = plan.seconds.value_or(kSecondsToSearch);
    const bool has_checks = options_.diagnoses && has_full_size_checks(tester_);
    const SearchOptions options{plan.seed, has_checks ? kShareBeforeChecks * seconds : seconds,
                                threads_};
    const Stopwatch stopwatch;
    SearchResult& search = result_.search =
        search_for_failure(tester_, options, [&](std::uint64_t inputs) {
          observer_.on_progress(
              say({"inputs tried: {0}", "είσοδοι που δοκιμάστηκαν: {0}"}, inputs));
        });
    if (!search.found && has_checks) {
      observer_.on_stage(say({"building with checks", "μεταγλώττιση με ελέγχους"}));
      check_at_full_size(
          tester_, search, {plan.seed, seconds - stopwatch.seconds(), threads_},
          [&](const Text& kind) {
            observer_.on_progress(say({"with checks: {0}", "με ελέγχους: {0}"}, kind));
          });
    }
    if (!search.found) return;
    Counterexample& found = *search.found;
    const std::optional<FullSizeRun>& large = search.found_at_full_size;
    if (found.result.failed()) check_if_it_varies(tester_, found.input, found.result);
    // An input that breaks a limit by its size alone has nothing to lose.
    const bool needs_its_size = large && is_broken_limit(found.result.verdict);
    if (found.result.failed() && !found.result.varies && !needs_its_size)
      make_smaller(plan, options, stopwatch.seconds());
    result_.failure = {
        std::nullopt,
        found.input,
        found.result,
        search.origin.is_test ? std::optional(search.origin.family) : std::nullopt,
        needs_its_size ? std::optional(scale_of(large->input, large->seed)) : std::nullopt,
        search.faults};
  }

  void make_smaller(const StressPlan& plan, const SearchOptions& options, double seconds_spent) {
    SearchResult& search = result_.search;
    if (!search.found) return;
    const Verdict verdict = search.found->result.verdict;
    lower_full_size(tester_, search, threads_, shrinking_progress(observer_));
    if (search.found_at_full_size) return;
    if (why_no_shrinking(tester_.problem, verdict == Verdict::wrong_answer))
      return lower_size(tester_, search, options, shrinking_progress(observer_));
    const double seconds = seconds_to_shrink(plan, tester_.problem, verdict, seconds_spent);
    shrink(tester_, *search.found, {seconds, threads_, std::move(search.passed)},
           shrinking_progress(observer_));
  }

  void diagnose_program() {
    observer_.on_stage(say({"looking for faults", "αναζήτηση λαθών"}));
    Evidence evidence{tester_, result_.failure, {}, observer_.on_progress, usable_cores()};
    for (const auto& [name, result] : result_.grade.tests) {
      if (result.verdict == Verdict::accepted || result.verdict == Verdict::unchecked)
        evidence.passed[name] = result.time_ms;
    }
    const auto* const plan = std::get_if<RunPlan>(&options_.plan);
    for (std::size_t index = 0; plan != nullptr && index < plan->inputs.size(); ++index) {
      const std::string& input = result_.inputs[index];
      evidence.own_inputs.push_back({plan->inputs[index].name(), false, [&input] { return input; },
                                     input.size() <= kShortInput});
    }
    Diagnosis diagnosis = diagnose(evidence);
    result_.findings = std::move(diagnosis.findings);
    result_.search_note = std::move(diagnosis.search_note);
    result_.remarks = std::move(diagnosis.remarks);
  }

  void advise(const JudgePlan& plan) {
    result_.next_hint =
        hint_to_start_from(tester_, result_.grade, result_.is_scored(), result_.findings);
    const std::optional<Failure>& failure = result_.failure;
    if (!failure) return;
    if (any_in(result_.grade.tests,
               [](const GradedTest& test) { return test.result.checker_crashed; })) {
      result_.remarks.push_back(
          say({"The checker crashed on some output, and that counted as a wrong answer.",
               "Ο ελεγκτής κατέρρευσε με κάποια έξοδο, και αυτό μέτρησε ως λάθος απάντηση."}));
    }
    if (const auto doubt = doubt_about(tester_.problem, failure->test.value_or(""), failure->input))
      result_.remarks.push_back(*doubt);
    if (!options_.diagnoses || plan.seconds_to_shrink <= 0 || failure->result.varies ||
        failure->result.verdict != Verdict::wrong_answer || is_explained(result_.findings) ||
        why_no_shrinking(tester_.problem))
      return;
    try {
      shrink_wrong_answer(result_, plan, threads_, observer_);
    } catch (const Error& error) {
      result_.remarks.push_back(error.message());  // the score stands, as it needed none of this
    }
  }

  Evaluation& result_;
  Tester& tester_;
  const EvaluationOptions& options_;
  const Observer& observer_;
  const bool runs_alone_ = must_run_alone(tester_.program);
  const int threads_ = runs_alone_ ? 1 : options_.threads;
  /// False if the style is only the default, and no sample shows that the program can read it.
  bool is_style_settled_ = false;
};

}  // namespace

bool Evaluation::is_scored() const {
  const auto* const judging = std::get_if<JudgePlan>(&plan);
  return judging != nullptr && !judging->only_test && !why_no_score(tester.problem);
}

std::size_t Evaluation::tests_with(Verdict verdict) const {
  return std::count_if(grade.tests.begin(), grade.tests.end(),
                       [&](const GradedTest& test) { return test.result.verdict == verdict; });
}

bool Evaluation::is_success() const {
  return is_scored() ? grade.score() == tester.problem.description().max_score()
                     : !failure && !program->compile_error();
}

Evaluation find_verdicts(const Problem& problem, ProgramFile file, const EvaluationOptions& options,
                         const Runner& runner, const Observer& observer) {
  observer.on_progress(say({"compiling", "μεταγλώττιση"}));
  auto program = std::make_unique<const Program>(
      runner, with_grader(std::move(file), problem.description().graders), options.build);
  const Tester tester{problem, *program, options.resources, options.style, options.files};
  Evaluation result{options.plan, std::move(program), tester};
  Evaluator(result, options, observer).find_verdicts();
  return result;
}

void add_findings(Evaluation& evaluation, const EvaluationOptions& options,
                  const Observer& observer) {
  Evaluator(evaluation, options, observer).add_findings({});
}

Evaluation evaluate(const Problem& problem, ProgramFile file, const EvaluationOptions& options,
                    const Runner& runner, const Observer& observer) {
  std::future<std::optional<Program>> traced_build;
  if (std::holds_alternative<TracePlan>(options.plan) && file.source) {
    traced_build = std::async(foreseen_traced_build, std::cref(runner),
                              with_grader(file, problem.description().graders), options.build);
  }
  Evaluation result = find_verdicts(problem, std::move(file), options, runner, observer);
  Evaluator(result, options, observer).add_findings(std::move(traced_build));
  return result;
}

}  // namespace plegma
