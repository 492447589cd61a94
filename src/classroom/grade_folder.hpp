// The folder that a class's results go to. docs/grading.md describes its stored formats.
//
// Each file is listed with its hash before it is written, and appears by a rename. So after a kill
// at any point, a file that differs from all its listed hashes is the coach's, and is set aside.
#pragma once

#include <map>
#include <mutex>
#include <set>

#include "formats/set_aside.hpp"
#include "platform/file_streams.hpp"
#include "platform/files.hpp"

namespace plegma {

constexpr std::string_view kPagesFolder = "pages";

/// Its functions may be called from several threads at once.
class GradeFolder {
 public:
  /// Throws PathTaken if it holds other files and no earlier results, unless it `may_share`.
  GradeFolder(Path path, bool may_share);

  /// A key is a plain file name.
  std::optional<std::string> record(const std::string& key);
  void keep_record(const std::string& key, std::string_view text);
  void write(const std::string& path, std::string_view bytes);

  /// Copies the results of earlier runs to a safe place, as this one is about to lose some.
  void keep_earlier_results();

  /// Where they were copied to, if they were.
  const std::optional<Path>& earlier_results() const { return earlier_results_; }

  /// Removes the pages and the records that this run had no use for.
  std::vector<SetAside> finish();

 private:
  void read_list();
  Path record_path(const std::string& key);
  /// Whether the path is free, or holds what Plegma wrote.
  bool is_ours(const std::string& path) const;

  Path path_;
  std::optional<FolderLock> lock_;
  std::mutex mutex_;                            // guards the rest
  std::set<std::string> listed_;                // lines of the list
  std::map<std::string, std::string> written_;  // by path, its line
  std::set<std::string> used_records_;
  std::vector<SetAside> set_aside_;
  std::optional<Path> earlier_results_;
};

}  // namespace plegma
