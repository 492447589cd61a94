#include "os/process_tree.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <vector>

#include "os/files.hpp"
#include "text/error.hpp"
#include "text/notation.hpp"
#include "text/strings.hpp"

namespace plegma {
namespace {

/// Empty if the process has just gone.
std::string read_proc(const Path& path) {
  try {
    return read_file(path);
  } catch (const Error&) {
    return {};
  }
}

Path folder_of(pid_t process) {
  return Path("/proc") / std::to_string(process);
}

std::vector<Path> entries_of(const Path& folder) {
  std::vector<Path> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    entries.push_back(entry->path());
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
    kResidentPages = 24
  };

  explicit Status(const Path& folder) : text_(read_proc(folder / "stat")) {}

  std::int64_t operator[](Field field) const {
    // Field 2 is the name in brackets, which may itself hold spaces and brackets.
    const auto fields = split(std::string_view(text_).substr(text_.rfind(')') + 1), ' ');
    return std::ssize(fields) > field
               ? static_cast<std::int64_t>(parse_digits(fields[field - 2]).value_or(0))
               : 0;
  }

 private:
  std::string text_;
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
    if (Status(folder)[Status::kParent] == parent) add(folder.filename().native());
  }
}

std::vector<pid_t> descendants() {
  std::vector<pid_t> found;
  add_children(getpid(), found);
  for (std::size_t index = 0; index < found.size(); ++index) add_children(found[index], found);
  return found;
}

}  // namespace

Usage usage_of_descendants() {
  Usage usage;
  for (const pid_t process : descendants()) {
    const Status status(folder_of(process));
    const std::int64_t ticks = status[Status::kUserTicks] + status[Status::kSystemTicks] +
                               status[Status::kChildUserTicks] + status[Status::kChildSystemTicks];
    usage.cpu_seconds += static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    usage.memory_kb += status[Status::kResidentPages] * sysconf(_SC_PAGESIZE) / 1024;
  }
  return usage;
}

Usage usage_of_reaped() {
  rusage reaped{};
  getrusage(RUSAGE_CHILDREN, &reaped);
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return {seconds(reaped.ru_utime) + seconds(reaped.ru_stime), reaped.ru_maxrss};
}

void adopt_orphans() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void kill_and_reap_descendants() {
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    for (const pid_t process : descendants()) kill(process, SIGKILL);
    usleep(500);
  }
}

}  // namespace plegma
