// Tells the user which of their edited files were moved out of the way.
#pragma once

#include <span>

#include "cli/console.hpp"
#include "formats/set_aside.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {

inline void note_edits(const Path& folder, const std::vector<SetAside>& edited, Console& console) {
  constexpr std::size_t kMostNamed = 5;
  for (const auto& [was, is] : std::span(edited).first(std::min(edited.size(), kMostNamed))) {
    console.note(say({"{0} may have had edits of yours, so it is kept as {1}.",
                      "Το {0} ίσως είχε δικές σου αλλαγές, οπότε φυλάχτηκε ως {1}."},
                     printable(was.text()), printable((folder / is).text())));
  }
  if (edited.size() <= kMostNamed) return;
  console.note(say({"Files kept there in all: {0}.", "Συνολικά αρχεία που φυλάχτηκαν εκεί: {0}."},
                   edited.size()));
}

}  // namespace plegma::cli
