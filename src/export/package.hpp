// A problem's package for a real judge, as it is being filled.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "export/record.hpp"
#include "problem/problem.hpp"

namespace plegma {

/// Where a package's files go. Paths are relative, with '/' between their parts.
class FileTree {
 public:
  FileTree() = default;
  FileTree(const FileTree&) = delete;
  FileTree& operator=(const FileTree&) = delete;
  virtual ~FileTree() = default;

  virtual void write(const std::string& path, std::string_view bytes) = 0;
  /// A second name for a file that is already written; a copy where there are no links.
  virtual void link(const std::string& path, const std::string& original) = 0;
};

struct ExportedTest {
  std::string name;  // numbered, so that sorting keeps the suite's order
  bool is_sample;
  std::vector<int> subtasks;  // none for a sample
  std::string input;
  std::string answer;
};

class Package {
 public:
  /// Called before each test is made. It may throw to stop.
  using Progress = std::function<void(std::size_t tests_done, std::size_t tests)>;

  Package(const Problem& exported, std::string_view chosen_style, FileTree& tree, Progress progress)
      : problem(exported), style(chosen_style), tree_(tree), progress_(std::move(progress)) {}

  void add(const std::string& path, std::string_view bytes);
  void link(const std::string& path, const std::string& original);

  /// Makes the tests one at a time, as some are large.
  void for_each_test(const std::function<void(const ExportedTest&)>& visit) const;

  /// Adds the record and the hashes of all that was added.
  void finish();

  const Problem& problem;
  const std::string_view style;

 private:
  FileTree& tree_;
  Progress progress_;
  FileHashes hashes_;
};

void fill_for_oj(Package& package);
void fill_for_dmoj(Package& package);
void fill_for_kattis(Package& package);
void fill_for_domjudge(Package& package);

enum class Scoring { partial, pass_or_fail };

/// Each solution under the result that it must get, as Kattis and DOMjudge both file them.
void add_submissions(Package& package, Scoring scoring);

/// The nearest name that DMOJ takes as a problem's code, which its folder must then have.
std::string dmoj_code(std::string_view name);

}  // namespace plegma
