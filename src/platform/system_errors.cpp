#include "platform/system_errors.hpp"

#include <cerrno>
#include <system_error>

#include "util/unicode.hpp"

namespace plegma {

bool means_full_disk(int code) {
#ifdef EDQUOT
  if (code == EDQUOT) return true;
#endif
  return code == ENOSPC;
}

Text describe_errno(int code) {
  if (means_full_disk(code))
    return say({"no space left: the disk is full", "δεν υπάρχει χώρος: ο δίσκος είναι γεμάτος"});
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
    case EBUSY:
      return say({"another program has it open", "το έχει ανοιχτό άλλο πρόγραμμα"});
    case EFBIG:
      return say({"the file is too large; is there a file-size limit (ulimit -f)?",
                  "το αρχείο είναι πολύ μεγάλο· μήπως υπάρχει όριο μεγέθους αρχείων (ulimit -f);"});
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
  throw WriteError(say({"cannot write {0}: {1}", "αδυναμία εγγραφής στο {0}: {1}"}, printable(name),
                       describe_errno(code)),
                   code);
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

}  // namespace plegma
