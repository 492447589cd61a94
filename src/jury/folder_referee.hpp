// Gives verdicts by a folder's interactor. It judges nobody until it has rejected programs that are
// plainly wrong, and accepted the solution if there is one.
#pragma once

#include <mutex>

#include "judge/referee.hpp"
#include "jury/interactor.hpp"

namespace plegma {

/// Its functions may be called from several threads at once.
class FolderReferee final : public Referee {
 public:
  /// Gives the test that has this input, or null.
  using FindTest = std::function<const FolderTest*(std::string_view input)>;

  FolderReferee(const Folder& folder, const Layout& layout, const Jury& jury, FindTest find_test);

  TestRun play(const Program& program, const RunRequest& request,
               const TestCase* test) const override;

  /// Throws JuryFailure unless the interactor can be trusted.
  CheckerProtocol proven_protocol() const;

  /// Whether a rejection on a new input could be the fault of that input, or of the answer that it
  /// lacks. Then only a solution can tell.
  bool needs_solution() const { return has_answers_ || layout_.description.assumed.inputs; }
  bool can_judge(std::string_view input) const;

  /// Its file; or what the interactor writes for the solution, if a checker is to read that.
  std::string answer_to(const FolderTest& test) const;

  /// What the solution gets, if it gets points in units of the jury's own choice. Otherwise 1.
  double full_points(const FolderTest& test) const;

 private:
  /// What came of the solution on one input.
  struct Solved {
    bool is_accepted;
    Text why_not;
    bool is_jurys_fault;
    double points;
    std::string log;  // that the interactor has written for a checker
  };

  CheckedTest given(const FolderTest* test, std::string_view input) const;
  CheckedTest with_answer(CheckedTest test) const;
  Player player_of(const Program& program) const;

  /// Null if there is no solution that runs here.
  const Solved* solved(CheckerProtocol protocol, const CheckedTest& test) const;
  void prove(CheckerProtocol protocol, const CheckedTest& bare) const;

  /// Replaces an acceptance by what the checker, or the rule for comparing, makes of the log.
  void check_log(CheckerProtocol protocol, const CheckedTest& test, Match& match) const;
  TestResult ruling_on(CheckerProtocol protocol, const CheckedTest& test, const Match& match) const;

  /// How the interactor fails on this test even with a right program, or before any has spoken.
  std::optional<Text> own_fault(CheckerProtocol protocol, const CheckedTest& test) const;

  /// Throws JuryFailure if both sides wait only because the interactor holds its words back.
  void require_flushing(CheckerProtocol protocol, const CheckedTest& test,
                        const Match& stuck) const;

  const Folder& folder_;
  const Layout& layout_;
  const Jury& jury_;
  const JuryProgram& program_;
  const Interactor interactor_{program_, layout_, jury_};
  const FindTest find_test_;
  bool has_answers_ = false;
  mutable std::mutex proving_;  // guards the next
  mutable std::optional<CheckerProtocol> protocol_;
  mutable std::mutex remembering_;                  // guards the next
  mutable std::map<std::uint64_t, Solved> solved_;  // by a hash of the test
};

}  // namespace plegma
