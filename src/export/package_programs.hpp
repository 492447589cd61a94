// The programs that go into a package: a problem's checker, validators and solutions.
#pragma once

#include <memory>

#include "languages/program_file.hpp"
#include "model/problem.hpp"

namespace plegma {

/// How a judge calls a checker. docs/exports.md has the table.
enum class Convention { oj, dmoj, kattis, cms };

enum class Scoring { partial, pass_or_fail };

class PackagePrograms {
 public:
  PackagePrograms() = default;
  PackagePrograms(const PackagePrograms&) = delete;
  PackagePrograms& operator=(const PackagePrograms&) = delete;
  virtual ~PackagePrograms() = default;

  /// A right program in one file, named solution.*, if there is one.
  virtual std::optional<SourceFile> solution() const = 0;

  /// Either checker.cpp alone, or a coach's own program among scripts that adapt it. Then `build`
  /// prepares it, and `check` calls it as oj would.
  virtual SourceFiles checker(Convention convention) const = 0;

  /// Precondition: the problem has a referee. It is a coach's own program among scripts: `build`
  /// prepares it, and `run` calls it as Kattis would, with the test's points as its one flag.
  virtual SourceFiles interactor() const { return {}; }

  /// Whether that is itself a manager of CMS's, whose `build` makes it source/program.
  virtual bool has_native_manager() const { return false; }

  /// Whether its checker or its interactor is known to give some outputs only a part of a test's
  /// points.
  virtual bool gives_partial_points() const { return false; }

  /// By their paths under input_validators/ in a Kattis package.
  virtual SourceFiles validators() const = 0;

  /// By their paths under submissions/, which give the result that each must get.
  virtual SourceFiles submissions(Scoring scoring) const = 0;
};

inline bool is_adapted(const SourceFiles& checker) {
  return checker.size() > 1;
}

/// Bundled from Plegma's own sources.
std::unique_ptr<PackagePrograms> built_in_programs(const Problem& problem, std::string_view style);

/// A folder's own programs, or else the built-in ones.
std::unique_ptr<PackagePrograms> programs_of(const Problem& problem, std::string_view style);

}  // namespace plegma
