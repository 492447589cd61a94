// What a piece of code stores into, as far as its own tokens show.
#pragma once

#include "syntax/outline.hpp"

namespace plegma {

/// `a[i][j + 1]`
struct StoredCell {
  const Variable* array;
  Span tokens;
  std::vector<Span> indices;
};

/// The variables that are assigned to in the span, each once.
std::vector<const Variable*> variables_stored_in(const OutlinedCode& source, Span span);

/// The cells that a statement stores into, of those whose indices can safely be worked out again
/// once it has run. So `a[i] = 0` counts, and `a[i++] = 0` does not.
std::vector<StoredCell> cells_stored_in(const OutlinedCode& source, const Statement& statement);

}  // namespace plegma
