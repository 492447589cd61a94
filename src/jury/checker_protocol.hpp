// The three ways of calling a checker, and of reading what it says.
#pragma once

#include "jury/jury.hpp"

namespace plegma {

struct CheckerReply {
  enum class Kind {
    accepted,
    rejected,
    share,       // `number` is a part of the test's points, from 0 to 1
    points,      // `number` is in units of the checker's own choice
    jury_fault,  // it says that the input or the answer is wrong
    crashed,     // or it broke a limit, or said nothing that can be read
  };

  Kind kind;
  std::string message{};  // one line, safe to print
  double number = 0;

  bool is_fault() const { return kind == Kind::jury_fault || kind == Kind::crashed; }
};

/// All that a checker is given besides the output.
struct CheckedTest {
  std::string input;
  std::string answer;
  Arguments arguments;
  std::optional<double> full_score{};  // as a folder's test has it
  std::string undecoded_answer{};      // its file, safe to print, if that is in no known encoding
};

struct CheckerCall {
  RunRequest request;
  Arguments arguments;
};

/// The test and the output must outlive the call, whose request only points to them.
CheckerCall checker_call(CheckerProtocol protocol, const CheckedTest& test,
                         std::string_view output);

/// An interactor replies in the same ways.
CheckerReply read_checker_reply(CheckerProtocol protocol, const RunResult& run,
                                const CheckedTest& test);

/// The part of a test's points that a reply of this program's gives, from 0 to 1. `full_points` is
/// what it gives to the jury's own answer. Throws JuryFailure for a number that is no such part.
double credit_in(const CheckerReply& reply, double full_points, const Jury& jury,
                 const JuryProgram& program);

/// Whether its source shows that it gives them.
bool mentions_partial_points(const JuryProgram& program, const Layout& layout,
                             CheckerProtocol protocol);

/// `rejection` is the reason, if the reply gives none.
CheckResult result_of_reply(const CheckerReply& reply, double credit, const Text& rejection);

}  // namespace plegma
