#include "cli/named_problem.hpp"

#include "formats/folder.hpp"
#include "formats/input_settings.hpp"
#include "formats/names.hpp"
#include "formats/unpacked_archive.hpp"
#include "jury/made_tests.hpp"
#include "jury/time_limit.hpp"
#include "packages/recognition.hpp"
#include "platform/cache.hpp"
#include "platform/local_runner.hpp"
#include "platform/saving.hpp"
#include "platform/system_errors.hpp"
#include "problems/registry.hpp"
#include "util/lookup.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"

namespace plegma::cli {
namespace {

/// The first of its parts that is a file: the path itself, or the archive that it leads into.
std::optional<Path> archive_in(const Path& path) {
  std::error_code unused;
  for (Path part = path; part.has_filename() || part.parent_path() != part;
       part = part.parent_path()) {
    if (std::filesystem::is_regular_file(part, unused)) return part;
  }
  return std::nullopt;
}

}  // namespace

/// A problem's folder, which may be in an archive: "a.zip", or "round.zip/a".
struct ProblemHome {
  explicit ProblemHome(const Path& given) : path(given), id(Folder(given).place_of("").filename()) {
    while (const std::optional<Path> file = archive_in(path)) {
      Path inner = path.lexically_relative(*file);
      const bool is_whole = inner.empty() || inner == ".";
      if (is_whole) id = archive_stem(file->filename()).value_or(file->stem());
      const UnpackedArchive& archive =
          archives.emplace_back(UnpackedArchive::kept(*file, is_whole ? given : *file));
      path = is_whole ? archive.root()
                      : (is_there(archive.root() / inner) ? archive.root() : archive.top()) / inner;
    }
    if (!is_there(path)) fail_to_read(given.text(), ENOENT);
  }

  Path path;
  std::string id;
  std::vector<UnpackedArchive> archives;
};

struct NamedProblem::Opened {
  Opened(const Path& path, const std::vector<Path>& own_files, Console& console)
      : home(path),
        folder(home.path, path),
        layout(read_layout(folder, home.id, own_files, read_package)) {
    make_missing_files(folder, layout, jury, [&](const Text& state) { console.progress(state); });
    problem = std::make_unique<FolderProblem>(folder, layout, jury);
  }

  /// But for those that the command names, such as the program to judge.
  void note_unused_files(const std::vector<Path>& own_files, Console& console) const {
    std::vector<std::string> unused = layout.unused;
    std::erase_if(unused, [&](const std::string& path) {
      return any_in(own_files,
                    [&](const Path& own) { return is_same_file(folder.place_of(path), own); });
    });
    if (unused.empty()) return;
    console.note(say({"Not used in {0}: {1}", "Δεν χρησιμοποιούνται στο {0}: {1}"},
                     printable(folder.name()), list_of_names(unused, 30)));
  }

  void find_time_limit(const TimeRule& rule, Console& console) {
    const std::optional<double> seconds =
        measure_time_limit(*problem, jury, rule, cache, [&](const std::string& name) {
          console.progress_now(say({"timing {0}", "χρονομέτρηση του {0}"}, printable(name)));
        });
    if (!seconds) {
      console.note(say({"{0} states no time limit, and no accepted submission runs here to give "
                        "one, so it is {1} s. To change it, add `time_limit` under `limits` in its "
                        "problem.yaml.",
                        "Το {0} δεν ορίζει χρονικό όριο, ούτε εκτελείται εδώ αποδεκτή υποβολή για "
                        "να προκύψει, οπότε είναι {1} s. Για να αλλάξει, πρόσθεσε `time_limit` "
                        "κάτω από το `limits` "
                        "στο problem.yaml του."},
                       printable(folder.name()), decimal(layout.description.resources.seconds)));
      return;
    }
    console.note(say({"The time limit is {0} s, by the slowest accepted submission.",
                      "Το χρονικό όριο είναι {0} s, με βάση την πιο αργή αποδεκτή υποβολή."},
                     decimal(*seconds)));
    layout.description.resources.seconds = *seconds;
    problem = std::make_unique<FolderProblem>(folder, layout, jury);
  }

  const LocalRunner runner;  // first, so that Ctrl-C leaves nothing unpacked
  const Cache cache;
  const ProblemHome home;
  const Folder folder;
  Layout layout;
  Jury jury{folder, layout, runner, &cache};
  std::unique_ptr<FolderProblem> problem;
};

NamedProblem::NamedProblem(const std::string& name, Console& console, TimeLimit time_limit,
                           const CommandLine& line) {
  if (find_by(built_in_problems(), &RegisteredProblem::id, name) != nullptr ||
      (!is_there(name) && !archive_in(name))) {
    constexpr Phrase kUnknown{
        "expected a problem ({0}) or the path of one, found {1}",
        "αναμενόταν πρόβλημα ({0}) ή η διαδρομή ενός προβλήματος, αλλά βρέθηκε {1}"};
    problem_ = &choose_from(name, built_in_problems(), kUnknown, &RegisteredProblem::id).get();
    return;
  }
  const std::vector<std::string_view> words = line.operands_and_values();
  const std::vector<Path> own_files(words.begin(), words.end());
  opened_ = std::make_unique<Opened>(name, own_files, console);
  for (const Text& note : opened_->layout.notes) console.note(note);
  opened_->note_unused_files(own_files, console);
  if (const std::optional<TimeRule> rule = opened_->layout.time_rule;
      rule && time_limit == TimeLimit::needed)
    opened_->find_time_limit(*rule, console);
  problem_ = opened_->problem.get();
}

NamedProblem::~NamedProblem() = default;

std::optional<Path> NamedProblem::place() const {
  return opened_ && opened_->home.archives.empty() ? std::optional<Path>(opened_->folder.name())
                                                   : std::nullopt;
}

void NamedProblem::change(const std::function<void(Layout&)>& edit) {
  if (!opened_) return;
  edit(opened_->layout);
  opened_->problem =
      std::make_unique<FolderProblem>(opened_->folder, opened_->layout, opened_->jury);
  problem_ = opened_->problem.get();
}

void NamedProblem::guess_inputs_unless_known(bool ignores_generator) {
  change([&](Layout& own) {
    // An earlier guess is made anew, as the samples may have changed since.
    const bool has_generator = own.generator && !own.description.assumed.inputs;
    // Only a solution can tell whether an interactor can use a guessed input.
    const bool can_use_guess = !own.interactor || !own.solutions.empty();
    if (!own.inputs && (!has_generator || ignores_generator) && can_use_guess &&
        !own.description.assumed.interactor)
      guess_input_description(opened_->folder, own);
  });
}

void NamedProblem::override_constraints(const Option& option, const std::string& text) {
  change([&](Layout& own) {
    plegma::override_constraints(opened_->folder, own, "--" + std::string(option.name), text);
  });
}

void NamedProblem::forget_solution_if(const Path& program) {
  if (!get().description().has_only_samples || opened_->layout.solutions.empty()) return;
  const Layout& layout = opened_->layout;
  if (is_same_file(layout.solutions.front().file.path, program) &&
      !any_in(layout.tests, [](const FolderTest& test) { return !test.answer; }))
    change([](Layout& own) { own.solutions.clear(); });
}

void NamedProblem::confine_checker(const Runner& sandbox) {
  if (!opened_) return;
  opened_->jury.confine_checker(sandbox);
  opened_->problem->proven_checker();
  opened_->problem->proven_referee();
}

const Layout* NamedProblem::layout() const {
  return opened_ ? &opened_->layout : nullptr;
}

std::vector<std::string> problem_names(const CommandLine& line) {
  const std::string whole = line.required(kProblems);
  if (is_there(whole)) return {whole};
  const std::string closed = whole + ",";  // so that an empty last name counts
  const std::vector<std::string_view> names = split(closed, ',');
  return {names.begin(), names.end()};
}

}  // namespace plegma::cli
