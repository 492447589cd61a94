// What a folder of results remembers of the class in it. Its stored form is `plegma class 1`.
#pragma once

#include <set>

#include "classroom/roster.hpp"

namespace plegma {

struct ClassRecord {
  struct Page {
    std::string student_id;
    std::string name;
    std::string path;
  };

  /// Where the submissions and each problem came from.
  std::set<std::string> sources;
  /// Of every student that the folder has ever had, so that no page passes to another.
  std::vector<Page> pages;
  /// The student's id and the problem's, for each score among the results.
  std::set<std::pair<std::string, std::string>> scores;

  /// Gives each student the page that they had, or else a new one.
  void assign_pages(std::vector<Student>& students);
};

std::string format_class_record(const ClassRecord& record);

/// Nothing if the text is not such a record.
std::optional<ClassRecord> parse_class_record(std::string_view text);

}  // namespace plegma
