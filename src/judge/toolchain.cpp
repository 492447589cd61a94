#include "judge/toolchain.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "text/strings.hpp"

namespace plegma {
namespace {

/// A launcher stays the same file while its version changes, and a wrapper can do the opposite.
std::string identity_of(const std::string& name, std::string_view version_option,
                        const Runner& runner) {
  constexpr RunLimits kAmple{20, 20, 4 << 20, 1 << 20};
  const std::optional<Path> tool = runner.find_tool(name);
  if (!tool) return {};
  std::error_code unused;
  return fmt::format(
      "{} {} {} {}\n", std::filesystem::canonical(*tool, unused).native(),
      std::filesystem::file_size(*tool, unused),
      static_cast<std::int64_t>(
          std::filesystem::last_write_time(*tool, unused).time_since_epoch().count()),
      runner
          .run({.command = {*tool, std::string(version_option)},
                .limits = kAmple,
                .output_joins_errors = true})
          .errors);
}

}  // namespace

std::string digest_of(const ProgramFile& file) {
  std::string hashes;
  const auto add = [&](const std::string& name, std::string_view text) {
    hashes += fmt::format("{} {}\n", name, stable_hash(text));
  };
  add(file.path.filename(), file.source.value_or(""));
  for (const auto& [name, text] : file.companions) add(name, text);
  for (const auto& [name, text] : file.spare_units) add(name, text);
  return fmt::format("{:016x}", stable_hash(hashes));
}

std::string toolchain_of(const ProgramFile& file, const Runner& runner, const std::string& python) {
  std::string identities;
  for (const SourceLanguage* language : languages_of(file)) {
    const auto tool_of = [&](std::string_view command) {
      return replaced(std::string(split(command, ' ').front()), "{python}", python);
    };
    const std::string compiler = tool_of(language->compile);
    const std::string runtime = tool_of(language->run);
    identities += identity_of(compiler, language->version_option, runner);
    if (runtime != compiler && !language->run.starts_with("../"))
      identities += identity_of(runtime, language->version_option, runner);
  }
  return identities;
}

}  // namespace plegma
