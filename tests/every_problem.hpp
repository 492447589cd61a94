// A fixture that runs a test once for each registered problem.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "model/lookup.hpp"
#include "model/suite.hpp"
#include "problems/registry.hpp"

namespace plegma {

class EveryProblem : public testing::TestWithParam<std::string_view> {
 public:
  static std::vector<std::string_view> ids() {
    std::vector<std::string_view> found;
    for (const Problem* each : all_problems()) found.push_back(each->id);
    return found;
  }
  static std::string name_of(const testing::TestParamInfo<std::string_view>& info) {
    return std::string(info.param);
  }

 protected:
  const Problem& problem = **find_by(all_problems(), &Problem::id, GetParam());

  std::vector<std::string_view> styles() const {
    if (problem.styles.empty()) return {""};
    return {problem.styles.begin(), problem.styles.end()};
  }

  /// Small inputs of every family and style.
  std::vector<std::string> small_inputs(int seeds) const {
    std::vector<std::string> inputs;
    for (const Family& family : problem.testing.families) {
      for (int seed = 0; seed < seeds; ++seed) {
        const int size = static_cast<int>(problem.testing.sizes.min) + seed % 5;
        inputs.push_back(generate_input(family, size, seed, styles()[seed % styles().size()]));
      }
    }
    return inputs;
  }
};

#define PLEGMA_FOR_EVERY_PROBLEM(Suite) \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(EveryProblem::ids()), EveryProblem::name_of)

}  // namespace plegma
