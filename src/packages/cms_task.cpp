// A task in CMS's `italy_yaml` format, as CMS imports it or as task-maker builds it.
#include <fmt/format.h>

#include "formats/exported_program.hpp"
#include "formats/interaction.hpp"
#include "formats/jury_files.hpp"
#include "formats/texts.hpp"
#include "languages/grader.hpp"
#include "packages/cms_generation.hpp"
#include "packages/package_parts.hpp"
#include "packages/python_pattern.hpp"
#include "packages/recognition.hpp"
#include "platform/system.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// What task-maker's comments demand of a solution, on some subtask.
constexpr auto kChecks = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"@check-wrong-answer:", "WA"},
    {"@check-partial-score:", "WA"},
    {"@check-time-limit-exceeded:", "TLE"},
    {"@check-wall-time-limit-exceeded:", "TLE"},
    {"@check-memory-limit-exceeded:", "MLE"},
    {"@check-runtime-error:", "RTE"},
    {"@check-zero:", "WA TLE RTE"},
});

class CmsReader {
 public:
  CmsReader(const Contents& contents, Layout& layout) : contents_(contents), layout_(layout) {
    // task-maker writes task.yaml from the first of these.
    for (const char* name : {"task.yaml.orig", "task.yaml", "task.yml"}) {
      if (!task_) task_ = contents.yaml(name);
    }
    if (!task_) throw Error(missing_settings(contents, "task.yaml"));
  }

  void read() {
    refuse_other_kinds();
    take_title(setting("title", "nome").text(), layout_);
    take_time_limit(setting("time_limit", "timeout").number(0.001, 3'600), layout_);
    take_memory_limit(setting("memory_limit", "memlimit").number(1, 1 << 20), layout_);
    read_graders(contents_, layout_);
    read_judge();
    if (!layout_.interactor) {
      take_files(file("infile", "input.txt"), file("outfile", "output.txt"), task_.where(),
                 layout_);
    }
    read_solutions();
    read_tests();
    for (const char* stem :
         {"statement/english", "testo/english", "statement/statement", "testo/testo"})
      add_texts(contents_, stem, "statement", layout_);
  }

 private:
  /// Older tasks have Italian keys.
  Yaml setting(const char* key, const char* italian) const {
    return task_[key] ? task_[key] : task_[italian];
  }

  /// Empty for a standard stream, which is the default only in task.yaml.orig.
  std::string file(const std::string& key, const char* usual) const {
    const bool has_default = !contents_.has("task.yaml.orig") && count_in(task_.keys(), key) == 0;
    return has_default ? usual : task_[key].text();
  }

  void refuse_other_kinds() const {
    for (const char* key : {"output_only", "output_only_testcases", "output_optional_testcases"}) {
      const std::string value = lower_case(task_[key].text());
      if (!value.empty() && !is_listed(value, "false no"))
        task_[key].fail(unsupported(say({"output-only tests", "έλεγχοι μόνο εξόδου"})));
    }
    for (const std::string& path : files_named(contents_, "check/controller cor/controller"))
      contents_.refuse(path, say({"a controller", "ένας controller"}));
  }

  void read_judge() {
    const Yaml processes = task_["num_processes"];
    Description& about = layout_.description;
    if (read_exported_judge(contents_, "check/", layout_)) {
      about.most_passes = static_cast<int>(processes.number(1, 2).value_or(1));
      about.is_interactive =
          layout_.interactor &&
          (about.most_passes == 1 ||
           !contains_any(read_all(*contents_.folder().open("check/manager"), 2'000),
                         {"\nis_interactive=false\n"}));
      return;
    }
    layout_.protocol = CheckerProtocol::cms;
    if (std::optional<JuryProgram> manager = source_named(contents_, "check/manager cor/manager"))
      take_manager(std::move(*manager), layout_);
    if (!layout_.interactor) {
      layout_.checker = source_named(contents_, "check/checker cor/correttore");
      if (!layout_.checker) layout_.comparison = kLineByLine;
    } else if (processes.number(1, 1'000).value_or(1) > 1) {
      processes.fail(unsupported(say(kSeveralProcesses)));
    } else if (task_["user_io"].text() == "fifo_io" && about.graders.empty()) {
      task_["user_io"].fail(unsupported(say({"`fifo_io` with no stub", "`fifo_io` χωρίς stub"})));
    }
  }

  void read_solutions() {
    std::vector<std::string> official = files_named(contents_, "sol/solution sol/soluzione");
    if (!official.empty()) main_solution_ = official.back();
    for (const std::string& path : official) add_submission(contents_, path, "AC", "", layout_);
    put_quickest_first(layout_.solutions);
    for (const std::string& path : contents_.below("sol/")) {
      if (!is_source_file(path) || is_named_like_grader(path) || count_in(official, path) > 0)
        continue;
      const std::string source = contents_.text(path);
      std::string required;
      for (const auto& [comment, codes] : kChecks) {
        if (contains_any(source, {comment})) required.append(codes).append(" ");
      }
      const bool is_right = required.empty() && contains_any(source, {"@check-accepted: *"});
      add_submission(contents_, path, is_right ? "AC" : "", required, layout_);
    }
  }

  /// `listed` is null if the task has no list.
  void add(const ListedTest* listed) {
    const std::size_t number = layout_.tests.size();
    const std::string name = fmt::format("{:03}", number);
    const std::string input = fmt::format("input/input{}.txt", number);
    const std::optional<std::string> answer =
        file_in(contents_, fmt::format("output/output{}.txt", number));
    if (listed == nullptr || contents_.has(input) ||
        (listed->copied.empty() && listed->generator.empty())) {
      const SettingPlace place = listed != nullptr ? listed->place : task_["n_input"].where();
      add_test(name, required_file(contents_, input, place), answer, layout_);
    } else if (!listed->copied.empty()) {
      add_test(name, required_file(contents_, listed->copied, listed->place), answer, layout_);
    } else {
      add_test(name, "input of test " + name, std::nullopt, layout_);
      layout_.recipes.push_back({layout_.tests.back().input,
                                 add_maker(contents_, listed->generator, listed->place, layout_),
                                 listed->arguments});
      for (const std::string& word : listed->arguments) {
        if (auto file = file_in(contents_, word)) layout_.recipes.back().files.push_back(*file);
      }
    }
  }

  std::size_t stated_count() const {
    auto count = static_cast<std::size_t>(task_["n_input"].number(1, 1e5).value_or(0));
    while (!task_["n_input"] && contents_.has(fmt::format("input/input{}.txt", count))) ++count;
    return count;
  }

  void read_tests() {
    const std::optional<GenerationList> list = read_generation_list(contents_);
    const bool has_parameters = task_["score_type"] && task_["score_type_parameters"];
    const std::size_t count = stated_count();
    const bool is_listed = list && (!task_["n_input"] || list->tests.size() == count);
    if (list && !is_listed && !has_parameters) {
      task_["n_input"].fail(
          say({"the list in gen/ has {0} tests", "η λίστα στο gen/ έχει {0} ελέγχους"},
              list->tests.size()));
    }
    for (std::size_t index = 0; index < (is_listed ? list->tests.size() : count); ++index)
      add(is_listed ? &list->tests[index] : nullptr);
    make_missing_answers(contents_, main_solution_, layout_);
    std::vector<ScoredGroup> groups = list ? list->subtasks : std::vector<ScoredGroup>();
    if (has_parameters) {
      groups = groups_in(task_["score_type_parameters"]);
    } else if (groups.empty()) {
      groups = {
          equal_parts(layout_, task_["total_value"].number(0, 1e6).value_or(100), task_.where())};
    }
    apply_score_type(groups);
    if (is_listed) read_validator(*list, groups);
    take_samples_from(groups, layout_);
    score_by_groups(groups, PartlyRight::lowers_score, layout_);
  }

  /// `Sum` has one number, for each test. The others have a group's points and its tests.
  std::vector<ScoredGroup> groups_in(const Yaml& parameters) const {
    if (!parameters.is_list()) {
      const double each = parameters.number(0, 1e6).value_or(0);
      return {equal_parts(layout_, each * static_cast<double>(layout_.tests.size()),
                          parameters.where())};
    }
    std::vector<ScoredGroup> groups;
    std::size_t taken = 0;
    for (const Yaml& item : parameters.items()) {
      const std::vector<Yaml> parts =
          item.is_map() ? std::vector{item["max_score"], item["testcases"]} : item.items();
      if (parts.size() < 2 || !parts[0] || !parts[1]) {
        item.fail(
            say({"expected a subtask such as {0}", "αναμενόταν υποπρόβλημα όπως {0}"}, "[30, 5]"));
      }
      groups.push_back(
          {item.where(), "", parts[0].number(0, 1e6), tests_chosen_by(parts[1], taken)});
    }
    return groups;
  }

  /// By their names, by a pattern for those, or by how many follow the ones that are `taken`.
  std::vector<std::size_t> tests_chosen_by(const Yaml& choice, std::size_t& taken) const {
    const std::vector<FolderTest>& all = layout_.tests;
    std::vector<std::size_t> tests;
    if (choice.is_list()) {
      for (const Yaml& name : choice.items()) {
        const FolderTest* const test = find_by(all, &FolderTest::name, name.text());
        if (test == nullptr) name.fail(no_such_test(name.text()));
        tests.push_back(test - all.data());
      }
    } else if (choice.place().is_plain && parse_decimal(choice.text())) {
      const double count = choice.number(0, static_cast<double>(all.size() - taken)).value_or(0);
      while (static_cast<double>(tests.size()) < count) tests.push_back(taken++);
    } else {
      const PythonPattern pattern(choice.text(), PythonPattern::Case::matters, choice.where());
      for (std::size_t index = 0; index < all.size(); ++index) {
        if (pattern.match(all[index].name)) tests.push_back(index);
      }
    }
    return tests;
  }

  void apply_score_type(std::vector<ScoredGroup>& groups) const {
    const Yaml type = task_["score_type"];
    const std::string name = lower_case(type.text());
    // With every test right or wrong, a product is a minimum.
    const bool is_least =
        !type || is_listed(name, "groupmin min") || (name == "groupmul" && layout_.comparison);
    if (is_least) return;
    if (name != "sum" ||
        any_in(groups, [](const ScoredGroup& group) { return !group.dependencies.empty(); }) ||
        task_["score_type_parameters"].is_list())
      type.fail(unsupported(in_symbols("score_type {0}", quote(type.text()))));
    for (ScoredGroup& group : groups) {
      if (group.points.value_or(0) == 0) continue;
      const auto count = static_cast<double>(group.tests.size());
      group.test_points.assign(group.tests.size(), group.points.value_or(0) / count);
      group.points.reset();
    }
  }

  /// It takes its input by name, and only Linux has a name for standard input.
  void read_validator(const GenerationList& list, std::vector<ScoredGroup>& groups) {
    const std::optional<std::string> path = file_in(contents_, list.validator);
    if (!path) return;
    const bool has_subtasks = !list.subtasks.empty();
    bool can_run = !kIsWindows && (!has_subtasks || list.subtasks.size() == groups.size());
    for (std::size_t index = 0; can_run && index < groups.size(); ++index) {
      const std::size_t number = has_subtasks ? index : 0;
      const std::map<std::string, std::string> values{
          {"$INPUT", "/dev/stdin"},
          {"$ST_NUM", std::to_string(number)},
          {"$ST_FROM_1", std::to_string(number + 1)},
          {"$ST_NAME", has_subtasks ? list.subtasks[index].name : ""}};
      for (const std::string& word : list.validator_arguments) {
        can_run = can_run && (values.contains(word) || !word.starts_with('$'));
        groups[index].validator_arguments.push_back(values.contains(word) ? values.at(word) : word);
      }
    }
    std::optional<JuryProgram> validator = program_in_file(contents_, *path);
    // task-maker tells it more through the environment.
    if (can_run && validator && !contains_any(contents_.text(*path), {"TM_SUBTASK"})) {
      layout_.validators.push_back(std::move(*validator));
    } else {
      layout_.unknown_validators.push_back(*path);
    }
  }

  const Contents& contents_;
  Layout& layout_;
  Yaml task_;
  std::string main_solution_;
};

}  // namespace

void read_cms_task(const Contents& contents, Layout& layout) {
  CmsReader(contents, layout).read();
}

}  // namespace plegma
