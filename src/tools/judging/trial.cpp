#include "tools/judging/trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>

#include "model/lookup.hpp"
#include "model/suite.hpp"
#include "tools/descriptor.hpp"
#include "tools/process/huge_memory.hpp"
#include "tools/process/run.hpp"

namespace plegma {
namespace {

using Stopped = RunReport::Stopped;

/// How each language's runtime reports a failed allocation as it dies.
bool was_refused_memory(const RunResult& run, const Path& executable) {
  constexpr std::array<std::string_view, 4> kLastWords{
      "std::bad_alloc", "\nMemoryError", "java.lang.OutOfMemoryError", "EOutOfMemory"};
  const RunReport& report = run.report;
  if (report.signal == 0 && report.exit_status == 0) return false;
  return report.signal == SIGSYS ||
         (report.signal == SIGSEGV && has_impossible_globals(executable)) ||
         any_in(kLastWords, [&](std::string_view words) {
           return run.errors.find(words) != std::string::npos;
         });
}

Text describe_crash(const RunReport& report) {
  switch (report.signal) {
    case 0:
      return say(
          {"the program ended with exit status {0}", "το πρόγραμμα τερμάτισε με κωδικό εξόδου {0}"},
          report.exit_status);
    case SIGSEGV:
    case SIGBUS:
      return say({"segmentation fault: often an index outside an array",
                  "σφάλμα μνήμης (segmentation fault): συχνά δείκτης εκτός ορίων πίνακα"});
    case SIGFPE:
      return say({"arithmetic fault: often a division by zero",
                  "αριθμητικό σφάλμα: συχνά διαίρεση με το μηδέν"});
    case SIGABRT:
      return say({"aborted: often a failed assertion or an uncaught exception",
                  "το πρόγραμμα διακόπηκε: συχνά assert που απέτυχε ή εξαίρεση που δεν πιάστηκε"});
    default:
      return say(
          {"the program was ended by signal {0}", "το πρόγραμμα τερματίστηκε από το σήμα {0}"},
          report.signal);
  }
}

struct Finding {
  Outcome outcome;
  Text message;
};

/// The verdict, if the way that the run ended already decides it.
std::optional<Finding> judge_ending(const Contestant& contestant, const RunResult& run,
                                    bool output_too_long) {
  const RunReport& report = run.report;
  const Resources& limits = contestant.resources;
  const Path executable = contestant.program.folder() / "run" / contestant.program.command()[0];
  if (report.stopped == Stopped::memory || was_refused_memory(run, executable.lexically_normal())) {
    return Finding{Outcome::memory_limit,
                   say({"the program needs more than the memory limit of {0} MB",
                        "το πρόγραμμα χρειάζεται περισσότερη μνήμη από το όριο των {0} MB"},
                       limits.memory_mb)};
  }
  if (report.stopped == Stopped::file_size || report.signal == SIGXFSZ || output_too_long) {
    return Finding{Outcome::output_limit, say({"the program wrote more than {0} MB",
                                               "το πρόγραμμα έγραψε πάνω από {0} MB"},
                                              limits.output_mb)};
  }
  if (report.stopped == Stopped::time) {
    return Finding{Outcome::time_limit, say({"the program ran past the time limit of {0} s",
                                             "το πρόγραμμα ξεπέρασε το χρονικό όριο των {0} s"},
                                            fmt::to_string(limits.seconds))};
  }
  if (report.stopped == Stopped::wall_clock) {
    return Finding{
        Outcome::time_limit,
        say({"the program did not finish, and was mostly idle: is it sleeping or waiting?",
             "το πρόγραμμα δεν τελείωσε και ήταν κυρίως αδρανές: μήπως περιμένει κάτι;"})};
  }
  if (report.signal != 0 || report.exit_status != 0)
    return Finding{Outcome::runtime_error, describe_crash(report)};
  return std::nullopt;
}

Finding judge_answer(const Problem& problem, std::string_view input, const Path& output) {
  if (!std::filesystem::is_regular_file(output)) {
    return {Outcome::wrong_answer,
            say({"the program did not write {0}", "το πρόγραμμα δεν έγραψε το {0}"},
                printable(output.filename().native()))};
  }
  FileSource source(output);
  const std::optional<Text> reason = checker_for(problem, input)(source);
  return {reason ? Outcome::wrong_answer : Outcome::accepted, reason.value_or(Text())};
}

}  // namespace

std::string_view code_of(Outcome outcome) {
  constexpr std::array<std::string_view, 7> kCodes{"AC",  "WA", "TLE",    "MLE",
                                                   "OLE", "RE", "SKIPPED"};
  return kCodes[static_cast<std::size_t>(outcome)];
}

Trial Contestant::attempt(std::string_view input) const {
  const TempFolder folder(program.folder());
  const Path input_path = folder.path() / (io_name ? *io_name + ".in" : ".stdin");
  const Path standard_output = folder.path() / ".stdout";
  const Path output = io_name ? folder.path() / (*io_name + ".out") : standard_output;
  write_file(input_path, input);

  // The wall clock is generous, so that a busy machine does not fail a good program.
  const RunLimits limits{resources.seconds, 2 * resources.seconds + 1,
                         std::int64_t{resources.memory_mb + program.runtime_mb()} << 10,
                         std::int64_t{resources.output_mb} << 20};
  const RunResult run =
      run_process({program.command(), folder.path(), input_path, standard_output, limits});
  if (run.report.start_error != 0) fail_to_run(program.command()[0], run.report.start_error);

  const bool has_output = std::filesystem::is_regular_file(output);
  const bool too_long =
      has_output && std::cmp_greater(std::filesystem::file_size(output), limits.file_bytes);
  const std::optional<Finding> ending = judge_ending(*this, run, too_long);
  const Finding finding = ending ? *ending : judge_answer(problem, input, output);
  Trial trial{finding.outcome,
              std::lround(run.report.cpu_seconds * 1000),
              run.report.memory_kb,
              finding.message,
              {},
              run.errors};
  if (trial.failed()) {
    // A program that could not write is not to blame.
    if (std::filesystem::space(folder.path()).available == 0)
      fail_to_write(folder.path().native(), ENOSPC);
    if (has_output) trial.output = read_file(output, Trial::kKeptOutput);
  }
  return trial;
}

std::optional<Text> Contestant::style_hint(std::string_view failed_input) const {
  for (const std::string_view other : problem.styles) {
    if (other == style || attempt(problem.testing.respell(failed_input, other)).failed()) continue;
    return say({"The program fails a sample in the {0} style but passes it in the {1} style: add "
                "--style {1}",
                "Το πρόγραμμα αποτυγχάνει σε παράδειγμα στη μορφή {0}, αλλά το περνά στη μορφή "
                "{1}: προσθέστε --style {1}"},
               style, other);
  }
  return std::nullopt;
}

}  // namespace plegma
