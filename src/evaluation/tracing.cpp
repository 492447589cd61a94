#include "evaluation/tracing.hpp"

#include "diagnosis/advice.hpp"
#include "judge/parallel_tests.hpp"
#include "judge/second_run.hpp"
#include "mutation/case_pool.hpp"
#include "platform/helper_thread.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

constexpr Phrase kRecording{"recording the steps", "καταγραφή των βημάτων"};

/// Those that are faults join the findings. A known bug, or the edits of several lines, say more
/// than they do, and stay in front.
void keep_leads(Evaluation& evaluation, const Failure& failure, std::vector<Finding> leads) {
  std::vector<Finding> faults;
  for (Finding& each : leads) {
    each.test = failure.test;
    (is_a_fault(each) ? faults : evaluation.leads).push_back(std::move(each));
  }
  std::vector<Finding>& findings = evaluation.findings;
  const auto says_less = [](const Finding& each) {
    return each.code != code::kKnownBug && each.code != code::kWrongLogic;
  };
  findings.insert(std::find_if(findings.begin(), findings.end(), says_less), faults.begin(),
                  faults.end());
}

}  // namespace

TestCase test_to_trace(Tester& tester, int threads) {
  std::vector<TestCase> tests = tester.problem.tests(tester.style);
  std::erase_if(tests, std::not_fn(short_input_of));
  if (tests.empty()) {
    throw Error(say({"the problem has no small test, so give an input of your own",
                     "το πρόβλημα δεν έχει μικρό αρχείο ελέγχου, οπότε δώσε μια δική σου είσοδο"}));
  }
  if (tests.size() == 1) return tests.front();
  const ParallelRuns runs = run_while_passing(
      tests.size(), threads,
      [&](std::size_t index, const RunOverrides& overrides) {
        return tester.test(tests[index], tests[index].make_input(), overrides);
      },
      [](std::size_t /*index*/, const TestResult& /*result*/) {});
  if (runs.passed < tests.size()) {
    const TestCase& test = tests[runs.passed];
    if (const auto failure = runs.failures.find(runs.passed);
        failure != runs.failures.end() && !may_be_spoilt(failure->second, tester.resources))
      tester.known.insert_or_assign(test.make_input(), failure->second);
    return test;
  }
  const TestCase* const sample = find_by(tests, &TestCase::is_sample, true);
  return sample != nullptr ? *sample : tests.front();
}

void add_trace(Evaluation& evaluation, std::optional<Program> foreseen_build, bool diagnoses,
               const Observer& observer) {
  observer.on_stage(say(kRecording));
  const Tracer tracer(evaluation.tester, std::move(foreseen_build));
  if (const std::optional<Text> obstacle = tracer.obstacle()) {
    throw Error(say({"the program cannot be traced, as {0}",
                     "τα βήματα του προγράμματος δεν μπορούν να καταγραφούν, γιατί {0}"},
                    *obstacle));
  }
  const std::string& input = evaluation.inputs.front();
  const TestResult& result = evaluation.grade.tests.front().result;
  const Comparison& comparison = evaluation.comparison = compare(evaluation.tester, input, result);
  const Trace& trace = evaluation.trace.emplace(tracer.trace(input, result, comparison));
  if (!evaluation.failure || !diagnoses) return;
  const OutlinedCode source{code_of(*evaluation.program)};
  keep_leads(evaluation, *evaluation.failure,
             leads_from(evaluation.tester, {source, trace, input, result, comparison}));
}

void add_leads(Evaluation& evaluation, const Observer& observer) {
  if (!evaluation.failure || evaluation.program->compile_error() ||
      !lacks_a_line(evaluation.findings))
    return;
  const Failure& failure = *evaluation.failure;
  const TestResult& result = failure.result;
  // A broken limit says that a method is too costly, and no step of it shows why.
  if (!result.failed() || result.varies || result.may_be_the_machine ||
      is_broken_limit(result.verdict))
    return;
  observer.on_stage(say(kRecording));
  const auto remark = [&](const Text& text) { evaluation.remarks.push_back(text); };
  attempt(remark, [&] {
    Leads found =
        follow_leads({evaluation.tester, failure, {}, observer.on_progress, usable_cores()});
    keep_leads(evaluation, failure, std::move(found.leads));
    evaluation.trace = std::move(found.trace);
    if (!found.obstacle) return;
    remark(say({"The program's steps could not be recorded, as {0}.",
                "Τα βήματα του προγράμματος δεν μπόρεσαν να καταγραφούν, γιατί {0}."},
               *found.obstacle));
  });
}

}  // namespace plegma
