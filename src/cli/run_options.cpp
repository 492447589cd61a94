#include "cli/run_options.hpp"

#include "os/program_file.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace plegma::cli {

// Checks every option before it spends any time on compiling.
ReadyProgram::ReadyProgram(const CommandLine& line, Console& console) {
  const Problem& problem = problem_of(line);
  Resources resources = problem.description().resources;
  resources.seconds = line.seconds(kTimeLimit).value_or(resources.seconds);
  resources.memory_mb =
      static_cast<int>(line.whole_number(kMemoryLimit, {1, 1 << 20}).value_or(resources.memory_mb));
  const std::string_view style = style_of(line);
  const std::optional<std::string> io_name = line.text(kIo);
  if (io_name && (io_name->empty() || io_name->find('/') != std::string::npos)) {
    throw Error(say({"--io: expected a file name without a folder, found {0}",
                     "--io: αναμενόταν όνομα αρχείου χωρίς φάκελο, αλλά βρέθηκε {0}"},
                    quote(*io_name)));
  }
  const BuildOptions build{resources.memory_mb, line.seconds(kCompileLimit).value_or(20)};
  console.progress(say({"compiling", "μεταγλώττιση"}));
  program_.emplace(runner_, open_program(line.required(kProgram)), build);
  tester_.emplace(Tester{problem, *program_, resources, style, io_name});
}

std::string style_flag(const Tester& tester) {
  return tester.style == tester.problem.description().default_style()
             ? ""
             : " --style " + std::string(tester.style);
}

std::string shell_word(std::string_view text) {
  const bool is_plain = text.find_first_of(" !\"#$&'()*;<>?[\\]^`{|}~") == std::string_view::npos;
  return is_plain ? printable(text) : "'" + replaced(printable(text), "'", "'\\''") + "'";
}

std::optional<Text> style_hint(const Tester& tester, std::optional<std::string_view> better_style) {
  if (!better_style) return std::nullopt;
  return say({"The program fails a sample in the {0} style but passes it in the {1} style: add "
              "--style {1}",
              "Το πρόγραμμα αποτυγχάνει σε παράδειγμα στη μορφή {0}, αλλά το περνά στη μορφή {1}: "
              "προσθέστε --style {1}"},
             tester.style, *better_style);
}

}  // namespace plegma::cli
