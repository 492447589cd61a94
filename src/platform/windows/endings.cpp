#include "platform/windows/endings.hpp"

#include "util/error.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using Crash = RunReport::Crash;

// From ntstatus.h, which cannot be included beside windows.h.
constexpr DWORD kDamagedHeap = 0xC0000374;
constexpr DWORD kBadImage = 0xC000007B;
constexpr DWORD kUncaughtByGcc = 0x20474343;

constexpr DWORD kBlockedByPolicy = 4551;  // ERROR_SYSTEM_INTEGRITY_POLICY_VIOLATION

Crash crash_of(DWORD status, std::string_view errors) {
  constexpr DWORD kStatusOfAbort = 3;
  switch (status) {
    case STATUS_ACCESS_VIOLATION:
    case STATUS_IN_PAGE_ERROR:
    case STATUS_GUARD_PAGE_VIOLATION:
    case kDamagedHeap:
      return Crash::bad_address;
    case STATUS_ILLEGAL_INSTRUCTION:
    case STATUS_PRIVILEGED_INSTRUCTION:
    case STATUS_BREAKPOINT:
      return Crash::bad_instruction;
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
    case STATUS_INTEGER_OVERFLOW:
    case STATUS_FLOAT_DIVIDE_BY_ZERO:
      return Crash::arithmetic;
    case STATUS_STACK_OVERFLOW:
      return Crash::full_stack;
    case STATUS_STACK_BUFFER_OVERRUN:  // which is how the newer C library aborts
    case kUncaughtByGcc:
      return Crash::aborted;
    case kStatusOfAbort:  // a program may also return it
      return contains_any(errors, {"terminate called", "Assertion failed",
                                   "abnormal program termination", "has requested the Runtime"})
                 ? Crash::aborted
                 : Crash::none;
    default:
      return status >> 28 == 0xC ? Crash::other : Crash::none;
  }
}

[[noreturn]] void fail_to_start(const Command& command, const Text& reason) {
  throw Error(say({"cannot run {0}: {1}", "αδυναμία εκτέλεσης του {0}: {1}"},
                  printable(command.executable().filename().text()), reason));
}

std::string system_message(DWORD error) {
  std::wstring text(1'000, 0);
  text.resize(FormatMessageW(
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
      nullptr, error, 0, text.data(), static_cast<DWORD>(text.size()), nullptr));
  return printable(trimmed(narrow(text))) + " (" + std::to_string(error) + ")";
}

}  // namespace

void read_exit_status(DWORD status, const Command& command, RunResult& result) {
  if (status == STATUS_DLL_NOT_FOUND || status == STATUS_ENTRYPOINT_NOT_FOUND ||
      status == kBadImage) {
    fail_to_start(command,
                  say({"a DLL that it needs is missing, or is another compiler's; give its "
                       "source instead, or build it with -static",
                       "ένα DLL που χρειάζεται λείπει ή είναι άλλου μεταγλωττιστή· δώσε "
                       "τον πηγαίο κώδικα ή μεταγλώττισέ το με -static"}));
  }
  RunReport& report = result.report;
  report.crash = crash_of(status, result.errors);
  (report.crash == Crash::none ? report.exit_status : report.signal) = static_cast<int>(status);
}

RunResult result_of_failed_start(const Command& command, DWORD error) {
  const bool is_unloadable =
      error == ERROR_BAD_EXE_FORMAT || error == ERROR_EXE_MACHINE_TYPE_MISMATCH;
  const bool is_too_large =
      is_unloadable || error == ERROR_NOT_ENOUGH_MEMORY || error == ERROR_COMMITMENT_LIMIT;
  const auto* const built = std::get_if<BuiltFile>(&command.program);
  if (is_too_large && built != nullptr && built->name == kBuiltName) {
    RunResult result{};
    result.report.broken = RunReport::Limit::memory;
    return result;
  }
  if (error == kBlockedByPolicy) {
    fail_to_start(
        command, say({"Smart App Control, or a policy of this computer's, blocks programs that are "
                      "not signed, and so every program that is compiled here. Turn it off in "
                      "Windows Security, under App & browser control, or use WSL 2",
                      "το Smart App Control, ή μια πολιτική αυτού του υπολογιστή, μπλοκάρει τα "
                      "ανυπόγραφα προγράμματα, άρα και κάθε πρόγραμμα που μεταγλωττίζεται εδώ. "
                      "Απενεργοποίησέ το στην Ασφάλεια των Windows, στον έλεγχο εφαρμογών και "
                      "προγράμματος περιήγησης, ή χρησιμοποίησε το WSL 2"}));
  }
  fail_to_start(command, is_unloadable ? say({"it is not a program for this machine",
                                              "δεν είναι πρόγραμμα για αυτόν τον υπολογιστή"})
                                       : to_text(system_message(error)));
}

}  // namespace plegma
