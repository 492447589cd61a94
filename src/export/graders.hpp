// What an export must know of a problem's grader, to put it where a judge expects it.
#pragma once

#include "languages/grader.hpp"

namespace plegma {

struct GraderUse {
  const SourceLanguage& language;
  const GraderFiles& grader;
  std::string source;  // its only source; empty if it has none, or several
  std::string entry;   // its file that a program starts in, if that is not compiled with the rest
  std::string main_class;  // its class that a program starts in, if it has one
  std::string program;     // the name that a student's file must have, if it must have one
  bool takes_pipe_names;
};

/// One for each language that the problem has files for.
std::vector<GraderUse> uses_of(const std::vector<GraderFiles>& graders);

}  // namespace plegma
