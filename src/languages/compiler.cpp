#include "languages/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "languages/compiler_errors.hpp"
#include "languages/grader.hpp"
#include "languages/mingw.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "util/error.hpp"
#include "util/hash.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kPreambleName = "plegma-preamble.h";

/// Lines that start with a space quote the source, which may have any words in it.
bool blames_precompiled_header(const RunResult& compiler) {
  return compiler.report.crash != RunReport::Crash::none ||
         (compiler.report.ended_badly() && compiler.errors.empty()) ||
         any_in(split(compiler.errors, '\n'), [](std::string_view line) {
           return !line.starts_with(' ') &&
                  contains_any(line, {" PCH", ".gch", "internal compiler error"});
         });
}

/// Before version 14, GCC remarks that C has no -fpermissive.
RunResult without_option_warning(RunResult compiler) {
  std::string kept;
  for (const std::string_view line : split(compiler.errors, '\n')) {
    if (!match(line, "cc1{}: warning: ") || !contains_any(line, {"-fpermissive"}))
      kept.append(line).append("\n");
  }
  compiler.errors = std::move(kept);
  return compiler;
}

/// The file is named for its hash, so that a damaged one is never linked.
std::optional<std::string> kept_probe(const Cache& cache, const std::string& key) {
  const std::optional<Path> entry = cache.find(key);
  std::error_code error;
  const std::filesystem::directory_iterator file(entry.value_or(""), error);
  try {
    if (file != end(file)) {
      std::string bytes = read_file(Path(file->path()));
      if (hex_hash(bytes) == Path(file->path()).filename().text()) return bytes;
    }
  } catch (const Error&) {
    return std::nullopt;  // it is being removed
  }
  if (entry) cache.drop(key);
  return std::nullopt;
}

}  // namespace

Compiler::Compiler(const Runner& runner, const ProgramFile& file, const SourceLanguage& language,
                   const BuildOptions& options)
    : runner_(runner),
      file_(file),
      language_(language),
      options_(options),
      source_(as_compiled({file.path.filename(), file.source.value_or("")}, language)),
      companions_(file.companions) {
  companions_.insert(companions_.end(), file.grader.begin(), file.grader.end());
  for (SourceFile& companion : companions_) {
    if (is_source_file(companion.name)) companion.text = as_compiled(companion, language);
  }
  names_ = language.names_for(file.path, source_);
  // On Windows, older compilers cannot open a name that the system's code page cannot spell.
  if (kIsWindows && language.is_native() && !is_ascii(names_.file))
    names_ = {std::string(kStandInName) + file.path.extension().text(), ""};
  names_ = names_with_grader(names_, file, language);
  const Path compiler = command_from(language.toolchain.compile, "").executable();
  run_command_ = language.is_native() ? Command{BuiltFile{kBuiltName}}
                                      : command_from(language.toolchain.run, "");
  // A probe is given the entry, and must find the student's file too.
  if (names_.entry != names_.file) run_command_.environment = {"PLEGMA_SOURCE=" + names_.file};
  if (kIsWindows && !language.is_native()) {
    const std::vector<std::string> more =
        language.run_options_on_windows(source_, options.memory_mb);
    run_command_.arguments.insert(run_command_.arguments.end() - 1, more.begin(), more.end());
  }
  if (kIsWindows) own_options_ = language.compile_options_on_windows(source_);
  if (companions_.empty())
    own_options_.append(" ").append(language.options_to_compile_sooner(source_));
  preamble_ = language.preamble(source_);
  // It is put before every unit, and a student's macros must not reach the grader.
  if (!file.grader.empty() && contains_any(preamble_.value_or(""), {"define"})) preamble_.reset();
  if ((preamble_ && options.cache != nullptr) || is_kept())
    compiler_version_ = compiler.text() + runner.run(request_for({Tool{compiler}, {"-v"}})).errors;
}

RunRequest Compiler::request_to_compile(std::string_view standard, const Variant& variant) const {
  RunRequest request = request_for(compile_command(language_.toolchain.compile, standard));
  std::vector<std::string>& arguments = request.command.arguments;
  request.files = variant.files;
  if (kIsWindows && language_.traits.uses_c_library && contains_any(source_, {"printf"}))
    add_quick_printf(request);
  define_macros(request.command);
  arguments.insert(arguments.end(), variant.options.begin(), variant.options.end());
  const auto& listing = KeptBuild::kListingOptions;
  if (is_kept()) arguments.insert(arguments.end(), listing.begin(), listing.end());
  request.files.push_back({names_.file, source_});
  for (const auto& [name, text] : companions_) request.files.push_back({name, text});
  for (const std::vector<std::string>& units :
       {other_units_of(file_, language_), units_of_grader(file_, language_, names_)}) {
    arguments.insert(std::find(arguments.begin(), arguments.end(), names_.entry), units.begin(),
                     units.end());
  }
  return request;
}

std::optional<KeptBuild> Compiler::kept_build(const std::vector<std::string>& standards) const {
  if (!is_kept()) return std::nullopt;
  return KeptBuild(*options_.cache, compiler_version_,
                   request_to_compile(fmt::format("{}", fmt::join(standards, " ")), {}),
                   spelled_for_tools(file_.path.parent_path()));
}

RunResult Compiler::compile(std::string_view standard, const Variant& variant) const {
  const RunRequest request = request_to_compile(standard, variant);
  const bool may_be_cached = preamble_ && options_.cache != nullptr;
  const std::optional<Path> cached =
      may_be_cached ? options_.cache->find(cache_key(standard)) : std::nullopt;
  if (!cached) return without_option_warning(runner_.run(request));

  // GCC takes NAME.gch from the first folder. If that was just deleted, it tries the second.
  RunRequest quick = request;
  quick.command.arguments.insert(quick.command.arguments.begin(),
                                 {"-Winvalid-pch", "-iquote", *cached, "-iquote", "spare",
                                  "-include", std::string(kPreambleName)});
  quick.readable = {*cached};
  const std::string preamble = preamble_.value_or("");
  quick.files.push_back({"spare/" + std::string(kPreambleName), preamble});
  RunResult result = runner_.run(quick);
  if (blames_precompiled_header(result)) {
    options_.cache->drop(cache_key(standard));
    return runner_.run(request);
  }
  // A grader may use a name that is in a header which it does not include.
  if (result.report.ended_badly() && !file_.grader.empty()) return runner_.run(request);
  result.errors = replaced(result.errors, kPreambleName, names_.file);
  return result;
}

std::optional<std::string> Compiler::preprocess(std::string_view standard,
                                                std::string_view source) const {
  RunRequest request = request_for(command_to_preprocess(standard));
  define_macros(request.command);
  request.standard_input = source;
  request.output_joins_errors = false;
  const RunResult result = runner_.run(request);
  if (result.report.ended_badly() || result.report.broken != RunReport::Limit::none ||
      !result.open_output)
    return std::nullopt;
  constexpr std::size_t kLongest = 1 << 22;
  return read_all(*result.open_output(), kLongest);
}

// No source of a user's is in that run, so what it makes is fit for every program.
std::optional<std::string> Compiler::compile_probe(const std::vector<GivenFile>& files,
                                                   std::string_view options,
                                                   const Cache* cache) const {
  RunRequest request = request_for(command_from(language_.toolchain.compile, ""));
  request.command.arguments =
      words_of(fmt::format("-O0 -w {} -o probe.o -x c {}", options, files.front().name));
  if (kIsWindows) request.command.arguments.emplace_back("-no-canonical-prefixes");
  request.files = files;
  const Path compiler = request.command.executable();
  std::string recipe = compiler.text() + stamp_of(compiler) + std::string(options);
  for (const GivenFile& file : files) recipe += file.bytes;
  const std::string key = "probe-" + hex_hash(recipe);
  if (auto kept = cache != nullptr ? kept_probe(*cache, key) : std::nullopt) return kept;
  const RunResult run = runner_.run(request);
  if (!run.report.ended_well()) return std::nullopt;
  std::string bytes = read_file(*run.folder / "probe.o");
  const auto keep = [&](const Path& entry) {
    write_file(entry / hex_hash(bytes), bytes);
    return true;
  };
  if (cache != nullptr) cache->add(key, keep);
  return bytes;
}

Command Compiler::bare_command(std::string_view standard) const {
  const std::string_view usual = language_.toolchain.compile;
  return compile_command(usual.substr(0, usual.find(" -iquote")), standard);
}

Command Compiler::command_to_preprocess(std::string_view standard) const {
  Command command = bare_command(standard);
  for (std::string& word : words_of(language_.toolchain.preprocess))
    command.arguments.push_back(std::move(word));
  return command;
}

void Compiler::define_macros(Command& command) const {
  if (options_.defines_contest && !language_.toolchain.define.empty())
    command.arguments.push_back(std::string(language_.toolchain.define) + "CONTEST");
}

bool Compiler::fill_cache(std::string_view standard, const std::function<void()>& on_start) const {
  if (!preamble_ || compiler_version_.empty() || options_.cache->find(cache_key(standard)))
    return true;
  if (lacks_standard(runner_.run(request_for(command_to_preprocess(standard))))) return false;
  // With other options than the program's, the compiler would not use the result.
  const Command command = bare_command(standard);
  options_.cache->add(cache_key(standard), [&](const Path& folder) {
    on_start();
    const std::string name(kPreambleName);
    const std::string preamble = preamble_.value_or("");
    RunRequest request = request_for(command);
    std::vector<std::string>& arguments = request.command.arguments;
    arguments.insert(arguments.end(), {"-x", "c++-header", name, "-o", folder / (name + ".gch")});
    request.files = {{name, preamble}};
    const RunReport report = runner_.run(request).report;
    return report.broken == RunReport::Limit::none && !report.ended_badly();
  });
  return true;
}

Command Compiler::command_from(std::string_view pattern, std::string_view standard) const {
  std::vector<std::string> words;
  for (const std::string_view word : split(pattern, ' ')) {
    words.push_back(
        fmt::format(fmt::runtime(word), fmt::arg("source", names_.file),
                    fmt::arg("entry", names_.entry), fmt::arg("build", kToBuildFolder),
                    fmt::arg("home", spelled_for_tools(file_.path.parent_path()).text()),
                    fmt::arg("standard", standard), fmt::arg("python", options_.python),
                    fmt::arg("suffix", kExecutableSuffix), fmt::arg("class", names_.main_class),
                    fmt::arg("memory", options_.memory_mb),
                    fmt::arg("stack", std::min(options_.memory_mb, 1024))));
  }
  if (const std::optional<Path> tool = runner_.find_tool(words[0]))
    return {Tool{*tool}, {words.begin() + 1, words.end()}};
  const Toolchain& tools = language_.toolchain;
  if (kIsWindows)
    throw Error(missing_tool(replaced(words[0], "python3", "Python"), tools.windows_package));
  throw Error(missing_tool(words[0], words[0].starts_with("pypy") ? "pypy3" : tools.package));
}

Command Compiler::compile_command(std::string_view pattern, std::string_view standard) const {
  Command command = command_from(pattern, standard);
  const std::vector<std::string> more = words_of(own_options_);
  command.arguments.insert(command.arguments.begin(), more.begin(), more.end());
  return command;
}

Text missing_tool(std::string_view tool, std::string_view package) {
  if (kIsWindows) {
    return say(
        {"{0} is needed for this program, and is neither on PATH nor in a usual folder; to "
         "install it: winget install {1}",
         "το πρόγραμμα χρειάζεται το {0}, που δεν βρέθηκε ούτε στο PATH ούτε στους συνηθισμένους "
         "φακέλους· για να το εγκαταστήσεις: winget install {1}"},
        printable(tool), package);
  }
  return say({"{0} is needed for this program, and is not installed; on Debian or Ubuntu: "
              "sudo apt install {1}",
              "το πρόγραμμα χρειάζεται το {0}, που δεν είναι εγκατεστημένο· σε Debian ή "
              "Ubuntu: sudo apt install {1}"},
             printable(tool), package);
}

RunRequest Compiler::request_for(Command command) const {
  constexpr std::int64_t kMemoryKb = 4 << 20;
  constexpr std::int64_t kFileBytes = 1 << 30;
  const double seconds = options_.compile_seconds;
  return {.command = std::move(command),
          .limits = {seconds, seconds, kMemoryKb, kFileBytes},
          .output_joins_errors = true};
}

std::string Compiler::cache_key(std::string_view standard) const {
  return hex_hash(fmt::format("{}\n{}\n{}\n{}\n{}", compiler_version_, language_.toolchain.compile,
                              own_options_, standard, preamble_.value_or("")));
}

}  // namespace plegma
