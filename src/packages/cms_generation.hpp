// A CMS task's list of tests and subtasks: gen/GEN, or task-maker's gen/cases.gen.
#pragma once

#include "packages/scored_groups.hpp"

namespace plegma {

struct ListedTest {
  SettingPlace place;
  std::string copied{};  // the file that it is; if empty, a generator makes it
  std::string generator{};
  Arguments arguments{};
};

struct GenerationList {
  std::vector<ListedTest> tests;
  std::vector<ScoredGroup> subtasks;  // none if it marks none
  std::string validator;              // its file, if there is one
  /// With $INPUT for the file, $ST_NUM and $ST_NAME for the subtask, and $ST_FROM_1.
  Arguments validator_arguments;
};

/// Nothing if the task has neither file.
std::optional<GenerationList> read_generation_list(const Contents& contents);

}  // namespace plegma
