// A task as the IOI publishes it, which is what its Task Preparation System exports for CMS.
#include <fmt/format.h>

#include "formats/interaction.hpp"
#include "formats/names.hpp"
#include "formats/texts.hpp"
#include "packages/package_parts.hpp"
#include "packages/recognition.hpp"
#include "packages/scored_groups.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// A folder under solutions/, and the verdicts of which its programs must get one. The download
/// does not say on which subtasks they get others, and even a correct one may solve only some.
constexpr auto kVerdictFolders = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"correct", "AC"},
    {"incorrect", "WA"},
    {"partially_correct", "WA"},
    {"protocol_violation", "WA RTE"},
    {"time_limit", "TLE"},
    {"memory_limit", "MLE RE"},
    {"runtime_error", "RTE"},
    {"time_limit_and_runtime_error", "TLE RTE"},
    {"failed", "WA TLE RTE"},
});

void read_task_type(const Contents& contents, const Yaml& problem, Layout& layout) {
  const Yaml type = problem["task_type"] ? problem["task_type"] : problem["type"];
  if (!is_listed(type.text(), "Batch Communication"))
    (type ? type : problem).fail(unsupported(in_symbols("task_type {0}", quote(type.text()))));
  // They are JSON, inside a string of JSON.
  const Yaml given = problem["task_type_params"];
  const Yaml parameters =
      given.is_map() ? given : Yaml(contents.shown("problem.json"), given.text());
  const auto parameter = [&](const char* name) {
    return parameters[fmt::format("task_type_parameters_{}_{}", type.text(), name)].text();
  };
  if (parameter("compilation") != "alone") read_graders(contents, layout);
  layout.protocol = CheckerProtocol::cms;
  if (type.text() == "Batch") {
    take_files(parameter("io_0_inputfile"), parameter("io_1_outputfile"), given.where(), layout);
    layout.checker = source_named(contents, "checker/checker");
    if (!layout.checker) layout.comparison = kLineByLine;
    return;
  }
  if (parse_decimal(parameter("num_processes")).value_or(1) > 1)
    given.fail(unsupported(say(kSeveralProcesses)));
  take_manager(required_program(contents, "graders/manager.cpp", type.where()), layout);
}

void read_verdict_folders(const Contents& contents, Layout& layout) {
  for (const std::string& path : contents.below("solutions/model_solution/"))
    add_submission(contents, path, "AC", "", layout);
  for (const auto& [folder, required] : kVerdictFolders) {
    for (const std::string& path : contents.below(fmt::format("solutions/{}/", folder)))
      add_submission(contents, path, "", required, layout);
  }
}

/// Each with its name, from subtasks/01-small.json and its like, or else from subtasks.json.
std::vector<std::pair<std::string, Yaml>> stated_subtasks(const Contents& contents) {
  std::vector<std::pair<std::string, Yaml>> subtasks;
  for (const std::string& path : contents.below("subtasks/")) {
    const std::string stem = Path(path).stem();
    if (path.ends_with(".json"))
      subtasks.emplace_back(stem.substr(stem.find('-') + 1), contents.yaml(path));
  }
  if (!subtasks.empty()) return subtasks;
  const Yaml all = contents.yaml("subtasks.json");
  subtasks = (all["subtasks"] ? all["subtasks"] : all).entries();
  std::stable_sort(subtasks.begin(), subtasks.end(), [](const auto& left, const auto& right) {
    return left.second["index"].number(0, 1e6) < right.second["index"].number(0, 1e6);
  });
  return subtasks;
}

void read_tests_and_subtasks(const Contents& contents, const Yaml& problem, Layout& layout) {
  std::map<std::string, std::size_t> places;
  for (const std::string& path : contents.below("tests/")) {
    if (!path.ends_with(".in")) continue;
    const std::string name = Path(path).stem();
    places[name] =
        add_test(name, path, file_in(contents, Path(path).with_extension(".out")), layout);
  }
  make_missing_answers(contents, "", layout);
  std::vector<ScoredGroup> groups;
  for (const auto& [name, subtask] : stated_subtasks(contents)) {
    if (!subtask["score"] || !subtask["testcases"]) {
      subtask.fail(say({"expected a subtask such as {0}", "αναμενόταν υποπρόβλημα όπως {0}"},
                       R"({"score": 30, "testcases": ["1-01"]})"));
    }
    groups.push_back({subtask.where(), name, subtask["score"].number(0, 1e6)});
    for (const Yaml& test : subtask["testcases"].items()) {
      if (!places.contains(test.text())) test.fail(no_such_test(test.text()));
      groups.back().tests.push_back(places[test.text()]);
    }
  }
  if (groups.empty()) groups = {equal_parts(layout, 100, problem.where())};
  take_samples_from(groups, layout);
  score_by_groups(groups, PartlyRight::lowers_score, layout);
}

}  // namespace

void read_ioi_task(const Contents& contents, Layout& layout) {
  const Yaml problem = contents.yaml("problem.json");
  if (!problem) throw Error(missing_settings(contents, "problem.json"));
  take_title((problem["title"] ? problem["title"] : problem["name"]).text(), layout);
  take_time_limit(problem["time_limit"].number(0.001, 3'600), layout);
  // In bytes. Tasks from before 2019 have megabytes.
  constexpr double kMegabyte = 1 << 20;
  if (const std::optional<double> memory = problem["memory_limit"].number(1, 1e12))
    take_memory_limit(*memory < kMegabyte ? *memory : *memory / kMegabyte, layout);
  read_task_type(contents, problem, layout);
  read_verdict_folders(contents, layout);
  read_tests_and_subtasks(contents, problem, layout);
  for (const char* stem : {"statement/index", "statements/en", "translations/en"})
    add_texts(contents, stem, "statement", layout);
}

}  // namespace plegma
