// Whether changed copies of a program can be made and run at all.
#pragma once

#include "judge/tester.hpp"
#include "syntax/outline.hpp"

namespace plegma {

/// Such a source has too many edits to try, and takes too long to build with them.
bool is_too_long_to_edit(const SourceCode& code);

/// Why no changed copy of the program is to be run, as a clause; nothing if they may be. The
/// program may be run once more on `input`, where it got `result`, to see whether it minds being
/// confined.
std::optional<Text> why_no_changed_copies(const Tester& tester, std::string_view input,
                                          const TestResult& result);

}  // namespace plegma
