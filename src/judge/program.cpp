#include "judge/program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/java.hpp"
#include "judge/languages.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace plegma {
namespace {

struct Placeholders {
  std::string source;
  std::string home;
  std::string main_class;
  int memory_mb;
};

std::vector<std::string> command_from(std::string_view pattern, const SourceLanguage& language,
                                      const Placeholders& values, const Runner& runner) {
  std::vector<std::string> command;
  for (const std::string_view word : split(pattern, ' ')) {
    command.push_back(fmt::format(
        fmt::runtime(word), fmt::arg("source", values.source), fmt::arg("home", values.home),
        fmt::arg("class", values.main_class), fmt::arg("memory", values.memory_mb),
        fmt::arg("stack", std::min(values.memory_mb, 1024))));
  }
  if (command[0].starts_with("../")) return command;
  const std::optional<Path> tool = runner.find_tool(command[0]);
  if (!tool) {
    throw Error(say({"{0} is needed for this program, and is not installed; on Debian or Ubuntu: "
                     "sudo apt install {1}",
                     "το πρόγραμμα χρειάζεται το {0}, που δεν είναι εγκατεστημένο· σε Debian ή "
                     "Ubuntu: sudo apt install {1}"},
                    command[0], language.package));
  }
  command[0] = *tool;
  return command;
}

std::optional<Text> compile_error_of(const RunResult& compiler, double seconds) {
  using Limit = RunReport::Limit;
  const RunReport& report = compiler.report;
  const std::string said = printable_lines(compiler.errors);
  if (report.broken == Limit::time || report.broken == Limit::wall_clock) {
    return say({"{0}the compiler did not finish within {1} s",
                "{0}ο μεταγλωττιστής δεν τελείωσε σε {1} s"},
               said, fmt::to_string(seconds));
  }
  if (report.broken != Limit::none || report.crash != RunReport::Crash::none) {
    return say({"{0}the compiler ran out of memory or crashed",
                "{0}ο μεταγλωττιστής έμεινε από μνήμη ή κατέρρευσε"},
               said);
  }
  return report.exit_status == 0 ? std::nullopt : std::optional(to_text(said));
}

}  // namespace

Program::Program(const Runner& runner, const ProgramFile& file, const BuildOptions& options)
    : runner_(runner), command_{file.path} {
  if (!file.source) return;
  const SourceLanguage& language = *language_of(file.path);
  // A leading '-' or '@' would be read as an option.
  const std::string name = file.path.filename();
  Placeholders values{(name[0] == '-' || name[0] == '@' ? "_" : "") + name, file.path.parent_path(),
                      "", options.memory_mb};
  if (file.path.extension() == ".java") {
    const JavaNames names = find_java_names(*file.source);
    values.source = names.file_stem + ".java";
    values.main_class = names.main_class;
  }
  constexpr std::int64_t kMemoryKb = 4 << 20;
  constexpr std::int64_t kFileBytes = 1 << 30;
  const double seconds = options.compile_seconds;
  const RunRequest request{.command = command_from(language.compile, language, values, runner),
                           .limits = {4 * seconds, seconds, kMemoryKb, kFileBytes},
                           .files = {{values.source, *file.source}},
                           .output_joins_errors = true};
  command_ = command_from(language.run, language, values, runner);
  runtime_mb_ = language.runtime_mb;
  const RunResult compiler = runner.run(request);
  folder_ = compiler.folder;
  compile_error_ = compile_error_of(compiler, seconds);
}

RunResult Program::run(RunRequest request) const {
  request.command = command_;
  request.parent = folder_;
  request.limits.memory_kb += std::int64_t{runtime_mb_} << 10;
  return runner_.run(request);
}

}  // namespace plegma
