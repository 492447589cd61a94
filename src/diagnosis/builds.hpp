// The other ways in which a diagnosis builds and starts a program. A build that fails has a
// compile error, and must not be run. Precondition of each: the program has a source.
#pragma once

#include "diagnosis/inquiry.hpp"

namespace plegma {

/// Stops at its first fault, and reports it on standard error. `source` replaces the student's.
Program checked_build(const Inquiry& inquiry, std::optional<std::string> source = std::nullopt);

/// Of native code: unoptimised, with its lines and its symbols, and with many warnings on.
Program plain_build(const Inquiry& inquiry);

/// Writes samples of its stack to the file of this name.
Program sampled_build(const Inquiry& inquiry, bool is_optimised);
constexpr std::string_view kSamplesFile = "plegma.samples";

/// The standard output of a tool such as nm, run where "../../program" is that build.
std::string inspect(const Program& build, std::vector<std::string> command,
                    std::string_view input = {});

}  // namespace plegma
