// Facts about this machine, and about the copy of Plegma that runs on it.
#pragma once

#include <span>
#include <string>

#include "platform/runner.hpp"

namespace plegma {

Path own_program();

/// Changes with any change to Plegma itself, or to the limits that it was started under.
std::string machine_fingerprint();

/// Such as "el_GR.UTF-8", if the system has a setting besides the environment's. Otherwise empty.
std::string_view system_language();

/// Plegma starts copies of itself to help with a run. If this is one, does its job and exits.
void serve_if_helper(std::span<char*> arguments);

}  // namespace plegma
