#include "diagnosis/faults.hpp"

#include <cmath>

#include "diagnosis/source/names.hpp"
#include "diagnosis/unset_variable.hpp"
#include "diagnosis/windows_faults.hpp"
#include "platform/system.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// A report that has only its input so far.
FaultReport on_test(const TestCase& test) {
  return {{}, test.name, test.make_input(), test.is_small, false};
}
FaultReport on_failure(const DiagnosisContext& context) {
  return {{}, context.failure->test, context.failure->input, context.has_small_failure(), true};
}

/// Checks take memory of their own. The stack gets a limit, so that a tool sees it overflow.
RunResult run_checked(const DiagnosisContext& context, const Program& build, std::string_view input,
                      double seconds) {
  Resources limits = context.tester.resources;
  const std::int64_t stack_kb = std::int64_t{limits.memory_mb} << 10;
  limits.seconds = seconds;
  limits.memory_mb = 2 * limits.memory_mb + 256;
  RunRequest request = context.tester.request_for(input, {limits});
  if (context.is_native()) request.limits.stack_kb = stack_kb;
  RunResult run = build.run(request);
  name_the_frames(build, run.errors);
  return run;
}

bool lacks_sanitizers(const Program& build) {
  return build.compile_error() && build.compiler_said({"asan", "ubsan"});
}

/// `source` replaces the student's.
Program checked_build(const DiagnosisContext& context,
                      std::optional<std::string> source = std::nullopt,
                      bool checks_library_rules = true) {
  // A large input needs the speed. Otherwise, an optimiser might remove the fault with its line.
  const bool is_large =
      context.failure && !context.has_small_failure() && !context.failed_with(Verdict::time_limit);
  Program build = context.language().checked_build(
      context.tester.program, {is_large, std::move(source), checks_library_rules});
  if (lacks_sanitizers(build)) {
    context.remark(
        say({"To find faults such as a wrong index, install your compiler's sanitizers: libasan "
             "and libubsan.",
             "Για να εντοπίζονται λάθη όπως μια θέση εκτός ορίων, εγκατάστησε τους sanitizers του "
             "μεταγλωττιστή σου: libasan και libubsan."}));
  }
  return build;
}

std::optional<Fault> fault_in(const DiagnosisContext& context, const RunResult& run) {
  const Program& program = context.tester.program;
  std::optional<Fault> fault = context.language().fault_in(run, program.source_name());
  if (fault) fault->column = program.column_in_text(fault->line, fault->column);
  return fault;
}

/// Whether what was reported as a wrong index goes away when every whole number is made wide.
bool is_too_narrow(const DiagnosisContext& context, const FaultReport& seen) {
  const std::optional<std::string> wide = context.language().with_wide_integers(context.code);
  if (!wide) return false;
  if (indexed_on(context.code, seen.fault.line).empty()) return true;
  if (!context.may_run_changed_copies()) return false;
  const Program build = checked_build(context, wide);
  if (build.compile_error()) return false;
  const std::optional<Fault> again = fault_in(context, run_checked(context, build, seen.input, 1));
  return !again || again->line != seen.fault.line;
}

/// False for what the checks themselves cause, and for what is meant.
bool is_real(const DiagnosisContext& context, const FaultReport& seen) {
  const Fault& fault = seen.fault;
  if (fault.kind == Fault::Kind::recursion || fault.kind == Fault::Kind::memory) {
    // Checked frames are larger, and have less room. memory.cpp sees native code as it was judged.
    if (fault.kind == Fault::Kind::recursion && (seen.is_small || fault.size)) return true;
    return !context.is_native() && seen.is_on_the_failure &&
           (context.failed_with(Verdict::memory_limit) ||
            context.failed_with(Verdict::runtime_error));
  }
  return !context.language().is_intended(fault, context.code);
}

/// Fills in the fault, if the run shows one.
bool sees_fault(const DiagnosisContext& context, const RunResult& run, FaultReport& seen) {
  const std::optional<Fault> fault = fault_in(context, run);
  if (!fault) return false;
  seen.fault = *fault;
  if (fault->kind == Fault::Kind::index && is_too_narrow(context, seen))
    seen.fault.kind = Fault::Kind::overflow;
  return is_real(context, seen);
}

std::optional<FaultReport> under_valgrind(const DiagnosisContext& context, const Program& plain,
                                          FaultReport seen, bool is_suspect = false) {
  if (kIsWindows) {
    const std::optional<Fault> warned = fault_in_warnings(context.code, plain, is_suspect);
    if (warned) seen.fault = *warned;
    return warned ? std::optional(seen) : std::nullopt;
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
  const RunResult run = run_checked(context, watched, seen.input, 2);
  const std::optional<Fault> fault = read_valgrind_report(run.errors, plain.source_name());
  if (!fault) return std::nullopt;
  seen.fault = *fault;
  if (!fault->is_on_heap) name_unset_variable(context, plain, seen.fault);
  return seen;
}

bool is_value_used(const SourceCode& source, const Named& function) {
  for (std::size_t place = 0; place < source.tokens().size(); ++place) {
    if (source.at(place) == function.name && source.tokens()[place].line != function.line &&
        !is_one_of(source.at(place - 1), {";", "{", "}", ")", "else", "int"}))
      return true;
  }
  return false;
}

/// C lets a function end with no value unless that is used, so no sanitizer checks it. Here each
/// end that the compiler doubts gets a trap.
std::optional<FaultReport> falls_off_its_end(const DiagnosisContext& context,
                                             const Program& plain) {
  const SourceCode& source = context.code;
  std::string trapped = source.text();

  for (std::size_t place = source.tokens().size(); place-- > 0;) {
    const Token& token = source.tokens()[place];
    const bool is_doubted =
        token.text == "}" && any_in(plain.messages(), [&](const CompilerMessage& each) {
          return each.line == token.line && each.text.starts_with("control reaches end");
        });
    // Of the line's braces, the function's own pairs with one that follows its parameters.
    const std::size_t name = source.partner(source.partner(place) - 1) - 1;
    if (!is_doubted || !source.is_word(name) ||
        is_one_of(source.at(name), {"if", "for", "while", "switch"}))
      continue;
    if (is_value_used(source, {std::string(source.at(name)), source.tokens()[name].line}))
      trapped.insert(token.offset, "__builtin_trap();");
  }
  if (trapped == source.text() || !context.may_run_changed_copies()) return std::nullopt;
  const Program build = checked_build(context, trapped);
  FaultReport seen = on_failure(context);
  const bool falls_off = !build.compile_error() &&
                         sees_fault(context, run_checked(context, build, seen.input, 1), seen) &&
                         seen.fault.kind == Fault::Kind::no_return;
  return falls_off ? std::optional(seen) : std::nullopt;
}

double seconds_for_failure(const DiagnosisContext& context) {
  const bool is_hopeless = context.failed_with(Verdict::time_limit) ||
                           (context.is_native() && context.failed_with(Verdict::memory_limit));
  return is_hopeless ? 1.2 : 2.5;
}

CheckedRuns run_on_tests(const DiagnosisContext& context, const Program& build,
                         const std::vector<const TestCase*>& tests) {
  CheckedRuns runs;
  if (context.failure) {
    FaultReport seen = on_failure(context);
    const RunResult run = run_checked(context, build, seen.input, seconds_for_failure(context));
    if (sees_fault(context, run, seen)) runs.fault_report = seen;
    if (runs.fault_report && !context.failed_with(Verdict::wrong_answer)) return runs;
    if (!runs.fault_report && seen.is_small && run.report.broken != RunReport::Limit::none)
      return runs;
  }
  CpuBudget cpu_budget(context.failure ? 0.9 : 0.55);
  for (const TestCase* test : tests) {
    if (cpu_budget.is_spent()) break;
    FaultReport seen = on_test(*test);
    const RunResult run = run_checked(context, build, seen.input, context.is_native() ? 0.25 : 0.8);
    if (!runs.fault_report && sees_fault(context, run, seen)) return {seen, runs.changed};
    const TestResult result = context.tester.result_of(seen.input, run);
    cpu_budget.spend(result.time_ms);
    if (result.verdict != Verdict::wrong_answer) continue;
    if (context.passed.contains(test->name)) {
      if (runs.changed == nullptr) runs.changed = test;
    } else if (runs.fault_report && context.tester.test(*test, seen.input).failed()) {
      runs.fault_report->wrong_without_it = test->name;
      break;
    }
  }
  return runs;
}

}  // namespace

bool may_come_from_garbage(const Fault& fault) {
  constexpr std::int64_t kHuge = 10'000'000;
  return fault.kind == Fault::Kind::wild || fault.kind == Fault::Kind::overflow ||
         fault.kind == Fault::Kind::exception || fault.kind == Fault::Kind::aborted ||
         fault.kind == Fault::Kind::recursion ||
         (fault.index && (*fault.index > kHuge || *fault.index < -kHuge));
}

CheckedRuns run_with_checks(const DiagnosisContext& context) {
  // Python and Java always have their checks on, so a test that they passed has nothing to show.
  std::vector<const TestCase*> tests = context.quick_tests();
  if (!context.is_native())
    std::erase_if(tests, [&](const TestCase* test) { return context.passed.contains(test->name); });
  if (tests.empty() && !context.failure) return {};
  const Program build = checked_build(context);
  CheckedRuns runs = build.compile_error() ? CheckedRuns() : run_on_tests(context, build, tests);

  // The library's debug mode refuses some programs, and stops others for a rule that does no harm.
  const std::optional<FaultReport>& seen = runs.fault_report;
  const bool may_have_misfired =
      build.compile_error()
          ? !lacks_sanitizers(build)
          : seen && !seen->is_on_the_failure && seen->fault.kind == Fault::Kind::aborted;
  if (!may_have_misfired || !context.language().has_debug_mode(context.tester.program)) return runs;
  const Program lenient = checked_build(context, std::nullopt, false);
  return lenient.compile_error() ? CheckedRuns() : run_on_tests(context, lenient, tests);
}

std::optional<FaultReport> run_plain(const DiagnosisContext& context, const Program& plain) {
  if (context.language().traits.may_end_without_return && context.failure) {
    if (std::optional<FaultReport> seen = falls_off_its_end(context, plain)) return seen;
  }
  if (context.has_small_failure()) return under_valgrind(context, plain, on_failure(context));
  if (const TestCase* const own = find_by(context.own_inputs, &TestCase::is_small, true))
    return under_valgrind(context, plain, on_test(*own));
  if (context.suite.empty()) return std::nullopt;
  return under_valgrind(context, plain, on_test(context.suite.front()));
}

std::optional<FaultReport> likeliest_fault(const DiagnosisContext& context,
                                           const CheckedRuns& checked,
                                           const std::optional<FaultReport>& unset,
                                           const Program* plain) {
  const std::optional<FaultReport>& seen = checked.fault_report;
  // Reading past an array meets unset memory too, and then the index is the cause.
  if (seen && !may_come_from_garbage(seen->fault))
    return unset && unset->is_on_the_failure && !seen->is_on_the_failure ? unset : seen;
  if (unset || plain == nullptr) return unset ? unset : seen;
  std::optional<FaultReport> cause;
  if (seen && seen->is_small && !seen->is_on_the_failure) {
    cause = under_valgrind(context, *plain, *seen, true);
  } else if (checked.changed != nullptr) {
    cause = under_valgrind(context, *plain, on_test(*checked.changed), true);
  }
  return cause ? cause : seen;
}

}  // namespace plegma
