// Pascal, with Free Pascal.
#include "languages/program.hpp"
#include "languages/tracing/instrumenter.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// The compiler loads a probe before a program by itself, but a unit must name it.
std::string with_probe_used(const Program& program, std::string source, const std::string& name) {
  const SourceCode code(source, program.language()->syntax);
  const std::size_t part = code.find("implementation");
  if (code.at(0) != "unit" || part == SourceCode::kNowhere) return source;
  return code.at(part + 1) == "uses" ? source.insert(code.end_of(part + 1), " " + name + ",")
                                     : source.insert(code.end_of(part), " uses " + name + ";");
}

class PascalInstruments final : public Instruments {
 public:
  Program checked_build(const Program& program, const CheckOptions& options) const override {
    return program.rebuilt({words_of("-O- -Cr -Co -Ct -Cs60000000 -gl"), {}, options.source});
  }

  // Its runtime may report on standard output.
  std::vector<Fault> faults_in(const RunResult& run, std::string_view source_name) const override {
    const bool has_output = run.open_output && run.report.ended_badly();
    return as_list(read_pascal_report(
        run.errors + (has_output ? read_all(*run.open_output(), 1 << 20) : ""), source_name));
  }

  Program sampled_build(const Program& program, bool /*is_optimised*/) const override {
    return program.rebuilt({words_of("-O- -gw -Xs- -Faplegma_probe"), {probe("plegma_probe.pas")}});
  }

  Program plain_build(const Program& program) const override {
    return program.rebuilt({words_of("-O- -gw -Xs- -vw")});
  }

  Program batch_build(const Program& program, std::string source) const override {
    return program.rebuilt({words_of("-O- -v0e -Se9999 -Faplegma_batch"),
                            {probe("plegma_batch.pas"), probe("windows/plegma_batch.inc")},
                            with_probe_used(program, std::move(source), "plegma_batch")});
  }

  Program traced_build(const Program& program) const override {
    const OutlinedCode source{{program.text(), program.language()->syntax}};
    return build_with(instrument_pascal(source), [&](std::string text) {
      return program.rebuilt({words_of("-O- -v0e -Se9999 -Faplegma_trace"),
                              {probe("plegma_trace.pas")},
                              with_probe_used(program, std::move(text), "plegma_trace")});
    });
  }

  std::optional<std::string> with_wide_integers(const SourceCode& code) const override {
    return code.rewritten([&](std::size_t token) {
      const bool is_narrow =
          is_one_of(code.at(token), {"integer", "smallint", "shortint", "word", "byte", "longint"});
      return is_narrow ? std::optional<std::string>("int64") : std::nullopt;
    });
  }
};

class PascalAdvice final : public Advice {
 public:
  // Bits that fall off the end of a mask are no fault.
  bool is_intended(const Fault& fault, const SourceCode& code) const override {
    return fault.kind == Fault::Kind::overflow && code.line_has(fault.line, {"shl", "not", "xor"});
  }

  std::optional<Text> describe(const Fault& fault) const override {
    if (fault.kind != Fault::Kind::overflow) return std::nullopt;
    return say(
        {"A value here does not fit its type. `integer` ends at 32,767: use `longint` or "
         "`int64`.",
         "Μια τιμή εδώ δεν χωράει στον τύπο της. Ο `integer` φτάνει έως 32.767: "
         "χρησιμοποίησε `longint` ή `int64`."});
  }

  bool starts_a_process(const SourceCode& code, std::size_t token) const override {
    return is_one_of(code.at(token), {"fpsystem", "executeprocess"});
  }
};

class PascalLanguage final : public SourceLanguage {
 public:
  PascalLanguage()
      : SourceLanguage(
            {.extensions = ".pas .pp",
             .package = "fp-compiler",
             .windows_package = "FreePascal.FreePascalCompiler",
             .compile = "fpc -O2 -l- -dONLINE_JUDGE -dEVAL -oprogram{suffix} {entry}",
             .run = "",
             .version_option = "-iW",
             .define = "-d",
             .empty_program = "begin end.\n",
             .slowness = 4},  // as it is the likeliest not to be installed
            {.blocks = Syntax::Blocks::keywords,
             .line_comment = "//",
             .block_comments = "{ } (* *)",
             .has_escapes = false,
             .ignores_case = true},
            {
                .fast_input = "SetTextBuf",
                .fast_output = "SetTextBuf",
                .flush = "flush(output);",
                .read_file = "assign(input, '{0}'); reset(input);",
                .write_file = "assign(output, '{0}'); rewrite(output);",
            },
            {.operators = ":= <= >= <> .. += -=",
             .often_mixed = "< <=,> >=,= <>,+ -,div mod,and or,inc dec,min max,true false,break "
                            "continue,to downto,read readln,write writeln,trunc round",
             .alike = "< <= > >= = <>,+ - * div mod,and or xor,shl shr",
             .wider_types = "integer longint int64,longint int64,byte longint,word "
                            "longint,smallint longint,string ansistring,single double",
             .types = "byte integer longint int64 smallint word cardinal qword,real double "
                      "extended single,char,boolean,set",
             .assignment = ":=",
             .negation = "not",
             .separator = ";",
             .open_block = "begin",
             .close_block = "end",
             .empty_statement = "begin end",
             .leave_loop = "break",
             .crash = "RunError(255)",
             .end_line = "writeln",
             .narrowing = "int64=longint|Int64=longint",
             .clear_array = "FillChar({0}, SizeOf({0}), 0)",
             .statement = {"begin if not PlegmaIn({0}, {1}) then begin",
                           "end else if PlegmaIn({0}, {0}) then begin", "end end"},
             .condition = {"(not PlegmaIn({0}, {1}) and (", ") or PlegmaIn({0}, {0}) and (", "))"}},
            {.path_calls = "assign assignfile mkdir rmdir createdir removedir forcedirectories "
                           "deletefile filecreate fileopen tfilestream",
             .with_path_second = "assign assignfile",
             .path_sources = "paramstr getdir getcurrentdir getenvironmentvariable gettempdir "
                             "gettempfilename getuserdir expandfilename",
             .outside_calls = "executeprocess chdir setcurrentdir rename renamefile",
             .outside_names = "external savetofile",
             .harmless_modules = "classes crt dateutils fgl math strings strutils sysutils "
                                 "types"},
            the_only<PascalInstruments>(), the_only<PascalAdvice>()) {}

  bool has_entry_point(const SourceCode& code) const override {
    return !code.tokens().empty() && code.at(0) != "unit";
  }

  std::vector<NamedFile> files_named_by(const SourceCode& code) const override {
    std::vector<NamedFile> files;
    bool is_in_list = false;
    for (const Token& lexeme : code.tokens()) {
      if (is_in_list && lexeme.kind == Token::Kind::word)
        files.insert(files.end(), {{lexeme.text + ".pas"}, {lexeme.text + ".pp"}});
      is_in_list = lexeme.text == "uses" || (is_in_list && lexeme.text != ";");
    }
    return files;
  }
};

}  // namespace

const SourceLanguage& pascal_language() {  // NOLINT(misc-use-internal-linkage): the build lists it
  static const PascalLanguage language;
  return language;
}

}  // namespace plegma
