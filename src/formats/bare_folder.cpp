// A folder of tests, with whatever jury programs the coach has put beside them.
#include "formats/jury_files.hpp"
#include "formats/names.hpp"
#include "formats/test_files.hpp"
#include "formats/texts.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// Other formats' ways of judging. To pass over one would be to misjudge.
void refuse_foreign_programs(const Contents& contents) {
  for (const std::string& path : contents.below("")) {
    if (!path.ends_with("/problem.yaml")) continue;
    throw Error(
        say({"{0} is a problem of its own: name that folder, or move it out",
             "το {0} είναι ξεχωριστό πρόβλημα: δώσε εκείνον τον φάκελο ή μετακίνησέ τον αλλού"},
            contents.shown(Path(path).parent_path())));
  }
  for (const char* start : {"interactor.", "manager.", "check/manager", "cor/manager"}) {
    for (const std::string& path : contents.below(start))
      contents.refuse(path, say({"interactive problems", "διαδραστικά (interactive) προβλήματα"}));
  }
  for (const std::string& path : contents.below("sol/grader."))
    contents.refuse(path, say({"a grader that is linked in", "grader που συνδέεται με τη λύση"}));
}

/// The quickest of the sources that have one of these paths, less their extension.
std::optional<JuryProgram> program_named(const Contents& contents, std::string_view stems) {
  std::vector<JuryProgram> found;
  for (const std::string& path : contents.below("")) {
    const std::string stem = path.substr(0, path.rfind('.'));
    if (is_source_file(path) && is_listed(lower_case(stem), stems))
      found.push_back({path, {path, ""}});
  }
  put_quickest_first(found);
  for (const JuryProgram& candidate : found) {
    if (std::optional<JuryProgram> program = program_in_file(contents, candidate.name))
      return program;
  }
  return std::nullopt;
}

void add_jury_programs(const Contents& contents, Layout& layout) {
  if (auto solution = program_named(contents, "solution")) layout.solutions = {*solution};
  if (auto validator = program_named(contents, "validator")) layout.validators = {*validator};
  layout.validations = {{{{}}, {1}}};
  layout.generator = program_named(contents, "generator");
  layout.checker = program_named(contents, "checker");
  // Polygon's names, and CMS's.
  if (!layout.checker)
    layout.checker = program_named(contents, "check check/checker cor/correttore");
}

/// "tests/", if every test is in there.
std::string common_folder(const std::vector<TestFiles>& tests) {
  if (tests.empty()) return {};
  std::string folder = tests.front().name.substr(0, tests.front().name.find('/') + 1);
  const auto is_outside = [&](const TestFiles& test) { return !test.name.starts_with(folder); };
  return any_in(tests, is_outside) ? "" : folder;
}

void report_missing_answer(const Contents& contents, const TestFiles& test, Layout& layout) {
  if (layout.solutions.empty()) {
    throw Error(
        say({"{0} is an input without its answer: add the answer, or a solution such as {1}",
             "το {0} είναι είσοδος χωρίς την απάντησή της: πρόσθεσε την απάντηση ή μια λύση "
             "όπως {1}"},
            contents.shown(test.input), contents.shown("solution.cpp")));
  }
  layout.notes.push_back(say({"{0} has no answer beside it, so that of {1} is used.",
                              "Το {0} δεν έχει απάντηση δίπλα του, οπότε χρησιμοποιείται του {1}."},
                             contents.shown(test.input), printable(layout.solutions.front().name)));
}

void add_tests(const Contents& contents, Layout& layout) {
  const SortedFiles files = sort_test_files(contents.below(""));
  for (const std::string& path : files.answers_without_input) {
    if (Path(path).filename() == "a.out") continue;  // what a compiler leaves
    throw Error(answer_without_input(contents.shown(path)));
  }
  Arguments arguments = contents.settings()["validator_flags"].words();
  if (!layout.checker) arguments.insert(arguments.begin(), "case_sensitive");
  const std::size_t skipped = common_folder(files.tests).size();
  const bool has_only_samples =
      !any_in(files.tests, [](const TestFiles& test) { return !is_named_like_sample(test.name); });
  for (const TestFiles& test : files.tests) {
    if (test.answers.empty()) report_missing_answer(contents, test, layout);
    const bool is_sample = is_named_like_sample(test.name);
    FolderTest& added = layout.tests.emplace_back();
    added.name = printable(composed(test.name.substr(skipped)));
    added.input = test.input;
    contents.account_for(test.input);
    if (!test.answers.empty()) contents.account_for(*(added.answer = test.answers.front()));
    added.is_sample = is_sample;
    added.scoring.shares_in = is_sample && !has_only_samples ? 0 : 1;
    added.checker_arguments = arguments;
  }
  std::stable_partition(layout.tests.begin(), layout.tests.end(),
                        [](const FolderTest& test) { return test.is_sample; });
}

}  // namespace

void read_bare_folder(const Contents& contents, Layout& layout) {
  refuse_foreign_programs(contents);
  layout.description.subtasks = {{100, {}}};
  add_jury_programs(contents, layout);
  add_tests(contents, layout);
  for (const char* name : {"statement", "hints", "editorial"})
    add_texts(contents, name, name, layout);
  for (const char* name : {"init.yml", "task.yaml"}) {
    if (!contents.has(name)) continue;
    contents.account_for(name);
    layout.notes.push_back(say(
        {"{0} is not read: the tests share the points equally, under the limits of problem.yaml.",
         "Το {0} δεν διαβάζεται: τα αρχεία ελέγχου μοιράζονται ίσα τους βαθμούς, με τα όρια του "
         "problem.yaml."},
        contents.shown(name)));
  }
  layout.advice = {
      {Part::tests, say({"1.in and 1.ans", "1.in και 1.ans"})},
      {Part::solution, say({"solution.cpp, or solution.py", "solution.cpp ή solution.py"})},
      {Part::validator, say({"validator.py, or validator.cpp", "validator.py ή validator.cpp"})},
      {Part::generator, say({"generator.py, or generator.cpp", "generator.py ή generator.cpp"})},
      {Part::statement, to_text("statement.md")},
      {Part::hints, to_text("hints.md")},
      {Part::editorial, to_text("editorial.md")}};
}

}  // namespace plegma
