// A problem whose suite goes on with a coach's own tests. In all else it is the problem itself.
#pragma once

#include "folders/folder.hpp"
#include "folders/test_files.hpp"
#include "problem/problem.hpp"

namespace plegma {

class WithAddedTests final : public Problem {
 public:
  /// Checks every test. Throws Error for one that is not legal, and JuryFailure for a wrong answer.
  /// `progress` hears of each test by name, and may throw to stop.
  WithAddedTests(const Problem& problem, const Folder& folder,
                 const std::function<void(const std::string&)>& progress);

  const SortedFiles& files() const { return files_; }

  /// An added test is read again each time, as some are large.
  std::vector<TestCase> tests(std::string_view style) const override;

  NoAnswer solve(Source& input, Sink& output, std::string_view style,
                 Budget& budget) const override {
    return problem_.solve(input, output, style, budget);
  }
  std::vector<int> validate(Source& input) const override { return problem_.validate(input); }
  Checker checker(Source& input, Budget& budget) const override {
    return problem_.checker(input, budget);
  }
  std::vector<std::string> file_paths() const override { return problem_.file_paths(); }
  std::optional<std::string> file(std::string_view path) const override {
    return problem_.file(path);
  }
  std::optional<Generator> generator() const override { return problem_.generator(); }
  std::string respell(std::string_view input, std::string_view style) const override {
    return problem_.respell(input, style);
  }
  std::vector<Candidate> simpler_inputs(std::string_view input,
                                        std::string_view style) const override {
    return problem_.simpler_inputs(input, style);
  }
  std::optional<std::size_t> locate_mistake(std::string_view input,
                                            std::string_view output) const override {
    return problem_.locate_mistake(input, output);
  }
  std::optional<trace::Trace> explain(Source& input, Source* output,
                                      Budget& budget) const override {
    return problem_.explain(input, output, budget);
  }

 private:
  std::string legal_input(const TestFiles& test, std::string_view style) const;

  const Problem& problem_;
  const Folder& folder_;
  SortedFiles files_;
};

}  // namespace plegma
