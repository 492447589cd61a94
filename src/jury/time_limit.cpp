#include "jury/time_limit.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdio>

#include "languages/toolchain.hpp"
#include "platform/files.hpp"
#include "util/hash.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

std::string cache_key(const FolderProblem& problem, const Runner& runner) {
  std::string all;
  const auto add = [&](std::string_view text) { all += fmt::format("{:x} ", stable_hash(text)); };
  for (const JuryProgram& solution : problem.layout().solutions)
    add(digest_of(solution.file) + toolchain_of(solution.file, runner));
  for (const TestCase& test : problem.tests("")) add(test.make_input());
  return "slowest-" + hex_hash(all);
}

/// The submission's longest time on any test, in seconds. Nothing if it cannot be run here, or does
/// not finish a test.
std::optional<double> slowest_run(const FolderProblem& problem, const Jury& jury,
                                  const JuryProgram& solution) {
  try {
    const Tester tester{problem, jury.program_of(solution), jury.limits(), ""};
    double slowest = 0;
    for (const TestCase& test : problem.tests("")) {
      const std::string input = test.make_input();
      const RunReport run = tester.run(tester.request_for(input), &test).report;
      if (!run.ended_well()) return std::nullopt;
      slowest = std::max(slowest, run.cpu_seconds);
    }
    return slowest;
  } catch (const Error&) {
    return std::nullopt;  // it does not compile, or its language is not installed
  }
}

}  // namespace

std::optional<double> measure_time_limit(const FolderProblem& problem, const Jury& jury,
                                         const TimeRule& rule, const Cache& cache,
                                         const std::function<void(const std::string&)>& progress) {
  const std::string key = cache_key(problem, jury.runner());
  double slowest = -1;
  try {
    if (const std::optional<Path> entry = cache.find(key))
      slowest = parse_decimal(read_file(*entry / "seconds")).value_or(-1);
  } catch (const Error&) {
    cache.drop(key);
  }
  if (slowest < 0) {
    for (const JuryProgram& solution : problem.layout().solutions) {
      progress(solution.name);
      slowest = std::max(slowest, slowest_run(problem, jury, solution).value_or(-1));
    }
    if (slowest < 0) return std::nullopt;
    cache.add(key, [&](const Path& entry) {
      write_file(entry / "seconds", fmt::to_string(slowest));
      return true;
    });
  }
  return std::max(1.0, std::ceil(slowest * rule.multiplier / rule.step)) * rule.step;
}

}  // namespace plegma
