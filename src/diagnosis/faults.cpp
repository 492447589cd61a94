#include "diagnosis/faults.hpp"

#include <cmath>

#include "base/lookup.hpp"
#include "diagnosis/builds.hpp"
#include "diagnosis/reports/compiler_messages.hpp"
#include "diagnosis/source/names.hpp"
#include "text/pattern.hpp"
#include "text/strings.hpp"

namespace plegma {
namespace {

/// A sighting that as yet has only its input.
Sighting on_test(const TestCase& test) {
  return {{}, test.name, test.make_input(), test.is_small, false};
}
Sighting on_failure(const Inquiry& inquiry) {
  return {{}, inquiry.failure->test, inquiry.failure->input, inquiry.has_small_failure(), true};
}

/// Checks take memory of their own. The stack gets a limit, so that a tool sees it overflow.
RunResult run_checked(const Inquiry& inquiry, const Program& build, std::string_view input,
                      double seconds) {
  Resources limits = inquiry.tester.resources;
  const std::int64_t stack_kb = std::int64_t{limits.memory_mb} << 10;
  limits.seconds = seconds;
  limits.memory_mb = 2 * limits.memory_mb + 256;
  RunRequest request = inquiry.tester.request_for(input, {limits});
  if (inquiry.is_native()) request.limits.stack_kb = stack_kb;
  return build.run(request);
}

std::optional<Fault> fault_in(const Inquiry& inquiry, const RunResult& run) {
  auto* read = read_sanitizer_report;
  if (inquiry.is_in(SourceCode::Kind::python)) read = read_python_report;
  if (inquiry.is_in(SourceCode::Kind::java)) read = read_java_report;
  std::string said = run.errors;
  if (inquiry.is_in(SourceCode::Kind::pascal)) {
    read = read_pascal_report;
    if (run.open_output && run.report.ended_badly()) said += read_all(*run.open_output(), 1 << 20);
  }
  return read(said, inquiry.tester.program.source_name());
}

/// Pascal has one error for a wrong index and for a value too large for its variable. Only the
/// second goes away when every whole number is made wide.
bool is_too_narrow(const Inquiry& inquiry, const Sighting& seen) {
  const SourceCode& source = inquiry.code;
  if (indexed_on(source, seen.fault.line).empty()) return true;
  std::string wide = source.text();
  for (std::size_t place = source.tokens().size(); place-- > 0;) {
    if (is_one_of(source.at(place), {"integer", "smallint", "shortint", "word", "byte", "longint"}))
      wide.replace(source.tokens()[place].offset, source.at(place).size(), "int64");
  }
  const Program build = checked_build(inquiry, wide);
  if (build.compile_error()) return false;
  const std::optional<Fault> again = fault_in(inquiry, run_checked(inquiry, build, seen.input, 1));
  return !again || again->line != seen.fault.line;
}

/// False for what the checks themselves cause, and for what is meant.
bool is_real(const Inquiry& inquiry, const Sighting& seen) {
  const Fault& fault = seen.fault;
  if (fault.kind == Fault::Kind::recursion || fault.kind == Fault::Kind::memory) {
    // Checked frames are larger, and have less room. memory.cpp sees native code as it was judged.
    if (fault.kind == Fault::Kind::recursion && (seen.is_small || fault.size)) return true;
    return !inquiry.is_native() && seen.is_on_the_failure &&
           (inquiry.failed_with(Verdict::memory_limit) ||
            inquiry.failed_with(Verdict::runtime_error));
  }
  // In Pascal, bits that fall off the end of a mask are no fault.
  return !inquiry.is_in(SourceCode::Kind::pascal) || fault.kind != Fault::Kind::overflow ||
         !any_in(inquiry.code.on_line(fault.line), [&](std::size_t place) {
           return is_one_of(inquiry.code.at(place), {"shl", "not", "xor"});
         });
}

/// Fills in the fault, if the run shows one.
bool sees_fault(const Inquiry& inquiry, const RunResult& run, Sighting& seen) {
  const std::optional<Fault> fault = fault_in(inquiry, run);
  if (!fault) return false;
  seen.fault = *fault;
  if (inquiry.is_in(SourceCode::Kind::pascal) && fault->kind == Fault::Kind::index &&
      is_too_narrow(inquiry, seen))
    seen.fault.kind = Fault::Kind::overflow;
  return is_real(inquiry, seen);
}

bool is_on_line(const SourceCode& source, std::string_view name, int line) {
  return any_in(source.on_line(line), [&](std::size_t place) { return source.at(place) == name; });
}

/// Valgrind knows only the function that an unset value came from.
void name_unset_variable(const Inquiry& inquiry, const Program& plain, Fault& fault) {
  const SourceCode& source = inquiry.code;
  const auto owner = [&](int line) { return function_around(source, line).value_or(Named{}).line; };
  const int function = std::exchange(fault.origin, 0);
  std::vector<Named> suspects = declared_without_value(source, function);
  std::vector<Named> warned;
  for (const CompilerMessage& message :
       read_compiler_messages(plain.compiler_messages(), plain.source_name())) {
    auto name = match(message.text, "'{}' {} used uninitialized");
    if (!name) name = match(message.text, "Local variable \"{}\" does not seem");
    if (!name || owner(message.line) != owner(function)) continue;
    const Named* const declared = find_by(suspects, &Named::name, (*name)[0]);
    warned.push_back(declared != nullptr ? *declared : Named{std::string((*name)[0]), 0});
    if (declared == nullptr && warned.size() == 1) fault.line = message.line;
  }
  if (!warned.empty()) suspects = warned;
  if (suspects.size() > 1) {
    std::erase_if(suspects,
                  [&](const Named& each) { return !is_on_line(source, each.name, fault.line); });
  }
  if (suspects.size() == 1 || (!suspects.empty() && !warned.empty())) {
    fault.name = suspects.front().name;
    fault.origin = suspects.front().line;
  } else if (inquiry.is_in(SourceCode::Kind::pascal) &&
             is_on_line(source, "function", owner(function))) {
    fault = {.kind = Fault::Kind::no_return, .line = function, .origin = fault.line};
  }
}

std::optional<Sighting> under_valgrind(const Inquiry& inquiry, const Program& plain,
                                       Sighting seen) {
  const std::optional<Path> valgrind = inquiry.tool(
      "valgrind", "valgrind",
      {"To find values that are used before they are set: sudo apt install {0}",
       "Για να εντοπίζονται τιμές που χρησιμοποιούνται πριν οριστούν: sudo apt install {0}"});
  if (!valgrind || plain.compile_error()) return std::nullopt;
  const std::string stack = std::to_string(std::int64_t{inquiry.tester.resources.memory_mb} << 20);
  const Program watched = plain.started_by({*valgrind, "-q", "--command-line-only=yes", "--vgdb=no",
                                            "--track-origins=yes", "--read-inline-info=no",
                                            "--num-callers=30", "--exit-on-first-error=yes",
                                            "--error-exitcode=1", "--main-stacksize=" + stack,
                                            "--max-stackframe=" + stack, plain.command().front()});
  const RunResult run = run_checked(inquiry, watched, seen.input, 2);
  const std::optional<Fault> fault = read_valgrind_report(run.errors, plain.source_name());
  if (!fault) return std::nullopt;
  seen.fault = *fault;
  if (fault->detail == "stack") name_unset_variable(inquiry, plain, seen.fault);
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
std::optional<Sighting> falls_off_in_c(const Inquiry& inquiry, const Program& plain) {
  const SourceCode& source = inquiry.code;
  std::string trapped = source.text();
  const std::vector<CompilerMessage> messages =
      read_compiler_messages(plain.compiler_messages(), plain.source_name());
  for (std::size_t place = source.tokens().size(); place-- > 0;) {
    const Token& token = source.tokens()[place];
    const bool is_doubted =
        token.text == "}" && any_in(messages, [&](const CompilerMessage& each) {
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
  if (trapped == source.text()) return std::nullopt;
  const Program build = checked_build(inquiry, trapped);
  Sighting seen = on_failure(inquiry);
  const bool falls_off = !build.compile_error() &&
                         sees_fault(inquiry, run_checked(inquiry, build, seen.input, 1), seen) &&
                         seen.fault.kind == Fault::Kind::no_return;
  return falls_off ? std::optional(seen) : std::nullopt;
}

}  // namespace

bool may_come_from_garbage(const Fault& fault) {
  constexpr std::int64_t kHuge = 10'000'000;
  return fault.kind == Fault::Kind::wild || fault.kind == Fault::Kind::overflow ||
         fault.kind == Fault::Kind::exception || fault.kind == Fault::Kind::recursion ||
         (fault.index && (*fault.index > kHuge || *fault.index < -kHuge));
}

CheckedRuns run_with_checks(const Inquiry& inquiry) {
  // Python and Java always have their checks on, so a test that they passed has nothing to show.
  std::vector<const TestCase*> tests = inquiry.quick_tests();
  if (!inquiry.is_native())
    std::erase_if(tests, [&](const TestCase* test) { return inquiry.passed.contains(test->name); });
  if (tests.empty() && !inquiry.failure) return {};
  const Program build = checked_build(inquiry);
  if (build.compile_error()) return {};

  if (inquiry.failure) {
    Sighting seen = on_failure(inquiry);
    const bool is_hopeless = inquiry.failed_with(Verdict::time_limit) ||
                             (inquiry.is_native() && inquiry.failed_with(Verdict::memory_limit));
    const RunResult run = run_checked(inquiry, build, seen.input, is_hopeless ? 1.2 : 2.5);
    if (sees_fault(inquiry, run, seen)) return {seen};
    if (seen.is_small && run.report.broken != RunReport::Limit::none) return {};
  }
  CheckedRuns runs;
  Allowance allowance(inquiry.failure ? 0.9 : 0.55);
  for (const TestCase* test : tests) {
    if (allowance.is_spent()) break;
    Sighting seen = on_test(*test);
    const RunResult run = run_checked(inquiry, build, seen.input, inquiry.is_native() ? 0.25 : 0.8);
    if (sees_fault(inquiry, run, seen)) return {seen, runs.changed};
    const TestResult result = inquiry.tester.result_of(seen.input, run);
    if (runs.changed == nullptr && result.verdict == Verdict::wrong_answer &&
        inquiry.passed.contains(test->name))
      runs.changed = test;
    allowance.spend(result.time_ms);
  }
  return runs;
}

std::optional<Sighting> run_plain(const Inquiry& inquiry, const Program& plain) {
  if (inquiry.is_in(SourceCode::Kind::c) && inquiry.failure) {
    if (std::optional<Sighting> seen = falls_off_in_c(inquiry, plain)) return seen;
  }
  if (inquiry.has_small_failure()) return under_valgrind(inquiry, plain, on_failure(inquiry));
  if (inquiry.suite.empty()) return std::nullopt;
  return under_valgrind(inquiry, plain, on_test(inquiry.suite.front()));
}

std::optional<Sighting> likeliest_fault(const Inquiry& inquiry, const CheckedRuns& checked,
                                        const std::optional<Sighting>& unset,
                                        const Program* plain) {
  const std::optional<Sighting>& seen = checked.sighting;
  // Reading past an array meets unset memory too, and then the index is the cause.
  if (seen && !may_come_from_garbage(seen->fault))
    return unset && unset->is_on_the_failure && !seen->is_on_the_failure ? unset : seen;
  if (unset || plain == nullptr) return unset ? unset : seen;
  std::optional<Sighting> cause;
  if (seen && seen->is_small && !seen->is_on_the_failure) {
    cause = under_valgrind(inquiry, *plain, *seen);
  } else if (checked.changed != nullptr) {
    cause = under_valgrind(inquiry, *plain, on_test(*checked.changed));
  }
  return cause ? cause : seen;
}

}  // namespace plegma
