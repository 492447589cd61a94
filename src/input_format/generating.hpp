// A format as a problem's generator: its families, and its largest inputs.
#pragma once

#include "input_format/format.hpp"
#include "model/generator.hpp"

namespace plegma::input_format {

/// The samples show what the constraints leave open. Throws Error if no input can meet those.
Generator generator_for(const Format& format, const std::vector<std::string>& samples);

}  // namespace plegma::input_format
