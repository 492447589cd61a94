// A program built again with checks, and the faults that those checks see when it runs.
#pragma once

#include "judge/tester.hpp"

namespace plegma {

struct CheckedRun {
  TestRun run;
  std::vector<Fault> faults;  // in the order in which they happened; none that are intended
};

class CheckedBuild {
 public:
  /// Precondition: the tester's program has a source.
  CheckedBuild(const Tester& tester, const CheckOptions& options);

  bool is_built() const { return !build_.compile_error(); }
  bool lacks_sanitizers() const { return !is_built() && build_.compiler_said({"asan", "ubsan"}); }
  double compile_seconds() const { return build_.compile_seconds(); }

  /// Precondition: it is built.
  CheckedRun run(std::string_view input, double seconds) const;

 private:
  const Tester& tester_;
  Program build_;
  SourceCode code_;
};

/// Runs a build that has checks, and so needs more memory than the problem allows. Its stack keeps
/// the problem's limit, so that the checks see it overflow.
TestRun run_with_room(const Tester& tester, const Program& build, std::string_view input,
                      double seconds);

/// The standard output of a tool such as nm, which is run beside that build.
std::string inspect(const Program& build, Command command, std::string_view input = {});

}  // namespace plegma
