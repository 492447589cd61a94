#include <fmt/format.h>

#include "base/stopwatch.hpp"
#include "cli/findings.hpp"
#include "judge/json_report.hpp"
#include "judge/summary.hpp"
#include "judge/text_report.hpp"
#include "os/helper_thread.hpp"
#include "os/local_runner.hpp"
#include "os/saving.hpp"
#include "text/notation.hpp"

namespace plegma::cli {
namespace {

constexpr double kUsualSeconds = 10;
constexpr Option kSeconds{"seconds",
                          "N",
                          {"how long to look for a failure (default 10)",
                           "για πόσα δευτερόλεπτα αναζητείται αποτυχία (προεπιλογή 10)"}};
constexpr Option kSave{"save",
                       "FILE",
                       {"write the failing input to FILE",
                        "γράφει στο FILE την είσοδο όπου αποτυγχάνει το πρόγραμμα"}};

/// Why the problem has no steps to simplify an input by.
std::optional<Text> bar_to_shrinking(const Problem& problem) {
  const std::optional<Text> lack = problem.lack_of(Part::solution);
  return lack ? lack : problem.lack_of(Part::validator);
}

std::optional<Text> bar_to_generating(const Problem& problem) {
  const std::optional<Text> lack = problem.lack_of(Part::solution);
  return lack ? lack : problem.lack_of(Part::generator);
}

Text headline(const Problem& problem, const Counterexample& example) {
  if (const std::optional<Text> bar = bar_to_shrinking(problem)) {
    const bool has_tried_sizes = !problem.lack_of(Part::solution) && problem.generator();
    return say(has_tried_sizes
                   ? Phrase{"The program fails on this input. Only the generator's size was "
                            "lowered, because {0}.",
                            "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο. Μειώθηκε μόνο το μέγεθος "
                            "της γεννήτριας, γιατί {0}."}
                   : Phrase{"The program fails on this input. It was not shrunk, because {0}.",
                            "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο. Δεν έγινε σμίκρυνση, "
                            "γιατί {0}."},
               *bar);
  }
  return example.fully_shrunk
             ? say({"The program fails on this input, which no step could shrink further.",
                    "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο, που δεν μικραίνει άλλο."})
             : say({"The program fails on this input. Time ran out while shrinking it; "
                    "--seconds gives more.",
                    "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο. Ο χρόνος τελείωσε πριν "
                    "μικρύνει όσο γίνεται· το --seconds δίνει περισσότερο."});
}

/// What a missing or faulty helper has cost, unless the headline says it.
void note_shortfalls(const CommandLine& line, const Problem& problem, const SearchResult& search,
                     Console& console) {
  if (const std::optional<Text> bar = bar_to_generating(problem); bar && !search.found) {
    console.note(say({"Only the problem's own tests were tried, because {0}.",
                      "Δοκιμάστηκαν μόνο τα αρχεία ελέγχου του προβλήματος, γιατί {0}."},
                     *bar));
  }
  if (search.found && line.has(kJson) && bar_to_shrinking(problem))
    console.note(headline(problem, *search.found));
  if (search.illegal_inputs == 0) return;
  console.note(
      say({"Generated inputs left out, as the validator refuses them: {0}.",
           "Είσοδοι της γεννήτριας που παραλείφθηκαν, γιατί τις απορρίπτει ο validator: {0}."},
          search.illegal_inputs));
}

void show(const CommandLine& line, const Tester& tester, const Counterexample& example,
          const Origin& origin, Console& console) {
  console.print(headline(tester.problem, example));
  console.write(report_failure(tester, example.input, InputKind::counterexample, example.result,
                               console.style()));
  const std::string from = origin.is_test ? "--test " + shell_word(origin.family)
                                          : fmt::format("--family {} --size {} --seed {}",
                                                        origin.family, origin.size, origin.seed);
  console.print_apart(
      say({"Seed {0}. Before shrinking, the input was:\n    plegma generate {1} {2}{3}",
           "Αρχικός αριθμός (seed) {0}. Πριν από τη σμίκρυνση, η είσοδος ήταν:\n    plegma "
           "generate {1} {2}{3}"},
          seed_of(line), problem_word(line), from, style_flag(tester) + language_flag(line)));
}

void show_reach(const Problem& problem, const SearchResult& search, std::uint64_t seed,
                Console& console) {
  console.print(
      say({"No failure found. Inputs tried: {0}. Seed {1}.",
           "Δεν βρέθηκε αποτυχία. Είσοδοι που δοκιμάστηκαν: {0}. Αρχικός αριθμός (seed) {1}."},
          with_thousands(search.inputs_tried), seed));
  if (bar_to_generating(problem)) return;
  const Range sizes = generator_of(problem).searched_sizes();
  console.print(say(
      {"Tests of the suite passed: {0} of {1}. Largest generated size: {2} of {3}.",
       "Αρχεία ελέγχου που πέρασε: {0} από {1}. Μεγαλύτερο μέγεθος τυχαίας εισόδου: {2} από {3}."},
      search.tests_passed, search.test_count, search.largest_size, sizes.max));
  if (search.tests_passed < search.test_count || std::cmp_less(search.largest_size, sizes.max)) {
    console.print(say({"With a larger --seconds it gets further.",
                       "Με μεγαλύτερο --seconds θα φτάσει πιο μακριά."}));
  }
}

void require_room_to_save(const CommandLine& line, const std::string& path) {
  if (is_same_file(path, line.required(kProgram))) {
    throw Error(
        say({"--save {0} is the program itself, which is never replaced; choose another name",
             "το --save {0} είναι το ίδιο το πρόγραμμα, που δεν αντικαθίσταται ποτέ· διάλεξε άλλο "
             "όνομα"},
            printable(path)));
  }
  require_room_for_file(path, line.has(kForce));
}

/// Unless the user has asked for more, a wrong answer or a crash is on the screen within five
/// seconds. The bold steps come first, so by then little is left to gain.
double seconds_to_shrink(const CommandLine& line, const Problem& problem, Verdict verdict,
                         double spent) {
  // There each step runs several programs, and most steps are guesses.
  if (problem.has_helpers()) return std::max(line.seconds(kSeconds).value_or(0), 3 * kUsualSeconds);
  if (line.has(kSeconds) || verdict == Verdict::time_limit)
    return std::max(line.seconds(kSeconds).value_or(0), kUsualSeconds);
  return std::max(4 - spent, 2.0);
}

[[noreturn]] void refuse_uncompiled(const CommandLine& line, Console& console,
                                    const ReadyProgram& program) {
  const Evidence evidence{program.tester()};
  const Program& broken = program.tester().program;
  const ProgramNotes notes = diagnosed(line, console, program, evidence);
  write_page(line, console, evidence, {}, notes);
  TerminalStyle style = console.style();
  style.has_colour = false;  // it goes to standard error
  std::string explained = report_findings(notes.findings, broken.file(), style);
  if (explained.ends_with('\n')) explained.pop_back();
  throw Error(say({"the program does not compile:\n{0}", "το πρόγραμμα δεν μεταγλωττίζεται:\n{0}"},
                  explained.empty() ? *broken.compile_error() : to_text(explained)));
}

Evidence evidence_from(const Tester& tester, const SearchResult& search) {
  if (!search.found) return {tester};
  const Origin& origin = search.origin;
  return {tester, Failure{std::nullopt, search.found->input, search.found->result,
                          origin.is_test ? std::optional(origin.family) : std::nullopt}};
}

Exit stress(const CommandLine& line, Console& console) {
  const SearchOptions options{seed_of(line), line.seconds(kSeconds).value_or(kUsualSeconds),
                              usable_cores()};
  const std::optional<std::string> save_path = line.text(kSave);
  if (save_path) require_room_to_save(line, *save_path);
  require_room_for_page(line, save_path ? std::vector{*save_path} : std::vector<std::string>());
  const NamedProblem named(line, console, time_limit_for(line));
  const Problem& problem = named.get();
  if (const std::optional<Text> bar = bar_to_generating(problem);
      bar && problem.lack_of(Part::tests))
    throw Error(*bar);
  const LocalRunner runner;
  const ReadyProgram program(problem, line, console, runner);
  const Tester& tester = program.tester();
  if (tester.program.compile_error()) refuse_uncompiled(line, console, program);

  const Stopwatch stopwatch;
  SearchResult search = search_for_failure(tester, options, [&](std::uint64_t inputs) {
    console.progress(say({"inputs tried: {0}", "είσοδοι που δοκιμάστηκαν: {0}"}, inputs));
  });
  const auto on_shrinking = [&](std::size_t bytes) {
    console.progress(say({"shrinking: {0} bytes", "σμίκρυνση: {0} byte"}, bytes));
  };
  if (bar_to_shrinking(problem)) {
    lower_size(tester, search, options, on_shrinking);
  } else if (search.found) {
    shrink(tester, *search.found,
           {seconds_to_shrink(line, problem, search.found->result.verdict, stopwatch.seconds()),
            options.threads, std::move(search.passed)},
           on_shrinking);
  }

  if (!line.has(kJson) && search.found) show(line, tester, *search.found, search.origin, console);
  if (!line.has(kJson) && !search.found) show_reach(tester.problem, search, options.seed, console);
  note_shortfalls(line, problem, search, console);
  const Evidence evidence = evidence_from(tester, search);
  const ProgramNotes notes = diagnosed(line, console, program, evidence);
  console.write(line.has(kJson)
                    ? search_json(tester, search, options.seed, notes, console.language())
                    : notes_text(line, console, tester, notes, SIZE_MAX, true));
  if (search.found && save_path) {
    save_file(*save_path, search.found->input, line.has(kForce));
    console.note(say({"The input is saved in {0}.", "Η είσοδος αποθηκεύτηκε στο {0}."},
                     printable(*save_path)));
  } else if (search.found && !line.has(kJson) &&
             search.found->input.size() > kLargestCounterexampleShown) {
    console.note(say({"To get the whole input, add --save FILE.",
                      "Για να πάρεις ολόκληρη την είσοδο, πρόσθεσε --save FILE."}));
  }
  write_page(line, console, evidence,
             {say({"Inputs tried: {0}", "Είσοδοι που δοκιμάστηκαν: {0}"},
                  with_thousands(search.inputs_tried))},
             notes);
  return search.found ? Exit::no : Exit::done;
}

constexpr std::array kOperands{kProblem, kProgram};
constexpr std::array kOptions = with_run_options(kSeed, kSeconds, kSave);

}  // namespace

extern constexpr Command kStress{"stress",
                                 kOperands,
                                 {"Find a small input on which a program fails.",
                                  "Βρίσκει μια μικρή είσοδο στην οποία ένα πρόγραμμα αποτυγχάνει."},
                                 kAboutPrograms,
                                 kOptions,
                                 "plegma stress cars mine.cpp --save small.in",
                                 stress};

}  // namespace plegma::cli
