#include "platform/local_runner.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include "platform/file_streams.hpp"
#include "platform/files.hpp"
#include "platform/inherited_limits.hpp"
#include "platform/system.hpp"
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

/// A file that has reached an inherited limit is cut short, though the program may not notice.
Limit broken_limit(const RunReport& report, const Path& output, const RunLimits& limits) {
  if (report.broken == Limit::cancelled || report.broken == Limit::memory) return report.broken;
  const std::int64_t full =
      std::min(limits.file_bytes + 1, report.inherited.file_bytes.value_or(INT64_MAX));
  const bool is_full =
      fs::is_regular_file(output) && std::cmp_greater_equal(fs::file_size(output), full);
  return is_full ? Limit::file_size : report.broken;
}

/// What a program wrote, without the CR that Windows' libraries put before each LF.
class WrittenText final : public Source {
 public:
  explicit WrittenText(const Path& file) : Source(file), file_(file) {}

  std::size_t read(char* into, std::size_t most) override {
    if (given_ == block_.size()) {
      block_ = read_all(file_, 1 << 16);
      if (block_.ends_with('\r')) block_ += read_all(file_, 1);
      block_ = as_written(std::move(block_));
      given_ = 0;
    }
    const std::size_t count = block_.copy(into, most, given_);
    given_ += count;
    return count;
  }

 private:
  FileSource file_;
  std::string block_;
  std::size_t given_ = 0;
};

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

RunResult run_in_new_folder(const RunRequest& request, const Launcher& launcher) {
  const SharedFolder folder = new_folder(request.build_folder);
  const Path above = folder->parent_path();
  const RunPaths paths{*folder, above / ".stdin",
                       request.output_joins_errors ? "" : above / ".stdout"};
  write_file(paths.input, request.standard_input);
  for (const auto& [name, bytes] : request.files) write_file(*folder / name, bytes);
  const Path output = request.output_file ? *folder / *request.output_file : paths.output;
  std::error_code unused;  // the program will then fail to write it
  if (request.output_file) fs::create_directories(output.parent_path(), unused);

  RunResult result = launcher.launch(request, paths);
  result.errors = as_written(std::move(result.errors));
  require_room(*folder, result);
  result.folder = folder;
  result.made_files = made_files(*folder, request);
  result.start_of_made_file = [folder](const std::string& name) {
    return as_written(read_file(*folder / name, 4'000));
  };
  result.report.inherited = inherited_limits();
  result.report.broken = broken_limit(result.report, output, request.limits);
  if (!fs::is_regular_file(output)) return result;
  result.open_output = [folder, output,
                        is_binary = request.has_binary_output]() -> std::unique_ptr<Source> {
    if (kIsWindows && !is_binary) return std::make_unique<WrittenText>(output);
    return std::make_unique<FileSource>(output);
  };
  return result;
}

}  // namespace

LocalRunner::LocalRunner(std::unique_ptr<Launcher> launcher) : launcher_(std::move(launcher)) {
  lift_inherited_limits();
}

RunResult LocalRunner::run(const RunRequest& request) const {
  throw_if_interrupted();
  try {
    return run_in_new_folder(request, *launcher_);
  } catch (const WriteError& error) {
    const int code = error.code();
    const std::string folder = printable(temporary_files_folder().text());
    if (means_full_disk(code)) {
      throw Error(say({"the disk is full at the temporary folder {0}; free some space, or set "
                       "{1} to a folder on another disk",
                       "ο δίσκος του προσωρινού φακέλου {0} είναι γεμάτος· ελευθέρωσε χώρο ή όρισε "
                       "στο {1} έναν φάκελο άλλου δίσκου"},
                      folder, kTemporaryVariable));
    }
    if (code == EFBIG) throw;
    throw Error(
        say({"cannot write in the temporary folder {0}: {1}; set {2} to another folder",
             "αδυναμία εγγραφής στον προσωρινό φάκελο {0}: {1}· όρισε άλλον φάκελο στο {2}"},
            folder, describe_errno(code), kTemporaryVariable));
  }
}

std::optional<Path> LocalRunner::find_tool(std::string_view name) const {
  if (const std::lock_guard lock(mutex_); tools_.contains(name)) return tools_.find(name)->second;
  std::optional<Path> tool = launcher_->find_tool(name, *this);
  const std::lock_guard lock(mutex_);
  if (tool) tools_.emplace(name, *tool);
  return tool;
}

}  // namespace plegma
