// Builds and runs a folder's helpers. Each is built once, when it is first needed. Whatever goes
// wrong in one is a JuryFailure, and never a student's verdict.
#pragma once

#include <mutex>

#include "folders/layout.hpp"
#include "judge/program.hpp"

namespace plegma {

/// Its functions may be called from several threads at once.
class Jury {
 public:
  Jury(const Folder& folder, const Layout& layout, const Runner& runner, const Cache* cache)
      : folder_(folder), layout_(layout), runner_(runner), cache_(cache) {}

  /// Precondition: it has a source, and no scripts.
  const Program& program_of(const Helper& helper) const;

  /// The limits of every helper. They are generous, and only keep a fault from going on for ever.
  Resources limits() const;

  /// What the run wrote. Throws unless it ended well.
  std::string output_of(const Helper& helper, const RunResult& run) const;

  std::string generate(const Helper& generator, std::uint64_t seed, int size) const;

  /// Why the input is not legal, or nothing.
  std::optional<Text> objection_to(std::string_view input, const Validation& validation) const;

  /// Why the output is wrong, or nothing.
  std::optional<Text> check(const Helper& checker, std::string_view input, std::string_view output,
                            std::string_view answer, const Arguments& arguments) const;

  [[noreturn]] void fail(const Helper& helper, const Text& cause) const;

 private:
  struct Built {
    std::optional<Program> program;
    SharedFolder scripts;
  };

  const Built& built(const Helper& helper) const;
  const std::string& python() const;
  SharedFolder build_by_script(const Helper& helper) const;
  /// Throws if it broke a limit.
  RunResult run(const Helper& helper, RunRequest request, const Arguments& arguments) const;
  [[noreturn]] void fail(const Helper& helper, const RunResult& run) const;

  const Folder& folder_;
  const Layout& layout_;
  const Runner& runner_;
  const Cache* cache_;
  mutable std::mutex mutex_;  // guards the rest
  mutable std::string python_;
  mutable std::map<std::string, Built> built_;
};

}  // namespace plegma
