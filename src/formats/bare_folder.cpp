#include "formats/bare_folder.hpp"

#include "formats/exported_program.hpp"
#include "formats/input_settings.hpp"
#include "formats/interaction.hpp"
#include "formats/jury_files.hpp"
#include "formats/names.hpp"
#include "formats/own_files.hpp"
#include "formats/submissions.hpp"
#include "formats/subtasks.hpp"
#include "formats/test_files.hpp"
#include "formats/test_groups.hpp"
#include "formats/texts.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

// Some are Polygon's names, and CMS's.
constexpr std::string_view kOtherCheckers = "check check/checker cor/correttore";
constexpr std::string_view kInteractors = "interactor manager check/manager cor/manager";

void refuse_inner_problems(const Contents& contents) {
  std::vector<std::string> homes;
  for (const std::string& path : contents.below("")) {
    if (path.ends_with("/problem.yaml")) homes.push_back(Path(path).parent_path());
  }
  if (homes.empty() && !contents.settings()) homes = tasks_of_round(contents.below(""));
  if (!homes.empty()) ask_for_one_of(contents, homes);
}

void add_jury_programs(const Contents& contents, Layout& layout) {
  if (auto solution = program_named(contents, "solution")) layout.solutions = {*solution};
  read_accepted(contents, layout);
  if (auto validator = program_named(contents, "validator")) layout.validators = {*validator};
  layout.validations = {{{{}}, {1}}};
  layout.generator = program_named(contents, "generator");
  layout.checker = program_named(contents, "checker");
  if (!layout.checker) layout.checker = program_named(contents, kOtherCheckers);
  if (!layout.checker) read_exported_judge(contents, "checker/", layout);
}

void add_interactor(const Contents& contents, Layout& layout) {
  Description& about = layout.description;
  layout.interactor = program_named(contents, kInteractors);
  about.is_interactive = about.is_interactive || layout.interactor;
  for (const char* start : {"manager", "check/manager", "cor/manager"}) {
    if (!layout.interactor &&
        (contents.has(start) || !contents.below(start + std::string(".")).empty())) {
      contents.refuse(contents.below(start).front(),
                      say({"a manager that is no source in C++, C, Python 3, Java or Pascal",
                           "manager που δεν είναι κώδικας C++, C, Python 3, Java ή Pascal"}));
    }
  }
  if (!about.is_interactive && about.most_passes > 1) layout.interactor.swap(layout.checker);
  if (layout.interactor && is_unfinished(*layout.interactor)) layout.interactor.reset();
}

/// For an interactive problem with no interactor.
void add_replayed_tests(const Contents& contents, const std::vector<std::string>& paths,
                        Layout& layout) {
  layout.description.has_only_samples = !paths.empty() || contents.has("interactor.py");
  layout.description.assumed.interactor = true;
  layout.solutions.clear();
  for (const std::string& path : paths) {
    layout.tests.push_back({.name = printable(Path(path).stem().text()),
                            .input = path,
                            .answer = std::nullopt,
                            .is_sample = true});
  }
}

/// "tests/", if every test is in there.
std::string common_folder(const std::vector<TestFiles>& tests) {
  if (tests.empty()) return {};
  std::string folder = tests.front().name.substr(0, tests.front().name.find('/') + 1);
  const auto is_outside = [&](const TestFiles& test) { return !test.name.starts_with(folder); };
  return any_in(tests, is_outside) ? "" : folder;
}

void report_missing_answers(const Contents& contents, const std::vector<TestFiles>& tests,
                            Layout& layout) {
  std::vector<std::string> inputs;
  for (const TestFiles& test : tests) {
    if (!test.answers.empty()) continue;
    if (layout.solutions.empty()) throw Error(input_without_answer(contents, test));
    inputs.push_back(test.input);
  }
  if (inputs.empty()) return;
  layout.notes.push_back(say({"{0} gives the answers that are missing, to: {1}",
                              "Το {0} δίνει τις απαντήσεις που λείπουν, για τα: {1}"},
                             contents.shown(layout.solutions.front().name),
                             list_of_names(inputs, 3)));
}

void add_tests(const Contents& contents, Layout& layout, const std::vector<Path>& own_files) {
  const Description& about = layout.description;
  std::vector<std::string> dialogues;
  if (about.is_interactive || about.most_passes > 1)
    dialogues = read_sample_dialogues(contents, "", layout);
  if (about.is_interactive && !layout.interactor)
    return add_replayed_tests(contents, dialogues, layout);
  SortedFiles files = sort_test_files(contents.below(""));
  if (!layout.interactor) drop_own_files(contents, files, layout, own_files);
  if (!files.answers_without_input.empty())
    throw Error(answer_without_input(contents.shown(files.answers_without_input.front())));
  Arguments arguments = contents.settings()["validator_flags"].words();
  if (layout.protocol) arguments = layout.jury_arguments;
  if (!layout.checker && !layout.interactor) arguments.insert(arguments.begin(), "case_sensitive");
  const std::size_t skipped = common_folder(files.tests).size();
  const IoFiles& required = layout.description.files;
  // A student who has written the interactor has made up its tests too.
  const bool has_only_samples = are_for_practice(contents, files.tests, required) ||
                                (layout.interactor && contents.settings()["source_url"] &&
                                 !dialogues.empty() && common_folder(files.tests).empty());
  layout.description.has_only_samples = has_only_samples;
  if (!layout.interactor) report_missing_answers(contents, files.tests, layout);
  for (const TestFiles& test : files.tests) {
    FolderTest& added = layout.tests.emplace_back();
    added.name = printable(composed(test.name.substr(skipped)));
    added.input = test.input;
    contents.account_for(test.input);
    if (!test.answers.empty()) contents.account_for(*(added.answer = test.answers.front()));
    added.is_sample = is_sample(test, required);
    added.is_own = !added.is_sample && (has_only_samples || is_named_like_own_test(test));
    // An export needs tests that share the points.
    added.scoring.shares_in = added.is_sample && !has_only_samples ? 0 : 1;
    added.checker_arguments = arguments;
    added.full_score = layout.interactor ? 1 : layout.full_score;
  }
  std::stable_partition(layout.tests.begin(), layout.tests.end(),
                        [](const FolderTest& test) { return test.is_sample; });
}

}  // namespace

void read_bare_folder(Contents& contents, Layout& layout, const std::vector<Path>& own_files) {
  layout.description.subtasks = {{100, {}}};
  layout.subtask_homes = {{"tests", true}};
  add_jury_programs(contents, layout);
  refuse_inner_problems(contents);
  add_interactor(contents, layout);
  read_graders(contents, layout);
  add_tests(contents, layout, own_files);
  read_input_description(contents, layout);
  read_subtasks(contents, layout);
  add_plain_texts(contents, layout);
}

bool has_own_judge(const Contents& contents) {
  return program_named(contents, "checker") || program_named(contents, kOtherCheckers) ||
         program_named(contents, kInteractors);
}

void ask_for_one_of(const Contents& contents, const std::vector<std::string>& homes) {
  if (homes.size() == 1) {
    throw Error(
        say({"{0} is a problem of its own: name that folder, or move it out",
             "το {0} είναι ξεχωριστό πρόβλημα: δώσε εκείνον τον φάκελο ή μετακίνησέ τον αλλού"},
            contents.shown(homes.front())));
  }
  throw Error(say({"{0} holds several problems: {1}. Name one, such as {2}",
                   "το {0} περιέχει πολλά προβλήματα: {1}. Δώσε ένα, όπως το {2}"},
                  printable(contents.folder().name()), list_of_names(homes, 20),
                  contents.shown(homes.front())));
}

void add_plain_texts(const Contents& contents, Layout& layout) {
  constexpr Phrase kDescriptionOr{
      "`input` and `constraints` to problem.yaml, or a program such as {0}",
      "`input` και `constraints` στο problem.yaml ή πρόγραμμα όπως {0}"};
  for (const char* name : {"statement", "hints", "editorial"})
    add_texts(contents, name, name, layout);
  layout.advice = {
      {Part::tests,
       layout.interactor ? to_text("1.in") : say({"1.in and 1.ans", "1.in και 1.ans"})},
      {Part::solution, say({"solution.cpp, or solution.py", "solution.cpp ή solution.py"})},
      {Part::validator, say(kDescriptionOr, "validator.py")},
      {Part::generator, say(kDescriptionOr, "generator.py")},
      {Part::statement, to_text("statement.md")},
      {Part::hints, to_text("hints.md")},
      {Part::editorial, to_text("editorial.md")}};
}

}  // namespace plegma
