// Runs a program's traced build.
#pragma once

#include "judge/tester.hpp"
#include "tracing/log_reader.hpp"

namespace plegma {

/// A larger input is not traced.
constexpr std::size_t kLongestTracedInput = 4 << 20;

/// A traced build that need not wait for the plain one. Nothing if the compiler lacks the newest
/// standard, or is missing: the plain build finds another, or reports it.
std::optional<Program> foreseen_traced_build(const Runner& runner, const ProgramFile& file,
                                             const BuildOptions& options);

/// Its functions may be called from several threads at once.
class Tracer {
 public:
  /// Makes the traced build, unless `foreseen` is one that suits the tester's program. The tester
  /// must outlive this.
  explicit Tracer(const Tester& tester, std::optional<Program> foreseen = std::nullopt);

  /// A clause that says why the program cannot be traced. If there is one, nothing below may be
  /// called.
  std::optional<Text> obstacle() const;

  /// `plain` is the program's own result on the input, and `comparison` is of its output. A long
  /// run is made twice: the first finds where the output goes wrong or the run ends, and the second
  /// records the steps before that. Of a dialogue, the program is told again what it heard.
  Trace trace(std::string_view input, const TestResult& plain, const Comparison& comparison) const;

  /// A real dialogue with the traced build, which flushes its output at every step.
  struct Talk {
    TestResult result;
    int last_line;  // that ran; 0 if that is not known
  };
  Talk talk(std::string_view input) const;

  struct Coverage {
    std::optional<std::set<int>> lines;  // nothing if the run was not like the plain one
    std::int64_t milliseconds;
  };
  Coverage coverage(std::string_view input, const TestResult& plain) const;

 private:
  struct Plan;
  struct Run {
    TraceLog log;
    std::int64_t milliseconds;
  };
  Program build_for(const Plan& plan) const;
  RunRequest request_for(std::string_view input, const Plan& plan) const;
  Run run(std::string_view input, const TestResult& plain, const Plan& plan) const;
  Trace record(std::string_view input, const TestResult& plain, std::optional<std::size_t> wrong,
               std::int64_t most) const;

  const Tester& tester_;
  std::optional<Program> build_;
};

/// What the program has read, or could have: the input, or in a dialogue the jury's words.
std::string_view text_read(std::string_view input, const TestResult& result);

/// The first byte of a wrong output that is wrong. It is the output's size if only its end is
/// missing.
std::optional<std::size_t> first_wrong_byte(const Comparison& comparison, std::string_view output);

}  // namespace plegma
