#include "diagnosis/builds.hpp"

#include "base/embedded.hpp"
#include "diagnosis/source/lean_header.hpp"
#include "text/strings.hpp"

namespace plegma {

/// The folder probes/, which the build supplies.
EmbeddedFiles probe_files();

namespace {

GivenFile probe(std::string_view name) {
  return {std::string(name), embedded_text(probe_files(), name)};
}

/// First with the short cuts, and with options that an older GCC lacks; then without.
Program with_gcc(const Inquiry& inquiry, Variant variant, std::string_view newer_options = {}) {
  const Program& program = inquiry.tester.program;
  // At a fixed place, addresses need no translation, and ASan starts under any kernel.
  for (const char* option : {"-g1", "-no-pie", "-fno-diagnostics-show-caret"})
    variant.options.emplace_back(option);
  Variant quick = variant;
  const std::string header = lean_header_for(inquiry.code);
  quick.files.push_back({"lean/bits/stdc++.h", header});
  quick.options.emplace_back("-Ilean");
  if (!newer_options.empty()) quick.options.emplace_back(newer_options);
  if (program.runner().find_tool("ld.gold")) quick.options.emplace_back("-fuse-ld=gold");
  Program build = program.rebuilt(quick);
  if (!build.compile_error() || contains_any(build.compiler_messages(), {"relocation "}))
    return build;
  return program.rebuilt(variant);
}

Program with_sanitizers(const Inquiry& inquiry, std::optional<std::string> source) {
  // Shifting a bit into the sign is left out: GCC defines it, and right programs do it.
  Variant variant{words_of("-w -D_GLIBCXX_DEBUG -fno-sanitize-recover=all -fno-omit-frame-pointer "
                           "-fsanitize=address,bounds,null,return,shift-exponent,"
                           "signed-integer-overflow,integer-divide-by-zero"),
                  {},
                  std::move(source)};
  // A large input needs the speed. Otherwise, an optimiser might remove the fault with its line.
  const bool is_large =
      inquiry.failure && !inquiry.has_small_failure() && !inquiry.failed_with(Verdict::time_limit);
  variant.options.emplace_back(is_large ? "-Og" : "-O0");
  Program build = with_gcc(inquiry, variant, "-ftrivial-auto-var-init=pattern");
  if (build.compile_error() && contains_any(build.compiler_messages(), {"asan", "ubsan"})) {
    inquiry.remark(
        say({"To find faults such as a wrong index, install your compiler's sanitizers: "
             "libasan and libubsan.",
             "Για να εντοπίζονται λάθη όπως μια θέση εκτός ορίων, εγκατάστησε τους "
             "sanitizers του μεταγλωττιστή σου: libasan και libubsan."}));
  }
  return build.started_by(
      {inquiry.tester.program.runner().find_tool("env").value_or("/usr/bin/env"),
       "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
       "handle_abort=1:handle_sigill=1:handle_sigtrap=1:print_legend=0:quarantine_size_mb=32:"
       "max_malloc_fill_size=1048576",
       "UBSAN_OPTIONS=print_stacktrace=1", build.command().front()});
}

/// The words go just before the script or the class, where they win over the usual options.
Program started_with(const Program& build, const std::vector<std::string>& words) {
  std::vector<std::string> command = build.command();
  command.insert(command.end() - 1, words.begin(), words.end());
  return build.started_by(command);
}

Program under_python_probe(const Inquiry& inquiry, const std::string& mode) {
  return started_with(
      inquiry.tester.program.rebuilt({.files = {probe("plegma_probe.py")}}),
      {"../../plegma_probe.py", mode, std::to_string(inquiry.tester.resources.memory_mb)});
}

}  // namespace

Program checked_build(const Inquiry& inquiry, std::optional<std::string> source) {
  const Program& program = inquiry.tester.program;
  if (inquiry.is_c_or_cpp()) return with_sanitizers(inquiry, std::move(source));
  if (inquiry.is_in(SourceCode::Kind::python)) return under_python_probe(inquiry, "check");
  if (inquiry.is_in(SourceCode::Kind::pascal))
    return program.rebuilt({words_of("-O- -Cr -Co -Ct -Cs60000000 -gl"), {}, std::move(source)});
  // The stack and the heap each get a share, so that Java itself says which of them ran out.
  const int memory_mb = inquiry.tester.resources.memory_mb;
  return started_with(program, {"-Xss" + std::to_string(std::clamp(memory_mb / 8, 1, 64)) + "m",
                                "-Xmx" + std::to_string(std::max(memory_mb * 7 / 8, 8)) + "m"});
}

Program plain_build(const Inquiry& inquiry) {
  if (inquiry.is_in(SourceCode::Kind::pascal))
    return inquiry.tester.program.rebuilt({words_of("-O- -gw -Xs- -vw")});
  return with_gcc(inquiry, {words_of("-O0 -Wall -Wempty-body -Wvla -Wlarger-than=1000000 "
                                     "-Wno-sign-compare -Wno-unused -Wunused-value")});
}

Program sampled_build(const Inquiry& inquiry, bool is_optimised) {
  const Program& program = inquiry.tester.program;
  if (inquiry.is_c_or_cpp()) {
    // GCC would put a call to half of a function at a line that has no call.
    return with_gcc(
        inquiry,
        {{"-w", is_optimised ? "-O2" : "-O0", "plegma_probe.c"}, {probe("plegma_probe.c")}},
        "-fno-partial-inlining");
  }
  if (inquiry.is_in(SourceCode::Kind::python)) return under_python_probe(inquiry, "sample");
  if (inquiry.is_in(SourceCode::Kind::pascal))
    return program.rebuilt({words_of("-O- -gw -Xs- -Faplegma_probe"), {probe("plegma_probe.pas")}});
  const Program build = program.rebuilt({{"PlegmaProbe.java"}, {probe("PlegmaProbe.java")}});
  // The second compiler leaves no place inside a counted loop at which to take a sample.
  return started_with(build, {"-XX:TieredStopAtLevel=1", "PlegmaProbe", build.source_name()});
}

std::string inspect(const Program& build, std::vector<std::string> command,
                    std::string_view input) {
  constexpr RunLimits kLimits{10, 20, 1 << 20, 16 << 20};
  const RunResult run = build.started_by(std::move(command))
                            .run({.command = {}, .limits = kLimits, .standard_input = input});
  return run.open_output ? read_all(*run.open_output(), kLimits.file_bytes) : "";
}

}  // namespace plegma
