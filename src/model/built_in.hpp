// What the built-in problems share: files inside the program, and tests made from recipes.
#pragma once

#include "model/problem.hpp"
#include "util/embedded.hpp"

namespace plegma {

/// A test of the fixed suite. Its seed comes from its name, so adding a test changes no other.
struct Recipe {
  std::string name;
  /// `value` is that of the dimension.
  std::function<std::string(std::uint64_t value, Rng& rng, std::string_view style)> generate;
  bool is_small = true;
  std::optional<Dimension> dimension{};  // in which it could be made larger or smaller
  std::uint64_t value = 0;
};

class BuiltInProblem : public Problem {
 public:
  BuiltInProblem(Description description, EmbeddedFiles files);

  /// samples/N.in, and then the recipes.
  std::vector<TestCase> tests(std::string_view style) const final;
  std::vector<std::string> file_paths() const final;
  std::optional<std::string> file(std::string_view path) const final;

 private:
  virtual std::vector<Recipe> recipes() const = 0;

  EmbeddedFiles files_;
};

inline Text no_more_limits() {
  return say({"no more limits", "χωρίς άλλους περιορισμούς"});
}

}  // namespace plegma
