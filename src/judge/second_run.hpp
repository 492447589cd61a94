// When a failure is run again, and which run then counts. A second run replaces a failure only if
// the programs that ran beside the first could have caused it.
#pragma once

#include "judge/tester.hpp"

namespace plegma {

/// Whether its source could use a file outside its folder, such as a fixed scratch file. Two of its
/// runs could then disturb each other, so it gets the machine to itself.
bool must_run_alone(const Program& program);

/// Whether a busy machine may have caused this failure. Neighbours can slow a program or its
/// checker down, or use up the machine's memory so that it crashes.
bool may_be_spoilt(const TestResult& result, const Resources& limits);

/// The result that counts, for a failure that happened beside other runs of the same program. Call
/// it with nothing else running. `run` tries the same input with the tester that it is given.
TestResult settled(const Tester& tester, TestResult failure,
                   const std::function<TestResult(const Tester&)>& run);

/// Runs a quick failure once more, and marks it as varying if the program then passes.
void check_if_it_varies(const Tester& tester, std::string_view input, TestResult& failure);

/// For a result on which two runs disagreed. `test` is its name, if it has one.
Finding finding_of_disagreement(const TestResult& result, const std::optional<std::string>& test);

}  // namespace plegma
