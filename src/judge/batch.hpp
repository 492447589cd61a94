// A batch is one run of a probe, which starts a program afresh for each of many small jobs. That is
// ten times as quick as a run for each.
#pragma once

#include <algorithm>
#include <mutex>
#include <span>

#include "languages/program.hpp"
#include "model/problem.hpp"

namespace plegma {

struct Job {
  const std::string* input;
  int milliseconds;                  // of CPU time
  std::size_t most_bytes;            // of output that are kept
  std::vector<std::size_t> edits{};  // none for the program as it is
  /// All the jobs of a batch have equally many. Only a `BatchedProgram` takes any.
  std::vector<std::string> arguments{};
};

struct JobResult {
  enum class End { printed, crashed, timed_out };
  End end = End::timed_out;  // also if there was no time to start it
  std::string output{};
  int exit_status = 0;                         // if the probe tells it, and the job has ended so
  std::optional<std::int64_t> microseconds{};  // of CPU time, if the probe tells it
};

constexpr std::size_t kJobsWorthABatch = 12;

/// How many batches to share these jobs among.
inline std::size_t batches_for(std::size_t jobs, int threads) {
  return std::clamp<std::size_t>(jobs / kJobsWorthABatch, 1, threads);
}

struct BatchRun {
  /// Of the first jobs. One that breaks the batch's own limits ends the batch.
  std::vector<JobResult> results;
  RunReport report;
};

/// `request` has the whole batch's limits, and any files that its jobs read.
BatchRun run_batch(const Program& build, const IoFiles& files, std::span<const Job> jobs,
                   RunRequest request);

/// A program as it is judged, for sifting many small inputs. A job's result is all but certain to
/// be that of a plain run, but no failure and no time may be reported from it.
class BatchedProgram {
 public:
  /// Of the longest input that is worth a job, and the longest output that one keeps.
  static constexpr std::size_t kMostBytes = 100'000;

  /// The program must outlive this.
  BatchedProgram(const Program& program, IoFiles files, Resources limits)
      : program_(program), files_(std::move(files)), limits_(limits) {}

  /// It has little time.
  Job job_for(const std::string& input, std::vector<std::string> arguments = {}) const;

  /// One result for each job. Whatever goes wrong counts as a time-out, as does every job in a
  /// language that has no batches. It may be called from several threads at once.
  std::vector<JobResult> run(std::span<const Job> jobs, const std::function<bool()>& is_cancelled,
                             const std::vector<GivenFile>& files = {}) const;

 private:
  const Program& program_;
  IoFiles files_;
  Resources limits_;
  mutable std::once_flag building_;
  mutable std::optional<BatchBuild> build_;
};

}  // namespace plegma
