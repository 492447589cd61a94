// The problem that an operand names: a built-in one, or else a folder or an archive.
#pragma once

#include <memory>

#include "cli/common_options.hpp"
#include "util/path.hpp"

namespace plegma {
class Runner;
struct Layout;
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

  /// What its folder holds. Null for a built-in one.
  const Layout* layout() const;

  /// Where a folder is. Nothing for a built-in problem or an archive.
  std::optional<Path> place() const;

  /// Does nothing to a built-in one. What `get` gave before is no longer valid.
  void change(const std::function<void(Layout&)>& edit);

  /// Infers the format of a folder's inputs from its tests, unless it has a description or a
  /// generator of its own. With `ignores_generator`, only a description counts.
  void guess_inputs_unless_known(bool ignores_generator = false);

  /// Adds the limits that an option gives. Precondition: the input is described.
  void override_constraints(const Option& option, const std::string& text);

  /// A student may well call their own program `solution`, and it is then no judge of itself.
  void forget_solution_if(const Path& program);

  /// From now on a folder's checker is built and run there. Throws if it cannot be trusted.
  void confine_checker(const Runner& sandbox);

 private:
  struct Opened;

  std::unique_ptr<Opened> opened_;
  const Problem* problem_;
};

/// Those between the commas, unless the whole is one path.
std::vector<std::string> problem_names(const CommandLine& line);

}  // namespace plegma::cli
