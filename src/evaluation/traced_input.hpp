// The test that `trace` takes when it is given no input.
#pragma once

#include "judge/tester.hpp"

namespace plegma {

bool is_small_enough_to_trace(const TestCase& test);

/// The first small test that the program fails, or else a sample. Throws Error if there is neither.
TestCase test_to_trace(const Tester& tester, int threads);

}  // namespace plegma
