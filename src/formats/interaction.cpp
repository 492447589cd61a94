#include "formats/interaction.hpp"

#include <fmt/format.h>

#include "formats/jury_files.hpp"
#include "formats/names.hpp"
#include "judge/dialogue.hpp"
#include "languages/companions.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::string_view kUnfinished = "# unfinished:";

constexpr Phrase kInteractorToComplete{
    R"(# unfinished: delete this line once the rest does what the statement says.
"""Plays the jury's part. Its test is a file such as 1.in, which the program never sees."""
import sys

test = open(sys.argv[1]).read().split()


def tell(*words):
    print(*words, flush=True)


def listen():
    """The words of the program's next line."""
    for line in sys.stdin:
        if line.split():
            return line.split()
    sys.exit("the program ended too soon")  # sys.exit with a reason means a wrong answer


# An example to replace: `? X` asks how a secret compares with X, and `! X` is the answer.
secret = int(test[0])
for _ in range(30):
    kind, number = listen()
    if kind == "!":
        sys.exit(0 if int(number) == secret else f"the secret is {secret}")
    tell("<" if secret < int(number) else ">=")
sys.exit("too many questions")
)",
    R"(# unfinished: σβήσε αυτή τη γραμμή όταν τα υπόλοιπα κάνουν ό,τι λέει η εκφώνηση.
"""Παίζει τον ρόλο της επιτροπής. Διαβάζει ένα αρχείο όπως το 1.in, που δεν το βλέπει το πρόγραμμα."""
import sys

test = open(sys.argv[1]).read().split()


def tell(*words):
    print(*words, flush=True)


def listen():
    """Οι λέξεις της επόμενης σειράς του προγράμματος."""
    for line in sys.stdin:
        if line.split():
            return line.split()
    sys.exit("το πρόγραμμα τερμάτισε νωρίς")  # sys.exit με αιτιολογία σημαίνει λάθος απάντηση


# Παράδειγμα για αντικατάσταση: το `? X` συγκρίνει ένα μυστικό με το X, και το `! X` απαντά.
secret = int(test[0])
for _ in range(30):
    kind, number = listen()
    if kind == "!":
        sys.exit(0 if int(number) == secret else f"το μυστικό είναι {secret}")
    tell("<" if secret < int(number) else ">=")
sys.exit("πάρα πολλές ερωτήσεις")
)"};

/// A statement shows the two parts side by side. If no row has both, that gives their order.
/// Otherwise the order is not known, and the jury's part comes first, whole.
std::string as_dialogue(const ShownSample& sample) {
  std::vector<std::string_view> jurys = split(sample.input, '\n');
  std::vector<std::string_view> programs = split(sample.output, '\n');
  const std::size_t rows = std::max(jurys.size(), programs.size());
  jurys.resize(rows);
  programs.resize(rows);
  const auto signed_line = [](char sign, std::string_view line) {
    return trimmed(line).empty() ? "" : fmt::format("{}{}\n", sign, trimmed(line));
  };
  std::string by_rows;
  std::string heard;
  std::string said;
  bool is_aligned = true;
  for (std::size_t row = 0; row < rows; ++row) {
    const std::string one = signed_line('<', jurys[row]);
    const std::string other = signed_line('>', programs[row]);
    is_aligned = is_aligned && (one.empty() || other.empty());
    by_rows += one + other;
    heard += one;
    said += other;
  }
  return is_aligned ? by_rows : heard + said;
}

/// With the headers beside it, and whatever else it names there. The module that a Python grader
/// imports, or the source that one in C++ includes, is the student's even if the folder has one.
SourceFiles grader_at(const Contents& contents, const std::string& path) {
  const Path home = Path(path).parent_path();
  ProgramFile file{Path(contents.real_path(path)).filename(), contents.text(path)};
  const SourceFile own{file.path, *file.source};
  const auto is_for_grader = [&](const Path& name) {
    return is_header(name) && !name.has_parent_path() && name != "testlib.h";
  };
  SourceFiles files{own};
  for (const std::string& other : contents.below(home.empty() ? "" : home.text() + "/")) {
    const Path name = Path(other).lexically_relative(home.empty() ? "." : home);
    if (is_for_grader(name) && languages_of(file).front()->traits.uses_c_library)
      files.push_back({name, contents.text(other)});
  }
  add_companions(file, [&](const Path& name) -> std::optional<std::string> {
    const std::string other = (home / name).lexically_normal();
    const bool is_wanted = is_header(name) && !name.text().starts_with("..") &&
                           !is_for_grader(name) && contents.has(other);
    return is_wanted ? std::optional(contents.text(other)) : std::nullopt;
  });
  files.insert(files.end(), file.companions.begin(), file.companions.end());
  return files;
}

}  // namespace

void read_kind(const Yaml& settings, Description& about) {
  const auto is_of_kind = [&](const char* kind) {
    return count_in(settings["type"].words(), kind) +
               count_in(settings["validation"].words(), kind) >
           0;
  };
  about.is_interactive = is_of_kind("interactive");
  if (is_of_kind("multi-pass")) {
    about.most_passes =
        static_cast<int>(settings["limits"]["validation_passes"].number(2, 10'000).value_or(2));
  }
}

void require_interactor(const Contents& contents, const Layout& layout) {
  const Description& about = layout.description;
  if (!about.is_interactive && about.most_passes == 1) return;
  if (about.files.has_any()) {
    contents.refuse("problem.yaml", say({"named files, where the jury takes part in each run",
                                         "αρχεία με όνομα, όταν η επιτροπή συμμετέχει σε κάθε "
                                         "εκτέλεση"}));
  }
  const bool is_bare = layout.format == Layout::Format::bare;
  const bool can_replay = is_bare && about.most_passes == 1 && about.has_only_samples;
  if (layout.interactor || can_replay) return;
  throw Error(
      say({"in {0} the jury takes part in each run: add its program, as {1}",
           "στο {0} η επιτροπή συμμετέχει σε κάθε εκτέλεση: πρόσθεσε το πρόγραμμά της ως {1}"},
          printable(contents.folder().name()),
          contents.shown(is_bare ? "interactor.py" : "output_validator/validator.py")));
}

std::vector<std::string> read_sample_dialogues(const Contents& contents, std::string_view prefix,
                                               Layout& layout) {
  std::vector<std::string> paths = contents.below(prefix);
  std::erase_if(paths, [](const std::string& path) { return !path.ends_with(".interaction"); });
  std::sort(paths.begin(), paths.end(), is_naturally_before);
  for (const std::string& path : paths) {
    const std::string text = with_plain_line_ends(contents.prose(path));
    transcript_in(text, contents.shown(path));
    layout.description.sample_dialogues.push_back(text);
  }
  return paths;
}

void read_graders(const Contents& contents, Layout& layout) {
  std::vector<GraderFiles>& graders = layout.description.graders;
  for (const std::string& path : contents.below("")) {
    const std::string stem = lower_case(path.substr(0, path.rfind('.')));
    if (!is_source_file(path) ||
        !is_listed(stem, "grader stub sol/grader sol/stub graders/grader graders/stub"))
      continue;
    const std::string extension = Path(path).extension();
    if (const GraderFiles* const rival = find_by(graders, &GraderFiles::extension, extension)) {
      throw Error(say({"{0} and {1} could each be meant: remove one of them",
                       "το {0} και το {1} έχουν τον ίδιο ρόλο: αφαίρεσε το ένα"},
                      contents.shown(path), printable(rival->files.front().name)));
    }
    graders.push_back({extension, grader_at(contents, path)});
  }
}

void read_included_files(const Contents& contents, Layout& layout) {
  if (contents.below("include/").empty()) return;
  for (const auto& [language, extension] : kKattisLanguages) {
    const std::string prefix = fmt::format("include/{}/", language);
    SourceFiles files;
    for (const std::string& path : contents.below(prefix))
      files.push_back({path.substr(prefix.size()), contents.text(path)});
    if (!files.empty() || extension.empty())
      layout.description.graders.push_back({std::string(extension), std::move(files)});
  }
  for (const std::string& path : contents.below("include/")) contents.account_for(path);
}

std::map<std::string, std::string> files_of_samples(const std::vector<ShownSample>& samples,
                                                    bool is_interactive, Language language) {
  std::map<std::string, std::string> files;
  if (is_interactive) files["interactor.py"] = say(kInteractorToComplete).in(language);
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const std::string stem = fmt::format("sample{}", index + 1);
    if (is_interactive) {
      files[stem + ".interaction"] = as_dialogue(samples[index]);
    } else {
      files[stem + ".in"] = samples[index].input;
      files[stem + ".ans"] = samples[index].output;
    }
  }
  return files;
}

bool is_unfinished(const JuryProgram& interactor) {
  return interactor.file.source.value_or("").starts_with(kUnfinished);
}

}  // namespace plegma
