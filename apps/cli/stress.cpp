#include <fmt/format.h>

#include "util/core/stopwatch.hpp"
#include "cli/evaluating.hpp"
#include "cli/stress_inputs.hpp"
#include "platform/helper_thread.hpp"
#include "platform/local_runner.hpp"
#include "platform/saving.hpp"
#include "report/json_report.hpp"
#include "report/summary.hpp"
#include "report/text_report.hpp"
#include "util/notation.hpp"

namespace plegma::cli {
namespace {

constexpr Option kSeconds{"seconds",
                          "N",
                          {"how long to look for a failure (default 10)",
                           "για πόσα δευτερόλεπτα αναζητείται αποτυχία (προεπιλογή 10)"}};
constexpr Option kSave{"save",
                       "FILE",
                       {"write the failing input to FILE",
                        "γράφει στο FILE την είσοδο όπου αποτυγχάνει το πρόγραμμα"}};

Text headline(const Problem& problem, const Counterexample& example) {
  if (example.result.varies) {
    return say({"The program fails on this input, though not on every run, so it was not shrunk.",
                "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο, αλλά όχι σε κάθε εκτέλεση, οπότε η "
                "είσοδος δεν απλοποιήθηκε."});
  }
  if (const std::optional<Text> bar = why_no_shrinking(problem)) {
    const bool has_tried_sizes = !problem.lack_of(Part::solution) && problem.generator();
    return say(has_tried_sizes
                   ? Phrase{"The program fails on this input. Only the generator's size was "
                            "lowered, because {0}.",
                            "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο. Μειώθηκε μόνο το μέγεθος "
                            "της γεννήτριας, γιατί {0}."}
                   : Phrase{"The program fails on this input. It was not shrunk, because {0}.",
                            "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο. Δεν απλοποιήθηκε, "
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

/// What a missing or faulty jury program has cost, unless the headline says it.
void note_shortfalls(const CommandLine& line, const StressInputs& inputs,
                     const SearchResult& search, Console& console) {
  const Problem& problem = inputs.problem();
  if (const std::optional<Text> bar = why_no_generating(problem); bar && !search.found) {
    console.note(say({"Only the problem's own tests were tried, because {0}.",
                      "Δοκιμάστηκαν μόνο τα αρχεία ελέγχου του προβλήματος, γιατί {0}."},
                     *bar));
  }
  if (!search.found && problem.lack_of(Part::solution)) {
    console.note(say({"A slow program that is surely right will do too: --against brute.cpp",
                      "Αρκεί και ένα αργό αλλά σίγουρα σωστό πρόγραμμα: --against brute.cpp"}));
  }
  if (search.found && line.has(kJson) && why_no_shrinking(problem))
    console.note(headline(problem, *search.found));
  if (search.unanswered_inputs > 0) {
    console.note(say({"Generated inputs left out, as the reference fails or is slow on them: {0}.",
                      "Τυχαίες είσοδοι που παραλείφθηκαν, γιατί σε αυτές η λύση αναφοράς "
                      "αποτυγχάνει ή αργεί: {0}."},
                     search.unanswered_inputs));
  }
  if (search.illegal_inputs == 0 || !problem.has_validator()) return;
  console.note(
      say({"Generated inputs left out, as the validator refuses them: {0}.",
           "Είσοδοι της γεννήτριας που παραλείφθηκαν, γιατί τις απορρίπτει ο validator: {0}."},
          search.illegal_inputs));
}

void show(const CommandLine& line, const StressInputs& inputs, const Tester& tester,
          const SearchResult& search, Console& console) {
  const Counterexample& example = *search.found;
  const Origin& origin = search.origin;
  console.print(headline(tester.problem, example));
  console.write(report_failure(tester, example.input, InputKind::counterexample, example.result,
                               console.style()));
  if (inputs.shape()) return;
  const std::string from = origin.is_test ? "--test " + shell_word(origin.family)
                                          : fmt::format("--family {} --size {} --seed {}",
                                                        origin.family, origin.size, origin.seed);
  console.print_apart(
      say({"Seed {0}. Before shrinking, the input was:\n    plegma generate {1} {2}{3}",
           "Αρχικός αριθμός (seed) {0}. Πριν απλοποιηθεί, η είσοδος ήταν:\n    plegma "
           "generate {1} {2}{3}"},
          seed_of(line), problem_word(line), from, style_flag(tester) + language_flag(line)));
}

void show_reach(const StressInputs& inputs, const SearchResult& search, std::uint64_t seed,
                Console& console) {
  const Problem& problem = inputs.problem();
  console.print(
      say({"No failure found. Inputs tried: {0}. Seed {1}.",
           "Δεν βρέθηκε αποτυχία. Είσοδοι που δοκιμάστηκαν: {0}. Αρχικός αριθμός (seed) {1}."},
          with_thousands(search.inputs_tried), seed));
  if (!problem.description().compares_outputs) {
    console.print(say({"Outputs were not compared, so only a crash or a broken limit could show.",
                       "Οι έξοδοι δεν συγκρίθηκαν, οπότε θα φαινόταν μόνο κατάρρευση ή υπέρβαση "
                       "ορίου."}));
  }
  if (why_no_generating(problem)) return;
  if (inputs.shape()) {
    console.print(say(
        {"The generated ones were small, and prove nothing of speed or overflow. For others, {0}.",
         "Δοκιμάστηκαν μόνο μικρές τυχαίες είσοδοι, που δεν δείχνουν αν το πρόγραμμα είναι αργό "
         "ή αν υπερχειλίζει. Για να δοκιμαστούν και άλλες, {0}."},
        inputs.remedy()));
    return;
  }
  const Range sizes = generator_of(problem).searched_sizes();
  console.print(say(
      {"Tests of the suite passed: {0} of {1}. Largest generated size: {2} of {3}.",
       "Αρχεία ελέγχου που πέρασε: {0} από {1}. Μεγαλύτερο μέγεθος τυχαίας εισόδου: {2} από {3}."},
      search.tests_passed, search.test_count, search.largest_size, sizes.max));
  if (search.tests_passed < search.test_count ||
      (search.has_more_to_try && std::cmp_less(search.largest_size, sizes.max))) {
    console.print(say({"With a larger --seconds it gets further.",
                       "Με μεγαλύτερο --seconds θα φτάσει πιο μακριά."}));
  }
}

void require_room_to_save(const CommandLine& line, const std::string& path) {
  if (is_same_file(path, line.required(kProgram)) ||
      is_same_file(path, line.text(kAgainst).value_or(""))) {
    throw Error(
        say({"--save {0} is the program itself, which is never replaced; choose another name",
             "το --save {0} είναι το ίδιο το πρόγραμμα, που δεν αντικαθίσταται ποτέ· διάλεξε άλλο "
             "όνομα"},
            printable(path)));
  }
  require_room_for_file(path, line.has(kForce));
}

[[noreturn]] void refuse_uncompiled(const Evaluation& evaluation, TerminalStyle style) {
  style.has_colour = false;  // it goes to standard error
  std::string explained = report_findings(evaluation.findings, *evaluation.program, style);
  if (explained.ends_with('\n')) explained.pop_back();
  throw Error(say({"the program does not compile:\n{0}", "το πρόγραμμα δεν μεταγλωττίζεται:\n{0}"},
                  explained.empty() ? *evaluation.program->compile_error() : to_text(explained)));
}

Exit stress(const CommandLine& line, Console& console) {
  StressPlan plan{seed_of(line), line.seconds(kSeconds)};
  const std::optional<std::string> save_path = line.text(kSave);
  if (save_path) require_room_to_save(line, *save_path);
  require_room_for_page(line, {save_path.value_or(""), line.text(kAgainst).value_or("")});
  NamedProblem named(line, console, time_limit_for(line));
  apply_comparison(line, named);
  const StressInputs inputs(named, line, console);
  const Problem& problem = inputs.problem();
  plan.shape = inputs.shape();
  plan.remedy = inputs.remedy();
  if (const std::optional<Text> lack = why_no_generating(problem);
      lack && problem.lack_of(Part::tests))
    throw Error(*lack);
  const Cache cache;
  EvaluationOptions options =
      evaluation_options(line, problem.description(), style_of(line, problem.description()), cache);
  options.plan = plan;
  options.threads = usable_cores();

  Observer observer;
  observer.on_verdicts = [&](const Evaluation& so_far) {
    if (so_far.program->compile_error()) return;
    const SearchResult& search = so_far.search;
    if (line.has(kAgainst) && !search.found && search.usable_inputs == 0 &&
        search.unanswered_inputs > 0) {
      throw Error(say(
          {"{0} fails on every generated input, so nothing was compared: fix it, or {1}",
           "το {0} αποτυγχάνει σε κάθε τυχαία είσοδο, οπότε δεν έγινε σύγκριση: διόρθωσέ το ή {1}"},
          printable(line.required(kAgainst)), inputs.remedy()));
    }
    if (!line.has(kJson) && search.found) show(line, inputs, so_far.tester, search, console);
    if (!line.has(kJson) && !search.found) show_reach(inputs, search, plan.seed, console);
    note_shortfalls(line, inputs, search, console);
  };
  const LocalRunner runner;
  const Evaluation evaluation = evaluate_program(problem, line, console, options, runner, observer);
  if (evaluation.program->compile_error()) {
    finish(line, console, evaluation);
    refuse_uncompiled(evaluation, console.style());
  }

  show_findings(line, console, evaluation);
  const std::optional<Failure>& failure = evaluation.failure;
  if (failure && save_path) {
    save_file(*save_path, failure->input, line.has(kForce));
    console.note(say({"The input is saved in {0}.", "Η είσοδος αποθηκεύτηκε στο {0}."},
                     printable(*save_path)));
  } else if (failure && !line.has(kJson) && failure->input.size() > kLargestCounterexampleShown) {
    console.note(say({"To get the whole input, add --save FILE.",
                      "Για να πάρεις ολόκληρη την είσοδο, πρόσθεσε --save FILE."}));
  }
  return finish(line, console, evaluation);
}

constexpr std::array kStressOperands{kProblem, kProgram};
constexpr std::array kStressOptions = with_run_options(kAgainst, kSeed, kSeconds, kSave);

}  // namespace

extern constexpr Command kStress{"stress",
                                 kStressOperands,
                                 {"Find a small input on which a program fails.",
                                  "Βρίσκει μια μικρή είσοδο στην οποία ένα πρόγραμμα αποτυγχάνει."},
                                 kAboutPrograms,
                                 kStressOptions,
                                 "plegma stress cars mine.cpp --save small.in",
                                 stress};

}  // namespace plegma::cli
