// Builds and runs a folder's jury programs. Each is built once, when it is first needed. Whatever
// goes wrong in one is a JuryFailure, and never a student's verdict.
#pragma once

#include <mutex>

#include "formats/layout.hpp"
#include "judge/batch.hpp"
#include "languages/program.hpp"

namespace plegma {

constexpr int kKattisAccepts = 42;
constexpr int kKattisRejects = 43;

/// A jury program's words as one short line. After a crash, the last line says what it was.
std::string gist_of(std::string_view said);

/// The first few thousand bytes of what a run printed.
std::string start_of_output(const RunResult& run);

/// Its functions may be called from several threads at once.
class Jury {
 public:
  Jury(const Folder& folder, const Layout& layout, const Runner& runner, const Cache* cache)
      : folder_(folder), layout_(layout), runner_(runner), cache_(cache) {}

  const Runner& runner() const { return runner_; }

  /// The checker and the interactor read what students print, so they get no more rights than
  /// their programs have. Precondition: neither has been run yet.
  void confine_checker(const Runner& sandbox) { checker_runner_ = &sandbox; }

  /// The jury's program, compiled. Precondition: it is not built by `build` and `run` scripts of
  /// its own.
  const Program& program_of(const JuryProgram& program) const;

  /// The same for running in batches, with the files that it uses. Null if it has scripts.
  const BatchedProgram* batched(const JuryProgram& program, const IoFiles& files = {}) const;

  /// Compiles it now, and not during its first run.
  void prepare(const JuryProgram& program) const { built(program); }

  /// The limits of every jury program. They are generous, and only keep a fault from going on for
  /// ever.
  Resources limits() const;
  /// With those limits, and nothing else.
  RunRequest usual_request() const;

  /// What the run wrote. Throws unless it ended well.
  std::string output_of(const JuryProgram& program, const RunResult& run) const;

  std::string generate(const JuryProgram& generator, std::uint64_t seed, int size) const;

  /// Whether a validator that has ended so, within its limits, accepts its input.
  bool is_acceptance(int exit_status, bool has_ended_well) const;

  /// Why the input is not legal, or nothing.
  std::optional<Text> objection_to(std::string_view input, const Validation& validation) const;

  /// Runs a jury's program, and returns the result even if it has failed. A request with no limits
  /// gets the usual ones.
  RunResult run(const JuryProgram& program, RunRequest request, const Arguments& arguments) const;

  /// How a run that was no success ended, with the gist of what it said.
  Text describe_ending(const RunResult& run) const;

  [[noreturn]] void fail(const JuryProgram& program, const Text& cause) const;

 private:
  struct Built {
    std::mutex mutex;  // so that others can be built meanwhile
    std::optional<Program> program;
    SharedFolder scripts;
    std::optional<BatchedProgram> batched;
  };

  Built& built(const JuryProgram& program) const;

  SharedFolder build_by_script(const JuryProgram& program) const;
  const Runner& runner_for(const JuryProgram& program) const;

  const Folder& folder_;
  const Layout& layout_;
  const Runner& runner_;
  const Runner* checker_runner_ = &runner_;
  const Cache* cache_;
  mutable std::mutex mutex_;  // guards the next

  mutable std::map<std::string, Built> built_;
};

}  // namespace plegma
