#include "export/export_update.hpp"

#include "export/record.hpp"
#include "platform/files.hpp"
#include "platform/saving.hpp"
#include "platform/system_errors.hpp"
#include "util/hash.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;

using Paths = std::set<std::string>;

bool is_real_folder(const Path& path) {
  return fs::is_directory(fs::symlink_status(path));
}

FileHashes hashes_of(const Path& folder) {
  const Path file = folder / kHashesName;
  return fs::is_regular_file(file) ? parse_hashes(read_file(file)) : FileHashes();
}

/// Whether each folder on the way is a real one, or is not there. A link could lead anywhere.
bool stays_inside(const Path& folder, const Path& path) {
  Path reached = folder;
  for (const std::string& part : path.parent_path().parts()) {
    reached = reached / part;
    if (part == ".." || part == "/" || (is_there(reached) && !is_real_folder(reached)))
      return false;
  }
  return true;
}

class Update {
 public:
  Update(const Path& folder, const Path& fresh)
      : folder_(folder),
        fresh_(fresh),
        new_paths_(record_of(fresh).value()),
        old_paths_(record_of(folder).value_or(Paths())),
        new_hashes_(hashes_of(fresh)),
        old_hashes_(hashes_of(folder)) {
    // The record is only a file, which anyone may have changed.
    std::erase_if(old_paths_, [&](const std::string& path) {
      return path == kRecordName || !stays_inside(folder_, path) || !is_there(folder_ / path) ||
             is_real_folder(folder_ / path);
    });
  }

  std::vector<SetAside> run() {
    for (const std::string& path : new_paths_) {
      if (!old_paths_.contains(path)) require_free(path);
    }
    std::vector<SetAside> edited;
    Paths unchanged;
    for (const std::string& path : old_paths_) {
      const State state = state_of(path);
      if (state == State::edited)
        require_free(edited.emplace_back(place_for_edited(folder_, path)).is);
      if (state == State::up_to_date) unchanged.insert(path);
    }

    // Until the end, the record claims the old files and the new.
    Paths both = new_paths_;
    both.insert(old_paths_.begin(), old_paths_.end());
    write_file(fresh_.parent_path() / kRecordName, format_record(both));
    move(fresh_.parent_path() / kRecordName, kRecordName);
    for (const auto& [was, is] : edited) move(folder_ / was, is);
    for (const std::string& path : old_paths_) {
      if (!new_paths_.contains(path)) remove_with_empty_folders(path);
    }
    for (const auto& [path, hash] : new_hashes_) {
      if (!unchanged.contains(path)) move(fresh_ / path, path);
    }
    for (const std::string_view name : {kHashesName, kRecordName}) move(fresh_ / name, name);
    return edited;
  }

 private:
  enum class State { up_to_date, outdated, edited };

  /// With no hash from the earlier export, any difference may be an edit.
  State state_of(const std::string& path) const {
    const Path file = folder_ / path;
    if (path == kHashesName) return State::outdated;
    if (fs::is_symlink(file)) {
      const Path original =
          (Path(path).parent_path() / Path(fs::read_symlink(file))).lexically_normal();
      return old_paths_.contains(original) || new_paths_.contains(original) ? State::outdated
                                                                            : State::edited;
    }
    if (!fs::is_regular_file(file)) return State::edited;
    const std::uint64_t hash = stable_hash(read_file(file));
    const auto is_in = [&](const FileHashes& hashes) {
      return hashes.contains(path) && hashes.at(path) == hash;
    };
    if (is_in(new_hashes_))
      return fs::is_symlink(fresh_ / path) ? State::outdated : State::up_to_date;
    return is_in(old_hashes_) ? State::outdated : State::edited;
  }

  void require_free(const Path& path) const {
    if (stays_inside(folder_, path) && !is_there(folder_ / path)) return;
    Path obstacle = folder_ / path;
    for (Path above = path.parent_path(); !above.empty(); above = above.parent_path()) {
      if (is_there(folder_ / above) && !is_real_folder(folder_ / above)) obstacle = folder_ / above;
    }
    throw Error(say(
        {"{0} is not part of the earlier export and is in the way of the new one; "
         "move it away first",
         "το {0} δεν ανήκει στην προηγούμενη εξαγωγή και εμποδίζει τη νέα· μετακίνησέ το πρώτα"},
        printable(obstacle.text())));
  }

  void move(const Path& from, const Path& to) const { move_with_folders(from, folder_ / to); }

  void remove_with_empty_folders(const Path& path) const {
    std::error_code error;
    fs::remove(folder_ / path, error);
    if (error) fail_to_write((folder_ / path).text(), error.value());
    for (Path above = path.parent_path(); !above.empty() && !is_needed(above);) {
      fs::remove(folder_ / above, error);  // only if it is empty
      above = above.parent_path();
    }
  }

  bool is_needed(const Path& subfolder) const { return is_there(fresh_ / subfolder); }

  const Path& folder_;
  const Path& fresh_;
  Paths new_paths_;
  Paths old_paths_;
  FileHashes new_hashes_;
  FileHashes old_hashes_;
};

}  // namespace

std::optional<Paths> record_of(const Path& folder) {
  std::error_code unused;
  if (!fs::is_regular_file(folder / kRecordName, unused)) return std::nullopt;
  return parse_record(read_file(folder / kRecordName));
}

std::vector<SetAside> update_export(const Path& folder, const Path& fresh) {
  return Update(folder, fresh).run();
}

}  // namespace plegma
