#include "cli/run_options.hpp"

#include "cli/suite.hpp"
#include "formats/comparison.hpp"
#include "languages/program_file.hpp"
#include "platform/cache.hpp"
#include "platform/saving.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {
namespace {

IoFiles files_of(const CommandLine& line) {
  const std::optional<std::string> name = line.text(kIo);
  if (!name) return {};
  if (!name->empty() && !Path(*name).has_parent_path()) return {*name + ".in", *name + ".out"};
  throw Error(say({"--io: expected a file name without a folder, found {0}",
                   "--io: αναμενόταν όνομα αρχείου χωρίς φάκελο, αλλά βρέθηκε {0}"},
                  quote(*name)));
}

Resources resources_of(const CommandLine& line, Resources resources) {
  resources.seconds = line.seconds(kTimeLimit).value_or(resources.seconds);
  resources.memory_mb =
      static_cast<int>(line.whole_number(kMemoryLimit, {1, 1 << 20}).value_or(resources.memory_mb));
  return resources;
}

BuildOptions build_options_of(const CommandLine& line, const Description& about, int memory_mb,
                              const Cache& cache) {
  BuildOptions options{.memory_mb = memory_mb,
                       .compile_seconds = line.seconds(kCompileLimit).value_or(20),
                       .standard = line.text(kStandard),
                       .defines_contest = about.files.has_any(),
                       .cache = &cache};
  if (line.has(kPython)) options.python = line.required(kPython);
  return options;
}

}  // namespace

EvaluationOptions evaluation_options(const CommandLine& line, const Description& about,
                                     std::string_view style, const Cache& cache) {
  const Resources resources = resources_of(line, about.resources);
  Assumed assumed = about.assumed;
  assumed.time_limit = assumed.time_limit && !line.has(kTimeLimit);
  assumed.memory_limit = assumed.memory_limit && !line.has(kMemoryLimit);
  return {.plan = {},
          .resources = resources,
          .style = style,
          .files = files_of(line),
          .auto_detection = {.files = !line.has(kIo), .style = !line.has(kStyle)},
          .build = build_options_of(line, about, resources.memory_mb, cache),
          .assumed = assumed,
          .diagnoses = !line.has(kNoDiagnosis)};
}

void apply_comparison(const CommandLine& line, NamedProblem& named) {
  const std::optional<std::string> rule = line.text(kCompare);
  if (!rule) return;
  if (named.layout() == nullptr) {
    throw Error(say({"--compare is for a problem in a folder; {0} has a checker of its own",
                     "το --compare είναι για πρόβλημα σε φάκελο· το {0} έχει δικό του ελεγκτή"},
                    named.get().description().id));
  }
  try {
    named.change([&](Layout& layout) { state_comparison(layout, words_of(*rule)); });
  } catch (const Error& error) {
    throw Error(in_symbols("--compare: {0}", error.message()));
  }
}

void apply_reference(const CommandLine& line, NamedProblem& named, Console& console) {
  named.forget_solution_if(line.required(kProgram));
  const std::optional<std::string> path = line.text(kAgainst);
  if (!path) return;
  if (is_same_file(*path, line.required(kProgram))) {
    throw Error(say({"--against {0} is the program itself; name a second one",
                     "το --against {0} είναι το ίδιο το πρόγραμμα· δώσε ένα δεύτερο"},
                    printable(*path)));
  }
  const JuryProgram reference{.name = *path, .file = open_program(*path), .is_users = true};
  if (named.layout() == nullptr) {
    console.note(say({"{0} has an exact solution built in, so {1} is not needed.",
                      "Το {0} έχει ενσωματωμένη ακριβή λύση, οπότε το {1} δεν χρειάζεται."},
                     named.get().description().id, printable(*path)));
  }
  named.change([&](Layout& layout) {
    layout.solutions = {reference};
    assume_comparison_unless_stated(layout);
  });
}

NamedProblem::TimeLimit time_limit_for(const CommandLine& line) {
  return line.has(kTimeLimit) ? NamedProblem::TimeLimit::unneeded : NamedProblem::TimeLimit::needed;
}

std::string style_flag(const Tester& tester) {
  return tester.style == tester.problem.description().default_style()
             ? ""
             : " --style " + std::string(tester.style);
}

std::string same_call(std::string_view command, const CommandLine& line) {
  std::string call = "plegma " + std::string(command) + " " + problem_word(line) + " " +
                     shell_word(line.required(kProgram));
  for (const Option& option : kVerdictOptions) {
    if (const auto value = line.text(option))
      call.append(" --").append(option.name).append(" ").append(shell_word(*value));
  }
  if (command == "judge" && line.has(kTests))
    call += " --tests " + shell_word(line.required(kTests));
  return call + language_flag(line);
}

}  // namespace plegma::cli
