// The other builds of a program that a diagnosis runs: with checks, with a sampler, or with edits.
// Each language has one set. A build that fails has a compile error, and must not be run.
#pragma once

#include "languages/reports/fault.hpp"
#include "languages/tracing/insertions.hpp"
#include "platform/runner.hpp"
#include "syntax/source_code.hpp"

namespace plegma {

class Program;
struct BatchBuild;

struct CheckOptions {
  bool is_optimised = false;
  std::optional<std::string> source{};  // in place of the student's
  bool checks_library_rules = true;     // such as that a searched range is sorted
};

class Instruments {
 public:
  Instruments() = default;
  Instruments(const Instruments&) = delete;
  Instruments& operator=(const Instruments&) = delete;
  virtual ~Instruments() = default;

  /// It reports each fault that it sees. It goes on past an overflow, and stops at any other.
  virtual Program checked_build(const Program& program, const CheckOptions& options) const = 0;
  /// Whether `checks_library_rules` makes a difference to that build.
  virtual bool has_debug_mode(const Program& /*program*/) const { return false; }
  /// What a run of that build has reported, in the order in which it happened.
  virtual std::vector<Fault> faults_in(const RunResult& run,
                                       std::string_view source_name) const = 0;

  /// A build in which this fault does no harm: unset values are 0, arrays have spare room, or
  /// integers are wider. It shows whether the fault is why an answer is wrong.
  virtual std::optional<Program> cured_build(const Program& program, const Fault& fault) const;
  /// For a language that reports a wrong index and an overflow alike: a source in which nothing
  /// overflows, so that a fault which is left must be the index.
  virtual std::optional<std::string> with_wide_integers(const SourceCode& /*code*/) const {
    return std::nullopt;
  }

  /// It writes samples of its stack to kSamplesFile.
  virtual Program sampled_build(const Program& program, bool is_optimised) const = 0;
  /// For native code: unoptimised, with its lines and its symbols, and with many warnings on.
  virtual Program plain_build(const Program& program) const;
  /// A changed source, built as it would be judged.
  virtual Program edited_build(const Program& program, std::string source) const;
  /// A source with switches. It runs a batch of jobs, as judge/batch.cpp describes.
  virtual Program batch_build(const Program& program, std::string source) const = 0;
  /// The same for the program as it is judged. Nothing if a batch would run it differently.
  virtual std::optional<BatchBuild> judged_batch_build(const Program& program) const;
  /// It logs its steps, as tracing/log_reader.cpp describes.
  virtual Program traced_build(const Program& program) const = 0;
};

constexpr std::string_view kSamplesFile = "plegma.samples";

/// For a runtime that stops at its first fault.
inline std::vector<Fault> as_list(const std::optional<Fault>& fault) {
  return fault ? std::vector{*fault} : std::vector<Fault>();
}

/// Builds the source with its insertions, and again without those that do not compile.
Program build_with(Insertions insertions, const std::function<Program(std::string source)>& build);

/// A file of probes/, which a diagnosis adds to a student's program.
GivenFile probe(std::string_view name);

}  // namespace plegma
