// Which of a student's files is their program for a problem. Where that is in doubt, none is.
#pragma once

#include <variant>

#include "classroom/roster.hpp"
#include "judge/languages.hpp"

namespace plegma {

/// Gives a source file's text. Throws Error if it cannot.
using ReadSource = std::string (*)(const Path& place);

/// The program, with the headers and modules that lie beside it; or why there is none.
std::variant<ProgramFile, Text> choose_program(const Student& student,
                                               const std::string& problem_id,
                                               const std::vector<std::string>& problem_ids,
                                               ReadSource read);

}  // namespace plegma
