#include "base/lookup.hpp"
#include "cli/findings.hpp"
#include "judge/own_input.hpp"
#include "judge/text_report.hpp"
#include "os/file_watch.hpp"
#include "os/local_runner.hpp"
#include "problem/in_memory.hpp"
#include "text/unicode.hpp"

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

std::vector<TestCase> tests_for(const ReadyProgram& program, const std::vector<OwnInput>& own) {
  const Tester& tester = program.tester();
  std::vector<TestCase> tests =
      own.empty() ? trial_tests(tester.problem, tester.style) : std::vector<TestCase>();
  const auto style = program.is_style_settled() ? std::optional(tester.style) : std::nullopt;
  for (const OwnInput& input : own)
    tests.push_back({input.name(), false, [&input, style] { return input.spelled(style); }});
  return tests;
}

Exit run_once(const Problem& problem, const CommandLine& line, Console& console,
              const Runner& runner) {
  const std::vector<OwnInput> own = read_inputs(problem, line, console);
  const ReadyProgram program(problem, line, console, runner, ReadyProgram::CacheUse::read_and_fill);
  const Tester& tester = program.tester();
  const std::optional<Text>& compile_error = tester.program.compile_error();
  const bool shows_text = !line.has(kJson) && !compile_error;

  std::vector<std::string> inputs;
  std::vector<GradedTest> results;
  Evidence evidence{tester};
  std::size_t passed = 0;
  for (const TestCase& test : tests_for(program, own)) {
    console.progress(to_text(printable(test.name)));
    const std::string& input = inputs.emplace_back(test.make_input());
    results.push_back({test.name, compile_error ? TestResult() : tester.test(test, input)});
    const TestResult& result = results.back().result;
    passed += result.verdict == Verdict::accepted ? 1 : 0;
    if (result.verdict == Verdict::accepted) evidence.passed[test.name] = result.time_ms;
    if (result.failed() && !evidence.failure) evidence.failure = Failure{test.name, input, result};
    if (shows_text)
      console.write(report_run(tester, input, results.back(), console.style()) + "\n");
  }
  const Text tally = say({"Passed: {0} of {1}.", "Πέρασαν: {0} από {1}."}, passed, results.size());
  if (shows_text) console.print(tally);

  const ProgramNotes notes = diagnosed(line, console, program, evidence);
  if (line.has(kJson)) {
    console.write(runs_json(tester, inputs, results, notes, console.language()));
  } else {
    console.write(notes_text(line, console, tester, notes, SIZE_MAX, shows_text));
  }
  write_page(line, console, evidence, {tally}, notes);
  return passed == results.size() ? Exit::done : Exit::no;
}

/// Gives up a run, and with it the whole round, as soon as a file is saved again.
class ImpatientRunner final : public Runner {
 public:
  struct Superseded {};

  ImpatientRunner(const Runner& runner, const FileWatch& watch) : runner_(runner), watch_(watch) {}

  RunResult run(const RunRequest& request) const override {
    RunRequest watched = request;
    watched.is_unwanted = [this] { return watch_.has_changed(); };
    RunResult result = runner_.run(watched);
    if (result.report.broken == RunReport::Limit::unwanted) throw Superseded();
    return result;
  }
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
    try {
      run_once(problem, line, console, ImpatientRunner(runner, watch));
    } catch (const ImpatientRunner::Superseded&) {
      console.clear_progress();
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

Exit run(const CommandLine& line, Console& console) {
  if (count_in(line.all(kInputs), "-") > (line.has(kWatch) ? 0 : 1)) {
    throw Error(
        say({"standard input can be read only once, so - cannot be repeated or go with --watch",
             "η τυπική είσοδος διαβάζεται μόνο μία φορά, οπότε το - δεν επαναλαμβάνεται ούτε "
             "συνδυάζεται με το --watch"}));
  }
  require_room_for_page(line, line.all(kInputs));
  const NamedProblem named(line, console, time_limit_for(line));
  const Problem& problem = named.get();
  if (line.all(kInputs).empty()) require_part(problem, Part::tests);
  const LocalRunner runner;
  if (line.has(kWatch)) watch_and_run(problem, line, console, runner);
  return run_once(problem, line, console, runner);
}

constexpr std::array kOperands{kProblem, kProgram, kInputs};
constexpr std::array kOptions = with_run_options(kWatch);

}  // namespace

extern constexpr Command kRun{"run",
                              kOperands,
                              {"Try a program on the samples, or on inputs of your own.",
                               "Δοκιμάζει ένα πρόγραμμα στα παραδείγματα ή σε δικές σου εισόδους."},
                              kAboutPrograms,
                              kOptions,
                              "plegma run cars mine.cpp --watch",
                              run};

}  // namespace plegma::cli
