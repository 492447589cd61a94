#include "tools/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <system_error>

#include "kit/unicode.hpp"
#include "tools/process/interruption.hpp"

namespace plegma {

Text describe_errno(int code) {
  switch (code) {
    case ENOENT:
      return say({"no such file or folder", "δεν υπάρχει τέτοιο αρχείο ή φάκελος"});
    case EISDIR:
      return say({"it is a folder (directory), not a file", "είναι φάκελος, όχι αρχείο"});
    case ENOTDIR:
      return say({"a part of the path is not a folder", "μέρος της διαδρομής δεν είναι φάκελος"});
    case EACCES:
    case EPERM:
      return say({"permission denied", "δεν επιτρέπεται η πρόσβαση"});
    case ENOSPC:
    case EDQUOT:
      return say({"no space left: the disk is full", "δεν υπάρχει χώρος: ο δίσκος είναι γεμάτος"});
    case EROFS:
      return say({"the disk is read-only", "ο δίσκος είναι μόνο για ανάγνωση"});
    default:
      return say({"system error: {0}", "σφάλμα συστήματος: {0}"},
                 std::generic_category().message(code));
  }
}

void fail_to_read(std::string_view name, int code) {
  throw Error(say({"cannot read {0}: {1}", "αδυναμία ανάγνωσης του {0}: {1}"}, printable(name),
                  describe_errno(code)));
}

void fail_to_write(std::string_view name, int code) {
  throw Error(say({"cannot write {0}: {1}", "αδυναμία εγγραφής στο {0}: {1}"}, printable(name),
                  describe_errno(code)));
}

void fail_to_run(std::string_view name, int code) {
  // The file was there a moment ago, so what is missing is the interpreter that it names.
  const Text reason = code == ENOENT || code == ENOEXEC
                          ? say({"it is not a program for this machine, or its #! line names no "
                                 "installed interpreter",
                                 "δεν είναι πρόγραμμα για αυτόν τον υπολογιστή, ή η γραμμή #! δεν "
                                 "ορίζει εγκατεστημένο διερμηνέα"})
                          : describe_errno(code);
  throw Error(
      say({"cannot run {0}: {1}", "αδυναμία εκτέλεσης του {0}: {1}"}, printable(name), reason));
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

FileSource::FileSource(const std::string& path)
    : FileSource(path, path == "-" ? "<stdin>" : path) {}

FileSource::FileSource(const std::string& path, std::string name)
    : Source(std::move(name)),
      opened_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                          : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (opened_.number() < 0) fail_to_read(this->name(), errno);
}

std::size_t FileSource::read(char* into, std::size_t most) {
  for (;;) {
    const ssize_t count = ::read(opened_.number(), into, most);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) fail_to_read(name(), errno);
    throw_if_interrupted();
  }
}

void DescriptorSink::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(number_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EPIPE) {
      throw Interrupted{SIGPIPE};
    } else if (errno != EINTR) {
      fail_to_write(name_, errno);
    } else {
      throw_if_interrupted();
    }
  }
}

}  // namespace plegma
