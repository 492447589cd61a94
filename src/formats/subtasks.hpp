// The subtasks of a plain folder, from problem.yaml:
//
//     subtasks:
//       - {points: 30, tests: [tests/small/*], description: N ≤ 1000}
//       - {points: 70, tests: [tests/small/*, tests/large/*]}
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// Call it once the tests are there. Without that key it changes no score, and may add a note.
/// Throws Error for a test in no subtask, and for a pattern that matches no test.
void read_subtasks(const Contents& contents, Layout& layout);

}  // namespace plegma
