#include "platform/linux/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

#include "platform/file_streams.hpp"
#include "platform/linux/seccomp.hpp"

namespace plegma {
namespace {

// Older headers lack these two.
constexpr std::uint64_t kMoveBetweenFolders = 1U << 13;
constexpr std::uint64_t kTruncate = 1U << 14;

constexpr std::uint64_t kChangesToFiles = LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;
constexpr std::uint64_t kAllChanges =
    kChangesToFiles | kMoveBetweenFolders | LANDLOCK_ACCESS_FS_REMOVE_DIR |
    LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_DIR |
    LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
    LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SYM;

bool allow_beneath(const FileHandle& rules, const Path& path, std::uint64_t changes) {
  const FileHandle target(open(path.c_str(), O_PATH | O_CLOEXEC));
  const landlock_path_beneath_attr rule{changes, target.number()};
  return syscall(SYS_landlock_add_rule, rules.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

/// Landlock does not cover a file's permissions, owner, times and attributes, nor other processes.
bool deny_other_changes() {
  constexpr std::uint32_t kFchmodat2 = 452;  // older headers lack these three
  constexpr std::uint32_t kSetxattrat = 463;
  constexpr std::uint32_t kRemovexattrat = 466;
  CallFilter filter(EPERM);
  filter.deny({SYS_fchmod, SYS_fchmodat, kFchmodat2, SYS_fchown, SYS_fchownat, SYS_utimensat,
               SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, kSetxattrat, SYS_removexattr,
               SYS_lremovexattr, SYS_fremovexattr, kRemovexattrat, SYS_kill, SYS_socket});
#ifndef __aarch64__
  filter.deny({SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat});
#endif
  return filter.install();
}

}  // namespace

bool has_landlock() {
  constexpr long kVersionWithTruncate = 3;
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) >=
         kVersionWithTruncate;
}

bool confine_writes_to(const Path& folder) {
  landlock_ruleset_attr handled{};
  handled.handled_access_fs = kAllChanges;
  const FileHandle rules(
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  return rules.number() >= 0 && allow_beneath(rules, folder, kAllChanges) &&
         allow_beneath(rules, "/dev/null", kChangesToFiles) &&
         prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_landlock_restrict_self, rules.number(), 0) == 0 && deny_other_changes();
}

}  // namespace plegma
