#include "packages/scored_groups.hpp"

#include <cmath>

#include "formats/names.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// At any depth, and without the group itself.
std::set<std::size_t> dependencies_of(const std::vector<ScoredGroup>& groups, std::size_t own) {
  std::set<std::size_t> found{own};
  for (std::vector<std::size_t> open{own}; !open.empty();) {
    const ScoredGroup& group = groups[open.back()];
    open.pop_back();
    for (const std::size_t other : group.dependencies) {
      if (found.insert(other).second) open.push_back(other);
    }
  }
  found.erase(own);
  return found;
}

class GroupScorer {
 public:
  GroupScorer(const std::vector<ScoredGroup>& groups, PartlyRight dependency, Layout& layout)
      : groups_(groups), dependency_(dependency), layout_(layout), subtasks_of_(groups.size()) {}

  void score() {
    layout_.description.subtasks.clear();
    if (!add_equal_tests()) {
      for (std::size_t index = 0; index < groups_.size(); ++index) add_subtasks(index);
    }
    std::vector<Subtask>& subtasks = layout_.description.subtasks;
    if (subtasks.empty()) {
      subtasks = {{100, {}}};
      layout_.has_partial_scores = false;
      subtasks_of_.assign(groups_.size(), {1});
      for (FolderTest& test : layout_.tests) test.scoring.needed_by = {1};
    }
    if (subtasks.size() == 1) subtasks.front().condition = {};
    for (std::size_t index = 0; index < groups_.size(); ++index) add_validation(index);
  }

 private:
  /// Where each group is one test, and all are worth the same, one subtask says as much.
  bool add_equal_tests() {
    std::set<std::size_t> tests;
    std::set<double> points;
    for (const ScoredGroup& group : groups_) {
      if (group.points == 0) continue;
      if (!group.points || group.tests.size() != 1 || !group.dependencies.empty() ||
          !group.validator_arguments.empty() || !tests.insert(group.tests.front()).second)
        return false;
      points.insert(*group.points);
    }
    if (points.size() != 1 || tests.size() < 3) return false;
    add_subtask(0, *points.begin() * static_cast<double>(tests.size()),
                {tests.begin(), tests.end()}, "");
    for (const std::size_t test : tests) layout_.tests[test].scoring.shares_in = 1;
    return true;
  }

  void add_subtasks(std::size_t index) {
    const ScoredGroup& group = groups_[index];
    if (group.points.value_or(0) > 0) {
      if (group.tests.empty() && group.dependencies.empty()) {
        group.place.fail(
            say({"this subtask has no tests", "αυτό το υποπρόβλημα δεν έχει ελέγχους"}));
      }
      const int subtask = add_subtask(index, group.points.value_or(0), group.tests, group.name);
      for (const std::size_t test : group.tests) require(test, subtask);
      return add_dependencies(index, subtask);
    }
    if (group.points) return;
    // Tests share a subtask equally, so there is one for each number of points.
    std::map<double, std::vector<std::size_t>> by_points;
    for (std::size_t at = 0; at < group.tests.size(); ++at) {
      if (group.test_points[at] > 0) by_points[group.test_points[at]].push_back(group.tests[at]);
    }
    for (const auto& [points, tests] : by_points) {
      const int subtask = add_subtask(index, points * static_cast<double>(tests.size()), tests,
                                      by_points.size() == 1 ? group.name : "");
      for (const std::size_t test : tests) layout_.tests[test].scoring.shares_in = subtask;
      add_dependencies(index, subtask);
    }
  }

  int add_subtask(std::size_t group, double points, const std::vector<std::size_t>& tests,
                  const std::string& name) {
    constexpr double kExactTo = 1e9;  // so that 7 parts of 100 / 7 make 100
    std::vector<std::string> names;
    names.reserve(tests.size());
    for (const std::size_t test : tests) names.push_back(layout_.tests[test].name);
    std::vector<Subtask>& subtasks = layout_.description.subtasks;
    subtasks.push_back({std::round(points * kExactTo) / kExactTo,
                        name.find_first_not_of("0123456789") == std::string::npos
                            ? say({"tests: {0}", "αρχεία ελέγχου: {0}"}, list_of_names(names, 3))
                            : to_text(abridged(name, 60))});
    subtasks_of_[group].insert(static_cast<int>(subtasks.size()));
    return static_cast<int>(subtasks.size());
  }

  /// False if the subtask needs the test already.
  bool require(std::size_t test, int subtask) {
    std::vector<int>& subtasks = layout_.tests[test].scoring.needed_by;
    if (!subtasks.empty() && subtasks.back() == subtask) return false;
    subtasks.push_back(subtask);
    return true;
  }

  void add_dependencies(std::size_t group, int subtask) {
    for (const std::size_t other : dependencies_of(groups_, group)) {
      subtasks_of_[other].insert(subtask);
      for (const std::size_t test : groups_[other].tests) {
        if (require(test, subtask) && dependency_ == PartlyRight::passes)
          layout_.tests[test].scoring.gates.push_back(subtask);
      }
    }
  }

  void add_validation(std::size_t group) {
    const std::vector<Arguments> arguments(layout_.validators.size(),
                                           groups_[group].validator_arguments);
    std::vector<Validation>& all = layout_.validations;
    if (all.empty() || all.back().arguments != arguments) all.push_back({arguments, {}});
    std::set<int> subtasks = subtasks_of_[group];
    subtasks.insert(all.back().subtasks.begin(), all.back().subtasks.end());
    all.back().subtasks.assign(subtasks.begin(), subtasks.end());
    for (const std::size_t test : groups_[group].tests)
      layout_.tests[test].validations.insert(all.size() - 1);
  }

  const std::vector<ScoredGroup>& groups_;
  PartlyRight dependency_;
  Layout& layout_;
  std::vector<std::set<int>> subtasks_of_;  // for each group, those that have its tests
};

}  // namespace

void score_by_groups(const std::vector<ScoredGroup>& groups, PartlyRight dependency,
                     Layout& layout) {
  constexpr std::size_t kMostGroups = 1'000;
  if (groups.size() > kMostGroups) {
    groups.back().place.fail(say(
        {"there may be at most {0} groups of tests", "οι ομάδες ελέγχων μπορούν να είναι έως {0}"},
        with_thousands(kMostGroups)));
  }
  if (layout.tests.empty()) throw Error(say({"it has no tests", "δεν έχει αρχεία ελέγχου"}));
  GroupScorer(groups, dependency, layout).score();
}

ScoredGroup equal_parts(const Layout& layout, double total, SettingPlace place) {
  ScoredGroup group{std::move(place)};
  for (std::size_t test = 0; test < layout.tests.size(); ++test) {
    group.tests.push_back(test);
    group.test_points.push_back(total / static_cast<double>(layout.tests.size()));
  }
  return group;
}

void take_samples_from(const std::vector<ScoredGroup>& groups, Layout& layout) {
  if (groups.size() < 2 || groups.front().points != 0) return;
  for (const std::size_t test : groups.front().tests) layout.tests[test].is_sample = true;
}

}  // namespace plegma
