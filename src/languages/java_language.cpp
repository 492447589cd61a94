// Java, which ties the names of the file and of the program to what the source declares.
#include "languages/program.hpp"
#include "languages/tracing/instrumenter.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using Declaration =
    std::span<const Token>;  // what stands before a body, from its first modifier on

bool has_token(Declaration tokens, std::string_view text) {
  return find_by(tokens, &Token::text, text) != nullptr;
}

/// From Java 25, a `main` need not be static, and need not take the arguments.
enum class MainMethod { none, classic, modern };

MainMethod main_declared(Declaration declaration) {
  const auto position_of = [&](Declaration::iterator from, std::string_view text) {
    return std::find_if(from, declaration.end(),
                        [&](const Token& lexeme) { return lexeme.text == text; });
  };
  const auto name = position_of(declaration.begin(), "main");
  const Declaration before = declaration.first(name - declaration.begin());
  const Declaration parameters = declaration.subspan(before.size(), position_of(name, ")") - name);
  const auto is_dots = [](const Token& one, const Token& next) {
    return one.text == "." && next.text == ".";
  };
  const bool is_array =
      has_token(parameters, "[") ||
      std::adjacent_find(parameters.begin(), parameters.end(), is_dots) != parameters.end();
  const bool takes_arguments =
      has_token(parameters, "String") && is_array && !has_token(parameters, ",");
  const bool takes_nothing = parameters.size() == 2;  // its name and the bracket
  if (!has_token(before, "void") || (!takes_arguments && !takes_nothing)) return MainMethod::none;
  if (takes_arguments && has_token(before, "static")) return MainMethod::classic;
  return has_token(before, "private") ? MainMethod::none : MainMethod::modern;
}

/// Empty if it declares none.
std::string type_declared(Declaration declaration) {
  for (std::size_t at = 0; at + 1 < declaration.size(); ++at) {
    const std::string& word = declaration[at].text;
    const bool is_record =
        word == "record" && at + 2 < declaration.size() && declaration[at + 2].text == "(";
    const bool is_literal = at > 0 && declaration[at - 1].text == ".";  // as in Main.class
    if (!is_literal && (is_record || is_one_of(word, {"class", "interface", "enum"})))
      return declaration[at + 1].text;
  }
  return {};
}

struct JavaClasses {
  std::string package;  // with a final dot
  std::string public_class;
  std::vector<std::string> startable;  // as Outer$Inner
  bool is_compact = false;             // its `main` is in no class, and Java names one for the file
};

JavaClasses classes_in(const SourceCode& code) {
  constexpr std::size_t kLongestName = 255;  // as it is a file's name too
  JavaClasses classes;
  std::vector<std::string> modern;       // startable, if no class has the classic `main`
  std::vector<std::string> open_blocks;  // a type's name; empty for any other block
  for (std::size_t start = 0, token = 0; token < code.tokens().size(); ++token) {
    const std::string_view lexeme = code.at(token);
    if (!is_one_of(lexeme, {"{", "}", ";"})) continue;
    const Declaration declaration = std::span(code.tokens()).subspan(start, token - start);
    if (code.at(start) == "package")
      classes.package = code.text_between(start + 1, token - 1) + ".";
    start = token + 1;
    if (lexeme == "}" && !open_blocks.empty()) open_blocks.pop_back();
    if (lexeme != "{") continue;
    const std::string outer =
        open_blocks.empty() || open_blocks.back().size() > kLongestName ? "" : open_blocks.back();
    if (const MainMethod main = main_declared(declaration); main != MainMethod::none) {
      classes.is_compact = classes.is_compact || open_blocks.empty();
      if (!outer.empty())
        (main == MainMethod::classic ? classes.startable : modern).push_back(outer);
    }
    const std::string type = type_declared(declaration);
    if (open_blocks.empty() && has_token(declaration, "public")) classes.public_class = type;
    open_blocks.push_back(outer.empty() || type.empty() ? type : (outer + '$').append(type));
  }
  if (classes.startable.empty()) classes.startable = std::move(modern);
  return classes;
}

constexpr EditSwitch kChoice{"(!PlegmaBatch.in({0}, {1}) ? (", ") : PlegmaBatch.in({0}, {0}) ? (",
                             ") : ({0}))"};

/// A probe's source, in the package of the program that calls it. `package` ends with a dot.
std::string in_package(const std::string& package, std::string_view probe_name) {
  return (package.empty() ? "" : "package " + package.substr(0, package.size() - 1) + ";") +
         std::string(probe(probe_name).bytes);
}

class JavaInstruments final : public Instruments {
 public:
  // The stack and the heap each get a share, so that Java itself says which of them ran out.
  Program checked_build(const Program& program, const CheckOptions& /*options*/) const override {
    const int memory_mb = program.memory_mb();
    return program.with_last_options(
        {"-Xss" + std::to_string(std::clamp(memory_mb / 8, 1, 64)) + "m",
         "-Xmx" + std::to_string(std::max(memory_mb * 7 / 8, 8)) + "m"});
  }

  std::vector<Fault> faults_in(const RunResult& run, std::string_view source_name) const override {
    return as_list(read_java_report(run.errors, source_name));
  }

  // The second compiler leaves no place inside a counted loop at which to take a sample.
  Program sampled_build(const Program& program, bool /*is_optimised*/) const override {
    return program
        .rebuilt({{"PlegmaProbe.java", "PlegmaLauncher.java"},
                  {probe("PlegmaProbe.java"), probe("PlegmaLauncher.java")}})
        .with_last_options({"-XX:TieredStopAtLevel=1", "PlegmaProbe", program.source_name()});
  }

  // No job may end the virtual machine, or leave its input in the one reader that `IO` has.
  Program batch_build(const Program& program, std::string source) const override {
    const std::string package = classes_in({program.text(), program.language()->syntax}).package;
    const std::string driver = in_package(package, "PlegmaBatch.java");
    const std::string launcher = in_package(package, "PlegmaLauncher.java");
    source = replaced(std::move(source), "System.exit(", "PlegmaBatch.exit(");
    if (!contains_any(source, {"class IO", "lang.IO"}))
      source = replaced(std::move(source), "IO.readln(", "PlegmaBatch.readln(");
    return program
        .rebuilt({words_of("-nowarn -proc:none -g:none -Xmaxerrs 9999 -Xdiags:compact "
                           "-XDstringConcat=inline PlegmaBatch.java PlegmaLauncher.java"),
                  {{"PlegmaBatch.java", driver}, {"PlegmaLauncher.java", launcher}},
                  std::move(source)})
        .with_last_options({"-Dline.separator=\n"})
        .with_last_options(
            words_of("-XX:TieredStopAtLevel=1 -XX:+IgnoreUnrecognizedVMOptions "
                     "-XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote " +
                     package + "PlegmaBatch"));
  }

  std::optional<BatchBuild> judged_batch_build(const Program& program) const override {
    const Program build = batch_build(program, program.text());
    Command command = build.command();
    command.environment.emplace_back("PLEGMA_BY_CLOCK=1");
    return BatchBuild{build.started_by(command)};
  }

  Program traced_build(const Program& program) const override {
    const OutlinedCode source{{program.text(), program.language()->syntax}};
    const std::string tracer = in_package(classes_in(source.code).package, "PlegmaTrace.java");
    return build_with(instrument_java(source), [&](std::string text) {
      return program.rebuilt(
          {words_of(
               "-nowarn -proc:none -g:none -Xmaxerrs 9999 -XDstringConcat=inline PlegmaTrace.java"),
           {{"PlegmaTrace.java", tracer}},
           std::move(text)});
    });
  }
};

class JavaAdvice final : public Advice {
 public:
  // It gives no length for a string alone.
  bool may_be_culprit(const Fault& fault, std::string_view declaration) const override {
    return fault.size ? Advice::may_be_culprit(fault, declaration)
                      : contains_any(declaration, {"String "});
  }

  std::optional<Text> advice_on_unknown_name(std::string_view name,
                                             std::string_view said) const override {
    if (!contains_any(said, {"class "})) return std::nullopt;
    return say({"{0} is unknown. Check its spelling, or add `import java.util.*;` or `import "
                "java.io.*;`.",
                "Το {0} είναι άγνωστο. Έλεγξε πώς γράφεται ή πρόσθεσε `import java.util.*;` ή "
                "`import java.io.*;`."},
               as_code(name));
  }

  bool starts_a_process(const SourceCode& code, std::size_t token) const override {
    return code.at(token) == "ProcessBuilder" ||
           (code.at(token) == "exec" && code.at(token - 4) == "getRuntime");
  }

  std::optional<Text> objection_to(const SourceCode& code, std::size_t token) const override {
    if (code.at(token) != "package") return std::nullopt;
    return say({"Judges such as DMOJ refuse a `package` line: remove it.",
                "Κριτές όπως το DMOJ δεν δέχονται τη γραμμή `package`: σβήσε την."});
  }
};

class JavaLanguage final : public SourceLanguage {
 public:
  JavaLanguage()
      : SourceLanguage(
            {.extensions = ".java",
             .package = "default-jdk",
             .windows_package = "EclipseAdoptium.Temurin.21.JDK",
             .compile = "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC "
                        "-J-XX:-UsePerfData -J-Xmx1g -encoding UTF-8 -d . {source}",
             .run = "java -XX:+UseSerialGC -XX:-UsePerfData -Xmx{memory}m -Xss{stack}m "
                    "-DONLINE_JUDGE=true -DEVAL=true -cp {build} {class}",
             .version_option = "-version",
             .empty_program = "class Main {}\n",
             .takes_units = true,
             .slowness = 3},
            {.blocks = Syntax::Blocks::braces,
             .line_comment = "//",
             .block_comments = "/* */",
             .long_quotes = R"(""")"},
            {.fast_input = "BufferedReader",
             .fast_output = "StringBuilder",
             .flush = "flush()",
             .read_file = R"(System.setIn(new java.io.FileInputStream("{0}"));)",
             .write_file = R"(System.setOut(new java.io.PrintStream("{0}"));)"},
            {.operators = kBraceOperators,
             .often_mixed = kBraceOftenMixed,
             .alike = kBraceAlike,
             .wider_types = "int long double,short int,byte int,float double",
             .types = "int long short byte,double float,char,boolean,Map Set Queue",
             .crash = "throw new Error();",
             .absolute = "Math.abs",
             .end_line = "System.out.println();",
             .widening = "1L * ",
             .narrowing = "long =int "
                          "|long[=int[|(long)=(int)|nextLong=nextInt|parseLong=parseInt|"
                          "Long=Integer|0L=0|1L=1",
             .has_characters = true,
             .clear_array = "java.util.Arrays.fill({0}, 0);",
             .statement = {"{{ if (!PlegmaBatch.in({0}, {1})) {{",
                           "}} else if (PlegmaBatch.in({0}, {0})) {{",
                           "}} else {{ throw new Error(); }} }}"},
             .condition = kChoice,
             .value = kChoice,
             .checks_flow = true},
            {.path_calls = "File FileReader FileWriter FileInputStream FileOutputStream "
                           "RandomAccessFile PrintWriter PrintStream Formatter Paths "
                           "Path",
             .path_sources = "getenv getProperty getResource getAbsolutePath",
             .outside_calls = "exec",
             .outside_names =
                 "ProcessBuilder Desktop Socket URL URI DriverManager Preferences "
                 "FileHandler FileSystems createTempFile createTempDirectory "
                 "getParentFile getAbsoluteFile getCanonicalFile listRoots toAbsolutePath "
                 "toRealPath resolveSibling"},
            the_only<JavaInstruments>(), the_only<JavaAdvice>()) {}

  bool needs_utf8(std::string_view /*source*/) const override { return true; }

  std::string_view compile_options_on_windows(std::string_view /*source*/) const override {
    return "-J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -J-Duser.language=en";
  }

  // In a Greek locale it would read and write decimal commas.
  std::vector<std::string> run_options_on_windows(std::string_view /*source*/,
                                                  int /*memory_mb*/) const override {
    return words_of(
        "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 "
        "-Duser.language=en -Duser.country=US -Duser.language.format=en -Duser.country.format=US");
  }

  // The class to start is the public one; else the one named as the file is; else Main; else the
  // first, with nested classes last.
  SourceNames names_for(const Path& file, std::string_view source) const override {
    const JavaClasses classes = classes_in({std::string(source), syntax});
    if (classes.is_compact && classes.startable.empty()) return {"Main.java", "Main"};
    const auto rank = [&, own = file.stem().text()](const std::string& name) {
      return std::tuple(name != classes.public_class, name != own, name != "Main",
                        name.find('$') != std::string::npos);
    };
    const auto best = std::min_element(
        classes.startable.begin(), classes.startable.end(),
        [&](const auto& left, const auto& right) { return rank(left) < rank(right); });
    const std::string stem = classes.public_class.empty() ? "Main" : classes.public_class;
    return {stem + ".java", classes.package + (best == classes.startable.end() ? stem : *best)};
  }

  int runtime_mb(const Path& /*interpreter*/) const override { return 64; }

  bool has_entry_point(const SourceCode& code) const override {
    return code.find("main") != SourceCode::kNowhere;
  }

  std::optional<Path> unit_name(const Path& file, const SourceCode& unit,
                                const SourceCode& program) const override {
    const std::string own = classes_in(unit).public_class;
    const std::string stem = own.empty() ? file.stem().text() : own;
    const bool is_rival = stem + ".java" == names_for("", program.text()).file ||
                          (has_entry_point(unit) && program.find(stem) == SourceCode::kNowhere);
    return is_rival ? std::nullopt : std::optional(file.with_filename(stem + ".java"));
  }
};

}  // namespace

const SourceLanguage& java_language() {  // NOLINT(misc-use-internal-linkage): the build lists it
  static const JavaLanguage language;
  return language;
}

}  // namespace plegma
