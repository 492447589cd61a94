#include "export/bundle.hpp"
#include "export/package_programs.hpp"
#include "formats/submissions.hpp"

namespace plegma {
namespace {

class BuiltInPrograms final : public PackagePrograms {
 public:
  BuiltInPrograms(const Problem& problem, std::string_view style)
      : problem_(problem), style_(style) {}

  std::optional<SourceFile> solution() const override {
    return SourceFile{"solution.cpp", bundle_solution(problem_, style_)};
  }

  SourceFiles checker(Convention convention) const override {
    return {{"checker.cpp", bundle_checker(problem_, convention)}};
  }

  SourceFiles validators() const override {
    return {{"validator.cpp", bundle_validator(problem_)}};
  }

  SourceFiles submissions(Scoring scoring) const override {
    SourceFiles files{{"accepted/plegma.cpp", bundle_solution(problem_, style_)}};
    for (const Submission& solution : jury_solutions(problem_)) {
      files.push_back(
          {legacy_folder_of(solution, scoring == Scoring::partial) + "/" + solution.program.name,
           solution.program.file.source.value_or("")});
    }
    return files;
  }

 private:
  const Problem& problem_;
  std::string_view style_;
};

}  // namespace

std::unique_ptr<PackagePrograms> built_in_programs(const Problem& problem, std::string_view style) {
  return std::make_unique<BuiltInPrograms>(problem, style);
}

}  // namespace plegma
