// Who is in a class, and which files are whose.
#pragma once

#include <cstdint>

#include "classroom/handed_in.hpp"

namespace plegma {

/// One of a student's files, or a folder or an archive of theirs that cannot be read.
struct WorkFile {
  const HandedIn* entry;
  Path path;                 // within their work, by the name that they gave it
  std::string shown;         // the same, as the coach can find it
  std::uint64_t upload = 0;  // of two with one path, the higher is the later
  bool has_lost_name = false;
};

struct Student {
  std::string name;
  std::string id;      // tells namesakes apart, and stays the same in a later download
  std::string origin;  // the names of what they handed in
  std::string page{};  // its path among the results
  std::vector<WorkFile> files{};
};

struct Roster {
  std::vector<Student> students;    // by name
  std::vector<std::string> strays;  // what is nobody's work
  bool takes_functions = false;     // some problem asks for one, so a program needs no `main`
};

/// It points into `top`.
Roster roster_of(const HandedIn& top, const std::vector<std::string>& problem_ids,
                 bool takes_functions);

}  // namespace plegma
