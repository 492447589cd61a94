// Runs one command, and turns however it ends into a message and an exit status.
#include <csignal>
#include <new>

#include "cli/command.hpp"
#include "cli/help.hpp"
#include "tools/process/interruption.hpp"
#include "tools/process/supervisor.hpp"

namespace plegma::cli {

namespace {

Exit dispatch(std::span<char*> arguments, Console& console) {
  const Call call(arguments);
  if (call.has(kVersion)) {
    console.results().write("plegma " PLEGMA_VERSION "\n");
  } else if (call.has(kHelp)) {
    console.results().write(help_for(call.command(), console.language()));
  } else if (call.command() == nullptr) {
    console.note(to_text(help_for(nullptr, console.language())));
    return Exit::unusable;
  } else {
    return call.command()->run(call, console);
  }
  return Exit::done;
}

Exit run(std::span<char*> arguments, Console& console) {
  const auto report = [&](const Text& message, Exit status) {
    console.note("plegma: " + message);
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
    return report(error.message(), Exit::gave_up);
  } catch (const Error& error) {
    return report(error.message(), Exit::unusable);
  } catch (const Interrupted& interruption) {
    console.clear_progress();
    std::signal(interruption.signal, SIG_DFL);
    std::raise(interruption.signal);
    return Exit::unusable;
  } catch (const std::bad_alloc&) {
    return report(say({"out of memory", "εξαντλήθηκε η μνήμη"}), Exit::gave_up);
  } catch (const std::exception& error) {
    return report(say({"internal failure: {0}", "εσωτερικό σφάλμα: {0}"}, printable(error.what())),
                  Exit::gave_up);
  }
}

}  // namespace
}  // namespace plegma::cli

int main(int argc, char** argv) {
  // As failed writes, these two get a message or a clean-up; as signals they would get neither.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const std::span<char*> arguments(argv, static_cast<std::size_t>(argc));
  if (argc > 0 && argv[0] == plegma::kSupervisorName) return plegma::supervise(arguments);
  plegma::cli::Console console(plegma::cli::choose_language(arguments));
  const plegma::cli::Exit status = plegma::cli::run(arguments, console);
  console.show_notes();
  return static_cast<int>(status);
}
