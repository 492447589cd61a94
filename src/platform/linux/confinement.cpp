#include "platform/linux/confinement.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "platform/linux/bubblewrap.hpp"
#include "platform/linux/seccomp.hpp"
#include "platform/linux/supervisor.hpp"
#include "util/pattern.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;

constexpr int kMostWorkspaceFiles = 2'000;

/// One byte, with room for one descriptor.
struct Envelope {
  char byte = 0;
  iovec part{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr message{nullptr, 0, &part, 1, control.data(), control.size(), 0};
};

/// Before Linux 5.14, that limit counted all of the user's processes, outside the sandbox too.
bool counts_processes_by_namespace() {
  utsname system{};
  uname(&system);
  const std::string_view release = system.release;
  return std::pair(leading_number(release).value_or(0),
                   leading_number(release.substr(release.find('.') + 1)).value_or(0)) >=
         std::pair<std::int64_t, std::int64_t>(5, 14);
}

bool deny_escapes() {
  constexpr std::uint32_t kIoUringSetup = 425;  // older headers lack these three
  constexpr std::uint32_t kClone3 = 435;
  constexpr std::uint32_t kMemfdSecret = 447;
  CallFilter filter(ENOSYS);
  // Memory that no process is charged for; the user's keys; and ways to slow the supervisor down.
  filter.deny({SYS_memfd_create, kMemfdSecret, SYS_shmget, SYS_msgget, SYS_semget, kIoUringSetup,
               SYS_keyctl, SYS_add_key, SYS_request_key, SYS_setpriority, SYS_sched_setscheduler,
               SYS_sched_setattr});
  // No user namespace of its own. The flags of clone3 cannot be seen, and without it programs use
  // clone.
  filter.deny({kClone3, SYS_setns, SYS_unshare});
  filter.add({BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_clone, 0, 4),
              BPF_STMT(kLoad, offsetof(seccomp_data, args[0])),
              BPF_JUMP(BPF_JMP | BPF_JSET, CLONE_NEWUSER, 0, 1), filter.denial, kAllowCall});
  // A process may change only its own limits.
  filter.add({BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_prlimit64, 0, 3),
              BPF_STMT(kLoad, offsetof(seccomp_data, args[0])),
              BPF_JUMP(BPF_JMP | BPF_JEQ, 0, 1, 0), filter.denial});
  return filter.install();
}

}  // namespace

bool set_up_workspace(const Path& above, bool is_joined) {
  // Then nobody can trace it, or reach its descriptors or its program through /proc.
  if (prctl(PR_SET_DUMPABLE, 0) != 0) return false;
  std::error_code error;
  std::vector<int> inherited;
  for (const fs::directory_entry& entry : fs::directory_iterator("/proc/self/fd", error)) {
    inherited.push_back(
        static_cast<int>(leading_number(Path(entry.path()).filename().text()).value_or(0)));
  }
  for (const int number : inherited) {
    const bool is_joint = is_joined && (number == kJointInput || number == kJointOutput);
    if (number > STDERR_FILENO && !is_joint) close(number);
  }
  if (!error) fs::copy(Bubblewrap::kGiven, above, fs::copy_options::recursive, error);
  const FileHandle folder(open(above.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (error || folder.number() < 0) return false;

  Envelope envelope;
  const cmsghdr header{CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS};
  const int number = folder.number();
  std::memcpy(envelope.control.data(), &header, sizeof header);
  std::memcpy(envelope.control.data() + CMSG_LEN(0), &number, sizeof number);
  return sendmsg(STDOUT_FILENO, &envelope.message, MSG_NOSIGNAL) == 1;
}

FileHandle receive_workspace(const FileHandle& channel) {
  char first = 1;
  while (recv(channel.number(), &first, 1, MSG_PEEK) < 0 && errno == EINTR) {
  }
  Envelope envelope;
  int number = -1;
  if (first == 0 && recvmsg(channel.number(), &envelope.message, MSG_CMSG_CLOEXEC) == 1 &&
      envelope.message.msg_controllen >= CMSG_LEN(sizeof number))
    std::memcpy(&number, envelope.control.data() + CMSG_LEN(0), sizeof number);
  return FileHandle(number);
}

void copy_out(const FileHandle& workspace, const Path& above, std::int64_t most_bytes) {
  const Path root = "/proc/self/fd/" + std::to_string(workspace.number()) + "/";
  std::error_code error;
  fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied,
                                         error);
  for (int seen = 0; !error && entry != end(entry) && seen < kMostWorkspaceFiles;
       ++seen, entry.increment(error)) {
    const Path name = Path(entry->path()).lexically_relative(root);
    std::error_code unreadable;  // then it is as if the program had not made it
    const fs::file_status status = entry->symlink_status(unreadable);
    if (fs::is_directory(status)) fs::create_directory(above / name, unreadable);
    if (!fs::is_regular_file(status) || name == ".stdin") continue;
    // A file with holes, or with many names, takes more room outside than it did inside.
    const auto bytes = static_cast<std::int64_t>(entry->file_size(unreadable));
    if (unreadable || bytes > most_bytes ||
        (status.permissions() & fs::perms::owner_read) == fs::perms::none)
      continue;
    most_bytes -= bytes;
    fs::remove(above / name, unreadable);
    write_file(above / name, read_file(Path(entry->path())),
               (status.permissions() & fs::perms::owner_exec) != fs::perms::none);
  }
}

bool confine_program() {
  constexpr rlim_t kMostOpenFiles = 1'024;
  const auto bound = [](int resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_max);
    setrlimit(resource, &limit);
  };
  bound(RLIMIT_CORE, 0);
  bound(RLIMIT_NOFILE, kMostOpenFiles);
  // This does not hold root, whom only the supervisor's count does.
  if (counts_processes_by_namespace()) bound(RLIMIT_NPROC, rlim_t{2} * kMostProcesses);
  return deny_escapes();
}

bool has_outgrown_workspace(const Path& above, std::int64_t workspace_bytes) {
  std::uint64_t files = 0;
  for (const auto& [folder, most_bytes] : {std::pair{above.c_str(), workspace_bytes},
                                           {"/tmp", kSpareBytes},
                                           {"/dev/shm", kSpareBytes}}) {
    struct statvfs disk {};
    if (statvfs(folder, &disk) != 0) continue;
    files += disk.f_files - disk.f_ffree;
    // One block more, as a size is rounded up to whole ones.
    if ((disk.f_blocks - disk.f_bfree) * disk.f_frsize >= most_bytes + disk.f_frsize) return true;
  }
  return files > kMostWorkspaceFiles;
}

}  // namespace plegma
