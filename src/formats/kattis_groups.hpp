// The tree of a Kattis package's test data, and the subtasks that it comes to.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

struct TestGroup {
  std::string path;                  // such as "data/secret/", with its last slash
  std::vector<Yaml> settings;        // its own, and then those of the groups above it
  std::vector<std::size_t> tests{};  // in Layout::tests
  std::vector<TestGroup> groups{};

  /// From the nearest group that has the key.
  Yaml inherited(std::string_view key) const;
  /// Its own and those of the groups in it, in order.
  std::vector<std::size_t> all_tests() const;
};

/// Fills the layout's subtasks, and each test's scoring. Returns the group of each subtask.
/// Throws Error for a way of scoring that subtasks cannot express.
std::vector<const TestGroup*> score_groups(const Contents& contents, const TestGroup& data,
                                           Layout& layout);

}  // namespace plegma
