#include "judge/file_guesses.hpp"

#include <algorithm>

#include "platform/files.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using Use = MissingFile::Use;

/// Each costs a run on every sample.
constexpr std::size_t kMostGuesses = 4;

/// Settings, libraries and the like, which a language's runtime looks for by itself.
bool is_the_runtimes(const std::string& name) {
  const std::string file = Path(name).filename();
  return file.starts_with('.') || file.starts_with('<') || file.ends_with(".so") ||
         contains_any(name, {".so.", "glibc-hwcaps", "hs_err_pid", "__pycache__"});
}

std::vector<std::string> first_few(const std::vector<std::string>& names) {
  std::vector<std::string> few;
  for (const std::string& name : names) {
    if (few.size() < kMostGuesses && !is_the_runtimes(name) && count_in(few, name) == 0)
      few.push_back(name);
  }
  return few;
}

/// The pieces between a source's quotes, or between the zero bytes of an executable.
std::vector<std::string> strings_in(const ProgramFile& file) {
  constexpr std::size_t kMostBytes = 32 << 20;
  constexpr std::size_t kLongest = 64;
  const std::string text = file.source ? replaced(replaced(*file.source, "'", "\""), "\\\\", "/")
                                       : read_file(file.path, kMostBytes);
  std::vector<std::string> strings;
  const auto add = [&](std::string_view piece) {
    if (piece.size() > 1 && piece.size() < kLongest && printable(piece) == piece &&
        piece.find_first_of(" :*?<>|\"") == std::string_view::npos)
      strings.push_back(Path(piece).text());
  };
  for (const std::string_view line : split(text, file.source ? '\n' : '\0')) {
    const std::vector<std::string_view> pieces = split(line, '"');
    if (!file.source) add(line);
    for (std::size_t quoted = 1; file.source && quoted < pieces.size(); quoted += 2)
      add(pieces[quoted]);
  }
  return strings;
}

/// The usual kinds of name come first. One such as ".in" or "%s.in" is tried with each bare word.
std::vector<std::string> file_names_in(const ProgramFile& file) {
  const std::vector<std::string> strings = strings_in(file);
  std::vector<std::string> names;
  for (const std::string& text : strings) {
    const std::string extension = text.substr(std::min(text.rfind('.'), text.size()));
    const std::string stem = text.substr(0, text.size() - extension.size());
    if (extension.size() < 2 || contains_any(extension, {"/"}) || is_named_like_output(text))
      continue;
    if (!stem.empty() && !contains_any(stem, {"%", "{"})) {
      names.push_back(Path(text).lexically_normal());
      continue;
    }
    for (const std::string& word : file.source ? strings : std::vector<std::string>()) {
      if (word.find_first_of(".%{/") == std::string::npos && names.size() < strings.size())
        names.push_back(word + extension);
    }
  }
  // A run owns its folder and the one above, and no other.
  std::erase_if(names, [](const std::string& name) {
    return Path(name).is_absolute() || name.starts_with("../..") ||
           any_in(Path(name).parts(),
                  [](const std::string& part) { return storable_name(part) != part; });
  });
  const auto others =
      std::stable_partition(names.begin(), names.end(), [](const std::string& name) {
        return is_listed(lower_case(Path(name).extension()), ".in .txt .dat .inp");
      });
  if (!file.source) names.erase(others, names.end());
  return names;
}

/// `freopen("a.txt", "w", stderr)`, or its like in another language.
bool replaces_standard_error(const Program& program, const std::string& name) {
  if (program.language() == nullptr) return false;
  const SourceCode code(program.text(), program.language()->syntax);
  for (std::size_t token = 0; token < code.tokens().size(); ++token) {
    if (code.at(token).size() != name.size() + 2 || code.at(token).substr(1, name.size()) != name)
      continue;
    // Only within its statement, as one line may redirect all three streams.
    const int line = code.tokens()[token].line;
    for (const int step : {-1, 1}) {
      for (std::size_t near = token;
           near < code.tokens().size() && code.tokens()[near].line == line && code.at(near) != ";";
           near += step) {
        if (is_listed(code.at(near), "stderr setErr")) return true;
      }
    }
  }
  return false;
}

}  // namespace

FileGuesses guess_files(const Tester& tester, std::string_view input, bool timed_out) {
  // A program opens its input at the start, so there is no need to sit through a second time-out.
  RunRequest request = tester.request_for(
      input, {timed_out ? with_short_time(tester.resources, 250) : tester.resources});
  request.notes_missing_files = true;
  const std::optional<std::vector<MissingFile>> missing = tester.program.run(request).missing_files;
  FileGuesses guesses;
  if (!missing) {
    guesses.inputs = guesses.named = file_names_in(tester.program.file());
    guesses.inputs.insert(guesses.inputs.end(),
                          {tester.problem.description().id + ".in", "input.txt"});
    guesses.inputs = first_few(guesses.inputs);
    return guesses;
  }
  std::vector<std::string> looked_up;
  for (const auto& [use, name] : *missing) {
    if (use == Use::read) guesses.opened.push_back(name);
    if (use == Use::write) guesses.unwritable.push_back(name);
    if (use == Use::look_up && !is_named_like_output(name)) looked_up.push_back(name);
  }
  looked_up.insert(looked_up.begin(), guesses.opened.begin(), guesses.opened.end());
  guesses.inputs = first_few(looked_up);
  return guesses;
}

std::vector<std::string> likely_outputs(std::vector<std::string> made_files,
                                        const FileGuesses& guesses) {
  made_files.insert(made_files.end(), guesses.unwritable.begin(), guesses.unwritable.end());
  std::stable_partition(made_files.begin(), made_files.end(), is_named_like_output);
  return first_few(made_files);
}

bool is_log(const Program& program, const std::string& name, const IoFiles& files,
            bool prints_nothing) {
  if (replaces_standard_error(program, name)) return true;
  // A problem may be called "logs", and then logs.out goes with logs.in.
  if (files.input && Path(*files.input).with_extension(".out") == name) return false;
  const std::string file = lower_case(Path(name).filename());
  if (contains_any(file, {"log", "debug", "dbg", "err", "trace"})) return true;
  // A program that reads standard input and prints has given its answer there.
  return !files.input && !prints_nothing && !is_named_like_output(name);
}

bool is_named_like_output(const std::string& name) {
  const std::string file = lower_case(Path(name).filename());
  return contains_any(file, {"out", "ans", "result", "exod", "apotel", "apant"}) &&
         !file.ends_with(".in");
}

}  // namespace plegma
