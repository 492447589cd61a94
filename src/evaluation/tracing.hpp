// The parts of an evaluation that trace the program.
#pragma once

#include "evaluation/evaluate.hpp"

namespace plegma {

/// The first small test that the program fails, or else a sample. Throws Error if there is neither.
/// The tester keeps the failure, so that it is not run again.
TestCase test_to_trace(Tester& tester, int threads);

/// For a TracePlan, once its input has a verdict. Throws Error if the program cannot be traced.
void add_trace(Evaluation& evaluation, std::optional<Program> foreseen_build, bool diagnoses,
               const Observer& observer);

/// If no finding has a line for a wrong answer or a crash, adds its trace and its leads.
void add_leads(Evaluation& evaluation, const Observer& observer);

}  // namespace plegma
