// Recognises what students paste in place of their program's output.
#pragma once

#include <optional>
#include <string_view>

#include "util/message.hpp"

namespace plegma::engine {

/// If a wrong output looks like a source, or like a console's whole text: what to paste instead.
std::optional<Text> advice_on_paste(std::string_view input, std::string_view output);

}  // namespace plegma::engine
