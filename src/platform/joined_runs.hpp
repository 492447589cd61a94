// Two runs that talk to each other: a program, and the partner that judges it.
//
// All that they say passes through Plegma, which records it. Neither ever waits to write or gets a
// broken pipe, and neither sees the end of its input until the other's run is over. So the outcome
// does not depend on which of the two is quicker:
//
//   The program ends well.     The partner gets the rest of its words, and then the end.
//   The program ends badly.    The partner gets the rest of its words, and is stopped once it waits
//                              for more. So it can still reject what was said, but not the silence.
//   The partner ends.          The program gets the end, or is stopped if that settles the matter.
//   Both wait for input.       Both are stopped.
#pragma once

#include "platform/runner.hpp"

namespace plegma {

/// What two runs have said to each other.
struct Transcript {
  /// Words of one side, with none of the other's between them.
  struct Turn {
    bool is_programs;
    std::size_t end;  // in that side's text
  };

  std::string said;   // by the program
  std::string heard;  // and by its partner
  std::vector<Turn> turns;

  void add(bool is_programs, std::string_view words);
  /// Forgets the program's last bytes, and all that follows them.
  void take_back(std::size_t bytes);
};

/// A side that says more than this is stopped.
constexpr int kMostTranscriptMb = 128;

struct JoinedRuns {
  RunResult program;
  RunResult partner;
  Transcript transcript;
  std::size_t unread = 0;  // the program's last bytes, which the partner never took
  bool was_stuck = false;  // both were waiting, and so were stopped
  bool program_floods = false;
};

struct JoinOptions {
  bool is_partner_by_name = false;  // it opens the pipes, and keeps its standard streams
  /// Whether the partner's ending leaves nothing to learn from the program.
  std::function<bool(const RunResult& partner)> settles;
};

/// Each function makes one run with the joint that it is given: the program's on this thread, and
/// the partner's on another. Precondition: a closed pipe raises no signal in this process.
using JoinedRun = std::function<RunResult(const Joint&)>;
JoinedRuns run_joined(const JoinedRun& program, const JoinedRun& partner,
                      const JoinOptions& options);

}  // namespace plegma
