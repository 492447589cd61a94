#include "verification/saved_tests.hpp"

#include "platform/saving.hpp"
#include "util/hash.hpp"

namespace plegma {

FileHashes hashes_of(const std::map<std::string, std::string_view>& files) {
  FileHashes hashes;
  for (const auto& [path, text] : files)
    hashes[path] = stable_hash(with_plain_line_ends(std::string(text)));
  return hashes;
}

void SavedTests::take_from(Layout& layout) {
  const Path record = folder_ / kSavedTestsName;
  const FileHashes recorded = parse_hashes(is_there(record) ? read_file(record) : "");
  std::erase_if(layout.tests, [&](const FolderTest& test) {
    if (!test.answer || !recorded.contains(test.input)) return false;
    const FileHashes own = hashes_of({{test.input, read_file(folder_ / test.input)},
                                      {*test.answer, read_file(folder_ / *test.answer)}});
    if (!std::includes(recorded.begin(), recorded.end(), own.begin(), own.end())) return false;
    earlier_.insert(own.begin(), own.end());
    return true;
  });
  layout.fault_in_subtasks.reset();
}

bool SavedTests::is_taken(const std::string& path) const {
  return any_in(std::array{path + ".in", path + ".ans"}, [&](const std::string& file) {
    return is_there(folder_ / file) && !earlier_.contains(file);
  });
}

void SavedTests::save(const std::vector<NewTest>& tests, bool replace) const {
  std::map<std::string, std::string_view> files;
  for (const NewTest& test : tests) {
    files[test.path + ".in"] = test.input;
    files[test.path + ".ans"] = test.answer;
  }
  const FileHashes hashes = hashes_of(files);
  if (!replace && !std::includes(hashes.begin(), hashes.end(), earlier_.begin(), earlier_.end())) {
    throw PathTaken(say({"{0} has other tests that were made in this way",
                         "το {0} έχει άλλα αρχεία ελέγχου που φτιάχτηκαν έτσι"},
                        printable(folder_.text())));
  }
  // All is written before anything is moved, so that a full disk leaves the folder as it was.
  const TempFolder stage(folder_);
  for (const auto& [path, text] : files) write_file(stage.path() / path, text);
  write_file(stage.path() / kSavedTestsName, format_hashes(hashes));
  for (const auto& [path, hash] : earlier_) std::filesystem::remove(folder_ / path);
  move_with_folders(stage.path() / kSavedTestsName, folder_ / kSavedTestsName);
  for (const auto& [path, text] : files) move_with_folders(stage.path() / path, folder_ / path);
}

}  // namespace plegma
