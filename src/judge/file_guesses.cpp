#include "judge/file_guesses.hpp"

#include <algorithm>

#include "util/lookup.hpp"
#include "util/strings.hpp"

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

std::vector<std::string> quoted_file_names(std::string_view source) {
  std::vector<std::string> names;
  for (const std::string_view line : split(source, '\n')) {
    const std::string text = replaced(std::string(line), "'", "\"");
    const std::vector<std::string_view> pieces = split(text, '"');
    for (std::size_t quoted = 1; quoted < pieces.size(); quoted += 2) {
      const std::string name(pieces[quoted]);
      const bool is_plain = name.size() < 64 && name.find_first_of("/%\\ ") == std::string::npos;
      if (is_plain && Path(name).extension().text().size() > 1 && !is_named_like_output(name))
        names.push_back(name);
    }
  }
  return names;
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
    guesses.inputs = quoted_file_names(tester.program.file().source.value_or(""));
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

bool is_named_like_output(const std::string& name) {
  const std::string file = lower_case(Path(name).filename());
  return contains_any(file, {"out", "ans"}) && !file.ends_with(".in");
}

}  // namespace plegma
