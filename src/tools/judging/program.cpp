#include "tools/judging/program.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "kit/text_window.hpp"
#include "model/lookup.hpp"
#include "tools/descriptor.hpp"
#include "tools/judging/java.hpp"
#include "tools/layout.hpp"
#include "tools/process/run.hpp"

namespace plegma {
namespace {

struct SourceLanguage {
  std::string_view extensions;
  std::string_view package;  // Debian's name for it
  std::string_view compile;  // runs in the folder that holds a copy of the source
  std::string_view run;      // runs one folder below that
  int runtime_mb;
};

// Commands are split at spaces before the names in braces are filled in.
constexpr std::array<SourceLanguage, 5> kLanguages{{
    {".cpp .cc .cxx .c++ .C .CPP", "g++",
     "g++ -O2 -std=gnu++20 -iquote {home} -o program -x c++ {source}", "../program", 0},
    {".c", "gcc", "gcc -O2 -std=gnu17 -iquote {home} -o program {source} -lm", "../program", 0},
    {".py", "python3", "python3 -I -m py_compile {source}", "python3 -B ../{source}", 0},
    {".java", "default-jdk", "javac -J-XX:-UsePerfData -J-Xmx1g -encoding UTF-8 -d . {source}",
     "java -XX:+UseSerialGC -XX:-UsePerfData -Xmx{memory}m -Xss{stack}m -cp .. {class}", 64},
    {".pas .pp .PAS", "fp-compiler", "fpc -O2 -l- -oprogram {source}", "../program", 0},
}};

const SourceLanguage* language_of(const Path& file) {
  for (const SourceLanguage& language : kLanguages) {
    if (count_in(split(language.extensions, ' '), file.extension().native()) > 0) return &language;
  }
  return nullptr;
}

/// In UTF-8 and without a byte-order mark, which is all that every compiler reads.
std::string read_source(const Path& file) {
  constexpr std::size_t kLargestSource = 16 << 20;
  FileSource source(std::filesystem::absolute(file), file);
  std::string text;
  TextWindow window(source, Spelling::forgiving);
  do {
    text += window.unread();
    window.consume(window.unread().size());
    if (text.size() > kLargestSource) fail_to_read(file.native(), EFBIG);
  } while (window.refill() || !window.unread().empty());
  return text;
}

struct Placeholders {
  std::string source;
  std::string home;
  std::string main_class;
  int memory_mb;
};

std::vector<std::string> command_from(std::string_view pattern, const SourceLanguage& language,
                                      const Placeholders& values) {
  std::vector<std::string> command;
  for (const std::string_view word : split(pattern, ' ')) {
    command.push_back(fmt::format(
        fmt::runtime(word), fmt::arg("source", values.source), fmt::arg("home", values.home),
        fmt::arg("class", values.main_class), fmt::arg("memory", values.memory_mb),
        fmt::arg("stack", std::min(values.memory_mb, 1024))));
  }
  if (command[0].starts_with("../")) return command;
  const std::optional<Path> tool = find_program(command[0]);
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

std::optional<Text> compile(const std::vector<std::string>& command, const Path& folder,
                            double seconds) {
  constexpr std::int64_t kMemoryKb = 4 << 20;
  constexpr std::int64_t kFileBytes = 1 << 30;
  const auto [report, errors] = run_process(
      {command, folder, "/dev/null", {}, {4 * seconds, seconds, kMemoryKb, kFileBytes}});
  if (report.start_error != 0) fail_to_run(command[0], report.start_error);
  const std::string said = printable_lines(errors);
  if (report.stopped == RunReport::Stopped::time ||
      report.stopped == RunReport::Stopped::wall_clock) {
    return said + say({"the compiler did not finish within {0} s",
                       "ο μεταγλωττιστής δεν τελείωσε σε {0} s"},
                      fmt::to_string(seconds));
  }
  if (report.stopped != RunReport::Stopped::no || report.signal != 0) {
    return said + say({"the compiler ran out of memory or crashed",
                       "ο μεταγλωττιστής έμεινε από μνήμη ή κατέρρευσε"});
  }
  return report.exit_status == 0 ? std::nullopt : std::optional(to_text(said));
}

}  // namespace

Program::Program(const Path& file, int memory_mb, double compile_seconds) {
  if (access(file.c_str(), F_OK) != 0) fail_to_read(file.native(), errno);
  if (std::filesystem::is_directory(file)) fail_to_read(file.native(), EISDIR);
  const Path whole_path = std::filesystem::absolute(file);
  const SourceLanguage* const language = language_of(file);
  if (language == nullptr) {
    if (access(file.c_str(), X_OK) != 0) {
      throw Error(say(
          {"{0} is neither executable nor a source file (.cpp, .c, .py, .java or .pas)",
           "το {0} δεν είναι ούτε εκτελέσιμο ούτε πηγαίος κώδικας (.cpp, .c, .py, .java ή .pas)"},
          printable(file.native())));
    }
    command_ = {whole_path};
    return;
  }

  const std::string source = read_source(file);
  // A leading '-' or '@' would be read as an option.
  const std::string name = file.filename();
  Placeholders values{(name[0] == '-' || name[0] == '@' ? "_" : "") + name,
                      whole_path.parent_path(), "", memory_mb};
  if (file.extension() == ".java") {
    const JavaNames names = find_java_names(source);
    values.source = names.file_stem + ".java";
    values.main_class = names.main_class;
  }
  const std::vector<std::string> compiler = command_from(language->compile, *language, values);
  command_ = command_from(language->run, *language, values);
  runtime_mb_ = language->runtime_mb;
  write_file(folder() / values.source, source);
  compile_error_ = compile(compiler, folder(), compile_seconds);
}

}  // namespace plegma
