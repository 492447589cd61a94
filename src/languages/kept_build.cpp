#include "languages/kept_build.hpp"

#include <fmt/format.h>

#include "platform/files.hpp"
#include "platform/system.hpp"
#include "util/error.hpp"
#include "util/hash.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

std::string executable_name() {
  return kBuiltName + std::string(kExecutableSuffix);
}

/// The absolute paths in a rule for Make, in which a backslash keeps a space. The others are the
/// program's own.
std::vector<std::string> headers_in(const std::string& rule) {
  std::vector<std::string> headers;
  for (const std::string& word : words_of(replaced(rule, "\\ ", "\x01"))) {
    const Path path = replaced(replaced(replaced(word, "\x01", " "), "\\#", "#"), "$$", "$");
    if (path.is_absolute()) headers.push_back(path);
  }
  return headers;
}

/// It changes if a header does, or if the entry is damaged.
std::string state_of(const std::vector<std::string>& headers, const std::string& program,
                     const std::string& standard) {
  std::string stamps;
  for (const std::string& header : headers) stamps.append(stamp_of(header)).append("\n");
  return stamps + hex_hash(program) + standard;
}

}  // namespace

KeptBuild::KeptBuild(const Cache& cache, std::string compiler_version, const RunRequest& request,
                     std::string home)
    : cache_(cache), home_(std::move(home)), recipe_(std::move(compiler_version)) {
  for (const std::string& argument : request.command.arguments)
    recipe_.append("\n").append(argument == home_ ? "" : argument);
  for (const auto& [name, bytes] : request.files)
    recipe_ += fmt::format("\n{} {} {}\n{}", name.size(), bytes.size(), name, bytes);
  key_ = "built-" + hex_hash(recipe_);
}

std::optional<KeptBuild::Copy> KeptBuild::find() const {
  const std::optional<Path> entry = cache_.find(key_);
  if (!entry) return std::nullopt;
  try {
    const std::string program = read_file(*entry / "program");
    const std::string standard = read_file(*entry / "standard");
    const std::string state = state_of(headers_in(read_file(*entry / kListing)), program, standard);
    if (read_file(*entry / "recipe") == recipe_ && read_file(*entry / "state") == state) {
      const auto copy = std::make_shared<const TempFolder>(temporary_files_folder());
      write_file(copy->path() / executable_name(), program, true);
      return Copy{{copy, &copy->path()}, standard};
    }
  } catch (const Error&) {
    cache_.drop(key_);  // it is damaged, or is being removed
    return std::nullopt;
  }
  cache_.drop(key_);
  return std::nullopt;
}

void KeptBuild::keep(const Path& folder, const std::string& standard) const {
  cache_.add(key_, [&](const Path& entry) {
    const std::string rule = read_file(folder / kListing);
    const std::vector<std::string> headers = headers_in(rule);
    // In another home, such a header would be another file.
    if (any_in(headers, [&](const std::string& path) {
          return path.starts_with(home_) || stamp_of(path).empty();
        }))
      return false;
    const std::string program = read_file(folder / executable_name());
    write_file(entry / "program", program);
    write_file(entry / kListing, rule);
    write_file(entry / "standard", standard);
    write_file(entry / "recipe", recipe_);
    write_file(entry / "state", state_of(headers, program, standard));
    return true;
  });
}

}  // namespace plegma
