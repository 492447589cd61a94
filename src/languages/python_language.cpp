// Python 3, with CPython or PyPy.
#include "languages/program.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// Python reads a file in the encoding that a comment in its first two lines names.
bool names_its_encoding(std::string_view source) {
  std::vector<std::string_view> lines = split(source, '\n');
  lines.resize(2);
  return std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
    return trimmed(line).starts_with('#') && contains_any(line, {"coding:", "coding="}) &&
           !contains_any(lower_case(std::string(line)), {"utf"});
  });
}

/// `import a.b` needs a.py or a/__init__.py, and then the same for a/b. Leading dots lead upwards.
void add_module(std::string_view module, std::vector<NamedFile>& files) {
  constexpr std::size_t kLongest = 255;
  module = module.substr(0, kLongest);
  const std::size_t dots = std::min(module.find_first_not_of('.'), module.size());
  std::string path;
  for (std::size_t dot = 1; dot < dots; ++dot) path += "../";
  for (const std::string_view part : split(module.substr(dots), '.')) {
    path += part;
    files.insert(files.end(), {{path + ".py"}, {path + "/__init__.py"}});
    path += '/';
  }
}

/// Moves `place` past it.
std::string take_dotted_name(const SourceCode& code, std::size_t& token) {
  std::string name;
  while (code.at(token) == "." || (code.is_word(token) && code.at(token) != "import" &&
                                   (name.empty() || name.ends_with('.'))))
    name += code.at(token++);
  return name;
}

Program under_python_probe(const Program& program, const std::string& mode) {
  return program.rebuilt({.files = {probe("plegma_probe.py"), probe("plegma_start.py")}})
      .with_last_options(
          {Path(kToBuildFolder) / "plegma_probe.py", mode, std::to_string(program.memory_mb())});
}

class PythonInstruments final : public Instruments {
 public:
  Program checked_build(const Program& program, const CheckOptions& /*options*/) const override {
    return under_python_probe(program, "check");
  }

  std::vector<Fault> faults_in(const RunResult& run, std::string_view source_name) const override {
    return as_list(read_python_report(run.errors, source_name));
  }

  Program sampled_build(const Program& program, bool /*is_optimised*/) const override {
    return under_python_probe(program, "sample");
  }

  Program batch_build(const Program& program, std::string source) const override {
    return program
        .rebuilt({.files = {probe("plegma_batch.py"),
                            probe("plegma_start.py"),
                            {"plegma_in_place.py", probe("windows/plegma_in_place.py").bytes},
                            {"plegma.source", source}},
                  .source = source})
        .with_last_options({Path(kToBuildFolder) / "plegma_batch.py"});
  }

  std::optional<BatchBuild> judged_batch_build(const Program& program) const override {
    return BatchBuild{batch_build(program, program.text()), !kIsWindows};
  }

  Program traced_build(const Program& program) const override {
    return program.rebuilt({.files = {probe("plegma_trace.py"), probe("plegma_start.py")}})
        .with_last_options({Path(kToBuildFolder) / "plegma_trace.py"});
  }
};

class PythonAdvice final : public Advice {
 public:
  std::optional<Text> describe(const Fault& fault) const override {
    if (fault.kind != Fault::Kind::null) return std::nullopt;
    return say({"A value here is `None`: {0}.", "Μια τιμή εδώ είναι `None`: {0}."},
               as_code(fault.detail));
  }

  bool starts_a_process(const SourceCode& code, std::size_t token) const override {
    return (code.at(token - 2) == "os" && is_listed(code.at(token), "system popen fork")) ||
           (code.at(token + 1) == "." &&
            is_one_of(code.at(token), {"subprocess", "multiprocessing"}));
  }

  std::optional<Text> objection_to(const SourceCode& code, std::size_t token) const override {
    const std::string_view name = code.at(token);
    if (!is_one_of(code.at(token - 1), {"import", "from"}) ||
        !is_listed(name, "numpy scipy numba pandas sortedcontainers networkx"))
      return std::nullopt;
    return say({"{0} is not part of Python itself, and most judges do not have it.",
                "Το {0} δεν ανήκει στην ίδια την Python, και οι περισσότεροι κριτές δεν το έχουν."},
               as_code(name));
  }
};

class PythonLanguage final : public SourceLanguage {
 public:
  PythonLanguage()
      : SourceLanguage(
            {.extensions = ".py .py3",
             .package = "python3",
             .windows_package = "Python.Python.3.13",
             .compile = "{python} -IS -m py_compile {source}",
             .run = "{python} -B {build}/{entry}",
             .version_option = "--version",
             .empty_program = "pass\n",
             .slowness = 2},
            {.blocks = Syntax::Blocks::indentation,
             .line_comment = "#",
             .long_quotes = R"(""" ''')"},
            {.fast_input = "sys.stdin.read().split()",
             .fast_output = R"(print("\n".join(lines)))",
             .flush = "sys.stdout.flush()",
             .read_file = R"x(import sys; sys.stdin = open("{0}"))x",
             .write_file = R"x(import sys; sys.stdout = open("{0}", "w"))x"},
            {.operators = "//= **= <<= >>= <= >= == != += -= *= /= %= &= |= ^= // ** << >> -> :=",
             .often_mixed = "< <=,> >=,== !=,+ -,// /,// %,and or,+= =,+= -=,min max,True "
                            "False,break continue,if while,if elif,any all,pop popleft,append "
                            "appendleft,int float,floor ceil,bisect_left bisect_right",
             .alike = "< <= > >= == !=,+ - * // %,& | ^,** ^ *,<< >>,= += -= *= |=,break return",
             .wider_types = "",
             .negation = "not",
             .open_block = "",
             .close_block = "",
             .empty_statement = "pass",
             .leave_loop = "break",
             .crash = "raise ArithmeticError",
             .end_line = "print()",
             .usual_ms = 25},
            {.path_calls = "open FileIO remove unlink rmdir removedirs mkdir makedirs mkfifo link "
                           "replace truncate chmod chown utime listdir scandir walk",
             .path_sources = "__file__ argv executable environ getenv getcwd expanduser "
                             "expandvars abspath realpath dirname pardir",
             .outside_calls = "system popen fork startfile exec execl execlp execv execvp execve "
                              "spawnl spawnv posix_spawn chdir rename renames symlink",
             .outside_names = "__import__",
             .harmless_modules =
                 "__future__ abc array atexit bisect builtins calendar cmath collections "
                 "contextlib copy dataclasses datetime decimal enum fractions functools gc "
                 "graphlib hashlib heapq io itertools json math numbers operator os pprint queue "
                 "random re resource sortedcontainers statistics string struct sys textwrap "
                 "threading time traceback types typing unicodedata"},
            the_only<PythonInstruments>(), the_only<PythonAdvice>()) {}

  bool is_supported(std::string_view source) const override {
    const std::string_view first = trimmed(source.substr(0, source.find('\n')));
    return !first.starts_with("#!") ||
           !(contains_any(first, {"python2", "pypy2"}) || first.ends_with("pypy"));
  }

  bool needs_utf8(std::string_view source) const override { return !names_its_encoding(source); }

  int runtime_mb(const Path& interpreter) const override {
    return contains_any(interpreter.filename().text(), {"pypy"}) ? 64 : 0;
  }

  std::string_view compile_options_on_windows(std::string_view /*source*/) const override {
    return "-Xutf8";
  }

  std::vector<std::string> run_options_on_windows(std::string_view source,
                                                  int memory_mb) const override {
    if (!contains_any(source, {"setrecursionlimit", "stack_size"})) return {};
    return {"-c", std::string(probe("windows/plegma_stack.py").bytes), std::to_string(memory_mb)};
  }

  bool has_entry_point(const SourceCode& code) const override { return !code.tokens().empty(); }

  std::vector<NamedFile> files_named_by(const SourceCode& code) const override {
    std::vector<NamedFile> files;
    for (std::size_t token = 0; token < code.tokens().size(); ++token) {
      std::string package;
      if (code.at(token) == "from") package = take_dotted_name(code, ++token).substr(0, 255);
      if (code.at(token) != "import") continue;
      add_module(package, files);
      if (!package.empty() && !package.ends_with('.')) package += '.';
      token += code.at(token + 1) == "(" ? 1 : 0;
      do {
        add_module(package + take_dotted_name(code, ++token), files);
        token += code.at(token) == "as" ? 2 : 0;
      } while (code.at(token) == ",");
      --token;
    }
    return files;
  }
};

}  // namespace

const SourceLanguage& python_language() {  // NOLINT(misc-use-internal-linkage): the build lists it
  static const PythonLanguage language;
  return language;
}

}  // namespace plegma
