// Finds the jury's programs among a folder's files.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// A program in one file, with the headers and modules beside it that it uses. Nothing if Plegma
/// does not judge its language.
std::optional<JuryProgram> program_in_file(const Contents& contents, const std::string& path);

/// The same for one that is a whole folder. `prefix` ends with '/'.
std::optional<JuryProgram> program_in_folder(const Contents& contents, const std::string& prefix);

/// The quickest of the sources that have one of these paths, less their extension.
std::optional<JuryProgram> program_named(const Contents& contents, std::string_view stems);

struct FoundPrograms {
  std::vector<JuryProgram> usable;  // those in quick languages first
  std::vector<std::string> others;  // in languages that Plegma does not judge
};

/// Each file and each folder directly under `prefix` is one program.
FoundPrograms programs_under(const Contents& contents, const std::string& prefix);

void put_quickest_first(std::vector<JuryProgram>& programs);

bool is_header(const Path& file);

}  // namespace plegma
