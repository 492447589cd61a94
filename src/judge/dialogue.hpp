// Writes down what a program and the jury's have said, for people to read.
#pragma once

#include <span>

#include "judge/verdict.hpp"
#include "platform/joined_runs.hpp"

namespace plegma {

/// There is a transcript for each pass, and at least one.
Dialogue dialogue_of(std::span<const Transcript> passes, bool is_rejected);

/// The last pass in one of Kattis's .interaction files, which has `<` before the jury's lines and
/// `>` before the program's. Throws InputError at a line that neither side says.
Transcript transcript_in(std::string_view text, const std::string& name);

}  // namespace plegma
