// A folder of tests, with whatever jury programs the coach has put beside them.
#include "formats/jury_files.hpp"
#include "formats/names.hpp"
#include "formats/submissions.hpp"
#include "formats/subtasks.hpp"
#include "formats/test_files.hpp"
#include "formats/texts.hpp"
#include "platform/saving.hpp"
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
  read_accepted(contents, layout);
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

Text lack_of_answer(const Contents& contents, const TestFiles& test) {
  return say({"{0} is an input without its answer: add the answer, or a solution such as {1}",
              "το {0} είναι είσοδος χωρίς την απάντησή της: πρόσθεσε την απάντηση ή μια λύση "
              "όπως {1}"},
             contents.shown(test.input), contents.shown("solution.cpp"));
}

void report_missing_answers(const Contents& contents, const std::vector<TestFiles>& tests,
                            Layout& layout) {
  std::vector<std::string> inputs;
  for (const TestFiles& test : tests) {
    if (!test.answers.empty()) continue;
    if (layout.solutions.empty()) throw Error(lack_of_answer(contents, test));
    inputs.push_back(test.input);
  }
  if (inputs.empty()) return;
  layout.notes.push_back(say({"{0} gives the answers that are missing, to: {1}",
                              "Το {0} δίνει τις απαντήσεις που λείπουν, για τα: {1}"},
                             contents.shown(layout.solutions.front().name),
                             list_of_names(inputs, 3)));
}

/// "hotel" for hotel.in7, as the Greek olympiad names its tests. Otherwise empty.
std::string olympiad_name_of(const TestFiles& test) {
  const std::string file = Path(test.input).filename();
  const std::string start = file.substr(0, file.find_last_not_of("0123456789") + 1);
  const std::string name = start.ends_with(".in") && start != file ? Path(start).stem().text() : "";
  return is_listed(lower_case(name), "test tests input data case") || is_named_like_sample(name)
             ? ""
             : name;
}

/// The one that all the answered tests have, but for samples, and for what a run by hand has left.
std::string common_olympiad_name(const std::vector<TestFiles>& tests) {
  std::string name;
  for (const TestFiles& test : tests) name = name.empty() ? olympiad_name_of(test) : name;
  const auto differs = [&](const TestFiles& test) {
    return olympiad_name_of(test) != name && test.input != name + ".in" && !test.answers.empty() &&
           !is_named_like_sample(test.name);
  };
  return is_plain_file_name(name) && !any_in(tests, differs) ? name : "";
}

/// Takes out what a student has put beside the tests: their own inputs, and the files of their
/// runs.
void drop_own_files(const Contents& contents, SortedFiles& files, Layout& layout,
                    const std::vector<Path>& own_files) {
  const IoFiles& named = layout.description.files;
  std::vector<TestFiles>& tests = files.tests;
  const auto is_answered = [&](const TestFiles& test) {
    return !test.answers.empty() && !(named.is_required && test.input == named.input);
  };
  const bool has_others = any_in(tests, is_answered);
  const bool has_suite = any_in(tests, [&](const TestFiles& test) {
    return is_answered(test) && !is_named_like_sample(test.name);
  });
  const bool has_olympiad_names = !common_olympiad_name(tests).empty();
  std::erase_if(tests, [&](const TestFiles& test) {
    if (named.is_required && test.input == named.input && has_others) return true;
    if (!test.answers.empty() || is_named_like_sample(test.name) || !layout.solutions.empty())
      return false;
    if (!layout.lone_input) layout.lone_input = lack_of_answer(contents, test);
    const bool is_out_of_pattern = has_olympiad_names ? olympiad_name_of(test).empty() : !has_suite;
    return is_out_of_pattern || any_in(own_files, [&](const Path& own) {
             return is_same_file(own, contents.folder().place_of(test.input));
           });
  });
  std::erase_if(files.answers_without_input, [&](const std::string& path) {
    return path == named.output || Path(path).filename() == "a.out";  // what a compiler leaves
  });
}

void add_tests(const Contents& contents, Layout& layout, const std::vector<Path>& own_files) {
  SortedFiles files = sort_test_files(contents.below(""));
  IoFiles& named = layout.description.files;
  if (const std::string name = common_olympiad_name(files.tests);
      !named.is_required && !name.empty())
    named = {name + ".in", name + ".out"};
  drop_own_files(contents, files, layout, own_files);
  if (!files.answers_without_input.empty())
    throw Error(answer_without_input(contents.shown(files.answers_without_input.front())));
  Arguments arguments = contents.settings()["validator_flags"].words();
  if (!layout.checker) arguments.insert(arguments.begin(), "case_sensitive");
  const std::size_t skipped = common_folder(files.tests).size();
  // A statement shows its sample under the required names.
  const auto shows_as_sample = [&](const TestFiles& test) {
    return is_named_like_sample(test.name) || (named.is_required && test.input == named.input);
  };
  // An export needs tests that share the points.
  const bool has_only_samples =
      std::all_of(files.tests.begin(), files.tests.end(), shows_as_sample);
  report_missing_answers(contents, files.tests, layout);
  for (const TestFiles& test : files.tests) {
    const bool is_sample = shows_as_sample(test);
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

void read_bare_folder(const Contents& contents, Layout& layout,
                      const std::vector<Path>& own_files) {
  refuse_foreign_programs(contents);
  layout.description.subtasks = {{100, {}}};
  add_jury_programs(contents, layout);
  add_tests(contents, layout, own_files);
  read_subtasks(contents, layout);
  for (const char* name : {"statement", "hints", "editorial"})
    add_texts(contents, name, name, layout);
  for (const char* name : {"init.yml", "task.yaml"}) {
    if (!contents.has(name)) continue;
    contents.account_for(name);
    layout.notes.push_back(
        say({"{0} is not read: the limits and the subtasks are those of problem.yaml.",
             "Το {0} δεν διαβάζεται: τα όρια και τα υποπροβλήματα είναι του problem.yaml."},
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
