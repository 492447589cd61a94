// What a student has put in a problem's folder: inputs and tests of their own, and the files that
// their runs by hand have left. None of it may pass for the problem's tests.
#pragma once

#include "formats/layout.hpp"
#include "formats/test_files.hpp"

namespace plegma {

/// Takes out of `files` the inputs that have no answer, and what runs have left. An input among
/// `named_files`, which the command line names, is the user's too.
void drop_own_files(const Contents& contents, SortedFiles& files, Layout& layout,
                    const std::vector<Path>& named_files);

/// Whether the tests are only samples, with at most a few that a student has added beside them.
bool are_for_practice(const Contents& contents, const std::vector<TestFiles>& tests,
                      const IoFiles& required);

/// A statement shows its sample under the required names, so a test with those is one too.
bool is_sample(const TestFiles& test, const IoFiles& required);

Text input_without_answer(const Contents& contents, const TestFiles& test);

/// "my1.in"
bool is_named_like_own_test(const TestFiles& test);

}  // namespace plegma
