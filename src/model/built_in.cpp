#include "model/built_in.hpp"

#include "util/hash.hpp"

namespace plegma {
namespace {

Description credited(Description about) {
  about.credit =
      say({"The problem and its samples are from {0}. The wording and the tests are Plegma's.",
           "Το πρόβλημα και τα παραδείγματά του προέρχονται από τον διαγωνισμό {0}. Η διατύπωση "
           "και τα αρχεία ελέγχου είναι του Plegma."},
          about.origin);
  return about;
}

}  // namespace

BuiltInProblem::BuiltInProblem(Description description, EmbeddedFiles files)
    : Problem(credited(std::move(description))), files_(files) {}

std::vector<TestCase> BuiltInProblem::tests(std::string_view style) const {
  std::vector<TestCase> tests;
  for (const std::string& path : paths_matching(*this, "samples/", ".in")) {
    tests.push_back({"sample-" + std::to_string(tests.size() + 1), true, [this, path, style] {
                       return normalize(embedded_text(files_, path), style);
                     }});
  }
  for (const Recipe& recipe : recipes()) {
    const auto make_at = [recipe, style](std::uint64_t value) {
      Rng rng(stable_hash(recipe.name));
      return recipe.generate(value, rng, style);
    };
    tests.push_back({recipe.name, false, [make_at, value = recipe.value] { return make_at(value); },
                     recipe.is_small});
    if (recipe.dimension) tests.back().scale = Scale{*recipe.dimension, recipe.value, make_at};
  }
  return tests;
}

std::vector<std::string> BuiltInProblem::file_paths() const {
  std::vector<std::string> paths;
  for (const EmbeddedFile& file : files_) paths.emplace_back(file.path);
  return paths;
}

std::optional<std::string> BuiltInProblem::file(std::string_view path) const {
  const EmbeddedFile* const found = find_by(files_, &EmbeddedFile::path, path);
  return found != nullptr ? std::optional<std::string>(found->text) : std::nullopt;
}

}  // namespace plegma
