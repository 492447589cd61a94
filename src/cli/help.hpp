// The text of --help.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace plegma::cli {

/// For one command, or for the whole program if `command` is null.
std::string help_for(const Command* command, Language language);

}  // namespace plegma::cli
