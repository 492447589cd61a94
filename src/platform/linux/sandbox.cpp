#include "platform/sandbox.hpp"

#include "platform/files.hpp"
#include "platform/linux/bubblewrap.hpp"
#include "platform/local_runner.hpp"
#include "platform/machine.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// Whether a program needs an AppArmor profile to use a user namespace.
bool apparmor_restricts_namespaces() {
  try {
    return read_file("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").starts_with('1');
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

std::unique_ptr<Runner> sandboxed_runner(const Runner& outside, const std::vector<Path>& secrets) {
  constexpr RunLimits kAmple{20, 20, 1 << 20, 1 << 20};
  auto runner = std::make_unique<LocalRunner>(std::make_unique<Bubblewrap>(outside, secrets));
  if (runner->run({{Tool{"/bin/sh"}, {"-c", "true"}}, kAmple}).report.ended_badly())
    throw NoSandbox(say({"a shell does not run in it", "δεν εκτελείται μέσα του ούτε το κέλυφος"}));
  return runner;
}

Text remedy_for(const NoSandbox& failure) {
  const std::string_view said = failure.what();
  // How bubblewrap fails in a namespace where AppArmor has left it no capabilities.
  const bool looks_like_apparmor =
      contains_any(said, {"uid map: Permission denied", "RTM_NEWADDR: Operation not permitted"}) ||
      (apparmor_restricts_namespaces() &&
       contains_any(said, {"Permission denied", "not permitted"}));
  if (!looks_like_apparmor) {
    return say(
        {"Install bubblewrap (sudo apt install bubblewrap), on a system that allows user "
         "namespaces.",
         "Εγκατάστησε το bubblewrap (sudo apt install bubblewrap), σε σύστημα που επιτρέπει user "
         "namespaces."});
  }
  const std::string profile = "    abi <abi/4.0>,\n    profile plegma \"" +
                              printable(own_program().text()) + "\" flags=(unconfined) { userns, }";
  return say({"AppArmor, as on Ubuntu 24.04, allows user namespaces only to a program that has a "
              "profile. Plegma's .deb installs one. For this copy, save these lines as "
              "/etc/apparmor.d/plegma-local:\n{0}\n"
              "and run: sudo apparmor_parser -r /etc/apparmor.d/plegma-local",
              "Το AppArmor, όπως στο Ubuntu 24.04, επιτρέπει user namespaces μόνο σε πρόγραμμα που "
              "έχει προφίλ. Το .deb του Plegma εγκαθιστά ένα. Για αυτό το αντίγραφο, αποθήκευσε "
              "αυτές τις σειρές ως "
              "/etc/apparmor.d/plegma-local:\n{0}\n"
              "και τρέξε: sudo apparmor_parser -r /etc/apparmor.d/plegma-local"},
             profile);
}

}  // namespace plegma
