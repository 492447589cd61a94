#include "judge/tester.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "base/lookup.hpp"
#include "problem/in_memory.hpp"
#include "text/unicode.hpp"

namespace plegma {
namespace {

using Crash = RunReport::Crash;
using Limit = RunReport::Limit;

/// How each language's runtime reports a failed allocation as it dies.
bool was_refused_memory(const RunResult& run) {
  constexpr std::array<std::string_view, 4> kLastWords{
      "std::bad_alloc", "\nMemoryError", "java.lang.OutOfMemoryError", "EOutOfMemory"};
  return run.report.ended_badly() && any_in(kLastWords, [&](std::string_view words) {
           return run.errors.find(words) != std::string::npos;
         });
}

Text describe_crash(const RunReport& report) {
  switch (report.crash) {
    case Crash::none:
      return say(
          {"the program ended with exit status {0}", "το πρόγραμμα τερμάτισε με κωδικό εξόδου {0}"},
          report.exit_status);
    case Crash::bad_address:
      return say({"segmentation fault: often an index outside an array",
                  "σφάλμα μνήμης (segmentation fault): συχνά δείκτης εκτός ορίων πίνακα"});
    case Crash::arithmetic:
      return say({"arithmetic fault: often a division by zero",
                  "αριθμητικό σφάλμα: συχνά διαίρεση με το μηδέν"});
    case Crash::aborted:
      return say({"aborted: often a failed assertion or an uncaught exception",
                  "το πρόγραμμα διακόπηκε: συχνά assert που απέτυχε ή εξαίρεση που δεν πιάστηκε"});
    default:
      return say(
          {"the program was ended by signal {0}", "το πρόγραμμα τερματίστηκε από το σήμα {0}"},
          report.signal);
  }
}

/// The verdict, if the way that the run ended already decides it.
std::optional<TestResult> judge_ending(const RunResult& run, const Resources& limits) {
  switch (was_refused_memory(run) ? Limit::memory : run.report.broken) {
    case Limit::memory:
      return TestResult{Verdict::memory_limit,
                        say({"the program needs more than the memory limit of {0} MB",
                             "το πρόγραμμα χρειάζεται περισσότερη μνήμη από το όριο των {0} MB"},
                            limits.memory_mb)};
    case Limit::file_size:
      return TestResult{Verdict::output_limit, say({"the program wrote more than {0} MB",
                                                    "το πρόγραμμα έγραψε πάνω από {0} MB"},
                                                   limits.output_mb)};
    case Limit::time:
      return TestResult{Verdict::time_limit,
                        say({"the program ran past the time limit of {0} s",
                             "το πρόγραμμα ξεπέρασε το χρονικό όριο των {0} s"},
                            fmt::to_string(limits.seconds))};
    case Limit::wall_clock:
      return TestResult{
          Verdict::time_limit,
          say({"the program did not finish, and was mostly idle: is it sleeping or waiting?",
               "το πρόγραμμα δεν τελείωσε και ήταν κυρίως αδρανές: μήπως περιμένει κάτι;"})};
    case Limit::none:
      break;
  }
  if (!run.report.ended_badly()) return std::nullopt;
  return TestResult{Verdict::runtime_error, describe_crash(run.report)};
}

TestResult judge_output(const Problem& problem, std::string_view input, const RunRequest& request,
                        const RunResult& run) {
  if (!run.open_output) {
    return {Verdict::wrong_answer,
            say({"the program did not write {0}", "το πρόγραμμα δεν έγραψε το {0}"},
                printable(request.output_file.value_or("<stdout>")))};
  }
  const std::optional<Text> reason = checker_for(problem, input)(*run.open_output());
  return {reason ? Verdict::wrong_answer : Verdict::accepted, reason.value_or(Text())};
}

}  // namespace

TestResult Tester::test(std::string_view input) const {
  // The wall clock is generous, so that a busy machine does not fail a good program.
  RunRequest request{
      .command = {},
      .limits = {resources.seconds, 2 * resources.seconds + 1,
                 std::int64_t{resources.memory_mb} << 10, std::int64_t{resources.output_mb} << 20},
      .standard_input = input};
  if (io_name) {
    request.files = {{*io_name + ".in", input}};
    request.output_file = *io_name + ".out";
  }
  const RunResult run = program.run(request);
  const std::optional<TestResult> ending = judge_ending(run, resources);
  TestResult result = ending ? *ending : judge_output(problem, input, request, run);
  result.time_ms = std::lround(run.report.cpu_seconds * 1000);
  result.memory_kb = run.report.memory_kb;
  result.errors = run.errors;
  if (result.failed() && run.open_output)
    result.output = read_all(*run.open_output(), TestResult::kKeptOutput);
  return result;
}

std::optional<std::string_view> Tester::passing_style(std::string_view failed_input) const {
  for (const std::string& other : problem.description().styles) {
    if (other != style && !test(problem.respell(failed_input, other)).failed()) return other;
  }
  return std::nullopt;
}

}  // namespace plegma
