#include "cli/run_options.hpp"

#include "base/lookup.hpp"
#include "cli/suite.hpp"
#include "os/program_file.hpp"
#include "os/user_cache.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace plegma::cli {
namespace {

void require_options_to_fit(const CommandLine& line, const ProgramFile& file) {
  const std::vector<const SourceLanguage*> languages = languages_of(file);
  const std::optional<std::string> standard = line.text(kStandard);
  const std::string name = printable(file.path.filename().native());
  if (standard && !any_in(languages, [&](const auto* language) {
        return standard_named(*standard, *language).has_value();
      })) {
    throw Error(
        say({"--std {0} does not fit {1}: it takes a name such as c++17 for C++, or c11 for C",
             "το --std {0} δεν ταιριάζει στο {1}: δέχεται όνομα όπως c++17 για C++ ή c11 για C"},
            printable(*standard), name));
  }
  if (line.has(kPython) &&
      find_by(languages, &SourceLanguage::kind, SourceLanguage::Kind::python) == nullptr) {
    throw Error(say({"--python does not fit {0}, which is not a Python source file",
                     "το --python δεν ταιριάζει στο {0}, που δεν είναι πηγαίος κώδικας Python"},
                    name));
  }
}

Program compiled(const CommandLine& line, Console& console, const Runner& runner, int memory_mb,
                 ReadyProgram::CacheUse cache_use) {
  const UserCache cache;
  BuildOptions options = build_options_of(line, memory_mb, cache);
  if (cache_use == ReadyProgram::CacheUse::read_and_fill) {
    options.on_filling_cache = [&] {
      console.note(say({"Preparing <bits/stdc++.h> once, to make later runs quick.",
                        "Το <bits/stdc++.h> προετοιμάζεται μία φορά, για να είναι γρήγορες οι "
                        "επόμενες εκτελέσεις."}));
    };
  }
  ProgramFile file = open_program(line.required(kProgram));
  require_options_to_fit(line, file);
  console.progress(say({"compiling", "μεταγλώττιση"}));
  return {runner, std::move(file), options};
}

}  // namespace

// In this order, every option is checked before any time is spent on compiling.
ReadyProgram::ReadyProgram(const Problem& problem, const CommandLine& line, Console& console,
                           const Runner& runner, CacheUse cache_use)
    : was_style_given_(line.has(kStyle)),
      asked_style_(style_of(line, problem.description())),
      files_(files_of(line)),
      resources_(resources_of(line, problem.description().resources)),
      program_(compiled(line, console, runner, resources_.memory_mb, cache_use)),
      tester_{problem, program_, resources_, asked_style_, files_},
      adaptation_(adapt(tester_, {.files = !line.has(kIo), .style = !was_style_given_})) {}

ProgramNotes ReadyProgram::notes() const {
  if (!adaptation_.better_style) return {adaptation_.findings, std::nullopt};
  return {adaptation_.findings, advise_style(asked_style_, *adaptation_.better_style)};
}

Text advise_style(std::string_view asked, std::string_view better) {
  return say({"The program fails a sample in the {0} style but passes it in the {1} style: add "
              "--style {1}",
              "Το πρόγραμμα αποτυγχάνει σε παράδειγμα στη μορφή {0}, αλλά το περνά στη μορφή {1}: "
              "πρόσθεσε --style {1}"},
             asked, better);
}

IoFiles files_of(const CommandLine& line) {
  const std::optional<std::string> name = line.text(kIo);
  if (!name) return {};
  if (!name->empty() && name->find('/') == std::string::npos)
    return {*name + ".in", *name + ".out"};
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

BuildOptions build_options_of(const CommandLine& line, int memory_mb, const Cache& cache) {
  BuildOptions options{.memory_mb = memory_mb,
                       .compile_seconds = line.seconds(kCompileLimit).value_or(20),
                       .standard = line.text(kStandard),
                       .cache = &cache};
  if (line.has(kPython)) options.python = line.required(kPython);
  return options;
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
