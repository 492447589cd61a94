// How learning platforms name the files of a class's download.
#pragma once

#include <cstdint>
#include <map>

#include "classroom/handed_in.hpp"

namespace plegma {

struct DownloadName {
  std::string student;
  std::string id;        // the same for all of one student's entries, and for no other's
  std::string own_name;  // what the student called it; empty if that is lost, or it is their folder
  std::uint64_t upload = 0;    // higher for a later one, where the name tells
  bool renames_files = false;  // to 1.cpp, 2.h and so on
};

/// For an entry of Moodle's, Canvas's or Open eClass's.
std::optional<DownloadName> read_download_name(const HandedIn& entry);

/// Whether a platform gives this name to the folder that holds the class.
bool is_platform_folder(const std::string& name);

/// Whether such a folder has the students directly in it, even if there is only one.
bool holds_only_students(const std::string& name);

/// Teams's folder of what the students were still working on.
bool is_drafts_folder(const std::string& name);

/// What Open eClass's index.html says of one file.
struct RealNames {
  std::string student;
  std::string file;
};

/// By the file's path from the index.
std::map<std::string, RealNames> read_eclass_index(std::string_view html);

}  // namespace plegma
