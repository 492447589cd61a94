#include "languages/grader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "languages/compiler.hpp"
#include "platform/system.hpp"
#include "util/error.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// Standard modules that a grader may use, besides those that each language lists as harmless.
constexpr std::string_view kOtherModules =
    "argparse base64 ctypes errno fcntl importlib inspect logging mmap numpy pathlib platform "
    "secrets select signal socket subprocess warnings baseunix unix";

bool is_in(const SourceLanguage& language, const Path& file) {
  return language.likelihood(file, "") > 0;
}

/// The source that a grader names and does not have, which must be the student's.
std::optional<std::string> missing_source(const SourceCode& code, const ProgramFile& file) {
  const SourceLanguage& language = language_of(code);
  const auto is_there = [&](const std::string& stem) {
    return is_listed(stem, language.syntax.file_rules.harmless_modules) ||
           is_listed(stem, kOtherModules) || any_in(file.grader, [&](const SourceFile& each) {
             return lower_case(Path(each.name).stem()) == lower_case(stem) &&
                    is_in(language, each.name);
           });
  };
  for (const NamedFile& named : language.files_named_by(code)) {
    Path path = named.path;
    if (is_in(language, path) && !path.has_parent_path() && !is_there(path.stem())) return path;
  }
  return std::nullopt;
}

}  // namespace

bool is_named_like_grader(const Path& file) {
  return is_listed(lower_case(file.stem()), "grader stub");
}

const GraderFiles* graders_for(const SourceLanguage& language,
                               const std::vector<GraderFiles>& graders) {
  const auto suits = [&](const GraderFiles& each) { return is_in(language, "a" + each.extension); };
  const GraderFiles* const own = find_by(graders, suits, true);
  return own != nullptr ? own : find_by(graders, &GraderFiles::extension, "");
}

ProgramFile with_grader(ProgramFile file, const std::vector<GraderFiles>& graders) {
  if (graders.empty() || !file.source) return file;
  const GraderFiles* const chosen = graders_for(*languages_of(file).front(), graders);
  if (chosen == nullptr) {
    std::vector<std::string> extensions;
    extensions.reserve(graders.size());
    for (const GraderFiles& each : graders) extensions.push_back(printable(each.extension));
    throw Error(say({"the problem has no grader for the language of {0}, but only for: {1}",
                     "το πρόβλημα δεν έχει grader για τη γλώσσα του {0}, παρά μόνο για: {1}"},
                    printable(file.path.filename().text()),
                    fmt::to_string(fmt::join(extensions, ", "))));
  }
  file.grader = chosen->files;
  const auto is_replaced = [&](const SourceFile& own) {
    return find_by(file.grader, &SourceFile::name, own.name) != nullptr;
  };
  std::erase_if(file.companions, is_replaced);
  std::erase_if(file.spare_units, is_replaced);
  return file;
}

SourceNames names_with_grader(SourceNames own, const ProgramFile& file,
                              const SourceLanguage& language) {
  if (find_by(file.grader, &SourceFile::name, own.file) != nullptr)
    own.entry = own.file = std::string(kStandInName) + Path(own.file).extension().text();
  for (const auto& [name, text] : file.grader) {
    const SourceCode code(text, language.syntax);
    if (!is_in(language, name) || !language.has_entry_point(code)) continue;
    if (const std::optional<std::string> wanted = missing_source(code, file))
      return {*wanted, "", name};
    own.main_class = language.names_for(name, text).main_class;
  }
  return own;
}

std::vector<std::string> units_of_grader(const ProgramFile& file, const SourceLanguage& language,
                                         const SourceNames& names) {
  std::vector<std::string> units;
  for (const SourceFile& each : file.grader) {
    if (language.toolchain.takes_units && is_in(language, each.name) && each.name != names.entry)
      units.push_back("./" + each.name);
  }
  for (const SourceFile& each : file.grader) {
    for (const NamedFile& included : language.files_named_by({each.text, language.syntax}))
      std::erase(units, "./" + included.path);
  }
  return units;
}

bool takes_pipe_names(const SourceFiles& grader) {
  return any_in(grader, [](const SourceFile& each) {
    return lower_case(Path(each.name).stem()) == "stub" &&
           contains_any(lower_case(each.text), {"argv[2]", "args[1]", "paramstr(2)"});
  });
}

std::vector<std::string> arguments_for_grader(const ProgramFile& file) {
  if (!takes_pipe_names(file.grader)) return {};
  if (!kIsWindows) return {"/dev/stdin", "/dev/stdout"};
  throw Error(
      say({"the problem's stub opens its pipes by name, which works only on Linux; use "
           "Plegma for Linux, in WSL 2",
           "το stub του προβλήματος ανοίγει τις σωληνώσεις του με το όνομά τους, κάτι που "
           "γίνεται μόνο στο Linux· χρησιμοποίησε το Plegma για Linux, στο WSL 2"}));
}

}  // namespace plegma
