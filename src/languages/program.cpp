#include "languages/program.hpp"

#include "languages/compiler_errors.hpp"
#include "platform/executable_stack.hpp"
#include "platform/system.hpp"
#include "util/error.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// In the order to try them. A language that has no standards gets one empty name.
std::vector<std::string> standards_for(const SourceLanguage& language,
                                       const BuildOptions& options) {
  if (language.toolchain.standards.empty()) return {""};
  if (options.standard) return {standard_named(*options.standard, language).value_or("")};
  const std::vector<std::string_view> all = split(language.toolchain.standards, ' ');
  return {all.begin(), all.end()};
}

}  // namespace

Program::Program(const Runner& runner, ProgramFile file, BuildOptions options, NotBuilt /*tag*/)
    : runner_(runner), file_(std::move(file)), options_(std::move(options)) {
  // Compilers take a lone carriage return for a line's end.
  if (!contains_any(text_, {"\n"})) text_ = replaced(std::move(text_), "\r", "\n");
  if (options_.cache != nullptr) cache_ = *options_.cache;
  options_.cache = nullptr;  // it need not outlive this call, and no variant could use its headers
}

Program::Program(const Runner& runner, ProgramFile file, const BuildOptions& options)
    : Program(runner, std::move(file), options, NotBuilt()) {
  build_ = build_in_any_language(options);
  if (!file_.spare_units.empty() && build_.error &&
      compiler_said({"undefined reference", "cannot find symbol"})) {
    file_.companions.insert(file_.companions.end(), file_.spare_units.begin(),
                            file_.spare_units.end());
    build_ = build_in_any_language(options);
  }
  if (build_.error) require_working_toolchain();
}

Program Program::foreseen(const Runner& runner, ProgramFile file, const BuildOptions& options) {
  Program program(runner, std::move(file), options, NotBuilt());
  program.build_.language = languages_of(program.file_).front();
  program.build_.standard = standards_for(*program.build_.language, options).front();
  return program;
}

bool Program::is_built_like(const Program& other) const {
  return build_.language == other.build_.language && build_.standard == other.build_.standard &&
         file_.companions.size() == other.file_.companions.size();
}

std::optional<std::string> Program::preprocessed(std::string_view source) const {
  return Compiler(runner_, file_, *build_.language, options_).preprocess(build_.standard, source);
}

std::optional<std::string> Program::compiled_probe(const std::vector<GivenFile>& files,
                                                   std::string_view options) const {
  return Compiler(runner_, file_, *build_.language, options_)
      .compile_probe(files, options, cache_ ? &*cache_ : nullptr);
}

void Program::fill_cache(const std::function<void()>& on_start) const {
  if (!cache_ || build_.language == nullptr) return;
  BuildOptions options = options_;
  options.cache = &*cache_;
  const Compiler compiler(runner_, file_, *build_.language, options);
  // A later build tries the newer standards first.
  bool has_reached_own = false;
  for (const std::string& standard : standards_for(*build_.language, options)) {
    has_reached_own = has_reached_own || standard == build_.standard;
    if (compiler.fill_cache(standard, on_start) && has_reached_own) return;
  }
}

void Program::require_working_toolchain() const {
  // An error on a line of the source needs no trial, unless a missing header may be the system's.
  const CompilerMessage* const first = find_by(build_.messages, &CompilerMessage::is_error, true);
  if (first != nullptr && first->line > 0 && !compiler_said({"No such file", "while linking"}))
    return;
  const Toolchain& tools = build_.language->toolchain;
  const ProgramFile empty{
      file_.path.with_filename("empty" + std::string(split(tools.extensions, ' ').front())),
      std::string(tools.empty_program)};
  const RunResult trial =
      Compiler(runner_, empty, *build_.language, options_).compile(build_.standard);
  // The user may have set a limit that is too short for any program.
  if (trial.report.broken != RunReport::Limit::none || !trial.report.ended_badly()) return;
  std::string said = printable_lines(decoded(trial.errors).substr(0, 2'000));
  if (said.ends_with('\n')) said.pop_back();
  throw Error(
      say({"this machine's compiler cannot build even an empty program, so the fault is "
           "not in {0}; repair the compiler, or install it again. It says:\n{1}",
           "ο μεταγλωττιστής αυτού του υπολογιστή δεν χτίζει ούτε ένα κενό πρόγραμμα, οπότε "
           "δεν φταίει το {0}· επιδιόρθωσέ τον ή εγκατάστησέ τον ξανά. Λέει:\n{1}"},
          printable(file_.path.filename().text()), said));
}

Program::Build Program::build_in_any_language(const BuildOptions& options) {
  Build best;
  if (!file_.source) {
    ReadyExecutable ready = with_large_stack(file_.path, options.memory_mb);
    best.command = std::move(ready.command);
    best.folder = std::move(ready.build_folder);
  }
  for (const SourceLanguage* language : languages_of(file_)) {
    if (options.standard && !language->toolchain.standards.empty() &&
        !standard_named(*options.standard, *language))
      continue;
    Build build = build_as(*language, options);
    if (!build.error || !best.error) best = std::move(build);
    if (!best.error) break;
  }
  return best;
}

std::vector<int> Program::error_lines() const {
  std::vector<int> lines;
  for (const CompilerMessage& message : build_.messages) {
    if (message.is_error) lines.push_back(message.line);
  }
  return lines;
}

std::optional<Reach> Program::reach() const {
  return build_.language != nullptr ? reach_of(file_, *build_.language) : std::nullopt;
}

Program Program::confined() const {
  Program other = *this;
  other.is_confined_ = runner_.confinement() != Confinement::none;
  return other;
}

Program Program::rebuilt(const Variant& variant) const {
  Program other = variant.source ? confined() : *this;
  if (variant.source && !other.is_confined_ && reach()) {
    other.build_.error = say({"a changed copy could harm other files",
                              "ένα αλλαγμένο αντίγραφο θα μπορούσε να βλάψει άλλα αρχεία"});
    return other;
  }
  if (variant.source) {
    other.text_ = *variant.source;
    other.file_.source =
        converted(other.text_, kUtf8, build_.language->needs_utf8(text_) ? nullptr : code_page_);
  }
  const Compiler compiler(runner_, other.file_, *build_.language, options_);
  other.build_ = outcome_of(compiler, build_.standard, compiler.compile(build_.standard, variant));
  return other;
}

int Program::column_in_text(int line, int column) const {
  if (code_page_ == nullptr || column < 1 || build_.language->needs_utf8(text_) ||
      is_utf8(line_of(file_.source.value_or(""), line)))
    return column;
  return static_cast<int>(first_characters(line_of(text_, line), column - 1).size()) + 1;
}

Program Program::started_by(Command command) const {
  Program other = *this;
  other.build_.command = std::move(command);
  return other;
}

Program Program::with_last_options(const std::vector<std::string>& words) const {
  Command command = build_.command;
  command.arguments.insert(command.arguments.end() - 1, words.begin(), words.end());
  return started_by(command);
}

Program::Build Program::outcome_of(const Compiler& compiler, const std::string& standard,
                                   RunResult result) const {
  // The compiler's own words are in UTF-8, and the lines that it quotes are as in the file.
  result.errors = decoded(std::move(result.errors), code_page_);
  Build build{.language = &compiler.language(),
              .standard = standard,
              .source_name = compiler.source_name(),
              .output = result.errors,
              .messages = read_compiler_messages(result.errors, compiler.source_name()),
              .error = std::nullopt,
              .folder = result.folder,
              .command = compiler.run_command(),
              .runtime_mb = compiler.language().runtime_mb(compiler.run_command().executable()),
              .seconds = result.report.cpu_seconds};
  if (build.source_name.starts_with(kStandInName))
    result.errors = replaced(result.errors, build.source_name, file_.path.filename().text());
  build.error = compile_error_of(result, options_.compile_seconds);
  if (!build.error && build.folder && compiler.language().is_native())
    enlarge_stack(*build.folder / build.command.executable().filename(), options_.memory_mb);
  return build;
}

Program::Build Program::build_as(const SourceLanguage& language, const BuildOptions& options) {
  const Compiler compiler(runner_, file_, language, options);
  const std::vector<std::string> standards = standards_for(language, options);
  const std::optional<KeptBuild> kept = compiler.kept_build(standards);
  if (const std::optional<KeptBuild::Copy> copy = kept ? kept->find() : std::nullopt) {
    RunResult result;
    result.folder = copy->folder;
    return outcome_of(compiler, copy->standard, result);
  }
  Build build = newest_build(compiler, standards);
  if (kept && !build.error) kept->keep(*build.folder, build.standard);
  return build;
}

Program::Build Program::newest_build(const Compiler& compiler, std::vector<std::string> standards) {
  RunResult result;
  for (;; standards.erase(standards.begin())) {
    result = compiler.compile(standards.front());
    if (standards.size() == 1 || !lacks_standard(result)) break;
  }
  Build newest = outcome_of(compiler, standards.front(), result);

  // The newest that works, as the order of evaluation is not the same under all.
  std::size_t chosen = 0;
  for (bool failed = newest.error.has_value(); failed;) {
    if (++chosen == standards.size() ||
        !may_pass_under_older_standard(result, compiler.source_name(), compiler.has_every_header()))
      return newest;
    // The oldest is far the quickest, and an error that it shares with the newest is in them all.
    if (chosen == 1 && compiler.has_every_header() &&
        repeats_first_error(compiler.compile(standards.back()), result))
      return newest;
    result = compiler.compile(standards[chosen]);
    failed = compile_error_of(result, options_.compile_seconds).has_value();
  }
  if (chosen > 0) {
    findings_.push_back(
        {code::kAdapted,
         say({"The program does not compile as {0}, so it was judged as "
              "{1}; on a real judge, choose {1}.",
              "Το πρόγραμμα δεν μεταγλωττίζεται ως {0}, οπότε κρίθηκε ως "
              "{1}· σε πραγματικό κριτή διάλεξε {1}."},
             title_of_standard(standards.front()), title_of_standard(standards[chosen]))});
  }
  return outcome_of(compiler, standards[chosen], result);
}

RunResult Program::run(RunRequest request, const std::vector<std::string>& arguments) const {
  request.command = build_.command;
  request.command.arguments.insert(request.command.arguments.end(), arguments.begin(),
                                   arguments.end());
  request.build_folder = build_.folder;
  request.is_confined = is_confined_;
  request.limits.memory_kb += std::int64_t{build_.runtime_mb} << 10;
  RunResult result = runner_.run(request);
  // So that a traceback names the student's file, and not the way to its copy.
  if (result.folder) result.errors = replaced(result.errors, result.folder->text() + "/../../", "");
  if (build_.folder) {
    const std::string folder = build_.folder->text() + "/";
    result.errors = replaced(result.errors, kIsWindows ? replaced(folder, "/", "\\") : folder, "");
  }
  return result;
}

SourceCode code_of(const Program& program) {
  const SourceLanguage* const language = program.language();
  return language != nullptr ? SourceCode(program.text(), language->syntax) : code_of("", "");
}

void precompile_usual_preamble(const Runner& runner, const BuildOptions& options,
                               const std::function<void()>& on_start) {
  try {
    Program::foreseen(runner, {"/main.cpp", "#include <bits/stdc++.h>\nint main() {}\n"}, options)
        .fill_cache(on_start);
  } catch (const Error&) {
    return;  // each program's own compilation reports it
  }
}

}  // namespace plegma
