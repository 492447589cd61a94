// Puts a shape into the notation of problem.yaml, from which its inputs are then made and checked.
#pragma once

#include "input_format/description.hpp"
#include "shape/shape.hpp"

namespace plegma {

/// Gives each field that has no name yet one that no other has: N and M to counts, A and B to
/// lists, U and V to an edge's ends, S to a word and K to a lone number.
void name_fields(Shape& shape);

/// Its constraints are marked as guesses, and any that a sample breaks is left out. Nothing if the
/// notation cannot say it. Precondition: its fields are named.
std::optional<input_format::Format> format_of(const Shape& shape,
                                              const std::vector<std::string>& samples);

/// Nothing if no shape explains the samples.
std::optional<input_format::Description> guess_description(const std::vector<std::string>& samples);

}  // namespace plegma
