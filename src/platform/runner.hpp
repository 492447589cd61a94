// The one way in which judging reaches the machine. The tests have a fake one.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "util/path.hpp"
#include "util/stream.hpp"

namespace plegma {

/// A folder that is removed when the last copy of this is gone.
using SharedFolder = std::shared_ptr<const Path>;

struct RunLimits {
  double cpu_seconds;
  /// For CPU time and sleep together. Time spent waiting for a processor is in neither.
  double wall_seconds;
  std::int64_t memory_kb;
  std::int64_t file_bytes;    // for each file that it writes
  std::int64_t stack_kb = 0;  // if 0, the stack counts as memory and has no limit of its own
  std::size_t whole_error_bytes = 0;  // so much of standard error is kept with nothing left out
};

/// Limits that Plegma itself was started under and cannot raise, so that every run has them too.
struct InheritedLimits {
  std::optional<std::int64_t> stack_kb;
  std::optional<std::int64_t> memory_kb;  // of address space, used or not
  std::optional<std::int64_t> file_bytes;
  std::optional<std::int64_t> cpu_seconds;
};

struct GivenFile {
  std::string name;
  std::string_view bytes;
};

/// An installed program, or one of the user's, by its whole path.
struct Tool {
  Path path;
};

/// A program that an earlier run has made in the request's `build_folder`.
struct BuiltFile {
  std::string name;
};

/// What a compiler is told to call it.
constexpr const char* kBuiltName = "program";

/// The way from a run's own folder to its `build_folder`.
constexpr std::string_view kToBuildFolder = "../..";

/// There is no shell.
struct Command {
  std::variant<Tool, BuiltFile> program{};
  std::vector<std::string> arguments{};
  std::vector<std::string> environment{};  // NAME=VALUE, on top of what every run gets

  /// As another tool in the same run would name it.
  Path executable() const;
};

/// One run's ends of the two pipes that join it to another. See joined_runs.hpp.
struct Joint {
  struct End {
    int number;        // a file descriptor; -1 if the program can only open it by name
    std::string name;  // empty if it is a standard stream of the program's
  };
  struct Look {
    double seconds_used;  // so far, in work and in sleep. A wait for input is neither.
    bool is_waiting;      // for input, ever since the last look
  };

  End input;
  End output;
  std::function<void(Look)> on_look;  // to be called every few hundredths of a second
  std::function<bool()> must_stop;

  bool is_by_name() const { return !input.name.empty(); }
};

/// Each run has a new folder of its own, and the folder above that is its own too.
struct RunRequest {
  Command command;
  RunLimits limits;
  SharedFolder build_folder{};  // that of an earlier run
  std::vector<GivenFile> files{};
  std::string_view standard_input{};
  std::optional<std::string> output_file{};  // if none, the output is standard output
  bool output_joins_errors = false;
  bool has_binary_output = false;    // otherwise its lines end as on Linux, on every system
  std::vector<Path> readable{};      // what a sandbox must show, besides the system and the build
  bool notes_missing_files = false;  // which slows the run
  /// It may change nothing outside its two folders. Only for a runner that has some `Confinement`.
  bool is_confined = false;
  /// Asked many times a second. Once it says yes, the run is stopped.
  std::function<bool()> is_cancelled{};
  /// Unless it is by name, it takes the place of standard input and output.
  const Joint* joint = nullptr;

  bool must_stop() const {
    return (is_cancelled && is_cancelled()) || (joint != nullptr && joint->must_stop());
  }
};

/// Time and memory cover the program and all its descendants, and nothing else.
struct RunReport {
  enum class Limit { none, time, sleep, memory, file_size, processes, cancelled };
  enum class Crash { none, bad_address, bad_instruction, arithmetic, aborted, full_stack, other };

  Limit broken = Limit::none;
  Crash crash = Crash::none;
  int signal = 0;  // the system's own number for the crash
  int exit_status = 0;
  double cpu_seconds = 0;
  double system_seconds = 0;  // the part of it that the kernel took
  double seconds_asleep = 0;  // with nothing to do, which a wait for a busy CPU is not
  std::int64_t memory_kb = 0;
  bool read_standard_input = false;
  InheritedLimits inherited{};

  bool ended_badly() const { return crash != Crash::none || exit_status != 0; }
  bool ended_well() const { return !ended_badly() && broken == Limit::none; }
};

/// A file that a program asked for, and that was not there.
struct MissingFile {
  enum class Use { read, write, look_up };

  Use use;
  std::string name;  // from its folder
};

struct RunResult {
  RunReport report;
  std::string errors;  // standard error; only its beginning and its end if it is long
  /// Empty if the program did not make its output file.
  std::function<std::unique_ptr<Source>()> open_output;
  std::vector<std::string> made_files;  // the first few, from its folder
  std::function<std::string(const std::string& name)> start_of_made_file;
  /// In the order of asking. Nothing if they were not wanted, or this machine cannot tell.
  std::optional<std::vector<MissingFile>> missing_files;
  SharedFolder folder;
};

/// When a runner can keep a program from changing anything outside its own folders.
enum class Confinement { none, on_request, always };

class Runner {
 public:
  Runner() = default;
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  virtual ~Runner() = default;

  /// May be called from several threads at once. When it ends, no process that it started is left.
  /// Throws Error if the command cannot start, or the machine is at fault.
  virtual RunResult run(const RunRequest& request) const = 0;

  virtual Confinement confinement() const = 0;

  /// Where a compiler or an interpreter is installed.
  virtual std::optional<Path> find_tool(std::string_view name) const = 0;
};

/// A program's output, without the CR that this system's libraries put before each LF, if they do.
std::string as_written(std::string output);

bool is_python(const Path& tool);

/// The interpreter itself, where `python` is a launcher such as pyenv's. Nothing if it does not run
/// as Python 3.
std::optional<Path> real_python(const Runner& runner, const Path& python);

}  // namespace plegma
