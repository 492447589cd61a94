// Greek letters that look like Latin ones, which a forgotten keyboard layout lets in.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace plegma {

struct Lookalike {
  std::string greek;
  char latin;
};

/// The first Greek letter in a text that reads as Latin, such as "ΝO". Nothing if the text has a
/// Greek letter that looks like no Latin one.
std::optional<Lookalike> hidden_greek_in(std::string_view text);

}  // namespace plegma
