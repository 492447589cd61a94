// The one pipeline behind `run`, `judge`, `stress`, `trace`, `grade` and `verify`: build the
// program, find out how it wants to be run, run it, and explain its failure.
#pragma once

#include <variant>

#include "diagnosis/diagnosis.hpp"
#include "diagnosis/leads.hpp"
#include "evaluation/own_input.hpp"
#include "judge/adaptation.hpp"
#include "judge/grading.hpp"
#include "platform/parallel_runner.hpp"
#include "stress/failure_search.hpp"

namespace plegma {

class SharedCounterexamples;

/// Run a few inputs, and give no score.
struct RunPlan {
  std::span<const OwnInput> inputs{};  // if none, the samples
};

/// Score the suite.
struct JudgePlan {
  std::optional<std::string> only_test{};  // then there is no score
  LostTests lost_tests = LostTests::skip;
  double seconds_to_shrink = 0;  // at most, for a wrong answer that no finding explains
  SharedCounterexamples* shared = nullptr;
};

/// Search for an input on which it fails, and shrink that.
struct StressPlan {
  std::uint64_t seed = 1;
  std::optional<double> seconds{};
  std::optional<std::string> guessed_format{};  // of the inputs, as problem.yaml would have it
  Text remedy{};  // for a guess that is wrong, such as "correct it in p/problem.yaml"
};

/// Record the steps on one input.
struct TracePlan {
  const OwnInput* input = nullptr;  // if none, the first small test that fails, or else a sample
};

using Plan = std::variant<RunPlan, JudgePlan, StressPlan, TracePlan>;

struct EvaluationOptions {
  Plan plan;
  Resources resources;
  std::string_view style;
  IoFiles files;
  AutoDetection auto_detection;
  BuildOptions build;
  Assumed assumed{};  // the problem's, less the limits that the user has given
  bool diagnoses = true;
  int threads = 1;
  /// If other programs are being evaluated at the same time, the runner that they share.
  const ParallelRunner* shared_runner = nullptr;
};

struct Evaluation {
  Plan plan;
  std::unique_ptr<const Program> program;
  Tester tester;
  Adaptation adaptation{};

  Grade grade{};
  std::vector<std::string> inputs{};  // of the grade's tests, for a RunPlan or a TracePlan
  SearchResult search{};

  std::optional<Failure> failure{};       // the first, or a smaller input made from it
  bool was_shrunk = false;                // even if nothing smaller was found
  std::vector<Finding> findings{};        // the likeliest cause first
  std::optional<Text> search_note{};      // why no edit is among them
  std::vector<Finding> leads{};           // what is known, if no finding has a line
  std::optional<Trace> trace{};           // of that failure, or of a TracePlan's input
  Comparison comparison{};                // of the output on a TracePlan's input
  std::vector<Assumption> assumptions{};  // on which the verdicts rest
  std::optional<int> next_hint{};         // the number of the problem's hint to start from
  std::vector<Text> remarks{};  // on what could not be tried, or may be the problem's fault

  bool is_scored() const;
  std::size_t tests_with(Verdict verdict) const;

  /// Whether nothing is wrong with the program, as far as the plan went.
  bool is_success() const;
};

/// Hears of the work as it goes on. Any of its functions may throw to stop it.
struct Observer {
  std::function<void(const Text&)> on_stage = [](const Text&) {};  // a long silence may follow
  std::function<void(const Text&)> on_progress = [](const Text&) {};
  /// The input is given only for a RunPlan.
  std::function<void(const Tester&, const GradedTest&, std::string_view input)> on_test =
      [](auto&&...) {};
  /// Every verdict is in, and the findings are still to come.
  std::function<void(const Evaluation&)> on_verdicts = [](const Evaluation&) {};
};

/// Throws Error for what is the fault of the machine or of the problem, and not of the program.
Evaluation evaluate(const Problem& problem, ProgramFile file, const EvaluationOptions& options,
                    const Runner& runner, const Observer& observer = {});

/// The two steps of that, for a caller that wants many programs' verdicts before any findings. Both
/// take the same options.
Evaluation find_verdicts(const Problem& problem, ProgramFile file, const EvaluationOptions& options,
                         const Runner& runner, const Observer& observer = {});
void add_findings(Evaluation& evaluation, const EvaluationOptions& options,
                  const Observer& observer = {});

}  // namespace plegma
