// The probe reads a line for each job:
//
//     INPUT MILLISECONDS MOST_BYTES EDIT_COUNT EDIT...
//
// INPUT is a place in plegma.inputs, at which there are 8 digits and then so many bytes. The job
// reads those, as standard input and under the name in PLEGMA_INPUT. Its
// standard output is plegma.out, and its answer is in the file that PLEGMA_OUTPUT names. The probe
// adds to plegma.results a line with the answer's size and then its bytes; or -1 after a crash, or
// -2 after a time-out. Some probes give -2 - STATUS for an exit status other than 0, and take each
// job's arguments from a line of plegma.arguments, with a tab after each. Some put the job's
// microseconds on the line too, after a space.
#include "judge/batch.hpp"

#include <fmt/format.h>

#include "platform/system.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"

namespace plegma {
namespace {

std::vector<JobResult> results_in(std::string_view rest, std::size_t most) {
  constexpr std::int64_t kTimedOut = -2;
  std::vector<JobResult> results;
  while (results.size() < most && rest.find('\n') != std::string_view::npos) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    const std::int64_t size = leading_number(line).value_or(-1);
    rest.remove_prefix(line.size() + 1);
    if (size > std::ssize(rest)) break;  // the batch was stopped as it wrote
    JobResult& result = results.emplace_back();
    if (size >= 0) result = {JobResult::End::printed, std::string(rest.substr(0, size))};
    if (size < 0 && size != kTimedOut) {
      result = {JobResult::End::crashed, "",
                size < kTimedOut ? static_cast<int>(kTimedOut - size) : 0};
    }
    if (const std::size_t space = line.find(' '); space != std::string_view::npos)
      result.microseconds = leading_number(line.substr(space + 1));
    rest.remove_prefix(result.output.size());
  }
  return results;
}

}  // namespace

BatchRun run_batch(const Program& build, const IoFiles& files, std::span<const Job> jobs,
                   RunRequest request) {
  std::map<const std::string*, std::size_t> inputs;
  std::string pack;  // one file, as making one for each input takes as long as its job
  std::string lines;
  std::string words;
  for (const auto& [input, milliseconds, most_bytes, edits, arguments] : jobs) {
    if (inputs.try_emplace(input, pack.size()).second)
      pack += fmt::format("{:08}{}", input->size(), *input);
    lines += fmt::format("{} {} {} {}", inputs[input], milliseconds, most_bytes, edits.size());
    for (const std::size_t edit : edits) lines += fmt::format(" {}", edit);
    lines += '\n';
    for (const std::string& argument : arguments) words += argument + '\t';
    words += '\n';
  }
  const std::string input = files.input.value_or("plegma.in");
  const std::string output = files.output.value_or("plegma.out");
  // The empty files make sure that their folders exist.
  request.files.insert(
      request.files.end(),
      {{input, ""}, {output, ""}, {"plegma.inputs", pack}, {"plegma.arguments", words}});
  request.standard_input = lines;
  request.output_file = "plegma.results";
  request.has_binary_output = true;
  request.limits.file_bytes = std::max<std::int64_t>(request.limits.file_bytes, 64 << 20);
  // On Windows the probe restores every global between jobs, even those that are never used.
  if (kIsWindows) request.limits.memory_kb += 256 << 10;
  Command command = build.command();
  command.environment.insert(command.environment.end(),
                             {"PLEGMA_INPUT=" + input, "PLEGMA_OUTPUT=" + output});
  // A native program's probe can replace its arguments, but cannot add any.
  const bool shows_arguments = build.language()->is_native() && !jobs.empty();
  const RunResult run = build.started_by(command).run(
      request, shows_arguments ? jobs.front().arguments : std::vector<std::string>());
  return {results_in(run.open_output ? read_all(*run.open_output()) : "", jobs.size()), run.report};
}

Job BatchedProgram::job_for(const std::string& input, std::vector<std::string> arguments) const {
  constexpr double kMostMilliseconds = 100;
  return {&input,
          static_cast<int>(std::clamp(limits_.seconds * 500, 1.0, kMostMilliseconds)),
          kMostBytes,
          {},
          std::move(arguments)};
}

std::vector<JobResult> BatchedProgram::run(std::span<const Job> jobs,
                                           const std::function<bool()>& is_cancelled,
                                           const std::vector<GivenFile>& files) const {
  // A program that needs longer gains little from a batch, and must not lose much to one.
  const double seconds = std::min(3.0, 0.5 + 0.006 * static_cast<double>(jobs.size()));
  const auto has_odd_arguments = [&](const Job& job) {
    return any_in(job.arguments, [&](const std::string& word) {
      return !build_->takes_arguments || word.size() > 200 || contains_any(word, {"\t", "\n"});
    });
  };
  if (jobs.empty() || program_.language() == nullptr) return std::vector<JobResult>(jobs.size());
  std::call_once(building_, [&] {
    std::optional<BatchBuild> build = program_.language()->instruments.judged_batch_build(program_);
    if (build && !build->program.compile_error()) build_.emplace(std::move(*build));
  });
  if (!build_ || any_in(jobs, has_odd_arguments)) return std::vector<JobResult>(jobs.size());
  RunRequest request{.command = {},
                     .limits = {seconds, seconds, std::int64_t{limits_.memory_mb} << 10, 0},
                     .files = files,
                     .is_cancelled = is_cancelled};
  for (const auto& [name, bytes] : build_->files) request.files.push_back({name, bytes});
  request.files.push_back({"plegma.edits", ""});
  auto [results, report] = run_batch(build_->program, files_, jobs, std::move(request));
  // Any of the jobs may have been the one that took too much.
  if (report.broken == RunReport::Limit::memory) results.clear();
  results.resize(jobs.size());
  for (JobResult& result : results) {
    if (result.output.size() >= kMostBytes) result = {};
  }
  return results;
}

}  // namespace plegma
