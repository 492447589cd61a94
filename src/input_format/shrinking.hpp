// Steps that shorten an input by its format.
#pragma once

#include "input_format/format.hpp"
#include "model/candidates.hpp"

namespace plegma::input_format {

/// Each step lowers one count, and drops that many of all the things that it counts. The steps
/// point to the format, and need not give a legal input.
std::vector<Candidate> shorter_inputs(const Format& format, std::string_view input);

}  // namespace plegma::input_format
