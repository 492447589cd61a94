// Runs a program in a job, and holds it to its limits.
#include <array>
#include <thread>

#include "util/core/stopwatch.hpp"
#include "platform/error_log.hpp"
#include "platform/signals.hpp"
#include "platform/system_errors.hpp"
#include "platform/windows/endings.hpp"
#include "platform/windows/job.hpp"
#include "platform/windows/process.hpp"
#include "platform/windows/tools.hpp"

namespace plegma {
namespace {

using Limit = RunReport::Limit;

/// A pipe, and a thread that empties it until every writer has gone.
class ErrorPipe {
 public:
  explicit ErrorPipe(std::size_t whole_bytes) : log_(whole_bytes) {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (CreatePipe(&reading, &writing, nullptr, kBlock) == 0) throw_last_error("CreatePipe");
    writing_.reset(writing);
    reader_ = std::jthread([this, pipe = Handle(reading)] {
      std::array<char, kBlock> block{};
      for (DWORD count = 0; ReadFile(pipe.get(), block.data(), kBlock, &count, nullptr) != 0;)
        log_.add({block.data(), count});
    });
  }

  HANDLE writing_end() const { return writing_.get(); }

  /// Once the job has stopped.
  std::string finish() {
    writing_.reset();
    reader_.join();
    return log_.text();
  }

 private:
  static constexpr DWORD kBlock = 1 << 16;
  ErrorLog log_;
  std::jthread reader_;
  Handle writing_;  // last, so that it is closed before the thread is awaited
};

/// Windows has no limit on a file's size, and a folder's listing lags behind an open file.
bool has_oversize_file(const Path& folder, const RunRequest& request) {
  constexpr int kMostEntries = 64;
  const std::int64_t most_bytes =
      std::max<std::int64_t>(request.limits.file_bytes, std::ssize(request.standard_input));
  std::error_code error;
  std::filesystem::recursive_directory_iterator entry(folder.parent_path(), error);
  for (int seen = 0; !error && entry != end(entry) && seen < kMostEntries;
       ++seen, entry.increment(error)) {
    const Handle file = open_shared(entry->path(), 0, OPEN_EXISTING);
    LARGE_INTEGER size{};
    if (file && GetFileSizeEx(file.get(), &size) != 0 && size.QuadPart > most_bytes) return true;
  }
  return false;
}

class Watch {
 public:
  Watch(Job& job, const RunRequest& request, const Path& folder)
      : job_(job), request_(request), folder_(folder) {}

  /// Whether it may go on.
  bool look() {
    const Job::Usage usage = job_.usage();
    report_.cpu_seconds = std::max(report_.cpu_seconds, usage.cpu_seconds);
    report_.system_seconds = usage.system_seconds;
    report_.memory_kb = usage.memory_kb;
    if (report_.broken != Limit::none) return false;
    const RunLimits& limits = request_.limits;
    if (period_.seconds() >= kSecondsInAPeriod) end_period();
    if (report_.cpu_seconds > limits.cpu_seconds) report_.broken = Limit::time;
    if (report_.memory_kb > limits.memory_kb) report_.broken = Limit::memory;
    return report_.broken == Limit::none;
  }

  const RunReport& report() const { return report_; }

 private:
  /// Even on a busy machine, a program that wants a processor gets one within this time.
  static constexpr double kSecondsInAPeriod = 0.1;

  void end_period() {
    // A look that comes late tells nothing of the time before it.
    const bool is_idle =
        report_.cpu_seconds == std::exchange(cpu_before_period_, report_.cpu_seconds);
    const bool is_waiting = is_idle && request_.joint != nullptr && job_.may_be_reading();
    if (is_idle && !is_waiting)
      report_.seconds_asleep += std::min(period_.seconds(), 2 * kSecondsInAPeriod);
    period_ = {};
    const double used = report_.cpu_seconds + report_.seconds_asleep;
    if (request_.joint != nullptr) request_.joint->on_look({used, is_waiting});
    if (used > request_.limits.wall_seconds) report_.broken = Limit::sleep;
    if (has_oversize_file(folder_, request_)) report_.broken = Limit::file_size;
    if (request_.must_stop()) report_.broken = Limit::cancelled;
  }

  Job& job_;
  const RunRequest& request_;
  const Path& folder_;
  RunReport report_;
  Stopwatch period_;
  double cpu_before_period_ = 0;
};

class DirectLauncher final : public Launcher {
 public:
  // Programs inherit this, and so show no dialog for a crash or for a missing DLL.
  DirectLauncher() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
  }

  RunResult launch(const RunRequest& request, const RunPaths& paths) const override {
    constexpr DWORD kMillisecondsBetweenLooks = 5;
    ErrorPipe errors(request.limits.whole_error_bytes);
    const Handle input = open_shared(paths.input, GENERIC_READ, OPEN_EXISTING);
    const Handle output =
        paths.output.empty()
            ? Handle()
            : open_shared(paths.output, GENERIC_WRITE, CREATE_ALWAYS, FILE_ATTRIBUTE_TEMPORARY);
    if (!input || (!output && !paths.output.empty()))
      fail_to_write(paths.folder.text(), errno_of(GetLastError()));

    Job job(request.limits);
    StandardHandles handles{input.get(), output ? output.get() : errors.writing_end(),
                            errors.writing_end()};
    if (const Joint* const joint = request.joint; joint != nullptr && !joint->is_by_name()) {
      handles.input = handle_of(joint->input.number);
      handles.output = handle_of(joint->output.number);
    }
    const Process program =
        start_process(request.command, paths.folder, handles, job.handle(), compilers_folder_);
    if (!program.handle) return result_of_failed_start(request.command, program.start_error);
    job.note_start(program.handle.get(), program.main_thread.get());
    Watch watch(job, request, paths.folder);
    while (WaitForSingleObject(program.handle.get(), kMillisecondsBetweenLooks) == WAIT_TIMEOUT &&
           watch.look() && !is_interrupted()) {
    }
    watch.look();
    job.stop();
    throw_if_interrupted();

    RunResult result{};
    result.report = watch.report();
    result.errors = errors.finish();
    DWORD status = 0;
    GetExitCodeProcess(program.handle.get(), &status);
    read_exit_status(status, request.command, result);
    if (result.report.ended_badly() && job.was_refused_memory())
      result.report.broken = Limit::memory;
    result.report.read_standard_input = SetFilePointer(input.get(), 0, nullptr, FILE_CURRENT) > 0;
    return result;
  }

  Confinement confinement() const override { return Confinement::none; }

  std::optional<Path> find_tool(std::string_view name, const Runner& runner) const override {
    return search_for_tool(name, runner);
  }

 private:
  /// A program that an IDE has built needs DLLs from there.
  Path compilers_folder_ = installed_compiler().value_or(Path()).parent_path();
};

}  // namespace

std::unique_ptr<Launcher> direct_launcher() {
  return std::make_unique<DirectLauncher>();
}

}  // namespace plegma
