// The problem that an operand names: a built-in one, or else a folder or an archive.
#pragma once

#include <memory>

#include "cli/common_options.hpp"

namespace plegma {
class FolderProblem;
class Runner;
}  // namespace plegma

namespace plegma::cli {

class NamedProblem {
 public:
  /// To find the time limit of a package that states none takes some seconds.
  enum class TimeLimit { unneeded, needed };

  NamedProblem(const std::string& name, Console& console, TimeLimit time_limit,
               const CommandLine& line);
  NamedProblem(const CommandLine& line, Console& console,
               TimeLimit time_limit = TimeLimit::unneeded)
      : NamedProblem(line.required(kProblem), console, time_limit, line) {}
  NamedProblem(const NamedProblem&) = delete;
  NamedProblem& operator=(const NamedProblem&) = delete;
  ~NamedProblem();

  const Problem& get() const { return *problem_; }

  /// Null for a built-in one.
  const FolderProblem* folder() const;

  /// From now on a folder's checker is built and run there.
  void confine_checker(const Runner& sandbox);

 private:
  struct Opened;

  std::unique_ptr<Opened> opened_;
  const Problem* problem_;
};

/// Those between the commas, unless the whole is one path.
std::vector<std::string> problem_names(const CommandLine& line);

}  // namespace plegma::cli
