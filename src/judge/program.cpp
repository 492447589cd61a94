#include "judge/program.hpp"

#include "judge/compiler_errors.hpp"
#include "text/strings.hpp"

namespace plegma {
namespace {

/// A virtual machine with a compiler of its own needs this much before the program does anything.
int runtime_mb_of(const SourceLanguage& language, const Path& interpreter) {
  const bool is_pypy = language.kind == SourceLanguage::Kind::python &&
                       contains_any(interpreter.filename().native(), {"pypy"});
  return language.kind == SourceLanguage::Kind::java || is_pypy ? 64 : 0;
}

/// In the order to try them. A language that has no standards gets one empty name.
std::vector<std::string> standards_for(const SourceLanguage& language,
                                       const BuildOptions& options) {
  if (language.standards.empty()) return {""};
  if (options.standard) return {standard_named(*options.standard, language).value_or("")};
  const std::vector<std::string_view> all = split(language.standards, ' ');
  return {all.begin(), all.end()};
}

}  // namespace

Program::Program(const Runner& runner, ProgramFile file, const BuildOptions& options)
    : runner_(runner), file_(std::move(file)), command_{file_.path} {
  for (const SourceLanguage* language : languages_of(file_)) {
    if (options.standard && !language->standards.empty() &&
        !standard_named(*options.standard, *language))
      continue;
    const std::optional<Text> error = build_as(*language, options);
    if (!error || !compile_error_) compile_error_ = error;
    if (!error) break;
  }
}

std::optional<Text> Program::build_as(const SourceLanguage& language, const BuildOptions& options) {
  const Compiler compiler(runner_, file_, language, options);
  const std::vector<std::string> standards = standards_for(language, options);
  compiler.fill_cache(standards.front());
  RunResult result = compiler.compile(standards.front());
  std::optional<Text> first_error = compile_error_of(result, options.compile_seconds);

  // The newest that works, as the order of evaluation is not the same under all.
  std::size_t chosen = 0;
  for (bool failed = first_error.has_value(); failed;) {
    if (++chosen == standards.size() ||
        !may_pass_under_older_standard(result, compiler.source_name(), compiler.has_every_header()))
      return first_error;
    // The oldest is far the quickest, and an error that it shares with the newest is in them all.
    if (chosen == 1 && compiler.has_every_header() &&
        repeats_first_error(compiler.compile(standards.back()), result))
      return first_error;
    result = compiler.compile(standards[chosen]);
    failed = compile_error_of(result, options.compile_seconds).has_value();
  }
  for (std::size_t older = 1; older <= chosen; ++older) compiler.fill_cache(standards[older]);
  if (chosen > 0) {
    findings_.push_back({kAdapted, say({"The program does not compile as {0}, so it was judged as "
                                        "{1}; on a real judge, choose {1}.",
                                        "Το πρόγραμμα δεν μεταγλωττίζεται ως {0}, οπότε κρίθηκε ως "
                                        "{1}· σε πραγματικό κριτή διάλεξε {1}."},
                                       title_of_standard(standards.front()),
                                       title_of_standard(standards[chosen]))});
  }
  folder_ = result.folder;
  command_ = compiler.run_command();
  runtime_mb_ = runtime_mb_of(language, command_.front());
  return std::nullopt;
}

RunResult Program::run(RunRequest request) const {
  request.command = command_;
  request.parent = folder_;
  request.limits.memory_kb += std::int64_t{runtime_mb_} << 10;
  RunResult result = runner_.run(request);
  // So that a traceback names the student's file, and not the way to its copy.
  if (result.folder)
    result.errors = replaced(result.errors, result.folder->string() + "/../../", "");
  return result;
}

}  // namespace plegma
