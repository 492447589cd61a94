// Makes a legal input of a format.
#pragma once

#include "input_format/chooser.hpp"

namespace plegma::input_format {

/// Its first count is exactly the size. Throws NoInput if it finds no such input.
std::string write_input(const Blueprint& blueprint, const Request& request, Rng& rng);

}  // namespace plegma::input_format
