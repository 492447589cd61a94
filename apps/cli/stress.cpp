#include <fmt/format.h>

#include "util/core/stopwatch.hpp"
#include "cli/evaluating.hpp"
#include "cli/stress_inputs.hpp"
#include "formats/layout.hpp"
#include "input_format/description.hpp"
#include "platform/helper_thread.hpp"
#include "platform/local_runner.hpp"
#include "platform/saving.hpp"
#include "report/json_report.hpp"
#include "report/search_report.hpp"
#include "report/summary.hpp"
#include "report/text_report.hpp"
#include "util/notation.hpp"
#include "util/wrapping.hpp"

namespace plegma::cli {
namespace {

constexpr Option kSave{"save",
                       "FILE",
                       {"write the failing input to FILE",
                        "γράφει στο FILE την είσοδο όπου αποτυγχάνει το πρόγραμμα"}};

/// What would let a search that has found nothing go further.
void advise(const CommandLine& line, const Problem& problem, Console& console) {
  if (!problem.is_external(Part::tests) && !problem.is_external(Part::generator)) return;
  const Generator generator = problem.generator().value_or(Generator());
  if (const std::optional<Text> bar = why_no_generating(problem);
      bar && generator.largest.empty()) {
    console.note(say({"Only the problem's own tests were tried, because {0}.",
                      "Δοκιμάστηκαν μόνο τα αρχεία ελέγχου του προβλήματος, γιατί {0}."},
                     *bar));
  }
  if (why_no_answers(problem)) {
    console.note(
        say({"To compare answers, add a slow program that is surely right: --against brute{0}",
             "Για να συγκριθούν οι απαντήσεις, πρόσθεσε ένα αργό αλλά σίγουρα σωστό "
             "πρόγραμμα: --against brute{0}"},
            printable(Path(line.required(kProgram)).extension().text())));
  }
  if (!generator.largest.empty()) return;
  console.note(
      generator.maker == Generator::Maker::description
          ? say({"To try the largest inputs too, give the statement's limits: --constraints \"{0} "
                 "<= 2*10^5\"",
                 "Για να δοκιμαστούν και οι μεγαλύτερες είσοδοι, δώσε τα όρια της εκφώνησης: "
                 "--constraints \"{0} <= 2*10^5\""},
                generator.size_meaning.empty() ? to_text("A") : generator.size_meaning)
          : say({"To try the largest inputs too, state `input` and `constraints` in problem.yaml.",
                 "Για να δοκιμαστούν και οι μεγαλύτερες είσοδοι, δήλωσε `input` και `constraints` "
                 "στο "
                 "problem.yaml."}));
}

void show_failure(const CommandLine& line, const Tester& tester, const SearchResult& search,
                  bool is_inferred, Console& console) {
  const Counterexample& example = *search.found;
  const Origin& origin = search.origin;
  console.print(headline_of(tester.problem, search, "--seconds"));
  console.write(report_failure(tester, example.input, InputKind::counterexample, example.result,
                               console.style()));
  // `generate` would not give the same input.
  if (is_inferred || line.has(kConstraints)) return;
  const std::string from = origin.is_test
                               ? "--test " + shell_word(origin.family)
                               : fmt::format("--family {} --size {} --seed {}",
                                             shell_word(origin.family), origin.size, origin.seed);
  const bool is_as_made = !search.faults.empty() || search.found_at_full_size;
  console.print_apart(
      say(is_as_made
              ? Phrase{"Seed {0}. To make the input again:\n    plegma generate {1} {2}{3}",
                       "Αρχικός αριθμός (seed) {0}. Για να ξαναφτιάξεις την είσοδο:\n    plegma "
                       "generate {1} {2}{3}"}
              : Phrase{"Seed {0}. Before shrinking, the input was:\n    plegma generate {1} {2}{3}",
                       "Αρχικός αριθμός (seed) {0}. Πριν απλοποιηθεί, η είσοδος ήταν:\n    plegma "
                       "generate {1} {2}{3}"},
          seed_of(line), problem_word(line), from, style_flag(tester) + language_flag(line)));
}

void show_search(const CommandLine& line, const StressPlan& plan, const Evaluation& so_far,
                 bool is_inferred, Console& console) {
  const Problem& problem = so_far.tester.problem;
  const SearchResult& search = so_far.search;
  if (line.has(kAgainst) && !search.found && search.usable_inputs == 0 &&
      search.unanswered_inputs > 0) {
    throw Error(
        say({"{0} fails on every generated input, so nothing was compared: fix it, or {1}. {2}",
             "το {0} αποτυγχάνει σε κάθε τυχαία είσοδο, οπότε δεν έγινε σύγκριση: διόρθωσέ το ή "
             "{1}. {2}"},
            printable(line.required(kAgainst)), plan.remedy, example_left_out(search)));
  }
  if (line.has(kJson)) {
    if (search.found &&
        why_no_shrinking(problem, search.found->result.verdict == Verdict::wrong_answer))
      console.note(headline_of(problem, search, "--seconds"));
  } else if (search.found) {
    show_failure(line, so_far.tester, search, is_inferred, console);
  } else {
    console.print(
        say({"No failure found. Inputs tried: {0}. Seed {1}.",
             "Δεν βρέθηκε αποτυχία. Είσοδοι που δοκιμάστηκαν: {0}. Αρχικός αριθμός (seed) {1}."},
            with_thousands(search.inputs_tried), plan.seed));
    for (const Text& sentence : reach_of(problem, search, "--seconds"))
      console.write(wrapped(sentence.in(console.language()), console.style().width));
  }
  for (const Text& note : inputs_left_out(problem, search)) console.note(note);
  if (!search.found) advise(line, problem, console);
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
  const std::optional<std::string> save_path = line.text(kSave);
  if (save_path) require_room_to_save(line, *save_path);
  require_room_for_page(line, {save_path.value_or(""), line.text(kAgainst).value_or("")});
  NamedProblem named(line, console, time_limit_for(line));
  apply_comparison(line, named);
  const StressPlan plan = prepare_inputs(named, line, console);
  const Problem& problem = named.get();
  const Layout* const layout = named.layout();
  const bool is_inferred = layout != nullptr && layout->inputs && layout->inputs->is_inferred;
  if (const std::optional<Text> lack = why_no_generating(problem);
      lack && problem.lack_of(Part::tests) && !layout->inputs)
    throw Error(*lack);
  const Cache cache;
  EvaluationOptions options =
      evaluation_options(line, problem.description(), style_of(line, problem.description()), cache);
  options.plan = plan;
  options.threads = usable_cores();

  Observer observer;
  observer.on_verdicts = [&](const Evaluation& so_far) {
    if (!so_far.program->compile_error()) show_search(line, plan, so_far, is_inferred, console);
  };
  const LocalRunner runner;
  const Evaluation evaluation = evaluate_program(problem, line, console, options, runner, observer);
  if (evaluation.program->compile_error()) {
    finish(line, console, evaluation);
    refuse_uncompiled(evaluation, console.style());
  }

  show_findings(line, console, evaluation, save_path);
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
constexpr std::array kStressOptions =
    with_run_options(kAgainst, kConstraints, kSeed, kSeconds, kSave);

}  // namespace

extern constexpr Command kStress{
    "stress",
    kStressOperands,
    {"Find an input on which a program fails, and make it small.",
     "Βρίσκει μια είσοδο όπου αποτυγχάνει ένα πρόγραμμα, και τη μικραίνει."},
    kAboutPrograms,
    kStressOptions,
    "plegma stress cars mine.cpp --save small.in",
    stress};

}  // namespace plegma::cli
