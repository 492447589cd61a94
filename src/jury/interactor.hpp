// A folder's interactor, which plays one test with one program. The validator of a multi-pass
// problem counts as one, even if it only reads each pass's output.
#pragma once

#include "jury/checker_protocol.hpp"
#include "platform/joined_runs.hpp"

namespace plegma {

/// Makes one run of a program, or of a stand-in for one.
using Player = std::function<RunResult(const RunRequest&)>;

/// A stand-in that says these words whatever it hears, and then ends in this way.
Player scripted_player(std::string words, RunReport ending = {});

/// How a test went. The two runs are those of its last pass.
struct Match {
  RunResult program;  // but with the most time and memory of any pass, and the errors of all
  RunResult interactor;
  std::vector<Transcript> passes;
  std::optional<CheckerReply> reply;  // nothing if the interactor had no chance to give one
  bool was_stuck = false;
  bool program_floods = false;
};

/// Its functions may be called from several threads at once.
class Interactor {
 public:
  Interactor(const JuryProgram& program, const Layout& layout, const Jury& jury)
      : program_(program), layout_(layout), jury_(jury) {}

  /// `request` is the player's, with no input yet. `limits` are the interactor's, if they are not
  /// the usual ones.
  Match play(CheckerProtocol protocol, const Player& player, RunRequest request, CheckedTest test,
             RunLimits limits = {}) const;

  /// The same with a stand-in, for a short time.
  Match try_on(CheckerProtocol protocol, const Player& stand_in, const CheckedTest& test) const;

  /// By the folder's format, by how it rejects nonsense on this test, or else by its source.
  CheckerProtocol find_protocol(const CheckedTest& test) const;

 private:
  /// What the interactor has left in its feedback folder.
  using Feedback = std::map<std::string, std::string>;

  JoinedRuns talk(CheckerProtocol protocol, const Player& player, const RunRequest& request,
                  const CheckedTest& test, const Feedback& feedback, RunLimits limits) const;
  JoinedRuns run_and_check(const Player& player, RunRequest request, const CheckedTest& test,
                           const Feedback& feedback, RunLimits limits) const;
  RunResult run(CheckerCall call, const Feedback& feedback, RunLimits limits) const;

  const JuryProgram& program_;
  const Layout& layout_;
  const Jury& jury_;
};

}  // namespace plegma
