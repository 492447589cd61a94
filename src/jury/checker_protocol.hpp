// The three ways of calling a checker, and of reading what it says.
#pragma once

#include "formats/layout.hpp"
#include "platform/runner.hpp"

namespace plegma {

enum class CheckerProtocol {
  testlib,  // INPUT OUTPUT ANSWER; the exit status decides
  cms,      // INPUT ANSWER OUTPUT; it prints a score from 0 to 1
  kattis,   // INPUT ANSWER FEEDBACK_FOLDER < OUTPUT; it exits with 42 or 43
};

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
};

struct CheckerCall {
  RunRequest request;
  Arguments arguments;
};

/// The three texts must outlive the call, whose request only points to them.
CheckerCall checker_call(CheckerProtocol protocol, std::string_view input, std::string_view output,
                         std::string_view answer);

CheckerReply read_checker_reply(CheckerProtocol protocol, const RunResult& run);

}  // namespace plegma
