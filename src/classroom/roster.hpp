// Who is in a class, from the names of the files and folders that were handed in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/runner.hpp"

namespace plegma {

/// A file, or a folder or a zip with what is in it.
struct HandedIn {
  std::string name;  // in UTF-8
  Path place;
  bool is_folder = false;
  bool is_zip = false;
  std::optional<Text> trouble;  // why it cannot be read
  std::vector<HandedIn> inside;
};

struct Student {
  std::string name;
  std::string origin;  // the name of what they handed in, which tells namesakes apart
  std::string page;    // its path among the results
  std::vector<const HandedIn*> work;
};

struct Roster {
  std::vector<Student> students;    // by name
  std::vector<std::string> strays;  // files at the top that are nobody's work
};

/// It points into `top`.
Roster roster_of(const HandedIn& top, const std::vector<std::string>& problem_ids);

/// What systems, editors and build tools leave, and is never a student's work.
bool is_clutter(const std::string& name, bool is_at_top);

/// "bingo.cpp" for that, for "bingo.cpp.txt" and for "bingo.cpp.cpp". Nothing if it is no source.
std::optional<std::string> source_name_of(const std::string& file_name);

/// The longest of the ids that the text contains, in any case.
std::optional<std::string> problem_named_in(const std::string& text,
                                            const std::vector<std::string>& problem_ids);

}  // namespace plegma
