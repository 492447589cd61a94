// Steps that simplify an input in any format. A validator must weed out those that break it.
#pragma once

#include <string_view>

#include "model/candidates.hpp"

namespace plegma {

/// Drops lines, words and letters with their counts, and then lowers numbers and letters. Each
/// step gives a shorter text, or one as long that sorts earlier, or else the input itself.
std::vector<Candidate> simpler_texts(std::string_view input);

}  // namespace plegma
