// Whether a source could use anything outside the folder that it runs in: a file elsewhere, or
// another program. Such a program can harm the user's files once it is changed, and its runs can
// disturb each other. This reads tokens, so it is meant for honest programs, and errs towards yes.
#pragma once

#include "languages/program_file.hpp"

namespace plegma {

/// The first sign of it.
struct Reach {
  std::string file;
  int line;
  std::string token;
};

std::optional<Reach> reach_of(const ProgramFile& program, const SourceLanguage& language);

/// For each token: whether it is an argument of a call that opens a file by a fixed name, or that
/// runs a command such as `pause`. `reach_of` holds for an edited source only if these are kept.
std::vector<bool> fixed_arguments(const SourceCode& code);

}  // namespace plegma
