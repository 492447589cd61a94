// Results as JSON. docs/judging.md lists the keys, which are a promise to every later release.
// It is all ASCII, so that nothing which a program wrote can reach a terminal unescaped.
#pragma once

#include "evaluation/evaluate.hpp"

namespace plegma {

std::string json_of(const Evaluation& evaluation, Language language);

}  // namespace plegma
