// A shape as a generator in Python, for a student to edit.
#pragma once

#include "shape/shape.hpp"
#include "util/embedded.hpp"

namespace plegma {

constexpr const char* kScriptName = "generator.py";

std::string script_of(const Shape& shape, Language language);

/// For inputs of an unknown shape. Until it is edited, it prints the sample.
std::string starting_script(std::string_view sample, Language language);

/// Whether it is one of those two, as it was written. Its first line has a hash of the rest.
bool is_unedited_script(std::string_view text);

EmbeddedFiles script_helpers();

}  // namespace plegma
