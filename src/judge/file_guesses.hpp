// Which files a program may mean for its input and its output. Only a trial settles it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/tester.hpp"

namespace plegma {

struct FileGuesses {
  std::vector<std::string> inputs;      // a few, likeliest first
  std::vector<std::string> opened;      // those that it was seen to try to read
  std::vector<std::string> named;       // in its code, where it cannot be watched
  std::vector<std::string> unwritable;  // that it tried to make in a folder that is not there
};

/// Watches one run on an input that the program fails. Where the machine does not allow that, the
/// usual names and those in its code stand in.
FileGuesses guess_files(const Tester& tester, std::string_view input, bool timed_out);

/// A few, likeliest first.
std::vector<std::string> likely_outputs(std::vector<std::string> made_files,
                                        const FileGuesses& guesses);

/// Whether a file that the program writes is plainly not meant for its answer, even if it holds the
/// right one. `files` are those that it is run with.
bool is_log(const Program& program, const std::string& name, const IoFiles& files,
            bool prints_nothing);

bool is_named_like_output(const std::string& name);

}  // namespace plegma
