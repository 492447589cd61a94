// What the paths of a plain folder's tests tell: its subtasks, or that it is a round of several
// tasks.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// A pattern for each folder of tests, easiest first. None unless they all look like subtasks.
std::vector<Arguments> groups_by_folder(const Layout& layout);

/// The same for tests that have their subtask in their names: "a.in.1a", "sub1_01.in", "small2.in".
std::vector<Arguments> groups_by_name(const Layout& layout);

/// The folders that each have tests of their own name, as in "a/a.in.1". None unless there are two.
std::vector<std::string> tasks_of_round(const std::vector<std::string>& paths);

}  // namespace plegma
