// A problem that is read from a folder. It does all that the folder's contents allow.
#pragma once

#include <set>
#include "judge/tester.hpp"
#include "jury/custom_checker.hpp"
#include "jury/folder_inputs.hpp"
#include "jury/folder_referee.hpp"
#include "jury/sample_replay.hpp"

namespace plegma {

class FolderProblem final : public Problem {
 public:
  FolderProblem(const Folder& folder, const Layout& layout, const Jury& jury);

  const Layout& layout() const { return layout_; }
  const FolderInputs& inputs() const { return inputs_; }

  NoAnswer solve(Source& input, Sink& output, std::string_view style,
                 Budget& budget) const override;
  std::vector<int> validate(Source& input) const override;
  Checker checker(Source& input, Budget& budget) const override;
  std::vector<TestCase> tests(std::string_view style) const override;

  std::optional<Text> lack_of(Part part) const override;
  bool is_external(Part part) const override;
  const Referee* referee() const override;
  bool needs_solution() const override { return !referee_ || referee_->needs_solution(); }
  std::optional<std::string> stored_answer(std::string_view input) const override;
  bool can_judge(std::string_view input) const override;
  std::vector<bool> sift(std::span<const Printed> attempts,
                         const std::function<bool()>& is_cancelled) const override;
  bool has_validator() const override { return inputs_.is_stated(); }
  bool is_legal(std::string_view input) const override;
  std::optional<std::string> file(std::string_view path) const override;
  std::optional<Picture> picture(std::string_view text, const std::string& address) const override;
  std::optional<Generator> generator() const override { return inputs_.generator(); }
  std::string normalize(std::string_view input, std::string_view style) const override;
  std::vector<Candidate> simpler_inputs(std::string_view input,
                                        std::string_view style) const override;
  std::optional<std::size_t> locate_mistake(std::string_view input,
                                            std::string_view output) const override;

  /// Null if the folder has none. Throws JuryFailure if it cannot be trusted.
  const CustomChecker* proven_checker() const;

  /// The same for its interactor.
  const FolderReferee* proven_referee() const;

  /// The few shortest tests, on which a checker is tried before it is trusted.
  std::vector<CheckedTest> tests_for_proof() const;

  /// Throws unless the solution agrees with the folder's own tests. Only then may it answer new
  /// inputs.
  void require_sound_solution() const;

 private:
  bool has(Part part) const;
  /// Throws Error if it has a referee, as an input then has no answer, and an output no verdict.
  void require_plain_runs() const;
  std::string read(const std::string& path, std::size_t most = SIZE_MAX) const;
  const FolderTest* test_with(std::string_view input) const;
  Arguments checker_arguments_for(const FolderTest* test) const;
  std::string answer_of(const FolderTest& test) const;
  std::string missing_answer_of(const FolderTest& test) const;
  CheckedTest checked(const FolderTest& test) const;
  TestChecker checker_of(CheckedTest test) const;
  /// Compares an output with the test's answer. If the rule for comparing is only assumed, a
  /// difference that it lets pass is noted on `source`.
  std::optional<Text> first_difference(Source& source, const CheckedTest& test) const;
  void prove_checker(const std::vector<CheckedTest>& tests) const;

  /// The solution, with the files that it reads and writes.
  const Tester& reference() const;
  /// The solution's output for an input. The last few megabytes of these are kept, as a report asks
  /// again for the answers that the checks used.
  std::string solved(std::string_view input) const { return solved(input, jury_.limits()); }
  std::string solved(std::string_view input, const Resources& limits) const;

  const Folder& folder_;
  const Layout& layout_;
  const Jury& jury_;
  FolderInputs inputs_{folder_, layout_, jury_};
  std::optional<CustomChecker> checker_;
  std::optional<FolderReferee> referee_;
  SampleReplay replay_;
  std::vector<std::string> starts_;  // of each test's input: enough to tell most apart

  mutable std::recursive_mutex setting_up_;  // guards the next four
  mutable std::optional<Tester> reference_;
  mutable bool has_sound_solution_ = false;
  mutable std::int64_t slowest_proof_ms_ = 0;
  mutable bool may_print_nothing_ = false;
  mutable std::mutex remembering_;                      // guards the rest
  mutable std::set<std::uint64_t> unanswered_;          // the inputs' hashes
  mutable std::size_t shortest_unanswered_ = SIZE_MAX;  // of the long inputs, in bytes
  mutable std::map<const FolderTest*, std::string> missing_answers_;
  mutable std::map<std::string, std::string, std::less<>> solved_;
  mutable std::size_t solved_bytes_ = 0;
};

/// The folder that a problem was read from, behind any problems that forward to it. Null for a
/// built-in problem.
const FolderProblem* folder_of(const Problem& problem);

}  // namespace plegma
