// One student's files, each with what its name and its text say of it.
#pragma once

#include <map>
#include <set>

#include "classroom/roster.hpp"
#include "languages/program_file.hpp"

namespace plegma {

struct WorkItem {
  enum class Kind {
    program,     // a source that a program may start in
    part,        // a module, or a source with no entry point
    unreadable,  // it may be a program, or hold some
    other,
  };

  const WorkFile* file;
  Path path;  // without an added ".txt"
  Kind kind = Kind::other;
  std::optional<SourceCode> code{};  // of a source that could be read
  std::optional<Text> error{};
  std::optional<std::size_t> problem{};  // that it, or else a folder above it, is named for
  bool has_exact_name = false;
  bool has_own_name = true;  // and not only that of a module which it imports
  int age = 0;               // 0 for the last version, and more for each before it

  std::ptrdiff_t depth() const { return std::ssize(path.parts()); }
};

class StudentWork {
 public:
  /// If some problem asks for a function, a program needs no `main`, and a grader is no work.
  StudentWork(const Student& student, const std::vector<std::string>& problem_ids,
              bool takes_functions);

  const std::vector<WorkItem>& items() const { return items_; }

  /// The program that starts in the item, with its other files. Those are added to `used`.
  /// Throws Error if one of them cannot be read.
  ProgramFile program_in(const WorkItem& item, std::set<const WorkItem*>& used) const;

 private:
  void find_ages(const std::vector<std::string>& problem_ids);
  void find_modules();

  /// The last version of the file at a path, in any letter case.
  WorkItem* find(const Path& path) const;

  const WorkItem* renamed_header_beside(const WorkItem& item) const;

  std::vector<WorkItem> items_;
  std::map<std::string, WorkItem*> by_path_;
};

}  // namespace plegma
