#include "judge/ending.hpp"

#include <fmt/format.h>

#include "languages/compiler_errors.hpp"
#include "platform/system.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using Crash = RunReport::Crash;
using Limit = RunReport::Limit;

/// How each language's runtime reports a failed allocation as it dies.
bool was_refused_memory(const RunResult& run) {
  return run.report.ended_badly() &&
         contains_any(run.errors, {"std::bad_alloc", "\nMemoryError", "java.lang.OutOfMemoryError",
                                   "EOutOfMemory"});
}

Text describe_crash(const RunReport& report) {
  switch (report.crash) {
    case Crash::none:
      return say(
          {"the program ended with exit status {0}", "το πρόγραμμα τερμάτισε με κωδικό εξόδου {0}"},
          report.exit_status);
    case Crash::bad_address:
      return say({"segmentation fault: the program used memory that is not its own",
                  "σφάλμα μνήμης (segmentation fault): το πρόγραμμα χρησιμοποίησε μνήμη που δεν "
                  "του ανήκει"});
    case Crash::bad_instruction:
      return say({"illegal instruction: often a function that ends without `return`",
                  "μη έγκυρη εντολή: συχνά συνάρτηση που τελειώνει χωρίς `return`"});
    case Crash::full_stack:
      return say({"stack overflow: often a recursion that is too deep, or a huge local array",
                  "υπερχείλιση στοίβας: συχνά πολύ βαθιά αναδρομή ή τεράστιος τοπικός πίνακας"});
    case Crash::arithmetic:
      return say({"arithmetic fault: often a division by zero",
                  "αριθμητικό σφάλμα: συχνά διαίρεση με το μηδέν"});
    case Crash::aborted:
      return say({"aborted: often a failed assertion or an uncaught exception",
                  "το πρόγραμμα διακόπηκε: συχνά assert που απέτυχε ή εξαίρεση που δεν πιάστηκε"});
    default:
      if (kIsWindows) {
        return say({"the program crashed, with Windows' code {0}",
                    "το πρόγραμμα κατέρρευσε, με τον κωδικό {0} των Windows"},
                   fmt::format("0x{:X}", static_cast<std::uint32_t>(report.signal)));
      }
      return say(
          {"the program was ended by signal {0}", "το πρόγραμμα τερματίστηκε από το σήμα {0}"},
          report.signal);
  }
}

/// The limit that Plegma inherited, if it is below the problem's and may have ended the run.
std::optional<Text> blame_machine(const RunResult& run, const Resources& limits) {
  const RunReport& report = run.report;
  const auto& [stack_kb, memory_kb, file_bytes, cpu_seconds] = report.inherited;
  const std::int64_t allowed_kb = std::int64_t{limits.memory_mb} << 10;
  if (report.broken == Limit::file_size && file_bytes &&
      *file_bytes <= std::int64_t{limits.output_mb} << 20) {
    return say({"the output was cut short by this machine's file-size limit of {0} KB (ulimit -f), "
                "though the problem allows {1} MB",
                "η έξοδος κόπηκε από το όριο μεγέθους αρχείων αυτού του υπολογιστή, {0} KB (ulimit "
                "-f), ενώ το πρόβλημα επιτρέπει {1} MB"},
               *file_bytes >> 10, limits.output_mb);
  }
  if (report.broken != Limit::none || !report.ended_badly()) return std::nullopt;
  const bool is_segfault = report.crash == Crash::bad_address;
  const bool has_low_stack = stack_kb && *stack_kb < allowed_kb;
  const bool has_low_memory = memory_kb && *memory_kb < allowed_kb;
  if (is_segfault && has_low_stack && (report.memory_kb >= *stack_kb || !has_low_memory)) {
    return say({"segmentation fault, perhaps only because this machine limits the stack to {0} MB "
                "(ulimit -s, or WSL 1), though the problem allows {1} MB; otherwise it is often an "
                "index outside an array",
                "σφάλμα μνήμης (segmentation fault), ίσως μόνο επειδή αυτός ο υπολογιστής "
                "περιορίζει τη στοίβα στα {0} MB (ulimit -s ή WSL 1), ενώ το πρόβλημα επιτρέπει "
                "{1} MB· αλλιώς είναι συχνά θέση εκτός ορίων πίνακα"},
               decimal(static_cast<double>(*stack_kb) / 1024), limits.memory_mb);
  }
  // A runtime says so before the program starts, and Java on standard output. Once the program has
  // read its input, the words are its own.
  const std::string said =
      run.errors + (memory_kb && run.open_output ? read_all(*run.open_output(), 1'000) : "");
  if (memory_kb && ((!report.read_standard_input && shows_lack_of_address_space(said)) ||
                    (has_low_memory && (is_segfault || was_refused_memory(run))))) {
    return say(
        {"the program crashed, probably because this machine limits memory to {0} MB of address "
         "space (ulimit -v or -d), while the problem allows {1} MB in use",
         "το πρόγραμμα κατέρρευσε, μάλλον επειδή αυτός ο υπολογιστής περιορίζει τη μνήμη σε {0} MB "
         "χώρου διευθύνσεων (ulimit -v ή -d), ενώ το πρόβλημα επιτρέπει {1} MB σε χρήση"},
        *memory_kb >> 10, limits.memory_mb);
  }
  // The kernel counts by clock ticks, which on a busy machine run ahead of the measured time.
  if (cpu_seconds && report.crash == Crash::other &&
      report.cpu_seconds > 0.5 * static_cast<double>(*cpu_seconds)) {
    return say({"the program was stopped by this machine's CPU time limit of {0} s (ulimit -t), "
                "though the problem allows {1} s",
                "το πρόγραμμα σταμάτησε από το όριο χρόνου επεξεργαστή αυτού του υπολογιστή, {0} s "
                "(ulimit -t), ενώ το πρόβλημα επιτρέπει {1} s"},
               *cpu_seconds, decimal(limits.seconds));
  }
  return std::nullopt;
}

}  // namespace

std::optional<TestResult> judge_ending(const RunResult& run, const Resources& limits) {
  if (std::optional<Text> cause = blame_machine(run, limits)) {
    return TestResult{.verdict = Verdict::runtime_error,
                      .message = std::move(*cause),
                      .may_be_the_machine = true};
  }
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
                            decimal(limits.seconds))};
    case Limit::sleep:
      return TestResult{
          Verdict::time_limit,
          say({"the program did not finish, and was mostly idle: is it sleeping or waiting?",
               "το πρόγραμμα δεν τελείωσε και ήταν κυρίως αδρανές: μήπως περιμένει κάτι;"})};
    case Limit::processes:
      return TestResult{Verdict::runtime_error,
                        say({"the program started too many processes or threads",
                             "το πρόγραμμα ξεκίνησε υπερβολικά πολλές διεργασίες ή νήματα"})};
    case Limit::cancelled:
      return TestResult{};
    case Limit::none:
      break;
  }
  if (!run.report.ended_badly()) return std::nullopt;
  return TestResult{Verdict::runtime_error, describe_crash(run.report)};
}

}  // namespace plegma
