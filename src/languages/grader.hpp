// A problem's own files that are built with each program, where it asks for a function. Either side
// may have `main`.
#pragma once

#include "languages/program_file.hpp"

namespace plegma {

/// Those for the language, or else those for any. Null if there are neither.
const GraderFiles* graders_for(const SourceLanguage& language,
                               const std::vector<GraderFiles>& graders);

/// With the files for its language, which replace any of its own that have their names. Throws
/// Error if only other languages have any. An executable is taken to have its grader already.
ProgramFile with_grader(ProgramFile file, const std::vector<GraderFiles>& graders);

/// Whether a file is named as a grader is, and so is no student's own work.
bool is_named_like_grader(const Path& file);

/// The names under which the program is compiled and started. `own` are those that it would have
/// alone.
SourceNames names_with_grader(SourceNames own, const ProgramFile& file,
                              const SourceLanguage& language);

/// Those of the grader's sources that its compiler must be given, besides the entry.
std::vector<std::string> units_of_grader(const ProgramFile& file, const SourceLanguage& language,
                                         const SourceNames& names);

/// A stub of CMS's may expect the names of its two pipes, which here are its standard streams.
bool takes_pipe_names(const SourceFiles& grader);
std::vector<std::string> arguments_for_grader(const ProgramFile& file);

}  // namespace plegma
