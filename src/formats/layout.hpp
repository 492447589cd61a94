// What a problem's folder holds, whichever format it is in. Nothing has been built or run yet.
#pragma once

#include <map>

#include "formats/contents.hpp"
#include "judge/verdict.hpp"
#include "languages/program_file.hpp"
#include "model/problem.hpp"
#include "model/token_checker.hpp"
#include "platform/runner.hpp"

namespace plegma {

namespace input_format {
struct Description;
}  // namespace input_format

using Arguments = std::vector<std::string>;

/// How a checker or an interactor is called.
enum class CheckerProtocol {
  testlib,  // INPUT OUTPUT ANSWER; the exit status decides
  cms,      // INPUT ANSWER OUTPUT; it prints a score from 0 to 1
  kattis,   // INPUT ANSWER FEEDBACK_FOLDER < OUTPUT; it exits with 42 or 43
};

constexpr std::array<std::string_view, 3> kProtocolNames{"testlib", "cms", "kattis"};

/// One of the jury's programs.
struct JuryProgram {
  std::string name;  // its path in the folder
  ProgramFile file;
  /// Then all its files are companions, and `build` and `run` among them say what to do.
  bool has_scripts = false;
  bool is_users = false;  // named on the command line, and `name` is that path
};

/// What a submission's results must be.
struct Requirement {
  std::vector<Verdict> permitted{};                  // on every test; if none, any
  std::vector<Verdict> required{};                   // if there are any, one of them on some test
  std::optional<std::pair<double, double>> score{};  // the least and the most
  bool is_partial = false;                           // some of the points, and not all
};

/// A program, right or wrong, that the jury tries the problem with.
struct Submission {
  JuryProgram program;
  std::string folder;  // such as "wrong_answer"; empty if it is in none
  std::vector<Requirement> requirements{};
  /// As its source declares them. The verdict is that of its first failure.
  std::optional<Verdict> verdict{};
  std::optional<double> score{};
};

struct FolderTest {
  std::string name;
  std::string input;
  std::optional<std::string> answer;  // if none, the solution gives it
  bool is_sample = false;
  bool is_own = false;  // added by whoever practises on the problem
  TestScoring scoring{};
  Arguments checker_arguments{};
  /// What a Kattis validator writes in score.txt for full marks. Nothing if it gives no scores.
  std::optional<double> full_score{};
  std::set<std::size_t> validations{};  // those of the layout's that it must pass; if none, any one
  /// What a statement shows of a sample in place of its real files.
  std::optional<std::string> shown_input{};
  std::optional<std::string> shown_answer{};
};

/// How to make the files of a test that a package leaves out. They get paths that no file has.
struct TestRecipe {
  std::string input;                   // empty if the test has its input already
  std::optional<std::size_t> maker{};  // a place among the layout's; if none, the files are empty
  Arguments arguments{};
  std::string written_file{};        // in which the maker leaves the input; if empty, it prints it
  std::string given{};               // the file that is its standard input, if any
  std::string answer{};              // if not empty, the maker prints that on standard error
  std::vector<std::string> files{};  // of the package, which the maker reads by their paths
};

/// One set of limits that an input may keep to.
struct Validation {
  std::vector<Arguments> arguments;  // for each validator
  std::vector<int> subtasks;
};

/// Where a subtask takes a new test.
struct SubtaskHome {
  std::optional<std::string> folder;  // nothing if its patterns name none
  bool states_limits;                 // so that it takes every test within them, wherever that is
};

/// How a time limit follows from the slowest accepted submission.
struct TimeRule {
  double multiplier;
  double step;  // it is a whole number of these seconds
};

struct Layout {
  /// They differ in how jury programs are called, and in whether a test's bytes may be normalized.
  enum class Format { bare, kattis };

  Format format = Format::bare;
  Description description;
  std::optional<TimeRule> time_rule;  // if the folder states no limit
  bool has_partial_scores = true;
  std::vector<FolderTest> tests;
  std::optional<Text> lone_input;  // that an input, which is left out, lacks its answer

  std::vector<JuryProgram> makers;
  std::vector<TestRecipe> recipes;
  /// An input, and the answer that the first solution must make for it.
  std::vector<std::pair<std::string, std::string>> answers_to_make;
  /// The tests' files that are not in the folder, but in these other ones.
  std::map<std::string, Path> files_elsewhere;
  std::vector<SharedFolder> other_folders;

  /// That a subtask has no tests. It stops whatever would judge by the others.
  std::optional<Text> fault_in_subtasks;
  std::vector<SubtaskHome> subtask_homes;                   // none in a package
  std::shared_ptr<const input_format::Description> inputs;  // null unless they are described

  std::vector<JuryProgram> solutions;   // the first is the reference
  bool reference_may_fail = false;      // on a new input, which is then only left out
  std::vector<Submission> submissions;  // those solutions first
  std::vector<std::string> unjudged;    // in no known language, or with nothing to hold them to
  std::optional<Text> fault_in_submissions;  // which stops only what needs them
  std::optional<JuryProgram> generator;
  std::optional<JuryProgram> checker;
  /// It also judges each pass of a multi-pass problem. An interactive problem that has none can
  /// only replay its samples, which are then its tests.
  std::optional<JuryProgram> interactor;
  std::optional<CheckerProtocol> protocol;  // of those two; if nothing, trials find it
  Arguments jury_arguments;                 // for those two, on every test of a package
  std::optional<double> full_score;         // the same, for `FolderTest::full_score`
  std::optional<TokenRules> comparison;     // from `compare`, in place of the tests' arguments
  bool states_comparison = false;           // by that, by a checker, or by its format
  std::vector<JuryProgram> validators;
  std::vector<std::string> unknown_validators;  // in languages that Plegma does not run
  std::vector<Validation> validations;

  std::map<std::string, std::string> texts;  // Markdown, by names such as "statement.en.md"
  std::map<std::string, Path, std::less<>> text_folders;  // by names such as "statement"
  std::map<Part, Text> advice;                            // on each part, should it be missing
  std::vector<Text> notes;                                // on what was left out or assumed
  std::vector<std::string> unused;  // the files that have no part in any of this
};

/// Fills in the layout from another judge's package, or says that the folder is none.
using ReadPackage = bool (*)(Contents& contents, Layout& layout);

/// Throws Error for a folder that is malformed, or that calls for more than Plegma can judge.
/// An input among `own_files` that has no answer is the user's, and no test.
Layout read_layout(const Folder& folder, const std::string& id, const std::vector<Path>& own_files,
                   ReadPackage read_package);

/// It adds to what problem.yaml gave.
void read_kattis_package(const Contents& contents, Layout& layout);

/// From a text, or from a map such as {en: Sums, el: Αθροίσματα}. Safe to print.
Text one_line_in_each_language(const Yaml& value);

/// Whether problem.yaml is in the format before 2025-09 and its drafts.
bool is_legacy(const Yaml& settings);

}  // namespace plegma
