#include "platform/local_runner.hpp"

#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <utility>

#include "platform/file_streams.hpp"
#include "platform/files.hpp"
#include "platform/huge_memory.hpp"
#include "platform/inherited_limits.hpp"
#include "platform/supervised_run.hpp"
#include "platform/system_errors.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;
using Limit = RunReport::Limit;

/// TEMP/work is the program's folder. It may also use TEMP, as "../input.txt".
SharedFolder new_folder(const SharedFolder& parent) {
  struct Nest {
    explicit Nest(const Path& place) : outer(place) {}
    TempFolder outer;
    Path work = outer.path() / "work";
  };
  const auto nest = std::make_shared<const Nest>(parent ? *parent : temporary_files_folder());
  std::error_code error;
  fs::create_directory(nest->work, error);
  if (error) fail_to_write(nest->work.text(), error.value());
  return {nest, &nest->work};
}

std::vector<std::string> made_files(const Path& folder, const RunRequest& request) {
  constexpr std::size_t kMostEntries = 64;
  std::vector<std::string> names;
  std::error_code error;
  fs::recursive_directory_iterator entry(folder.parent_path(), error);
  for (std::size_t seen = 0; !error && entry != end(entry) && seen < kMostEntries;
       ++seen, entry.increment(error)) {
    const std::string name = Path(entry->path()).lexically_relative(folder);
    const bool is_given =
        name.starts_with("../.std") || find_by(request.files, &GivenFile::name, name) != nullptr;
    if (!is_given && entry->is_regular_file(error)) names.push_back(name);
  }
  std::sort(names.begin(), names.end());
  return names;
}

/// Two limits can be broken with nothing to see while the program runs.
Limit broken_limit(const RunReport& report, const Path& executable, const Path& output,
                   const RunLimits& limits) {
  if (report.broken == Limit::cancelled || report.broken == Limit::memory) return report.broken;
  if (report.signal == SIGSYS || (report.signal == SIGSEGV && has_impossible_globals(executable)))
    return Limit::memory;
  // A file that has reached an inherited limit is cut short, though the program may not notice.
  const std::int64_t full =
      std::min(limits.file_bytes + 1, report.inherited.file_bytes.value_or(INT64_MAX));
  const bool is_full =
      fs::is_regular_file(output) && std::cmp_greater_equal(fs::file_size(output), full);
  return is_full || report.signal == SIGXFSZ ? Limit::file_size : report.broken;
}

/// A run that could not write is not to blame. Only a write of our own decides: a program can say
/// anything, and free space is reported without regard to quotas. A compiler removes what it could
/// not finish, so by now there may be a little room again.
void require_room(const Path& folder, const RunResult& run) {
  const bool failed = run.report.ended_badly();
  const bool reports_no_space =
      failed && contains_any(run.errors, {"Disk quota exceeded", "No space left on device"});
  std::int64_t wanted = failed ? 4 << 20 : 1 << 18;
  if (reports_no_space) wanted = 32 << 20;
  wanted = std::min(wanted, inherited_limits().file_bytes.value_or(wanted));
  if (!reports_no_space && std::cmp_greater_equal(fs::space(folder).available, wanted)) return;
  const Path probe = folder / "../.stdprobe";
  write_file(probe, std::string(wanted, '?'));
  fs::remove(probe);
}

[[noreturn]] void fail_to_start(const RunRequest& request, const Path& folder, int code) {
  struct statvfs disk {};
  if (code == EACCES && std::holds_alternative<BuiltFile>(request.command.program) &&
      statvfs(folder.c_str(), &disk) == 0 && (disk.f_flag & ST_NOEXEC) != 0) {
    throw Error(
        say({"programs cannot run in the temporary folder {0}, as it is mounted noexec; set TMPDIR "
             "to another folder, such as TMPDIR=$HOME",
             "δεν μπορούν να εκτελεστούν προγράμματα στον προσωρινό φάκελο {0}, γιατί είναι "
             "προσαρτημένος με noexec· όρισε άλλον φάκελο στο TMPDIR, όπως TMPDIR=$HOME"},
            printable(temporary_files_folder().text())));
  }
  fail_to_run(request.command.executable().text(), code);
}

RunResult run_in_new_folder(const RunRequest& request, const Bubblewrap* sandbox) {
  const SharedFolder folder = new_folder(request.build_folder);
  const Path above = folder->parent_path();
  const RunPaths paths{*folder, above / ".stdin",
                       request.output_joins_errors ? "" : above / ".stdout"};
  write_file(paths.input, request.standard_input);
  for (const auto& [name, bytes] : request.files) write_file(*folder / name, bytes);
  const Path output = request.output_file ? *folder / *request.output_file : paths.output;
  std::error_code unused;  // the program will then fail to write it
  if (request.output_file) fs::create_directories(output.parent_path(), unused);

  SupervisedRun run = run_supervised(request, paths, sandbox);
  if (run.start_error != 0) fail_to_start(request, *folder, run.start_error);
  RunResult& result = run.result;
  require_room(*folder, result);
  result.folder = folder;
  result.made_files = made_files(*folder, request);
  result.start_of_made_file = [folder](const std::string& name) {
    return read_file(*folder / name, 4'000);
  };
  result.report.inherited = inherited_limits();
  result.report.broken =
      broken_limit(result.report, *folder / request.command.executable(), output, request.limits);
  if (fs::is_regular_file(output)) {
    result.open_output = [folder, output] { return std::make_unique<FileSource>(output); };
  }
  return std::move(result);
}

std::optional<Path> search_for(std::string_view name) {
  if (name.find('/') != std::string_view::npos) {
    return is_executable_file(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  }
  const char* const folders = std::getenv("PATH");
  for (const std::string_view folder : split(folders != nullptr ? folders : "/usr/bin:/bin", ':')) {
    Path path = fs::absolute(Path(folder) / name);
    if (is_executable_file(path)) return path;
  }
  return std::nullopt;
}

}  // namespace

LocalRunner::LocalRunner(const Bubblewrap* sandbox) : sandbox_(sandbox) {
  lift_inherited_limits();
  constexpr RunLimits kAmple{20, 20, 1 << 20, 1 << 20};
  if (sandbox != nullptr && run({{Tool{"/bin/sh"}, {"-c", "true"}}, kAmple}).report.ended_badly())
    throw NoSandbox(say({"a shell does not run in it", "δεν εκτελείται μέσα του ούτε το κέλυφος"}));
}

RunResult LocalRunner::run(const RunRequest& request) const {
  throw_if_interrupted();
  try {
    return run_in_new_folder(request, sandbox_);
  } catch (const WriteError& error) {
    const int code = error.code();
    const std::string folder = printable(temporary_files_folder().text());
    if (code == ENOSPC || code == EDQUOT) {
      throw Error(say({"the disk is full at the temporary folder {0}; free some space, or set "
                       "TMPDIR to a folder on another disk",
                       "ο δίσκος του προσωρινού φακέλου {0} είναι γεμάτος· ελευθέρωσε χώρο ή όρισε "
                       "στο TMPDIR έναν φάκελο άλλου δίσκου"},
                      folder));
    }
    if (code == EFBIG) throw;
    throw Error(
        say({"cannot write in the temporary folder {0}: {1}; set TMPDIR to another folder",
             "αδυναμία εγγραφής στον προσωρινό φάκελο {0}: {1}· όρισε άλλον φάκελο στο TMPDIR"},
            folder, describe_errno(code)));
  }
}

std::optional<Path> LocalRunner::find_tool(std::string_view name) const {
  if (sandbox_ != nullptr) return sandbox_->find_tool(name);
  std::optional<Path> tool = search_for(name);
  // A launcher such as pyenv's would add a tenth of a second to every run.
  if (!tool || tool->parent_path().filename() != "shims" || !is_python(*tool)) return tool;
  if (const std::lock_guard lock(mutex_); launched_.contains(*tool)) return launched_[*tool];
  const Path real = real_python(*this, *tool);
  const std::lock_guard lock(mutex_);
  return launched_[*tool] = real;
}

}  // namespace plegma
