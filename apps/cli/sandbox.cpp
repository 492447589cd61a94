#include "cli/sandbox.hpp"

#include "platform/machine.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {
namespace {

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

}  // namespace

Sandbox::Sandbox(const Runner& outside, const std::vector<Path>& secrets, bool is_off) {
  try {
    if (!is_off) bubblewrap_.emplace(outside, secrets);
    runner_ = std::make_unique<LocalRunner>(bubblewrap_ ? &*bubblewrap_ : nullptr);
  } catch (const NoSandbox& failure) {
    throw Error(say({"there is no sandbox for the students' programs: {0}\n{1}\nOr, if you trust "
                     "every program, add --no-sandbox.",
                     "δεν υπάρχει απομόνωση (sandbox) για τα προγράμματα των μαθητών: {0}\n{1}\nΉ, "
                     "αν εμπιστεύεσαι όλα τα προγράμματα, πρόσθεσε --no-sandbox."},
                    failure.message(), remedy_for(failure)));
  }
}

}  // namespace plegma::cli
