// A fixture that runs a test once for each registered problem.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "model/in_memory.hpp"
#include "problems/registry.hpp"
#include "util/lookup.hpp"

namespace plegma {

class EveryProblem : public testing::TestWithParam<std::string_view> {
 public:
  static std::vector<std::string_view> ids() {
    std::vector<std::string_view> found;
    for (const RegisteredProblem& each : built_in_problems()) found.push_back(each.id);
    return found;
  }
  static std::string name_of(const testing::TestParamInfo<std::string_view>& info) {
    return std::string(info.param);
  }

 protected:
  const Problem& problem = find_by(built_in_problems(), &RegisteredProblem::id, GetParam())->get();
  const Description& about = problem.description();
  /// With no families, if the problem has no generator.
  const Generator generator = problem.generator().value_or(Generator());

  std::vector<std::string_view> styles() const {
    if (about.styles.empty()) return {""};
    return {about.styles.begin(), about.styles.end()};
  }

  /// Small inputs of every family and style.
  std::vector<std::string> small_inputs(int seeds) const {
    std::vector<std::string> inputs;
    for (const Family& family : generator.families) {
      for (int seed = 0; seed < seeds; ++seed) {
        const int size = static_cast<int>(generator.sizes.min) + seed % 5;
        inputs.push_back(generate_input(family, size, seed, styles()[seed % styles().size()]));
      }
    }
    return inputs;
  }
};

#define PLEGMA_FOR_EVERY_PROBLEM(Suite) \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(EveryProblem::ids()), EveryProblem::name_of)

}  // namespace plegma
