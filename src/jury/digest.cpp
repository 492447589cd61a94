#include "jury/digest.hpp"

#include <fmt/ranges.h>

#include "formats/comparison.hpp"
#include "input_format/description.hpp"
#include "jury/folder_problem.hpp"
#include "languages/toolchain.hpp"
#include "util/hash.hpp"

namespace plegma {

std::string digest_of_jury_programs(const Problem& problem, const Runner& runner) {
  const FolderProblem* const folder = folder_of(problem);
  if (folder == nullptr) return "";
  const Layout& layout = folder->layout();
  std::string all;
  const auto add = [&](const JuryProgram& program) {
    all += fmt::format("{} {} {}\n", program.name, digest_of(program.file),
                       toolchain_of(program.file, runner));
  };
  if (layout.checker) add(*layout.checker);
  if (layout.interactor) add(*layout.interactor);
  if (layout.description.most_passes > 1) all += std::to_string(layout.description.most_passes);
  for (const auto& [extension, files] : layout.description.graders) {
    for (const auto& [name, text] : files)
      all += fmt::format("{} {} {}\n", extension, name, stable_hash(text));
  }
  if (layout.comparison) all += as_initialiser(*layout.comparison);
  if (layout.inputs)
    all += layout.inputs->format.input_text + layout.inputs->format.constraints_text;
  if (!layout.solutions.empty()) add(layout.solutions.front());
  for (const JuryProgram& validator : layout.validators) add(validator);
  for (const Validation& validation : layout.validations) {
    for (const Arguments& arguments : validation.arguments)
      all += fmt::format("{}\n", fmt::join(arguments, " "));
  }
  for (const FolderTest& test : layout.tests)
    all += fmt::format("{}\n", fmt::join(test.checker_arguments, " "));
  return std::to_string(stable_hash(all));
}

}  // namespace plegma
