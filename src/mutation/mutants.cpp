// A batch is one run of a probe, which starts the program afresh for each job. That is ten times
// as quick as a run for each. The probe reads a line for each job:
//
//     INPUT MILLISECONDS MOST_BYTES EDIT_COUNT EDIT...
//
// The job reads the file plegma.INPUT, as standard input and under the name in PLEGMA_INPUT. Its
// standard output is plegma.out, and its answer is in the file that PLEGMA_OUTPUT names. The probe
// adds to plegma.results a line with the answer's size and then its bytes; or -1 after a crash, or
// -2 after a time-out. Where a language has no switches, plegma.edits has a line for each edit:
//
//     BEGIN END TEXT_IN_HEX
#include "mutation/mutants.hpp"

#include <fmt/format.h>

#include "mutation/schema.hpp"
#include "platform/system.hpp"
#include "util/parallel.hpp"
#include "util/pattern.hpp"

namespace plegma {

Mutants::Mutants(const Tester& tester, const OutlinedCode& source, std::span<const Edit> edits,
                 Deadline& deadline, int threads)
    : tester_(tester), deadline_(deadline), threads_(threads) {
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

std::vector<JobResult> Mutants::run(std::span<const Job> jobs) const {
  constexpr std::size_t kWorthAProcess = 12;  // jobs
  std::vector<JobResult> results(jobs.size());
  const std::size_t shares = std::clamp<std::size_t>(jobs.size() / kWorthAProcess, 1, threads_);
  side_by_side(deadline_, shares, threads_, [&](std::size_t share, Deadline& own) {
    const std::size_t first = share * jobs.size() / shares;
    const std::size_t count = (share + 1) * jobs.size() / shares - first;
    run_share(jobs.subspan(first, count), std::span(results).subspan(first, count), own);
  });
  return results;
}

// A job that breaks the batch's own limits ends the batch, which then starts again after it.
void Mutants::run_share(std::span<const Job> jobs, std::span<JobResult> results,
                        Deadline& deadline) const {
  // On Windows jobs share one process, which a wild one can bring down.
  constexpr int kMostStops = kIsWindows ? 24 : 4;
  std::size_t done = 0;
  for (int stops = 0; done < jobs.size() && !deadline.has_passed() && stops < kMostStops;
       ++stops, ++done) {
    const RunResult run = start_batch(jobs.subspan(done), deadline.seconds_left());
    deadline.spend(run.report.cpu_seconds + run.report.seconds_asleep);
    const std::string all = run.open_output ? read_all(*run.open_output()) : "";
    for (std::string_view rest = all;
         done < jobs.size() && rest.find('\n') != std::string_view::npos; ++done) {
      const std::int64_t size = leading_number(rest).value_or(-1);
      rest.remove_prefix(rest.find('\n') + 1);
      if (size == -1) results[done].end = JobResult::End::crashed;
      if (size < 0) continue;
      results[done] = {JobResult::End::printed, std::string(rest.substr(0, size))};
      rest.remove_prefix(results[done].output.size());
    }
  }
}

RunResult Mutants::start_batch(std::span<const Job> jobs, double seconds) const {
  std::vector<GivenFile> files{{"plegma.edits", listing_}};
  std::map<const std::string*, std::size_t> inputs;
  std::string lines;
  for (const auto& [input, milliseconds, most_bytes, edits] : jobs) {
    if (inputs.try_emplace(input, inputs.size()).second)
      files.push_back({fmt::format("plegma.{}", inputs[input]), *input});
    lines += fmt::format("{} {} {} {}", inputs[input], milliseconds, most_bytes, edits.size());
    for (const std::size_t edit : edits) lines += fmt::format(" {}", numbers_[edit]);
    lines += '\n';
  }
  const std::string input = tester_.files.input.value_or("plegma.in");
  const std::string output = tester_.files.output.value_or("plegma.out");
  // These empty files make sure that their folders exist.
  files.insert(files.end(), {{input, ""}, {output, ""}});

  Resources limits = tester_.resources;
  limits.seconds = seconds;
  // On Windows the probe restores every global between jobs, even those that are never used.
  if (kIsWindows) limits.memory_mb += 256;
  limits.output_mb = std::max(limits.output_mb, 64);
  RunRequest request = tester_.request_for("", {limits});
  request.standard_input = lines;
  request.limits.wall_seconds = seconds;
  request.files = std::move(files);
  request.output_file = "plegma.results";
  request.has_binary_output = true;
  Command command = build_->command();
  command.environment.insert(command.environment.end(),
                             {"PLEGMA_INPUT=" + input, "PLEGMA_OUTPUT=" + output});
  return build_->started_by(command).run(request);
}

}  // namespace plegma
