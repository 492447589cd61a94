// The tests that `generate` has saved in a folder. A hidden file there has their
// hashes, in the format `plegma hashes 1`. A test that is not in it, or whose input or answer has
// changed since, is the coach's own and is never touched.
#pragma once

#include "export/record.hpp"
#include "verification/making_tests.hpp"

namespace plegma {

constexpr const char* kSavedTestsName = ".plegma-tests";

/// By path, for that file. Line ends do not count, as Git may change them.
FileHashes hashes_of(const std::map<std::string, std::string_view>& files);

class SavedTests {
 public:
  explicit SavedTests(Path folder) : folder_(std::move(folder)) {}

  /// Takes Plegma's own tests out of the layout, so that only the coach's are left.
  void take_from(Layout& layout);

  /// Whether a file of the coach's has this path, with either extension.
  bool is_taken(const std::string& path) const;

  /// Throws PathTaken, and changes nothing, if that would change earlier tests and `replace` is not
  /// set.
  void save(const std::vector<NewTest>& tests, bool replace) const;

 private:
  Path folder_;
  FileHashes earlier_;  // those that are as they were written
};

}  // namespace plegma
