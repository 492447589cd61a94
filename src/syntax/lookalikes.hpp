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

/// The first, if the text has any, and has no other Greek letter: it reads as Latin.
std::optional<Lookalike> hidden_greek_in(std::string_view text);

}  // namespace plegma
