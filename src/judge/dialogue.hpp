// Writes down what a program and the jury's have said, for people to read.
#pragma once

#include <span>

#include "judge/verdict.hpp"
#include "platform/joined_runs.hpp"

namespace plegma {

/// There is a transcript for each pass, and at least one.
Dialogue dialogue_of(std::span<const Transcript> passes, bool is_rejected);

/// The last pass of a dialogue that is written as `Dialogue::text` is, and as in Kattis's
/// .interaction files. Throws InputError at a line that neither side says.
Transcript transcript_in(std::string_view text, const std::string& name);

}  // namespace plegma
