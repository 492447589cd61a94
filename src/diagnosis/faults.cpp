// Looks for faults in the code, by running builds that have checks.
#include "diagnosis/detectors.hpp"
#include "judge/checked_build.hpp"
#include "platform/system.hpp"
#include "syntax/names.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

/// An input to look for a fault on.
struct Attempt {
  SeenFault seen;  // with no fault in it yet
  std::string input;

  SeenFault with(Fault fault) const {
    SeenFault found = seen;
    found.fault = std::move(fault);
    return found;
  }
};

Attempt on_test(const TestCase& test) {
  return {{{}, test.name, false, test.is_small}, test.make_input()};
}

Attempt on_failure(const DiagnosisContext& context, const Failure& failure) {
  return {{{}, failure.test, true, context.has_small_failure()}, failure.input};
}

/// `source` replaces the student's.
CheckedBuild checked_build(const DiagnosisContext& context, Deadline& deadline,
                           std::optional<std::string> source = std::nullopt,
                           bool checks_library_rules = true) {
  // A large input needs the speed. Otherwise, an optimiser might remove the fault with its line.
  const bool is_large =
      context.failure && !context.has_small_failure() && !context.failed_with(Verdict::time_limit);
  CheckedBuild build(context.tester, {is_large, std::move(source), checks_library_rules});
  deadline.spend(build.compile_seconds());
  if (build.lacks_sanitizers()) {
    context.remark(
        say({"To find faults such as a wrong index, install your compiler's sanitizers: libasan "
             "and libubsan.",
             "Για να εντοπίζονται λάθη όπως μια θέση εκτός ορίων, εγκατάστησε τους sanitizers του "
             "μεταγλωττιστή σου: libasan και libubsan."}));
  }
  return build;
}

/// Whether what was reported as a wrong index goes away when every integer is made wide.
bool is_too_narrow(const DiagnosisContext& context, const Fault& fault, std::string_view input,
                   Deadline& deadline) {
  const std::optional<std::string> wide =
      context.language().instruments.with_wide_integers(context.code);
  if (!wide) return false;
  if (indexed_on(context.code, fault.line).empty()) return true;
  if (!context.may_run_changed_copies()) return false;
  const CheckedBuild build = checked_build(context, deadline, wide);
  return build.is_built() &&
         find_by(build.run(input, 1).faults, &Fault::line, fault.line) == nullptr;
}

/// False for a lack of stack or memory that the checks themselves may have caused.
bool is_real(const DiagnosisContext& context, const SeenFault& seen) {
  const Fault& fault = seen.fault;
  if (fault.kind != Fault::Kind::recursion && fault.kind != Fault::Kind::memory)
    return !context.language().advice.is_intended(fault, context.code);
  // Checked frames are larger, and have less room. memory.cpp sees native code as it was judged.
  if (fault.kind == Fault::Kind::recursion && (seen.has_small_input || fault.size)) return true;
  return !context.is_native() && seen.is_on_the_failure &&
         (context.failed_with(Verdict::memory_limit) ||
          context.failed_with(Verdict::runtime_error));
}

std::vector<SeenFault> real_faults(const DiagnosisContext& context, const CheckedRun& checked,
                                   const Attempt& attempt, Deadline& deadline) {
  std::vector<SeenFault> faults;
  for (const Fault& fault : checked.faults) {
    SeenFault seen = attempt.with(fault);
    if (fault.kind == Fault::Kind::index && is_too_narrow(context, fault, attempt.input, deadline))
      seen.fault.kind = Fault::Kind::overflow;
    if (is_real(context, seen)) faults.push_back(std::move(seen));
  }
  return faults;
}

/// Windows has no Valgrind, so there the compiler's warnings stand in for it. With `is_suspect`, a
/// run has already hinted at an unset value.
std::optional<SeenFault> under_valgrind(const DiagnosisContext& context, const Program& plain,
                                        const Attempt& attempt, Deadline& deadline,
                                        bool is_suspect = false) {
  if (kIsWindows) {
    const auto warned = fault_in_warnings(context.source, plain.messages(), is_suspect);
    return warned ? std::optional(attempt.with(*warned)) : std::nullopt;
  }
  const std::optional<Path> valgrind = context.tool(
      "valgrind", "valgrind",
      {"To find values that are used before they are set: sudo apt install {0}",
       "Για να εντοπίζονται τιμές που χρησιμοποιούνται πριν οριστούν: sudo apt install {0}"});
  if (!valgrind || plain.compile_error()) return std::nullopt;
  const std::string stack = std::to_string(std::int64_t{context.tester.resources.memory_mb} << 20);
  const Program watched =
      plain.started_by({Tool{*valgrind},
                        {"-q", "--command-line-only=yes", "--vgdb=no", "--track-origins=yes",
                         "--read-inline-info=no", "--num-callers=30", "--exit-on-first-error=yes",
                         "--error-exitcode=1", "--main-stacksize=" + stack,
                         "--max-stackframe=" + stack, plain.command().executable()}});
  const RunResult run = run_with_room(context.tester, watched, attempt.input, 2);
  deadline.spend(run.report.cpu_seconds);
  std::optional<Fault> fault = read_valgrind_report(run.errors, plain.source_name());
  if (!fault) return std::nullopt;
  if (!fault->is_on_heap) name_unset_variable(context.source, plain.messages(), *fault);
  return attempt.with(*fault);
}

std::optional<SeenFault> falls_off_its_end(const DiagnosisContext& context, const Program& plain,
                                           const Attempt& attempt, Deadline& deadline) {
  const std::optional<std::string> trapped = with_traps_at_ends(context.source, plain.messages());
  if (!trapped || !context.may_run_changed_copies()) return std::nullopt;
  const CheckedBuild build = checked_build(context, deadline, trapped);
  if (!build.is_built()) return std::nullopt;
  const std::vector<Fault> faults = build.run(attempt.input, 1).faults;
  const Fault* const fault = find_by(faults, &Fault::kind, Fault::Kind::no_return);
  return fault != nullptr ? std::optional(attempt.with(*fault)) : std::nullopt;
}

/// Returns whether the other tests are worth trying too.
bool run_on_failure(const DiagnosisContext& context, const CheckedBuild& build,
                    const Attempt& attempt, CheckedRuns& runs, Deadline& deadline) {
  const bool is_hopeless = context.failed_with(Verdict::time_limit) ||
                           (context.is_native() && context.failed_with(Verdict::memory_limit));
  const CheckedRun checked = build.run(attempt.input, is_hopeless ? 1.2 : 2.5);
  deadline.spend(checked.run.report.cpu_seconds);
  runs = {real_faults(context, checked, attempt, deadline), attempt.input};
  if (!runs.faults.empty()) return context.failed_with(Verdict::wrong_answer);
  runs.on_failure = checked.run;
  if (checked.run.ruling && checked.run.ruling->is_stuck()) return false;  // each run would wait
  return !attempt.seen.has_small_input || checked.run.report.broken == RunReport::Limit::none;
}

/// `runs` has what the failing input has shown.
CheckedRuns run_on_others(const DiagnosisContext& context, const CheckedBuild& build,
                          const std::vector<const TestCase*>& tests, CheckedRuns runs,
                          Deadline& deadline) {
  Deadline step = deadline.within(context.failure ? 0.9 : 0.55);
  for (const TestCase* test : tests) {
    if (step.has_passed()) break;
    const Attempt attempt = on_test(*test);
    const CheckedRun checked = build.run(attempt.input, context.is_native() ? 0.25 : 0.8);
    if (runs.faults.empty()) {
      runs.faults = real_faults(context, checked, attempt, deadline);
      runs.input = attempt.input;
      if (!runs.faults.empty()) break;
    }
    const TestResult result = context.tester.result_of(attempt.input, checked.run);
    step.spend_on_run(result.time_ms);
    if (result.verdict != Verdict::wrong_answer || !checked.faults.empty()) continue;
    if (context.passed.contains(test->name)) {
      if (runs.changed == nullptr) runs.changed = test;
    } else if (!runs.faults.empty() && context.tester.test(*test, attempt.input).failed()) {
      for (SeenFault& seen : runs.faults) seen.wrong_without_it = test->name;
      break;
    }
  }
  return runs;
}

CheckedRuns run_on_tests(const DiagnosisContext& context, const CheckedBuild& build,
                         const std::vector<const TestCase*>& tests, Deadline& deadline) {
  if (!context.failure) return run_on_others(context, build, tests, {}, deadline);
  const Attempt attempt = on_failure(context, *context.failure);
  CheckedRuns runs;
  if (!context.failed_with(Verdict::time_limit) || context.has_small_failure() ||
      context.tester.problem.referee() != nullptr) {
    if (!run_on_failure(context, build, attempt, runs, deadline)) return runs;
    return run_on_others(context, build, tests, std::move(runs), deadline);
  }
  // A slow method nearly always uses all of its time there, so the other tests do not wait.
  CheckedRuns others;
  side_by_side(deadline, 2, context.threads, [&](std::size_t job, Deadline& own) {
    if (job == 0) run_on_failure(context, build, attempt, runs, own);
    if (job == 1) others = run_on_others(context, build, tests, {}, own);
  });
  return runs.faults.empty() ? others : runs;
}

}  // namespace

CheckedRuns run_with_checks(const DiagnosisContext& context, Deadline& deadline) {
  if (const std::optional<Failure>& failure = context.failure;
      failure && !failure->faults.empty()) {
    return {real_faults(context, {{}, failure->faults}, on_failure(context, *failure), deadline),
            failure->input};
  }
  // Python and Java always have their checks on, so a test that they passed has nothing to show.
  std::vector<const TestCase*> tests = context.quick_tests();
  if (!context.is_native())
    std::erase_if(tests, [&](const TestCase* test) { return context.passed.contains(test->name); });
  if (tests.empty() && !context.failure) return {};
  const CheckedBuild build = checked_build(context, deadline);
  CheckedRuns runs =
      build.is_built() ? run_on_tests(context, build, tests, deadline) : CheckedRuns();
  // The library's debug mode refuses some programs, and stops others for a rule that does no harm.
  const auto is_harmless_rule = [](const SeenFault& seen) {
    return !seen.is_on_the_failure && seen.fault.kind == Fault::Kind::aborted;
  };
  const bool may_have_misfired =
      build.is_built() ? any_in(runs.faults, is_harmless_rule) : !build.lacks_sanitizers();
  if (!may_have_misfired || !context.language().instruments.has_debug_mode(context.tester.program))
    return runs;
  const CheckedBuild lenient = checked_build(context, deadline, std::nullopt, false);
  return lenient.is_built() ? run_on_tests(context, lenient, tests, deadline) : CheckedRuns();
}

std::optional<SeenFault> run_plain(const DiagnosisContext& context, const Program& plain,
                                   Deadline& deadline) {
  if (context.failure) {
    const Attempt attempt = on_failure(context, *context.failure);
    if (context.language().traits.may_end_without_return) {
      if (auto seen = falls_off_its_end(context, plain, attempt, deadline)) return seen;
    }
    // Valgrind is slow, so it takes a failing input only if that is short.
    const bool is_quick = context.failed_with(Verdict::wrong_answer) &&
                          attempt.input.size() <= kShortInput &&
                          context.failure->result.time_ms < 20;
    if (attempt.seen.has_small_input || is_quick)
      return under_valgrind(context, plain, attempt, deadline);
  }
  if (const TestCase* const own = find_by(context.own_inputs, &TestCase::is_small, true))
    return under_valgrind(context, plain, on_test(*own), deadline);
  if (context.suite.empty()) return std::nullopt;
  return under_valgrind(context, plain, on_test(context.suite.front()), deadline);
}

std::vector<SeenFault> likeliest_faults(const DiagnosisContext& context, const CheckedRuns& checked,
                                        const std::optional<SeenFault>& unset, const Program* plain,
                                        Deadline& deadline) {
  const SeenFault* const first = checked.faults.empty() ? nullptr : checked.faults.data();
  // Reading past an array meets unset memory too, and then the index is the cause.
  if (first != nullptr && !may_come_from_garbage(first->fault)) {
    const bool is_nearer = unset && unset->is_on_the_failure && !first->is_on_the_failure;
    return is_nearer ? std::vector{*unset} : checked.faults;
  }
  std::optional<SeenFault> cause = unset;
  if (cause || plain == nullptr) return cause ? std::vector{*cause} : checked.faults;
  if (first != nullptr && first->has_small_input && !first->is_on_the_failure) {
    cause = under_valgrind(context, *plain, {*first, checked.input}, deadline, true);
  } else if (checked.changed != nullptr) {
    cause = under_valgrind(context, *plain, on_test(*checked.changed), deadline, true);
  }
  return cause ? std::vector{*cause} : checked.faults;
}

SeenFault::Cure try_cure(const DiagnosisContext& context, const Fault& fault,
                         const CheckedRuns& checked, Deadline& deadline) {
  using enum SeenFault::Cure;
  if (!context.failure || deadline.has_passed() || !context.may_run_changed_copies())
    return not_tried;
  const std::optional<Program> build =
      context.language().instruments.cured_build(context.tester.program, fault);
  if (!build || build->compile_error()) return not_tried;
  const Failure& failure = *context.failure;
  const TestRun run = run_with_room(context.tester, *build, failure.input, 1);
  deadline.spend(build->compile_seconds() + run.report.cpu_seconds);
  const TestResult result = context.tester.result_of(failure.input, run);
  if (result.verdict == Verdict::accepted) return passes;
  if (result.verdict != Verdict::wrong_answer) return not_tried;
  if (result.output != failure.result.output) return fails_otherwise;
  if (fault.kind != Fault::Kind::unset) return changes_nothing;
  // An unset value is often 0 already, and 0 may be the harmful value. So it is cleared of blame
  // only if the checked build's other value changes nothing either.
  const bool fails_alike =
      checked.on_failure &&
      context.tester.result_of(failure.input, *checked.on_failure).output == result.output;
  return fails_alike ? changes_nothing : not_tried;
}

}  // namespace plegma
