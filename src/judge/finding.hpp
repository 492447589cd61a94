// A verdict says what happened to a program. A finding says something about the program itself.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/message.hpp"

namespace plegma {

struct Finding {
  std::string_view code;  // the same in every language and release
  Text message;
  std::optional<int> line{};  // in the student's own file, from 1
  std::optional<std::string> test{};
};

/// Plegma chose files, a style or an older standard to suit the program.
constexpr std::string_view kAdapted = "adapted";

}  // namespace plegma
