// Findings for a program that does not use the files that its problem names.
#pragma once

#include "judge/tester.hpp"

namespace plegma {

/// `used` are those that it was seen to use.
Finding wrong_files(const Program& program, const IoFiles& named, const IoFiles& used);

/// Whether its source has this name, or the part before the extension, in quotes. True if it has no
/// source.
bool may_open(const Program& program, const std::optional<std::string>& name);

/// A name in other letter case opens the file on Windows, and not on a judge.
std::optional<Finding> name_in_wrong_case(const Program& program, const IoFiles& named);

}  // namespace plegma
