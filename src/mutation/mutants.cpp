// Where a language has no switches, its probe finds a line for each edit in plegma.edits:
//
//     BEGIN END TEXT_IN_HEX
#include "mutation/mutants.hpp"

#include <fmt/format.h>

#include <utility>

#include "mutation/schema.hpp"
#include "platform/system.hpp"
#include "util/parallel.hpp"

namespace plegma {

Mutants::Mutants(const Tester& tester, const OutlinedCode& source, std::span<const Edit> edits,
                 Deadline& deadline, int threads)
    : tester_(tester), threads_(threads) {
  constexpr int kMostBuilds = 6;
  const SourceCode& code = source.code;
  const bool has_switches = !code.syntax().edit_rules.statement.start.empty();
  Schema schema(code, source.outline, edits);
  for (int round = 0; round < kMostBuilds && !build_ && !deadline.has_passed(); ++round) {
    Program build = tester.program.language()->instruments.batch_build(
        tester.program, has_switches ? schema.write() : code.text());
    deadline.spend(build.compile_seconds());
    const std::vector<int> lines = build.error_lines();
    if (!build.compile_error()) build_.emplace(std::move(build));
    // An error that no edit is to blame for may be a limit, such as Java's on a method's size.
    if (!build_ && !schema.leave_out(lines) && !schema.halve()) break;
  }
  for (std::size_t index = 0; build_ && index < edits.size(); ++index) {
    numbers_.push_back(has_switches ? schema.number_of(index) : static_cast<int>(index));
    if (!has_switches || numbers_.back() > 0) usable_.push_back(index);
    if (has_switches && schema.needs_own_build(index)) apart_.push_back(index);
    if (has_switches) continue;
    listing_ += fmt::format("{} {} ", edits[index].begin, edits[index].end);
    for (const unsigned char byte : edits[index].text) listing_ += fmt::format("{:02x}", byte);
    listing_ += '\n';
  }
}

// The shares take turns, as jobs that are near each other tend to be slow together.
std::vector<JobResult> Mutants::run(std::span<const Job> jobs, Deadline& deadline) const {
  std::vector<JobResult> results(jobs.size());
  const std::size_t shares = batches_for(jobs.size(), threads_);
  side_by_side(deadline, shares, threads_, [&](std::size_t share, Deadline& own) {
    std::vector<Job> some;
    for (std::size_t place = share; place < jobs.size(); place += shares)
      some.push_back(jobs[place]);
    std::size_t place = share;
    for (JobResult& result : run_share(std::move(some), own))
      results[std::exchange(place, place + shares)] = std::move(result);
  });
  return results;
}

// A job that breaks the batch's own limits ends the batch, which then starts again after it.
std::vector<JobResult> Mutants::run_share(std::vector<Job> jobs, Deadline& deadline) const {
  // On Windows jobs share one process, which a wild one can bring down.
  constexpr int kMostStops = kIsWindows ? 24 : 4;
  for (Job& job : jobs) {
    for (std::size_t& edit : job.edits) edit = numbers_[edit];
  }
  std::vector<JobResult> results(jobs.size());
  std::size_t done = 0;
  for (int stops = 0; done < jobs.size() && !deadline.has_passed() && stops < kMostStops;
       ++stops, ++done) {
    Resources limits = tester_.resources;
    limits.seconds = deadline.seconds_left();
    RunRequest request = tester_.request_for("", {limits});
    request.limits.wall_seconds = limits.seconds;
    request.files = {{"plegma.edits", listing_}};
    BatchRun run = run_batch(*build_, tester_.files, std::span(jobs).subspan(done), request);
    deadline.spend(run.report.cpu_seconds + run.report.seconds_asleep);
    for (JobResult& result : run.results) results[done++] = std::move(result);
  }
  return results;
}

}  // namespace plegma
