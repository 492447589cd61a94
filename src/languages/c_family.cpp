#include "languages/c_family.hpp"

#include "languages/lean_header.hpp"
#include "languages/program.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// First with only the standard headers that the source seems to use, as each takes time to
/// compile, and with an option that an older GCC lacks. Then without, if that may be why it failed.
Program with_gcc(const Program& program, Variant variant, std::string_view newer_option = {}) {
  // At a fixed place, addresses need no translation, and ASan starts under any kernel.
  variant.options.insert(variant.options.end(), {"-no-pie", "-fno-diagnostics-show-caret"});
  const std::string header = lean_header_for(program.text());
  Variant quick = variant;
  quick.files.push_back({"lean/bits/stdc++.h", header});
  quick.options.emplace_back("-Ilean");
  if (!newer_option.empty()) quick.options.emplace_back(newer_option);
  Program build = program.rebuilt(quick);
  const bool may_lack_header = build.compiler_said({"not declared", "not been declared",
                                                    "not a member", "not name a", "incomplete"}) &&
                               contains_any(program.text(), {"stdc++.h"});
  if (!build.compile_error() ||
      (!may_lack_header && !build.compiler_said({"unrecognized command"})))
    return build;
  return program.rebuilt(variant);
}

}  // namespace

bool CFamily::has_entry_point(const SourceCode& code) const {
  for (std::size_t place = 0; place < code.tokens().size(); ++place) {
    if (code.at(place) == "main" && code.at(place + 1) == "(") return true;
  }
  return any_in(code.directives(),
                [](const Token& macro) { return contains_any(macro.text, {" main("}); });
}

std::vector<NamedFile> CFamily::files_named_by(const SourceCode& code) const {
  std::vector<NamedFile> files;
  for (const Token& directive : code.directives()) {
    const std::size_t open = directive.text.find('"');
    const std::size_t close = directive.text.find('"', open + 1);
    if (close != std::string::npos &&
        trimmed(std::string_view(directive.text).substr(1, open - 1)) == "include") {
      files.push_back(
          {directive.text.substr(open + 1, close - open - 1), directive.offset + open + 1});
    }
  }
  return files;
}

Program CFamily::checked_build(const Program& program, const CheckOptions& options) const {
  // Shifting a bit into the sign is left out: GCC defines it, and right programs do it.
  Variant variant{words_of("-g1 -w -fno-sanitize-recover=all -fno-omit-frame-pointer "
                           "-fsanitize=address,bounds,null,return,shift-exponent,"
                           "signed-integer-overflow,integer-divide-by-zero"),
                  {},
                  options.source};
  variant.options.emplace_back(options.is_optimised ? "-Og" : "-O0");
  variant.options.emplace_back(options.checks_library_rules && has_debug_mode(program)
                                   ? "-D_GLIBCXX_DEBUG"
                                   : "-D_GLIBCXX_ASSERTIONS");
  if (contains_any(program.text(), {"operator new", "operator delete"})) {
    variant.files.push_back(probe("plegma_allocation.cpp"));
    variant.options.push_back(variant.files.back().name);
  }
  const Program build = with_gcc(program, variant, "-ftrivial-auto-var-init=pattern");
  Command command = build.command();
  command.environment = {
      "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
      "handle_abort=1:handle_sigill=1:handle_sigtrap=1:print_legend=0:quarantine_size_mb=32:"
      "max_malloc_fill_size=1048576",
      "UBSAN_OPTIONS=print_stacktrace=1"};
  return build.started_by(command);
}

std::optional<Fault> CFamily::fault_in(const RunResult& run, std::string_view source_name) const {
  return read_sanitizer_report(run.errors, source_name);
}

Program CFamily::sampled_build(const Program& program, bool is_optimised) const {
  // GCC would put a call to half of a function at a line that has no call.
  return with_gcc(
      program,
      {{"-g1", "-w", is_optimised ? "-O2" : "-O0", "plegma_probe.c"}, {probe("plegma_probe.c")}},
      "-fno-partial-inlining");
}

Program CFamily::plain_build(const Program& program) const {
  return with_gcc(program, {words_of("-g1 -O0 -Wall -Wempty-body -Wvla -Wlarger-than=1000000 "
                                     "-Wno-sign-compare -Wno-unused -Wunused-value")});
}

Program CFamily::edited_build(const Program& program, std::string source) const {
  return with_gcc(program, {{"-w"}, {}, std::move(source)});
}

// Unset values get a pattern, so that no edit passes by the luck of a zero.
Program CFamily::batch_build(const Program& program, std::string source) const {
  return with_gcc(program,
                  {words_of("-O0 -w -fpermissive -ftrack-macro-expansion=0 plegma_batch.c"),
                   {probe("plegma_batch.c")},
                   source.insert(0, "int plegma_in(int, int);\n#line 1\n")},
                  "-ftrivial-auto-var-init=pattern");
}

// A plain array's fault would have come with its column.
bool CFamily::may_be_culprit(const Fault& /*fault*/, std::string_view declaration) const {
  return contains_any(declaration, {"vector", "string", "deque", "array", "*"});
}

bool CFamily::starts_a_process(const SourceCode& code, std::size_t place) const {
  return is_one_of(code.at(place), {"system", "popen", "fork"}) && code.at(place + 1) == "(";
}

}  // namespace plegma
