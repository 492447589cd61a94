// The builds of a C or C++ program that a diagnosis uses.
#include "languages/c_family.hpp"
#include "languages/lean_header.hpp"
#include "languages/mingw.hpp"
#include "languages/program.hpp"
#include "languages/tracing/instrumenter.hpp"
#include "languages/tracing/macro_expansion.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using LeanFit = Program::LeanFit;

constexpr const char* kDebugMode = "-D_GLIBCXX_DEBUG";

Program with_lean_header(const Program& program, Variant variant, const std::string& header) {
  variant.files.push_back({"lean/bits/stdc++.h", header});
  variant.options.emplace_back("-Ilean");
  Program build = program.rebuilt(variant);
  // The library's debug mode includes more.
  if (!variant.source && !build.compile_error() && count_in(variant.options, kDebugMode) == 0)
    program.lean_fit() = LeanFit::fits;
  return build;
}

/// A changed copy often has names that are out of place, and the whole header takes three times as
/// long to say so again. So there it depends on the source as it is.
bool may_need_whole_header(const Program& program, const Program& failed, bool is_changed,
                           const std::string& header) {
  if (!failed.compiler_said({"not declared", "not been declared", "not a member", "not name a",
                             "incomplete", "lean/bits"}))
    return false;
  if (is_changed && program.lean_fit() == LeanFit::unknown &&
      with_lean_header(program, {{"-O0", "-w"}}, header).compile_error())
    program.lean_fit() = LeanFit::fails;
  return !is_changed || program.lean_fit() != LeanFit::fits;
}

/// First with only the standard headers that the source seems to use, as each takes time to
/// compile. Then with all, if that may be why it failed. The `newer_options` come oldest first, and
/// those that this GCC lacks are left out.
Program with_gcc(const Program& program, Variant variant,
                 std::vector<std::string> newer_options = {}) {
  // At a fixed place, addresses need no translation, and ASan starts under any kernel.
  variant.options.insert(
      variant.options.end(),
      {kIsWindows ? "-Wl,--image-base,0x400000" : "-no-pie", "-fno-diagnostics-show-caret"});
  std::string sources = program.text();
  for (const SourceFile& each : program.file().grader) sources += "\n" + each.text;
  const std::string header = lean_header_for(sources);
  bool is_lean = contains_any(sources, {"stdc++.h"}) && program.lean_fit() != LeanFit::fails;
  for (;;) {
    Variant attempt = variant;
    attempt.options.insert(attempt.options.end(), newer_options.begin(), newer_options.end());
    Program build = is_lean ? with_lean_header(program, attempt, header) : program.rebuilt(attempt);
    if (!build.compile_error()) return build;
    if (!newer_options.empty() &&
        build.compiler_said({"unrecognized command", "unrecognized argument"})) {
      newer_options.pop_back();
    } else if (!std::exchange(is_lean, false) ||
               !may_need_whole_header(program, build, variant.source.has_value(), header)) {
      return build;
    }
  }
}

/// It is compiled apart and kept, as that takes as long as a small C program does. The first file
/// is its source, and the others are its headers. The variant refers to `object`, which must
/// outlive it.
void add_probe(const Program& program, Variant& variant, std::vector<GivenFile> files,
               std::optional<std::string>& object) {
  object = program.compiled_probe(files, "-c");
  if (object) files.front() = {"plegma_probe.o", *object};
  variant.options.insert(variant.options.end(), {"-x", object ? "none" : "c", files.front().name});
  variant.files.insert(variant.files.end(), files.begin(), files.end());
}

constexpr const char* kFillUnsetValues = "-ftrivial-auto-var-init=pattern";

/// MinGW can compile UBSan's checks, but has no library for them, and no ASan. So they are asked of
/// the compiler alone, behind the linker's back, and a probe stands in for the library.
Program checked_on_windows(const Program& program, Variant variant) {
  variant.options.emplace_back(
      "-Wp,-fsanitize=null,-fsanitize=return,-fsanitize=shift,"
      "-fsanitize=signed-integer-overflow,-fsanitize=integer-divide-by-zero");
  add_windows_probe(variant, "plegma_check.c");
  return with_gcc(program, std::move(variant), {"-Wp,-fsanitize=bounds", kFillUnsetValues});
}

/// With `long long` for each `int`, in the formats too.
std::string with_wide_ints(const SourceCode& code) {
  return code.rewritten([&](std::size_t token) -> std::optional<std::string> {
    const Token& own = code.tokens()[token];
    if (own.kind == Token::Kind::literal) return replaced(own.text, "%d", "%lld");
    const bool is_plain_int = own.text == "int" && code.at(token + 1) != "main" &&
                              !is_listed(code.at(token - 1), "long short");
    return is_plain_int ? std::optional("long long") : std::nullopt;
  });
}

constexpr std::string_view kAsanOptions =
    "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
    "handle_abort=1:handle_sigill=1:handle_sigtrap=1:print_legend=0:quarantine_size_mb=32:"
    "max_malloc_fill_size=1048576";

}  // namespace

Program GccInstruments::checked_build(const Program& program, const CheckOptions& options) const {
  Variant variant{{"-g1", "-w"}, {}, options.source};
  variant.options.emplace_back(options.is_optimised ? "-Og" : "-O0");
  variant.options.emplace_back(options.checks_library_rules && has_debug_mode(program)
                                   ? kDebugMode
                                   : "-D_GLIBCXX_ASSERTIONS");
  if (kIsWindows) return checked_on_windows(program, std::move(variant));
  // Shifting a bit into the sign is left out: GCC defines it, and right programs do it.
  variant.options.insert(variant.options.end(),
                         {"-fno-sanitize-recover=all", "-fsanitize-recover=signed-integer-overflow",
                          "-fno-omit-frame-pointer",
                          "-fsanitize=address,bounds,null,return,shift-exponent,"
                          "signed-integer-overflow,integer-divide-by-zero"});
  if (contains_any(program.text(), {"operator new", "operator delete"})) {
    variant.files.push_back(probe("plegma_allocation.cpp"));
    variant.options.push_back(variant.files.back().name);
  }
  const Program build = with_gcc(program, variant, {kFillUnsetValues});
  Command command = build.command();
  command.environment = {std::string(kAsanOptions), "UBSAN_OPTIONS=print_stacktrace=1"};
  return build.started_by(command);
}

std::vector<Fault> GccInstruments::faults_in(const RunResult& run,
                                             std::string_view source_name) const {
  return read_sanitizer_reports(run.errors, source_name);
}

// The space that ASan leaves around each array is the spare room, once it is told not to stop.
std::optional<Program> GccInstruments::cured_build(const Program& program,
                                                   const Fault& fault) const {
  using enum Fault::Kind;
  if (fault.kind == overflow && fault.name == "int")
    return edited_build(program, with_wide_ints({program.text(), program.language()->syntax}));
  if (kIsWindows || (fault.kind != unset && fault.kind != index && fault.kind != overrun))
    return std::nullopt;
  const Program build = with_gcc(program, {words_of("-O0 -w -fsanitize=address "
                                                    "-fsanitize-recover=address "
                                                    "-ftrivial-auto-var-init=zero")});
  Command command = build.command();
  command.environment = {std::string(kAsanOptions) +
                         ":halt_on_error=0:malloc_fill_byte=0:symbolize=0"};
  return build.confined().started_by(command);
}

Program GccInstruments::sampled_build(const Program& program, bool is_optimised) const {
  Variant variant{{"-g1", "-w", is_optimised ? "-O2" : "-O0"}};
  if (kIsWindows) {
    add_windows_probe(variant, "plegma_probe.c", "malloc calloc realloc free");
    variant.options.emplace_back("-lwinmm");
  } else {
    variant.files.push_back(probe("plegma_probe.c"));
    variant.options.push_back(variant.files.back().name);
  }
  // GCC would put a call to half of a function at a line that has no call.
  return with_gcc(program, variant, {"-fno-partial-inlining"});
}

Program GccInstruments::plain_build(const Program& program) const {
  Variant variant{
      words_of("-g1 -Wall -Wempty-body -Wvla -Wlarger-than=1000000 -Wno-sign-compare "
               "-Wno-unused -Wunused-value")};
  // Where there is no Valgrind to follow unset values, the optimiser can warn of some.
  variant.options.emplace_back(kIsWindows ? "-O1" : "-O0");
  return with_gcc(program, variant);
}

Program GccInstruments::edited_build(const Program& program, std::string source) const {
  return with_gcc(program, {{"-w"}, {}, std::move(source)});
}

// Unset values get a pattern, so that no edit passes by the luck of a zero.
Program GccInstruments::batch_build(const Program& program, std::string source) const {
  Variant variant{words_of("-O0 -w -fpermissive -ftrack-macro-expansion=0"),
                  {},
                  source.insert(0,
                                "#ifdef __cplusplus\nextern \"C\"\n#endif\n"
                                "int plegma_in(int, int);\n#line 1\n")};
  std::optional<std::string> object;
  if (kIsWindows) {
    add_windows_probe(variant, "plegma_batch.c",
                      "malloc calloc realloc free exit atexit __cxa_atexit");
  } else {
    add_probe(program, variant, {probe("plegma_batch.c")}, object);
  }
  return with_gcc(program, variant, {kFillUnsetValues});
}

// The loader adds the probe to the very executable that is judged, so nothing is compiled again.
std::optional<BatchBuild> GccInstruments::judged_batch_build(const Program& program) const {
  if (kIsWindows) return std::nullopt;
  std::optional<std::string> library =
      program.compiled_probe({probe("plegma_batch.c")}, "-shared -fPIC");
  if (!library) return std::nullopt;
  Command command = program.command();
  command.environment.insert(command.environment.end(),
                             {"LD_PRELOAD=./plegma_batch.so", "LD_BIND_NOW=1"});
  return BatchBuild{program.started_by(command), true, {{"plegma_batch.so", std::move(*library)}}};
}

Program GccInstruments::traced_build(const Program& program) const {
  return traced_with(program, "plegma_trace.h", instrument_c);
}

Program GccInstruments::traced_with(const Program& program, const std::string& header,
                                    Insertions (*instrument)(const OutlinedCode&)) {
  SourceCode code(program.text(), program.language()->syntax);
  if (const std::optional<std::string> expanded =
          needs_expansion(code) ? program.preprocessed(with_headers_hidden(code)) : std::nullopt)
    code = {with_headers_restored(code, *expanded), code.syntax()};
  const OutlinedCode source{std::move(code)};
  Variant variant{words_of("-O0 -w -fpermissive -ftrack-macro-expansion=0"),
                  {probe("plegma_trace.hpp")}};
  std::optional<std::string> object;
  add_probe(program, variant, {probe("plegma_trace.c"), probe("plegma_trace.h")}, object);
  return build_with(instrument(source), [&](const std::string& text) {
    variant.source = "#include \"" + header + "\"\n#line 1\n" + text;
    return with_gcc(program, variant);
  });
}

}  // namespace plegma
