#include "diagnosis/diagnosis.hpp"

#include <array>
#include <system_error>

#include "diagnosis/faults.hpp"
#include "diagnosis/steps.hpp"
#include "util/error.hpp"
#include "util/lookup.hpp"
#include "util/parallel.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// One step's error leaves the others to go on.
void attempt(const DiagnosisContext& context, const std::function<void()>& step) {
  const auto give_up = [&](const Text& cause) {
    context.remark(say({"Part of the diagnosis could not be done: {0}",
                        "Ένα μέρος της διάγνωσης δεν μπόρεσε να γίνει: {0}"},
                       cause));
  };
  try {
    step();
  } catch (const Error& error) {
    give_up(error.message());
  } catch (const std::system_error& error) {
    give_up(to_text(error.what()));
  }
}

/// What the outputs alone can tell.
OutputFaults explain_outputs(const DiagnosisContext& context, Cases& cases) {
  Trials trials(context);
  if (std::optional<Finding> bug = recognise_known_bug(context, trials)) return {{*bug}};
  if (std::optional<Finding> bug = recognise_misreading(context, trials)) return {{*bug}};
  const std::vector<const Trial*> assorted = trials.assorted();
  if (context.suite.size() > 1 && !have_different_answers(assorted)) return {};
  const OutputFaults faults = fix_output(context, assorted, cases);
  return faults.findings.empty() ? find_wrong_text(context, assorted) : faults;
}

/// What the steps that run side by side have found.
struct Clues {
  CheckedRuns checked;
  std::optional<Program> plain;
  std::optional<FaultReport> unset;
  std::vector<LargeArray> arrays;
  std::vector<Finding> causes;  // of the failure, other than a fault
  WrongLogic logic;
};

/// Precondition: the program has failed.
void explain_failure(const DiagnosisContext& context, Clues& clues) {
  const Failure& failure = *context.failure;
  // Where the answers vary, or none is compared, any change could seem to be a fix.
  if (failure.result.varies || !context.tester.problem.description().compares_outputs ||
      std::max(failure.input.size(), failure.result.output.size()) > kLongestFixed ||
      !context.tester.problem.can_judge(failure.input))
    return;
  Cases cases(context);
  if (context.failed_with(Verdict::wrong_answer)) {
    const OutputFaults faults = explain_outputs(context, cases);
    clues.causes = faults.findings;
    if (faults.names_the_cause) return;
  } else if (!context.failed_with(Verdict::runtime_error) &&
             !(context.failed_with(Verdict::time_limit) && context.has_small_failure())) {
    return;
  }
  clues.logic = find_wrong_logic(context, cases);
  // What looked like a stray print may be a loop that starts too soon.
  std::erase_if(clues.causes, [&](const Finding& each) {
    return (each.code == code::kExtraOutput && !clues.logic.findings.empty()) ||
           (each.code == code::kWarning && clues.logic.fix);
  });
}

Clues gather_clues(const DiagnosisContext& context) {
  Clues clues;
  const bool lacks_memory = context.failed_with(Verdict::memory_limit);
  const std::array<std::function<void()>, 3> steps{
      [&] {
        if (context.has_source()) clues.checked = run_with_checks(context);
      },
      [&] {
        if (!context.is_native()) return;
        const Program& plain =
            clues.plain.emplace(context.language().plain_build(context.tester.program));
        clues.arrays = large_arrays(context, plain);
        const std::optional<Finding> cause =
            lacks_memory ? diagnose_memory(context, plain, clues.arrays) : std::nullopt;
        if (cause) clues.causes = {*cause};
        // A size that was never set can be huge on any input.
        if (!cause || (cause->code == code::kTooMuchMemory && context.has_small_failure()))
          clues.unset = run_plain(context, plain);
      },
      [&] {
        if (context.failure) explain_failure(context, clues);
      }};
  in_parallel(steps.size(), [&](std::size_t step) { attempt(context, steps[step]); });
  return clues;
}

/// One finding of a kind is enough, unless each is something more to remove.
void add_finding(std::vector<Finding>& findings, const Finding& finding) {
  const bool is_repeat = any_in(findings, [&](const Finding& earlier) {
    const bool is_same_line = finding.line && earlier.line == finding.line;
    if (finding.code == code::kWrongLogic) return false;
    if (finding.code == code::kWarning) return is_same_line && earlier.code == code::kWarning;
    return earlier.code == finding.code && (is_same_line || finding.code != code::kNotPortable);
  });
  if (!is_repeat) findings.push_back(finding);
}

/// If the program fails, and this fault is not the reason.
std::optional<Text> why_beside_the_point(const DiagnosisContext& context, const FaultReport& seen) {
  if (seen.wrong_without_it) {
    return say({"But there is another fault too: the answer to {0} is wrong, and this does not "
                "happen there.",
                "Υπάρχει όμως και άλλο λάθος: η απάντηση στο {0} είναι λάθος, χωρίς να συμβαίνει "
                "εκεί αυτό."},
               printable(*seen.wrong_without_it));
  }
  if (!context.failure || seen.is_on_the_failure) return std::nullopt;
  return say(
      {"This was seen on another input than the failing one, so it may not be why that fails.",
       "Αυτό φάνηκε σε άλλη είσοδο από εκείνη που αποτυγχάνει, οπότε ίσως δεν είναι η αιτία της "
       "αποτυχίας."});
}

Finding finding_of(const DiagnosisContext& context, const FaultReport& seen,
                   const std::optional<Text>& doubt) {
  Finding finding = describe_fault(seen.fault, context.code, seen.is_small);
  finding.test = seen.test;
  finding.is_beside_the_point = doubt.has_value();
  if (doubt) finding.message = in_symbols("{0} {1}", finding.message, *doubt);
  return finding;
}

/// An edit on the line of an earlier finding is that finding's remedy, and joins it.
void add_edit(const DiagnosisContext& context, Finding edit, std::vector<Finding>& ranked) {
  edit.test = context.failure->test;
  // A list of possible lines adds nothing to a finding that has one.
  if (!edit.line && any_in(ranked, [](const Finding& each) { return each.line.has_value(); }))
    return;
  const auto same = std::find_if(ranked.begin(), ranked.end(), [&](const Finding& each) {
    return edit.line && each.line == edit.line && each.code != code::kWrongLogic;
  });
  if (same == ranked.end()) return ranked.push_back(edit);
  same->message = in_symbols("{0} {1}", same->message, edit.message);
  same->edit = edit.edit;
}

void add_warnings_and_edits(const DiagnosisContext& context, const Clues& clues,
                            const std::optional<Finding>& reading, std::vector<Finding>& ranked) {
  constexpr std::size_t kMostWarnings = 2;
  std::vector<Finding> warnings =
      clues.plain ? telling_warnings(context, *clues.plain) : std::vector<Finding>();
  warnings.resize(std::min(warnings.size(), kMostWarnings));
  std::erase_if(warnings,
                [&](const Finding& each) { return reading && each.line == reading->line; });
  // A warning that an edit on its line bears out comes with the causes, and the others after them.
  const auto others =
      std::stable_partition(warnings.begin(), warnings.end(), [&](const Finding& each) {
        return find_by(clues.logic.findings, &Finding::line, each.line) != nullptr;
      });
  for (Finding& warning : std::span(warnings.begin(), others)) {
    warning.test = context.failure->test;
    ranked.push_back(warning);
  }
  for (const Finding& edit : clues.logic.findings) add_edit(context, edit, ranked);
  ranked.insert(ranked.end(), others, warnings.end());
}

/// If an edit on another line fixes the program, and gives the variable no first value, then an
/// unset value was only an effect.
bool is_fixed_elsewhere(const Fault& fault, const WrongLogic& logic) {
  if (fault.kind != Fault::Kind::unset || !logic.fix) return false;
  const std::optional<int> line = logic.findings.front().line;
  const bool sets_it = !fault.name.empty() && logic.fix->is.starts_with(fault.name + " ");
  return line != fault.line && line != fault.origin && !sets_it;
}

std::vector<Finding> findings_of(const DiagnosisContext& context) {
  Clues clues = gather_clues(context);
  std::optional<FaultReport> seen = clues.checked.fault_report;
  attempt(context, [&] {
    seen =
        likeliest_fault(context, clues.checked, clues.unset, clues.plain ? &*clues.plain : nullptr);
  });
  // Once a program has run off a function's end, or into an endless recursion, its time and its
  // memory are only effects.
  const bool has_run_wild =
      seen && seen->is_on_the_failure && seen->is_small &&
      !context.failed_with(Verdict::wrong_answer) &&
      (seen->fault.kind == Fault::Kind::no_return || seen->fault.kind == Fault::Kind::recursion);
  if (has_run_wild) {
    clues.causes.clear();
  } else if (context.failed_with(Verdict::time_limit) ||
             context.failed_with(Verdict::output_limit)) {
    // This is done alone, as it measures time.
    attempt(context, [&] { clues.causes = diagnose_time(context); });
  }

  std::vector<Finding> ranked;
  std::optional<Finding> reading =
      clues.plain ? mistake_in_reading(context.code, *clues.plain) : std::nullopt;
  if (reading) {
    if (context.failure) reading->test = context.failure->test;
    ranked.push_back(*reading);
    seen.reset();  // it is only an effect
  }
  if (const std::optional<Finding> letter = greek_in_literal(context)) ranked.push_back(*letter);
  for (Finding& cause : clues.causes) {
    cause.test = context.failure->test;
    ranked.push_back(cause);
  }
  if (seen && is_fixed_elsewhere(seen->fault, clues.logic)) seen.reset();
  const std::optional<Text> doubt = seen ? why_beside_the_point(context, *seen) : std::nullopt;
  if (seen && !doubt) {
    // A fix that passed every trial is surer of the cause than a fault that may be harmless. And
    // a loop that never ends soon overflows its counter, or reads past the input.
    const bool follows_loop =
        find_by(clues.causes, &Finding::code, code::kEndlessLoop) != nullptr &&
        may_come_from_garbage(seen->fault);
    const bool leads =
        seen->is_on_the_failure && !context.failed_with(Verdict::wrong_answer) && !follows_loop;
    ranked.insert(leads ? ranked.end() - std::ssize(clues.causes) : ranked.end(),
                  finding_of(context, *seen, doubt));
  }
  add_warnings_and_edits(context, clues, reading, ranked);
  if (doubt) ranked.push_back(finding_of(context, *seen, doubt));
  attempt(context, [&] {
    for (const Finding& finding : diagnose_portability(context, clues.arrays))
      ranked.push_back(finding);
  });

  std::vector<Finding> findings;
  for (const Finding& finding : ranked) add_finding(findings, finding);
  return findings;
}

}  // namespace

Diagnosis diagnose(const Evidence& evidence) {
  const DiagnosisContext context(evidence);
  std::vector<Finding> findings;
  // The verdict names a limit of the machine's, which would spoil the checked runs too.
  if (context.failure && context.failure->result.may_be_the_machine) return {};
  attempt(context, [&] {
    findings = context.tester.program.compile_error() ? std::vector{explain_compile_error(context)}
                                                      : findings_of(context);
  });
  return {findings, context.remarks()};
}

}  // namespace plegma
