// Runs one command, and turns however it ends into a message and an exit status.

#include <new>

#include "cli/common_options.hpp"
#include "cli/help.hpp"
#include "platform/inherited_limits.hpp"
#include "platform/machine.hpp"
#include "platform/saving.hpp"
#include "platform/signals.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {

namespace {

Exit dispatch(std::span<char*> arguments, Console& console) {
  const CommandLine line(arguments);
  if (line.has(kVersion)) {
    console.write("plegma " PLEGMA_VERSION "\n");
  } else if (line.has(kHelp)) {
    console.write(help_for(line.command(), console.language()));
  } else if (line.command() == nullptr) {
    console.note(to_text(help_for(nullptr, console.language())));
    return Exit::unusable;
  } else {
    return line.command()->run(line, console);
  }
  return Exit::done;
}

Exit run(std::span<char*> arguments, Console& console) {
  const auto report = [&](const Text& message, Exit status) {
    console.note(in_symbols("plegma: {0}", message));
    return status;
  };
  try {
    const Exit status = dispatch(arguments, console);
    throw_if_interrupted();
    return status;
  } catch (const InputError& error) {
    console.note(error.message());
    return Exit::unusable;
  } catch (const GaveUp& error) {
    report(say({"{0}; a larger --time-budget may reach it",
                "{0}· ίσως αρκεί μεγαλύτερο --time-budget"},
               error.message()),
           Exit::gave_up);
    for (const Text& finding : error.findings()) console.note(finding);
    return Exit::gave_up;
  } catch (const JuryFailure& error) {
    return report(error.message(), Exit::gave_up);
  } catch (const PathTaken& error) {
    return report(say({"{0}; choose another name, or add --force to replace it",
                       "{0}· διάλεξε άλλο όνομα ή πρόσθεσε --force για να αντικατασταθεί"},
                      error.message()),
                  Exit::unusable);
  } catch (const Error& error) {
    return report(error.message(), Exit::unusable);
  } catch (const Interrupted& interruption) {
    console.clear_progress();
    die_of(interruption);
    return Exit::unusable;
  } catch (const std::bad_alloc&) {
    if (const std::optional<std::int64_t> limit_kb = inherited_limits().memory_kb) {
      return report(
          say({"out of memory, under this machine's limit of {0} MB (ulimit -v or -d)",
               "εξαντλήθηκε η μνήμη, με το όριο των {0} MB αυτού του υπολογιστή (ulimit -v ή -d)"},
              *limit_kb >> 10),
          Exit::gave_up);
    }
    return report(say({"out of memory", "εξαντλήθηκε η μνήμη"}), Exit::gave_up);
  } catch (const std::exception& error) {
    return report(say({"internal failure: {0}", "εσωτερικό σφάλμα: {0}"}, printable(error.what())),
                  Exit::gave_up);
  }
}

}  // namespace
}  // namespace plegma::cli

int main(int argc, char** argv) {
  plegma::ignore_write_signals();
  const std::span<char*> arguments(argv, static_cast<std::size_t>(argc));
  plegma::serve_if_helper(arguments);
  plegma::cli::Console console(plegma::cli::choose_language(arguments));
  const plegma::cli::Exit status = plegma::cli::run(arguments, console);
  console.show_notes();
  return static_cast<int>(status);
}
