// Takes a format's constraints from the sentences of its statement.
#pragma once

#include "input_format/format.hpp"
#include "statement_import/sentences.hpp"

namespace plegma::statement_import {

/// Each takes the place of the guess that it answers. Returns those that were left out because a
/// sample breaks them.
std::vector<std::string> add_stated_limits(input_format::Format& format,
                                           const std::vector<Sentence>& sentences,
                                           const std::vector<std::string>& samples);

}  // namespace plegma::statement_import
