// Builds and runs a folder's helpers. Each is built once, when it is first needed. Whatever goes
// wrong in one is a JuryFailure, and never a student's verdict.
#pragma once

#include <mutex>

#include "folders/layout.hpp"
#include "judge/program.hpp"

namespace plegma {

constexpr int kKattisAccepts = 42;
constexpr int kKattisRejects = 43;

/// Kattis's tools compile a jury's C++ so. It is tried after those that students have.
constexpr std::string_view kNewestStandard = "gnu++23";

/// A helper's words as one short line. After a crash, the last line says what it was.
std::string gist_of(std::string_view said);

/// The first few thousand bytes.
std::string start_of_output(const RunResult& run);

/// Its functions may be called from several threads at once.
class Jury {
 public:
  Jury(const Folder& folder, const Layout& layout, const Runner& runner, const Cache* cache)
      : folder_(folder), layout_(layout), runner_(runner), cache_(cache) {}

  const Runner& runner() const { return runner_; }

  /// The checker reads what students print, so it gets no more rights than their programs have.
  /// Precondition: it has not been run yet.
  void confine_checker(const Runner& sandbox) { checker_runner_ = &sandbox; }

  /// Precondition: it has a source, and no scripts.
  const Program& program_of(const Helper& helper) const;

  /// The limits of every helper. They are generous, and only keep a fault from going on for ever.
  Resources limits() const;

  /// What the run wrote. Throws unless it ended well.
  std::string output_of(const Helper& helper, const RunResult& run) const;

  std::string generate(const Helper& generator, std::uint64_t seed, int size) const;

  /// Why the input is not legal, or nothing.
  std::optional<Text> objection_to(std::string_view input, const Validation& validation) const;

  /// However it ends.
  RunResult run(const Helper& helper, RunRequest request, const Arguments& arguments) const;

  /// How a run that was no success ended, with the gist of what it said.
  Text describe_ending(const RunResult& run) const;

  [[noreturn]] void fail(const Helper& helper, const Text& cause) const;

 private:
  struct Built {
    std::optional<Program> program;
    SharedFolder scripts;
  };

  const Built& built(const Helper& helper) const;
  const std::string& python() const;
  SharedFolder build_by_script(const Helper& helper) const;
  const Runner& runner_for(const Helper& helper) const;

  const Folder& folder_;
  const Layout& layout_;
  const Runner& runner_;
  const Runner* checker_runner_ = &runner_;
  const Cache* cache_;
  mutable std::mutex mutex_;  // guards the rest
  mutable std::string python_;
  mutable std::map<std::string, Built> built_;
};

}  // namespace plegma
