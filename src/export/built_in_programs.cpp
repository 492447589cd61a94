#include <fmt/format.h>

#include "export/bundle.hpp"
#include "export/package_programs.hpp"

namespace plegma {
namespace {

std::string_view folder_of(const JurySolution& solution, Scoring scoring) {
  if (solution.verdict == "AC") return "accepted";
  if (scoring == Scoring::partial && solution.score > 0) return "partially_accepted";
  if (solution.verdict == "WA") return "wrong_answer";
  return solution.verdict == "TLE" ? "time_limit_exceeded" : "run_time_error";
}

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
    for (const JurySolution& solution : jury_solutions(problem_)) {
      files.push_back({fmt::format("{}/{}", folder_of(solution, scoring), solution.file_name),
                       solution.source});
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
