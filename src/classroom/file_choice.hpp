// Which of a student's files is their program for each problem. Where that is in doubt, none is.
#pragma once

#include <functional>

#include "classroom/roster.hpp"
#include "languages/program_file.hpp"

namespace plegma {

struct Choice {
  std::optional<ProgramFile> program{};
  std::string file{};           // where it starts, within the student's work
  bool has_lost_names = false;  // so that it may miss a file of its own
  Text why_none{};
  bool is_in_doubt = false;  // there may be a program, so that none is not a score of 0
};

struct Choices {
  std::vector<Choice> by_problem;
  std::vector<std::string> unused_files;
};

/// The part of a problem's samples that a program passes. It may throw Error.
using TrySamples = std::function<double(std::size_t problem, const ProgramFile& program)>;

/// The last version comes first; then an exact name before a near one; then the top folder before
/// those in it. The samples are tried only on what the names leave open.
Choices choose_programs(const Student& student, const std::vector<std::string>& problem_ids,
                        bool takes_functions, const TrySamples& try_samples);

}  // namespace plegma
