#include "languages/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "util/error.hpp"
#include "util/hash.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kPreambleName = "plegma-preamble.h";

/// Lines that start with a space quote the source, which may have any words in it.
bool blames_precompiled_header(const RunResult& compiler) {
  return compiler.report.crash != RunReport::Crash::none ||
         any_in(split(compiler.errors, '\n'), [](std::string_view line) {
           return !line.starts_with(' ') &&
                  contains_any(line, {" PCH", ".gch", "internal compiler error"});
         });
}

/// Before version 14, GCC remarks that C has no -fpermissive.
RunResult without_option_warning(RunResult compiler) {
  std::string kept;
  for (const std::string_view line : split(compiler.errors, '\n')) {
    if (!line.starts_with("cc1: warning: ") || !contains_any(line, {"-fpermissive"}))
      kept.append(line).append("\n");
  }
  compiler.errors = std::move(kept);
  return compiler;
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
  for (SourceFile& companion : companions_) {
    if (is_source_file(companion.name)) companion.text = as_compiled(companion, language);
  }
  names_ = language.names_for(file.path, source_);
  const Path compiler = command_from(language.toolchain.compile, "").executable();
  run_command_ = language.is_native() ? Command{BuiltFile{"program"}}
                                      : command_from(language.toolchain.run, "");
  preamble_ = language.preamble(source_);
  if (preamble_ && options.cache != nullptr)
    compiler_version_ = compiler.text() + runner.run(request_for({Tool{compiler}, {"-v"}})).errors;
}

RunResult Compiler::compile(std::string_view standard, const Variant& variant) const {
  RunRequest request = request_for(command_from(language_.toolchain.compile, standard));
  std::vector<std::string>& arguments = request.command.arguments;
  arguments.insert(arguments.end(), variant.options.begin(), variant.options.end());
  request.files = variant.files;
  request.files.push_back({names_.file, source_});
  for (const auto& [name, text] : companions_) request.files.push_back({name, text});
  const std::vector<std::string> units = other_units_of(file_, language_);
  arguments.insert(std::find(arguments.begin(), arguments.end(), names_.file), units.begin(),
                   units.end());
  const std::optional<Path> cached =
      compiler_version_.empty() ? std::nullopt : options_.cache->find(cache_key(standard));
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
  result.errors = replaced(result.errors, kPreambleName, names_.file);
  return result;
}

void Compiler::fill_cache(std::string_view standard) const {
  if (compiler_version_.empty() || !options_.on_filling_cache ||
      options_.cache->find(cache_key(standard)))
    return;
  options_.cache->add(cache_key(standard), [&](const Path& folder) {
    options_.on_filling_cache();
    const std::string name(kPreambleName);
    const std::string preamble = preamble_.value_or("");
    // With other options than the program's, the compiler would not use the result.
    const std::string_view usual = language_.toolchain.compile;
    RunRequest request =
        request_for(command_from(usual.substr(0, usual.find(" -iquote")), standard));
    std::vector<std::string>& arguments = request.command.arguments;
    arguments.insert(arguments.end(), {"-x", "c++-header", name, "-o", folder / (name + ".gch")});
    request.files = {{name, preamble}};
    const RunReport report = runner_.run(request).report;
    return report.broken == RunReport::Limit::none && !report.ended_badly();
  });
}

Command Compiler::command_from(std::string_view pattern, std::string_view standard) const {
  std::vector<std::string> words;
  for (const std::string_view word : split(pattern, ' ')) {
    words.push_back(fmt::format(
        fmt::runtime(word), fmt::arg("source", names_.file), fmt::arg("build", kToBuildFolder),
        fmt::arg("home", file_.path.parent_path().text()), fmt::arg("standard", standard),
        fmt::arg("python", options_.python), fmt::arg("class", names_.main_class),
        fmt::arg("memory", options_.memory_mb),
        fmt::arg("stack", std::min(options_.memory_mb, 1024))));
  }
  if (const std::optional<Path> tool = runner_.find_tool(words[0]))
    return {Tool{*tool}, {words.begin() + 1, words.end()}};
  throw Error(
      missing_tool(words[0], words[0].starts_with("pypy") ? "pypy3" : language_.toolchain.package));
}

Text missing_tool(std::string_view tool, std::string_view package) {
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
  return hex_hash(fmt::format("{}\n{}\n{}\n{}", compiler_version_, language_.toolchain.compile,
                              standard, preamble_.value_or("")));
}

}  // namespace plegma
