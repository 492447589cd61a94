// A program with each of many edits, built once and run in batches.
#pragma once

#include "judge/batch.hpp"
#include "judge/tester.hpp"
#include "mutation/deadline.hpp"
#include "mutation/edit.hpp"

namespace plegma {

/// The changed copies have the same sandbox and memory limit as the program itself.
class Mutants {
 public:
  /// `source` is the tester's program, or a changed one.
  Mutants(const Tester& tester, const OutlinedCode& source, std::span<const Edit> edits,
          Deadline& deadline, int threads);

  bool is_built() const { return build_.has_value(); }

  /// The edits that a job can have, and those that would need a build of their own.
  const std::vector<std::size_t>& usable() const { return usable_; }
  const std::vector<std::size_t>& apart() const { return apart_; }

  /// Precondition: it is built.
  std::vector<JobResult> run(std::span<const Job> jobs, Deadline& deadline) const;

 private:
  std::vector<JobResult> run_share(std::vector<Job> jobs, Deadline& deadline) const;

  const Tester& tester_;
  int threads_;
  std::optional<Program> build_;
  std::vector<std::size_t> usable_;
  std::vector<std::size_t> apart_;
  std::vector<int> numbers_;  // by which the build knows the edits
  std::string listing_;       // of the edits, for a language that has no switches
};

}  // namespace plegma
