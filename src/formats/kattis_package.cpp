// A package in the format of Kattis and the ICPC, `legacy` or `2025-09`.
#include <set>

#include "formats/interaction.hpp"
#include "formats/jury_files.hpp"
#include "formats/kattis_groups.hpp"
#include "formats/names.hpp"
#include "formats/submissions.hpp"
#include "formats/test_files.hpp"
#include "formats/texts.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::string_view kGroupKeys =
    "on_reject grading grader_flags input_validator_flags output_validator_flags accept_score "
    "reject_score range scoring max_score score_aggregation require_pass args input_validator_args "
    "output_validator_args input_visualizer_args output_visualizer_args full_feedback hint "
    "description";

class PackageReader {
 public:
  PackageReader(const Contents& contents, Layout& layout)
      : contents_(contents), layout_(layout), is_legacy_(is_legacy(contents.settings())) {}

  void read() {
    refuse_extras();
    read_checker();
    read_validators();
    read_accepted(contents_, layout_);
    read_data();
    read_included_files(contents_, layout_);
    if (const Description& about = layout_.description;
        about.is_interactive || about.most_passes > 1) {
      layout_.interactor.swap(layout_.checker);
      read_sample_dialogues(contents_, "data/sample/", layout_);
    }
    account_for_the_rest();
    for (const char* stem : {"statement/problem", "problem_statement/problem"})
      add_texts(contents_, stem, "statement", layout_);
    add_texts(contents_, "solution/solution", "editorial", layout_);
    constexpr Phrase kProgramIn{"a program in C++, C, Python 3, Java or Pascal to {0}",
                                "ένα πρόγραμμα σε C++, C, Python 3, Java ή Pascal στο {0}"};
    layout_.advice = {
        {Part::solution, say(kProgramIn, "submissions/accepted/")},
        {Part::validator, say(kProgramIn, "input_validators/")},
        {Part::generator, say({"generator.py, or generator.cpp", "generator.py ή generator.cpp"})},
        {Part::statement,
         to_text(is_legacy_ ? "problem_statement/problem.en.tex" : "statement/problem.en.md")},
        {Part::hints, to_text("hints.md")},
        {Part::editorial, to_text("solution/solution.en.md")}};
    // The format has no place for these two, so they are where a bare folder has them.
    add_texts(contents_, "hints", "hints", layout_);
    for (const std::string& path : contents_.below("generator.")) {
      if (!layout_.generator) layout_.generator = program_in_file(contents_, path);
    }
  }

 private:
  void refuse_extras() const {
    if (const Yaml subtasks = contents_.settings()["subtasks"]) {
      subtasks.fail(
          say({"with data/secret/ this is a Kattis package, whose subtasks are its groups. To use "
               "this key, rename data/ to tests/",
               "με το data/secret/ αυτό είναι πακέτο Kattis, που έχει για υποπροβλήματα τις ομάδες "
               "του. Για να ισχύσει αυτό το κλειδί, μετονόμασε το data/ σε tests/"}));
    }
    if (!contents_.below("static_validator/").empty())
      contents_.refuse("static_validator", say({"a static validator", "στατικός validator"}));
  }

  /// The parts of the format that change no verdict, or that have had their own note.
  void account_for_the_rest() const {
    for (const std::string_view folder :
         split("attachments/ statement/ problem_statement/ solution/ problem_slide/ submissions/ "
               "generators/ input_validators/ input_format_validators/ answer_validators/ "
               "input_visualizer/ "
               "output_visualizer/ graders/ data/invalid_ data/valid_ data/bad/ problem.html "
               "problem.pdf problem.txt",
               ' ')) {
      for (const std::string& path : contents_.below(folder)) contents_.account_for(path);
    }
    for (const std::string& path : contents_.below("data/")) {
      if (is_listed(Path(path).extension().text(),
                    ".desc .hint .interaction .png .jpg .jpeg .svg .out .download"))
        contents_.account_for(path);
    }
  }

  void read_checker() {
    FoundPrograms found = programs_under(contents_, "output_validators/");
    if (!contents_.below("output_validator/").empty()) {
      std::optional<JuryProgram> program = program_in_folder(contents_, "output_validator/");
      found =
          program ? FoundPrograms{{*program}, {}} : programs_under(contents_, "output_validator/");
    }
    if (!found.others.empty()) {
      contents_.refuse(found.others.front(),
                       say({"an output validator that is not in C++, C, Python 3, Java or Pascal",
                            "validator εξόδου που δεν είναι σε C++, C, Python 3, Java ή Pascal"}));
    }
    if (found.usable.size() > 1) {
      contents_.refuse(found.usable[1].name,
                       say({"a second output validator", "δεύτερος validator εξόδου"}));
    }
    if (!found.usable.empty()) layout_.checker = std::move(found.usable.front());
    const bool is_custom = count_in(contents_.settings()["validation"].words(), "custom") > 0;
    if (is_custom && !layout_.checker) {
      throw Error(say({"{0} says `validation: custom`: add the validator to {1}",
                       "το {0} λέει `validation: custom`: πρόσθεσε τον validator στο {1}"},
                      contents_.shown("problem.yaml"), contents_.shown("output_validators/")));
    }
    if (is_legacy_ && !is_custom && layout_.checker) {
      throw Error(say({"{0} is an output validator: add `validation: custom` to {1}, or remove it",
                       "το {0} είναι validator εξόδου: πρόσθεσε `validation: custom` στο {1} ή "
                       "αφαίρεσέ το"},
                      contents_.shown(layout_.checker->name), contents_.shown("problem.yaml")));
    }
  }

  void read_validators() {
    for (const char* prefix : {"input_validators/", "input_format_validators/"}) {
      const FoundPrograms found = programs_under(contents_, prefix);
      layout_.validators.insert(layout_.validators.end(), found.usable.begin(), found.usable.end());
      for (const std::string& path : found.others) {
        layout_.unknown_validators.push_back(path);
        layout_.notes.push_back(
            say({"{0} is not run, as Plegma does not know its language.",
                 "Το {0} δεν εκτελείται, γιατί το Plegma δεν ξέρει τη γλώσσα του."},
                contents_.shown(path)));
      }
    }
  }

  Yaml settings_in(const std::string& path) const {
    const Yaml settings = contents_.yaml(path);
    settings.allow_only(kGroupKeys);
    settings["scoring"].allow_only("score aggregation require_pass");
    if (!settings["args"].words().empty()) {
      contents_.refuse(
          path, say({"arguments for the submission (args)", "ορίσματα για την υποβολή (args)"}));
    }
    return settings;
  }

  TestGroup group_at(const std::string& path, std::vector<Yaml> above) const {
    const bool has_new_name = contents_.has(path + "test_group.yaml");
    above.insert(above.begin(),
                 settings_in(path + (has_new_name ? "test_group.yaml" : "testdata.yaml")));
    return {path, std::move(above)};
  }

  /// In the new format, a folder with no settings is no group.
  bool is_group(const std::string& path) const {
    return is_legacy_ || contents_.has(path + "test_group.yaml") ||
           contents_.has(path + "testdata.yaml");
  }

  void fill(TestGroup& group, const std::string& folder) {
    std::string last;
    for (const std::string& path : contents_.below(folder)) {
      const std::string inner = path.substr(0, path.find('/', folder.size()) + 1);
      if (inner.empty()) {
        add_file(group, path);
      } else if (inner != std::exchange(last, inner)) {
        add_folder(group, inner);
      }
    }
  }

  void add_folder(TestGroup& group, const std::string& path) {
    if (path.ends_with(".files/"))
      contents_.refuse(path, say({"a test with more files", "αρχείο ελέγχου με επιπλέον αρχεία"}));
    if (!is_group(path)) return fill(group, path);
    TestGroup inner = group_at(path, group.settings);
    fill(inner, path);
    if (!inner.all_tests().empty()) group.groups.push_back(std::move(inner));
  }

  void add_file(TestGroup& group, const std::string& path) {
    const std::string base = path.substr(0, path.rfind('.'));
    if (path.ends_with(".ans") && !contents_.has(base + ".in"))
      throw Error(answer_without_input(contents_.shown(path)));
    if (!path.ends_with(".in")) return;
    if (!contents_.has(base + ".ans")) {
      throw Error(say({"{0} is an input without its answer: add {1}",
                       "το {0} είναι είσοδος χωρίς την απάντησή της: πρόσθεσε το {1}"},
                      contents_.shown(path), contents_.shown(base + ".ans")));
    }
    TestGroup own{path, group.settings};
    if (!is_legacy_) own.settings.insert(own.settings.begin(), settings_in(base + ".yaml"));
    Arguments arguments = contents_.settings()["validator_flags"].words();
    const Arguments more = arguments_for(layout_.checker, own, "output_validator_");
    arguments.insert(arguments.end(), more.begin(), more.end());
    group.tests.push_back(layout_.tests.size());
    FolderTest& test = layout_.tests.emplace_back();
    test.name = printable(base.substr(std::string_view("data/").size()));
    test.input = path;
    test.answer = base + ".ans";
    test.is_sample = path.starts_with("data/sample/");
    test.checker_arguments = std::move(arguments);
    test_settings_.push_back(std::move(own));
    for (const std::string& used : {path, base + ".ans"}) contents_.account_for(used);
    if (!test.is_sample) return;
    test.shown_input = if_present(base + ".in.statement");
    test.shown_answer = if_present(base + ".ans.statement");
    if (!test.shown_answer && !is_legacy_) test.shown_answer = if_present(base + ".out");
  }

  std::optional<std::string> if_present(const std::string& path) const {
    contents_.account_for(path);
    return contents_.has(path) ? std::optional(path) : std::nullopt;
  }

  /// They are for every validator, or else in a map for those that it names.
  static Arguments arguments_for(const std::optional<JuryProgram>& program, const TestGroup& group,
                                 const std::string& key) {
    const Yaml newer = group.inherited(key + "args");
    const Yaml given = newer ? newer : group.inherited(key + "flags");
    if (!given.is_map()) return given.words();
    const Path name = program ? Path(program->name).filename() : "";
    if (given["flags"]) {
      const bool is_meant = !program || Path(given["name"].text()).stem() == name.stem();
      return is_meant ? given["flags"].words() : Arguments();
    }
    return (given[name.text()] ? given[name.text()] : given[name.stem().text()]).words();
  }

  void add_validation(std::size_t test, int subtask) {
    std::vector<Arguments> arguments;
    for (const JuryProgram& validator : layout_.validators)
      arguments.push_back(arguments_for(validator, test_settings_[test], "input_validator_"));
    auto& all = layout_.validations;
    auto same = std::find_if(all.begin(), all.end(),
                             [&](const Validation& each) { return each.arguments == arguments; });
    if (same == all.end()) same = all.insert(same, {arguments, {}});
    if (count_in(same->subtasks, subtask) == 0) same->subtasks.push_back(subtask);
    layout_.tests[test].validations.insert(same - all.begin());
  }

  /// A test that is linked into several groups is run once.
  void merge_linked_tests() {
    std::map<std::tuple<Path, Path, Arguments>, std::size_t> places;
    std::vector<FolderTest> merged;
    const bool gives_scores =
        layout_.checker && contains_any(layout_.checker->file.source.value_or(""), {"score"});
    for (FolderTest& test : layout_.tests) {
      const Folder& folder = contents_.folder();
      const auto [first, is_new] =
          places.try_emplace({folder.place_of(test.input),
                              folder.place_of(test.answer.value_or("")), test.checker_arguments},
                             merged.size());
      if (is_new || test.scoring.shares_in > 0 || !test.scoring.gates.empty() ||
          !merged[first->second].scoring.gates.empty() ||
          (gives_scores && test.full_score != merged[first->second].full_score)) {
        merged.push_back(std::move(test));
        continue;
      }
      merged[first->second].validations.merge(test.validations);
      std::vector<int>& subtasks = merged[first->second].scoring.needed_by;
      subtasks.insert(subtasks.end(), test.scoring.needed_by.begin(), test.scoring.needed_by.end());
    }
    for (FolderTest& test : merged) {
      const std::set<int> each_once(test.scoring.needed_by.begin(), test.scoring.needed_by.end());
      test.scoring.needed_by.assign(each_once.begin(), each_once.end());
    }
    layout_.tests = std::move(merged);
  }

  void read_data() {
    TestGroup data = group_at("data/", {});
    for (const char* path : {"data/sample/", "data/secret/"}) {
      TestGroup group = group_at(path, data.settings);
      fill(group, path);
      if (!group.all_tests().empty()) data.groups.push_back(std::move(group));
    }
    if (data.groups.empty() || data.groups.back().path != "data/secret/") {
      throw Error(say({"{0} has no tests: add 1.in and 1.ans there",
                       "το {0} δεν έχει αρχεία ελέγχου: πρόσθεσε εκεί τα 1.in και 1.ans"},
                      contents_.shown("data/secret")));
    }
    const TestGroup& secret = data.groups.back();
    layout_.has_partial_scores = count_in(contents_.settings()["type"].words(), "scoring") > 0;
    if (layout_.has_partial_scores && !secret.tests.empty() && !secret.groups.empty())
      contents_.refuse(secret.path, say({"tests beside groups", "αρχεία ελέγχου δίπλα σε ομάδες"}));
    int subtask = 0;
    for (const TestGroup* group : score_groups(contents_, data, layout_)) {
      ++subtask;
      for (const std::size_t test : group->all_tests()) add_validation(test, subtask);
    }
    // A sample in no subtask may have limits of its own too.
    for (std::size_t test = 0; test < layout_.tests.size() && layout_.tests[test].is_sample;
         ++test) {
      if (test_settings_[test].settings.front()["input_validator_args"])
        add_validation(test, subtask);
    }
    merge_linked_tests();
  }

  const Contents& contents_;
  Layout& layout_;
  bool is_legacy_;
  std::vector<TestGroup> test_settings_;  // for each test, until linked ones are merged
};

}  // namespace

void read_kattis_package(const Contents& contents, Layout& layout) {
  PackageReader(contents, layout).read();
}

}  // namespace plegma
