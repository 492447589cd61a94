// Facts about this machine, and about the copy of Plegma that runs on it.
#pragma once

#include <string>

#include "platform/runner.hpp"

namespace plegma {

Path own_program();

/// Changes with any change to Plegma itself, or to the limits that it was started under.
std::string machine_fingerprint();

/// Whether a program needs an AppArmor profile to use a user namespace.
bool apparmor_restricts_namespaces();

}  // namespace plegma
