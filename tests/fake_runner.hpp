// A runner that starts no process, and a program that is only a function of its input.
#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "stress/shrinker.hpp"
#include "util/memory_streams.hpp"

namespace plegma {

/// A time that no test reaches, however busy the machine.
constexpr double kAmpleSeconds = 1e6;

inline RunResult printing(std::string output) {
  RunResult result;
  result.open_output = [kept = std::make_shared<std::string>(std::move(output))] {
    return std::make_unique<MemorySource>(*kept);
  };
  return result;
}

inline RunResult crashing(RunReport::Crash crash = RunReport::Crash::bad_address) {
  RunResult result = printing("");
  result.report.crash = crash;
  return result;
}

inline RunResult breaking(RunReport::Limit limit) {
  RunResult result = crashing(RunReport::Crash::other);
  result.report.broken = limit;
  return result;
}

class FakeRunner final : public Runner {
 public:
  using Behaviour = std::function<RunResult(const RunRequest&)>;

  explicit FakeRunner(Behaviour behaviour) : behaviour_(std::move(behaviour)) {}

  RunResult run(const RunRequest& request) const override {
    const std::lock_guard lock(mutex_);
    inputs_.emplace_back(request.standard_input);
    return behaviour_(request);
  }
  Confinement confinement() const override { return Confinement::on_request; }
  std::optional<Path> find_tool(std::string_view name) const override {
    return Path("/tools") / name;
  }

  /// Of every run so far.
  const std::vector<std::string>& inputs() const { return inputs_; }

 private:
  Behaviour behaviour_;
  mutable std::mutex mutex_;
  mutable std::vector<std::string> inputs_;
};

class FakeProgram {
 public:
  explicit FakeProgram(const std::function<RunResult(std::string_view input)>& behaviour)
      : runner_(
            [behaviour](const RunRequest& request) { return behaviour(request.standard_input); }) {}

  Tester on(const Problem& problem) const {
    return {problem, program_, problem.description().resources,
            problem.description().default_style()};
  }
  const std::vector<std::string>& inputs() const { return runner_.inputs(); }

 private:
  FakeRunner runner_;
  Program program_{runner_, {"/fake", std::nullopt}, {}};
};

}  // namespace plegma
