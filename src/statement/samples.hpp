// A problem's samples, as parts of a document.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"
#include "statement/document.hpp"

namespace plegma {

/// Or its samples' dialogues, if it has those.
std::vector<std::string> sample_inputs(const Problem& problem, std::string_view style);

Node sample_heading(std::size_t number, Language language);

/// The input beside its answer, each under its name.
Node sample_texts(const Problem& problem, std::size_t number, std::string_view style,
                  Language language);

/// Nothing, if the problem has no pictures.
Nodes first_sample_figure(const Problem& problem, const std::string& input, Language language);

}  // namespace plegma
