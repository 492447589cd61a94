#include "cli/evaluating.hpp"
#include "evaluation/own_input.hpp"
#include "formats/names.hpp"
#include "model/in_memory.hpp"
#include "platform/file_watch.hpp"
#include "platform/local_runner.hpp"
#include "report/text_report.hpp"
#include "util/lookup.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {
namespace {

constexpr Operand kInputs{"INPUT", Operand::Count::any};
constexpr Option kWatch{"watch",
                        "",
                        {"run again whenever the program or an input is saved",
                         "εκτελεί ξανά κάθε φορά που αποθηκεύεται το πρόγραμμα ή μια είσοδος"}};

/// The file is there, and what it holds is not yet right.
class BadOwnInput : public Error {
 public:
  using Error::Error;
};

std::vector<OwnInput> read_inputs(const Problem& problem, const CommandLine& line,
                                  Console& console) {
  std::vector<OwnInput> inputs;
  for (const std::string& path : line.all(kInputs)) {
    UserFile file(console, path);
    try {
      if (!inputs.emplace_back(problem, file.source()).is_past_the_contests_limits()) continue;
    } catch (const Error& error) {
      if (line.has(kWatch)) throw BadOwnInput(error.message());
      throw;
    }
    console.note(
        say({"{0} is outside the contest's limits, so even a right program may fail on it.",
             "Το {0} είναι εκτός των ορίων του διαγωνισμού, οπότε μπορεί να αποτύχει σε αυτό και "
             "ένα σωστό πρόγραμμα."},
            printable(inputs.back().name())));
  }
  console.show_notes();
  return inputs;
}

Exit run_once(const Problem& problem, const CommandLine& line, Console& console,
              const Runner& runner) {
  const std::vector<OwnInput> inputs = read_inputs(problem, line, console);
  const Cache cache;
  EvaluationOptions options =
      evaluation_options(line, problem.description(), style_of(line, problem.description()), cache);
  options.plan = RunPlan{inputs};
  const auto shows_text = [&](const Tester& tester) {
    return !line.has(kJson) && !tester.program.compile_error();
  };
  Observer observer;
  observer.on_test = [&](const Tester& tester, const GradedTest& test, std::string_view input) {
    if (shows_text(tester)) console.write(report_run(tester, input, test, console.style()) + "\n");
  };
  observer.on_verdicts = [&](const Evaluation& so_far) {
    if (shows_text(so_far.tester)) console.print(summary_of(so_far).front());
  };
  const Evaluation evaluation = evaluate_program(problem, line, console, options, runner, observer);
  const std::vector<std::string> files = line.all(kInputs);
  const std::size_t failed = evaluation.grade.first_failure.value_or(SIZE_MAX);
  show_findings(
      line, console, evaluation,
      failed < files.size() && files[failed] != "-" ? std::optional(files[failed]) : std::nullopt);
  const Exit status = finish(line, console, evaluation);
  // Filling the cache takes seconds, which only a command that is repeated wins back.
  evaluation.program->fill_cache([&] {
    console.note(say({"Preparing <bits/stdc++.h> once, to make later runs quick.",
                      "Το <bits/stdc++.h> προετοιμάζεται μία φορά, για να είναι γρήγορες οι "
                      "επόμενες εκτελέσεις."}));
  });
  return status;
}

/// Gives up a run, and with it the whole round, as soon as a file is saved again.
class ImpatientRunner final : public Runner {
 public:
  struct Superseded {};

  ImpatientRunner(const Runner& runner, const FileWatch& watch) : runner_(runner), watch_(watch) {}

  RunResult run(const RunRequest& request) const override {
    if (watch_.has_changed()) throw Superseded();
    RunRequest watched = request;
    watched.is_cancelled = [this] { return watch_.has_changed(); };
    RunResult result = runner_.run(watched);
    if (result.report.broken == RunReport::Limit::cancelled) throw Superseded();
    return result;
  }
  Confinement confinement() const override { return runner_.confinement(); }
  std::optional<Path> find_tool(std::string_view name) const override {
    return runner_.find_tool(name);
  }

 private:
  const Runner& runner_;
  const FileWatch& watch_;
};

/// Ends only by a signal, or by an error in the first round that no edit of a file could fix.
[[noreturn]] void watch_and_run(const Problem& problem, const CommandLine& line, Console& console,
                                const Runner& runner) {
  const std::vector<std::string> inputs = line.all(kInputs);
  std::vector<Path> files(inputs.begin(), inputs.end());
  files.emplace_back(line.required(kProgram));
  FileWatch watch(files);
  for (bool is_first = true;; is_first = false) {
    if (!line.has(kJson)) console.clear_screen();
    // By this and the last note, an editor knows when to replace its list of findings.
    console.note(say({"Running {0}.", "Εκτέλεση του {0}."}, printable(line.required(kProgram))));
    try {
      run_once(problem, line, console, ImpatientRunner(runner, watch));
    } catch (const ImpatientRunner::Superseded&) {
      console.clear_progress();
      watch.wait_for_change();  // until the editor has finished writing
      continue;
    } catch (const Error& error) {
      if (is_first && dynamic_cast<const BadOwnInput*>(&error) == nullptr) throw;
      console.note(error.message());
    }
    console.note(say({"Waiting for {0} to be saved. Ctrl-C stops.",
                      "Αναμονή για την επόμενη αποθήκευση του {0}. Σταμάτα με Ctrl-C."},
                     printable(line.required(kProgram))));
    watch.wait_for_change();
  }
}

/// One of them may be a test that the student has just added.
void note_tests_left_out(const Problem& problem, Console& console) {
  const std::vector<TestCase> chosen = tests_to_run(problem, "");
  std::vector<std::string> others;
  for (const TestCase& test : problem.tests("")) {
    if (find_by(chosen, &TestCase::name, test.name) == nullptr) others.push_back(test.name);
  }
  if (others.empty()) return;
  console.note(say({"Left for `plegma judge`: {0}", "Μένουν για το `plegma judge`: {0}"},
                   list_of_names(others, 6)));
}

Exit run(const CommandLine& line, Console& console) {
  if (count_in(line.all(kInputs), "-") > (line.has(kWatch) ? 0 : 1)) {
    throw Error(
        say({"standard input can be read only once, so - cannot be repeated or go with --watch",
             "η τυπική είσοδος διαβάζεται μόνο μία φορά, οπότε το - δεν επαναλαμβάνεται ούτε "
             "συνδυάζεται με το --watch"}));
  }
  std::vector<std::string> files = line.all(kInputs);
  files.push_back(line.text(kAgainst).value_or(""));
  require_room_for_page(line, files);
  NamedProblem named(line, console, time_limit_for(line));
  apply_comparison(line, named);
  apply_reference(line, named, console);
  const Problem& problem = named.get();
  if (line.all(kInputs).empty()) require_part(problem, Part::tests);
  if (line.all(kInputs).empty() && named.layout() != nullptr) note_tests_left_out(problem, console);
  const LocalRunner runner;
  if (line.has(kWatch)) watch_and_run(problem, line, console, runner);
  return run_once(problem, line, console, runner);
}

constexpr std::array kRunOperands{kProblem, kProgram, kInputs};
constexpr std::array kRunOptions = with_run_options(kWatch, kAgainst);

}  // namespace

extern constexpr Command kRun{"run",
                              kRunOperands,
                              {"Try a program on the samples, or on inputs of your own.",
                               "Δοκιμάζει ένα πρόγραμμα στα παραδείγματα ή σε δικές σου εισόδους."},
                              kAboutPrograms,
                              kRunOptions,
                              "plegma run cars mine.cpp --watch",
                              run};

}  // namespace plegma::cli
