#include "languages/toolchain.hpp"

#include <fmt/format.h>

#include "util/hash.hpp"
#include "util/strings.hpp"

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
      "{} {} {} {}\n", Path(std::filesystem::canonical(*tool, unused)).text(),
      std::filesystem::file_size(*tool, unused),
      static_cast<std::int64_t>(
          std::filesystem::last_write_time(*tool, unused).time_since_epoch().count()),
      runner
          .run({.command = {Tool{*tool}, {std::string(version_option)}},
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
  return hex_hash(hashes);
}

std::string toolchain_of(const ProgramFile& file, const Runner& runner, const std::string& python) {
  std::string identities;
  for (const SourceLanguage* language : languages_of(file)) {
    const Toolchain& tools = language->toolchain;
    const auto add = [&](std::string_view command) {
      identities += identity_of(
          replaced(std::string(command.substr(0, command.find(' '))), "{python}", python),
          tools.version_option, runner);
    };
    add(tools.compile);
    if (!language->is_native() && !language->is_interpreted()) add(tools.run);
  }
  return identities;
}

}  // namespace plegma
