#include "model/suite.hpp"

#include "model/assets.hpp"
#include "model/memory_streams.hpp"

namespace plegma {

std::vector<TestCase> test_suite(const Problem& problem, std::string_view style) {
  std::vector<TestCase> tests;
  for (const Asset& sample : assets_matching(problem.folder() + "samples/", ".in")) {
    tests.push_back({"sample-" + std::to_string(tests.size() + 1), true, [&problem, sample, style] {
                       return problem.testing.respell(sample.text, style);
                     }});
  }
  for (const Recipe& recipe : problem.testing.suite()) {
    tests.push_back({recipe.name, false, [recipe, style] {
                       Rng rng(stable_hash(recipe.name));
                       return recipe.generate(rng, style);
                     }});
  }
  return tests;
}

std::uint64_t stable_hash(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

std::string generate_input(const Family& family, int size, std::uint64_t seed,
                           std::string_view style) {
  Rng rng(seed);
  return family.generate(size, rng, style);
}

std::string answer_to(const Problem& problem, std::string_view input, std::string_view style) {
  MemorySource source(input);
  StringSink answer;
  SolveOptions options{style, Budget()};
  if (const NoAnswer reason = problem.solve(source, answer, options)) throw Error(*reason);
  return answer.take();
}

std::vector<int> subtasks_of(const Problem& problem, std::string_view input) {
  MemorySource source(input);
  try {
    return problem.validate(source);
  } catch (const InputError&) {
    return {};
  }
}

Checker checker_for(const Problem& problem, std::string_view input) {
  MemorySource source(input);
  Budget budget;
  return problem.make_checker(source, budget);
}

}  // namespace plegma
