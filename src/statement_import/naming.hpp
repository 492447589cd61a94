// Gives the values of the samples the names that the statement has for them.
#pragma once

#include "shape/shape.hpp"
#include "statement_import/sentences.hpp"

namespace plegma::statement_import {

/// The samples' shape, in which every field has a name. Nothing if no shape explains them.
std::optional<Shape> named_shape(const std::vector<std::string>& samples,
                                 const std::vector<Sentence>& sentences);

}  // namespace plegma::statement_import
