#include "judge/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/lookup.hpp"
#include "judge/java.hpp"
#include "judge/preamble.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "text/windows_1253.hpp"

namespace plegma {
namespace {

using Kind = SourceLanguage::Kind;

constexpr std::string_view kPreambleName = "plegma-preamble.h";

/// Python reads a file in the encoding that a comment in its first two lines names.
bool names_its_encoding(std::string_view source) {
  std::vector<std::string_view> lines = split(source, '\n');
  lines.resize(2);
  return std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
    return trimmed(line).starts_with('#') && contains_any(line, {"coding:", "coding="}) &&
           !contains_any(lower_case(std::string(line)), {"utf"});
  });
}

/// The others take any bytes, and there a Greek letter must stay the one byte that it was.
bool needs_utf8(Kind kind, std::string_view source) {
  return kind == Kind::java || (kind == Kind::python && !names_its_encoding(source));
}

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
      source_(file.source.value_or("")),
      companions_(file.companions) {
  if (needs_utf8(language.kind, source_)) source_ = as_utf8(source_);
  for (auto& [name, text] : companions_) {
    if (is_source_file(name) && needs_utf8(language.kind, text)) text = as_utf8(text);
  }
  const std::string stem = file.path.stem();
  // A leading '-' or '@' would be read as an option.
  source_name_ = (stem[0] == '-' || stem[0] == '@' ? "_" : "") + file.path.filename().string();
  if (language.kind == Kind::java) {
    const JavaNames names = find_java_names(source_, stem);
    source_name_ = names.file_stem + ".java";
    main_class_ = names.main_class;
  }
  const std::string compiler = command_from(language.compile, "").front();
  run_command_ = command_from(language.run, "");
  if (language.kind == Kind::cpp) preamble_ = preamble_of(source_);
  if (preamble_) preamble_->insert(0, unused_headers_of(source_));
  if (preamble_ && options.cache != nullptr)
    compiler_version_ = compiler + runner.run(request_for({compiler, "-v"})).errors;
}

RunResult Compiler::compile(std::string_view standard, const Variant& variant) const {
  RunRequest request = request_for(command_from(language_.compile, standard));
  request.command.insert(request.command.end(), variant.options.begin(), variant.options.end());
  request.files = variant.files;
  request.files.push_back({source_name_, source_});
  for (const auto& [name, text] : companions_) request.files.push_back({name, text});
  const std::vector<std::string> units = other_units_of(file_);
  request.command.insert(std::find(request.command.begin(), request.command.end(), source_name_),
                         units.begin(), units.end());
  const std::optional<Path> cached =
      compiler_version_.empty() ? std::nullopt : options_.cache->find(cache_key(standard));
  if (!cached) return without_option_warning(runner_.run(request));

  // GCC takes NAME.gch from the first folder. If that was just deleted, it tries the second.
  RunRequest quick = request;
  quick.command.insert(quick.command.begin() + 1,
                       {"-Winvalid-pch", "-iquote", *cached, "-iquote", "spare", "-include",
                        std::string(kPreambleName)});
  quick.readable = {*cached};
  const std::string preamble = preamble_.value_or("");
  quick.files.push_back({"spare/" + std::string(kPreambleName), preamble});
  // The usual linker would take a tenth of the time. If this one fails, that one decides.
  if (runner_.find_tool("ld.gold"))
    quick.command.insert(quick.command.begin() + 1, "-fuse-ld=gold");
  RunResult result = runner_.run(quick);
  const bool is_spoilt = blames_precompiled_header(result);
  if (is_spoilt) options_.cache->drop(cache_key(standard));
  if (is_spoilt || contains_any(result.errors, {"collect2: "})) return runner_.run(request);
  result.errors = replaced(result.errors, kPreambleName, source_name_);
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
    RunRequest request = request_for(command_from(kPrecompileCommand, standard));
    request.command.insert(request.command.end(), {name, "-o", folder / (name + ".gch")});
    request.files = {{name, preamble}};
    const RunReport report = runner_.run(request).report;
    return report.broken == RunReport::Limit::none && !report.ended_badly();
  });
}

std::vector<std::string> Compiler::command_from(std::string_view pattern,
                                                std::string_view standard) const {
  std::vector<std::string> command;
  for (const std::string_view word : split(pattern, ' ')) {
    command.push_back(
        fmt::format(fmt::runtime(word), fmt::arg("source", source_name_),
                    fmt::arg("home", file_.path.parent_path().native()),
                    fmt::arg("standard", standard), fmt::arg("python", options_.python),
                    fmt::arg("class", main_class_), fmt::arg("memory", options_.memory_mb),
                    fmt::arg("stack", std::min(options_.memory_mb, 1024))));
  }
  if (pattern.starts_with("../")) return command;
  if (const std::optional<Path> tool = runner_.find_tool(command[0])) {
    command[0] = *tool;
    return command;
  }
  throw Error(missing_tool(command[0], is_pypy(command[0]) ? "pypy3" : language_.package));
}

Text missing_tool(std::string_view tool, std::string_view package) {
  return say({"{0} is needed for this program, and is not installed; on Debian or Ubuntu: "
              "sudo apt install {1}",
              "το πρόγραμμα χρειάζεται το {0}, που δεν είναι εγκατεστημένο· σε Debian ή "
              "Ubuntu: sudo apt install {1}"},
             printable(tool), package);
}

RunRequest Compiler::request_for(std::vector<std::string> command) const {
  constexpr std::int64_t kMemoryKb = 4 << 20;
  constexpr std::int64_t kFileBytes = 1 << 30;
  const double seconds = options_.compile_seconds;
  return {.command = std::move(command),
          .limits = {seconds, seconds, kMemoryKb, kFileBytes},
          .output_joins_errors = true};
}

std::string Compiler::cache_key(std::string_view standard) const {
  return fmt::format(
      "{:016x}", stable_hash(fmt::format("{}\n{}\n{}\n{}", compiler_version_, kPrecompileCommand,
                                         standard, preamble_.value_or(""))));
}

}  // namespace plegma
