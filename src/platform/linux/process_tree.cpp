#include "platform/linux/process_tree.hpp"

#include <fcntl.h>
#include <linux/kcmp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <vector>

#include "platform/file_streams.hpp"
#include "platform/files.hpp"
#include "platform/linux/confinement.hpp"
#include "util/error.hpp"
#include "util/notation.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// Empty if the process has just gone. That is usual, and a process's first exception takes a
/// millisecond.
std::string read_proc(const Path& path) {
  const FileHandle file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = read(file.number(), block.data(), block.size())) > 0;)
    text.append(block.data(), static_cast<std::size_t>(count));
  return text;
}

Path folder_of(pid_t process) {
  return Path("/proc") / std::to_string(process);
}

std::vector<Path> entries_of(const Path& folder) {
  std::vector<Path> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    entries.emplace_back(entry->path());
  }
  return entries;
}

/// /proc/PID/stat, whose fields are numbered as in proc(5).
class Status {
 public:
  enum Field {
    kParent = 4,
    kUserTicks = 14,
    kSystemTicks,
    kChildUserTicks,
    kChildSystemTicks,
    kThreads = 20,
    kVirtualBytes = 23,
    kResidentPages,
    kStackStart = 28
  };

  explicit Status(const Path& folder) : text_(read_proc(folder / "stat")) {}
  Status(const Status&) = delete;
  Status& operator=(const Status&) = delete;

  std::int64_t operator[](Field field) const {
    return static_cast<std::int64_t>(parse_digits(word(field)).value_or(0));
  }

  Activity activity() const {
    const std::string_view state = word(3);
    if (state == "R") return Activity::ready;
    return state == "D" || state == "t" ? Activity::held_up : Activity::asleep;
  }

 private:
  std::string_view word(int field) const {
    return std::ssize(fields_) > field ? fields_[field - 2] : "";
  }

  std::string text_;
  // Field 2 is the name in brackets, which may itself hold spaces and brackets.
  std::vector<std::string_view> fields_ =
      split(std::string_view(text_).substr(text_.rfind(')') + 1), ' ');
};

void add_children(pid_t parent, std::vector<pid_t>& found) {
  const auto add = [&](std::string_view number) {
    if (const auto process = parse_digits(number)) found.push_back(static_cast<pid_t>(*process));
  };
  if (access("/proc/thread-self/children", R_OK) == 0) {
    for (const Path& thread : entries_of(folder_of(parent) / "task")) {
      const std::string children = read_proc(thread / "children");
      for (const std::string_view child : split(children, ' ')) add(child);
    }
    return;
  }
  // Some kernels keep no such list, and then every process has to be asked.
  for (const Path& folder : entries_of("/proc")) {
    if (Status(folder)[Status::kParent] == parent) add(folder.filename().text());
  }
}

std::vector<pid_t> descendants(bool is_sandboxed = false) {
  std::vector<pid_t> found;
  // The first process of a sandbox sees no others, and need not ask each thread for its children.
  if (is_sandboxed) {
    for (const Path& folder : entries_of("/proc")) {
      if (const auto process = parse_digits(folder.filename().text()); process > 1U)
        found.push_back(static_cast<pid_t>(*process));
    }
    return found;
  }
  add_children(getpid(), found);
  for (std::size_t index = 0; index < found.size(); ++index) add_children(found[index], found);
  return found;
}

Activity activity_of(pid_t process, const Status& status) {
  Activity activity = status.activity();
  if (activity == Activity::ready || status[Status::kThreads] <= 1) return activity;
  for (const Path& thread : entries_of(folder_of(process) / "task")) {
    activity = std::max(activity, Status(thread).activity());
    if (activity == Activity::ready) break;
  }
  return activity;
}

/// Whether a thread that is blocked in this call, whose first argument is `first`, awaits input.
bool awaits_input(std::int64_t call, std::string_view first) {
  // With no descriptors, `select` is a way to sleep.
  if (call == SYS_pselect6) return first != "0x0";
#ifndef __aarch64__
  if (call == SYS_select) return first != "0x0";
  if (call == SYS_poll || call == SYS_epoll_wait) return true;
#endif
  return call == SYS_read || call == SYS_readv || call == SYS_ppoll || call == SYS_epoll_pwait;
}

/// `system` and its kin start a child that lives in its parent's memory until it loads a program.
bool lives_in_parent(pid_t process) {
  const Status own(folder_of(process));
  const auto parent = static_cast<pid_t>(own[Status::kParent]);
  const long order = syscall(SYS_kcmp, process, parent, KCMP_VM, 0, 0);
  if (order >= 0) return order == 0;
  // Where that call is not allowed, the sizes decide. A mistake then favours the program.
  const Status parents(folder_of(parent));
  return own[Status::kStackStart] == parents[Status::kStackStart] &&
         own[Status::kVirtualBytes] == parents[Status::kVirtualBytes] &&
         own[Status::kResidentPages] == parents[Status::kResidentPages];
}

/// Each process's "Pss" has 1/n of every page that n processes share.
std::int64_t shared_out_kb(const std::vector<pid_t>& processes) {
  std::int64_t total = 0;
  for (const pid_t process : processes) {
    if (lives_in_parent(process)) continue;
    std::string maps = read_proc(folder_of(process) / "smaps_rollup");
    if (maps.empty()) maps = read_proc(folder_of(process) / "smaps");  // before Linux 4.14
    // A process can close its maps to others, but not its size.
    if (maps.empty())
      total += Status(folder_of(process))[Status::kResidentPages] * sysconf(_SC_PAGESIZE) / 1024;
    for (const std::string_view line : split(maps, '\n')) {
      if (line.starts_with("Pss:")) total += std::strtoll(line.data() + 4, nullptr, 10);
    }
  }
  return total;
}

}  // namespace

TreeState look_at_descendants(std::int64_t memory_limit_kb, bool is_sandboxed) {
  const std::vector<pid_t> processes = descendants(is_sandboxed);
  if (is_sandboxed && processes.size() > kMostProcesses)
    return {{}, Activity::ready, std::ssize(processes)};
  TreeState state;
  std::int64_t largest_kb = 0;
  std::int64_t sum_kb = 0;
  for (const pid_t process : processes) {
    const Status status(folder_of(process));
    const std::int64_t ticks = status[Status::kUserTicks] + status[Status::kSystemTicks] +
                               status[Status::kChildUserTicks] + status[Status::kChildSystemTicks];
    state.usage.cpu_seconds +=
        static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    state.threads += status[Status::kThreads];
    state.activity = std::max(state.activity, activity_of(process, status));
    const std::int64_t resident_kb = status[Status::kResidentPages] * sysconf(_SC_PAGESIZE) / 1024;
    largest_kb = std::max(largest_kb, resident_kb);
    sum_kb += resident_kb;
  }
  std::int64_t together_kb = 0;
  if (sum_kb > std::min(largest_kb + largest_kb / 4, memory_limit_kb))
    together_kb = shared_out_kb(processes);
  // If a process ends while they are being read, its share can be counted twice. So look again.
  if (together_kb > largest_kb) together_kb = std::min(together_kb, shared_out_kb(processes));
  state.usage.memory_kb = std::max(largest_kb, together_kb);
  return state;
}

Activity cause_of_sleep(bool is_sandboxed) {
  Activity cause = Activity::asleep;
  for (const pid_t process : descendants(is_sandboxed)) {
    for (const Path& thread : entries_of(folder_of(process) / "task")) {
      std::vector<std::string> fields = words_of(read_proc(thread / "syscall"));
      fields.resize(2);
      if (fields[0] == "running") return Activity::ready;
      const std::int64_t call = leading_number(fields[0]).value_or(SYS_read);
      if (call == SYS_nanosleep || call == SYS_clock_nanosleep) return Activity::asleep;
      if (awaits_input(call, fields[1])) cause = Activity::reading;
    }
  }
  return cause;
}

Usage usage_of_reaped() {
  rusage reaped{};
  getrusage(RUSAGE_CHILDREN, &reaped);
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return {seconds(reaped.ru_utime) + seconds(reaped.ru_stime), reaped.ru_maxrss,
          seconds(reaped.ru_stime)};
}

void adopt_orphans() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void kill_and_reap_descendants() {
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG | __WALL)) >= 0;) {
    if (reaped > 0) continue;
    for (const pid_t process : descendants()) kill(process, SIGKILL);
    usleep(500);
  }
}

}  // namespace plegma
