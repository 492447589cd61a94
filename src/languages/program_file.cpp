#include "languages/program_file.hpp"

#include <cerrno>

#include "platform/encoding.hpp"
#include "platform/file_streams.hpp"
#include "platform/files.hpp"
#include "platform/system_errors.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {

std::vector<const SourceLanguage*> languages_of(const ProgramFile& file) {
  return file.source ? languages_of(file.path, *file.source) : std::vector<const SourceLanguage*>();
}

std::vector<std::string> other_units_of(const ProgramFile& file, const SourceLanguage& language) {
  std::vector<std::string> units;
  for (const SourceFile& companion : file.companions) {
    if (!language.toolchain.takes_units || language.likelihood(companion.name, companion.text) == 0)
      continue;
    const std::string quoted = Path(companion.name).filename().text() + '"';
    const auto includes_it = [&](const SourceFile& other) {
      return contains_any(other.text, {quoted});
    };
    if (!includes_it({"", file.source.value_or("")}) && !any_in(file.companions, includes_it))
      units.push_back("./" + companion.name);
  }
  return units;
}

std::string read_source(const Path& file) {
  constexpr std::size_t kLargestSource = 16 << 20;
  UnicodeSource source(std::make_unique<FileSource>(absolute_path(file), file));
  std::string text = read_all(source, kLargestSource + 1);
  if (text.size() > kLargestSource) fail_to_read(file.text(), EFBIG);
  return text;
}

std::string as_compiled(const SourceFile& file, const SourceLanguage& language) {
  if (!language.needs_utf8(file.text)) return file.text;
  std::string text = decoded(file.text);
  if (is_utf8(text)) return text;
  // In a comment, no letter matters.
  const SourceCode code(text, language.syntax);
  if (any_in(code.tokens(), [](const Token& token) { return !is_utf8(token.text); }))
    throw Error(unknown_encoding(printable(file.name)));
  return converted(text, kUtf8);
}

ProgramFile open_program(const Path& file) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(file, error);
  if (error) fail_to_read(file.text(), error.value());
  if (std::filesystem::is_directory(status)) fail_to_read(file.text(), EISDIR);
  if (is_source_file(file))
    return {.path = absolute_path(file), .source = read_source(file), .given_path = file};
  if (is_executable_file(file)) return {absolute_path(file), std::nullopt};
  throw Error(
      say({"{0} is neither executable nor a source file (.cpp, .c, .py, .java or .pas)",
           "το {0} δεν είναι ούτε εκτελέσιμο ούτε πηγαίος κώδικας (.cpp, .c, .py, .java ή .pas)"},
          printable(file.text())));
}

}  // namespace plegma
