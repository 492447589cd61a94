// A problem's package for a real judge, as it is being filled.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "export/package_programs.hpp"
#include "export/record.hpp"
#include "formats/yaml.hpp"
#include "statement/statement.hpp"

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

/// A script or a binary, which a FileTree makes executable.
inline bool is_program(std::string_view bytes) {
  return bytes.starts_with("#!/") || bytes.starts_with("\177ELF");
}

struct ExportedTest {
  std::string name;  // numbered, so that sorting keeps the suite's order
  bool is_sample;
  TestScoring scoring;
  std::string input;
  std::string answer;
};

class Package {
 public:
  /// Called before each test is made. It may throw to stop.
  using Progress = std::function<void(std::size_t tests_done, std::size_t tests)>;

  Package(const Problem& exported, const PackagePrograms& own_programs,
          std::string_view chosen_style, FileTree& tree, Progress progress)
      : problem(exported),
        programs(own_programs),
        style(chosen_style),
        tree_(tree),
        progress_(std::move(progress)) {}

  void add(const std::string& path, std::string_view bytes);
  void add_all(const std::string& folder, const SourceFiles& files);
  void link(const std::string& path, const std::string& original);

  /// Adds the files of its pictures to a folder, and gives their names.
  std::set<std::string> add_pictures(const std::string& folder, Nodes& statement);

  /// For a judge with room for one statement: the Greek, and then the English.
  std::string statement_page(Medium medium) const;

  /// Adds a note, if the problem lacks a part that the judge will miss.
  void expect(Part part);

  /// Adds a note, if the checker gives partial points. `judge` has no points at all.
  void note_lost_partial_points(std::string_view judge);

  /// As Kattis's format has it: the checker, or the interactor.
  SourceFiles output_validator() const {
    return problem.referee() != nullptr ? programs.interactor()
                                        : programs.checker(Convention::kattis);
  }

  /// Throws Error if the problem asks for a function.
  void refuse_graders(std::string_view judge) const;
  void note_lost_grader(const GraderFiles& grader, std::string_view judge);

  /// Makes the tests one at a time, as some are large.
  void for_each_test(const std::function<void(const ExportedTest&)>& visit);

  /// Adds the record and the hashes of all that was added.
  void finish();

  const Problem& problem;
  const PackagePrograms& programs;
  const std::string_view style;
  std::vector<Text> notes;  // for the user

 private:
  FileTree& tree_;
  Progress progress_;
  FileHashes hashes_;
};

void fill_for_oj(Package& package);
void fill_for_dmoj(Package& package);
void fill_for_kattis(Package& package, const Runner& runner);
void fill_for_domjudge(Package& package);
void fill_for_cms(Package& package, const Runner& runner);

/// Points that need all of some tests, which is how DMOJ and CMS score.
struct Batch {
  double points;
  std::vector<std::size_t> tests;
};

/// One for each subtask, or for each test that shares in one. `scorings` are those of the tests.
std::vector<Batch> batches_of(const Description& about, const std::vector<TestScoring>& scorings);

/// The start of a problem.yaml, for a format that has no place for the name and the limits.
std::string settings_for_plegma(const Description& about);

/// Each after a space, and in quotes.
std::string shell_words(const std::vector<std::string>& words);

/// Escaped, so that it is never more than text in a line or a table's cell of Markdown.
std::string markdown_words(const Text& text, Language language = Language::english);

/// The nearest name that DMOJ takes as a problem's code, which its folder must then have.
std::string dmoj_code(std::string_view name);

}  // namespace plegma
