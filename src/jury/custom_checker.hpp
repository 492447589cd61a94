// A folder's own checker. It judges nobody until it has accepted a right output and rejected some
// that are plainly wrong, as one that is called in the wrong way tends to accept everything.
#pragma once

#include <mutex>

#include "jury/checker_protocol.hpp"
#include "jury/jury.hpp"

namespace plegma {

/// Its functions may be called from several threads at once.
class CustomChecker {
 public:
  /// Gives the reference solution's output for an input, if there is one that runs.
  using Solve = std::function<std::optional<std::string>(std::string_view input)>;

  CustomChecker(const JuryProgram& program, const Layout& layout, const Jury& jury)
      : program_(program), layout_(layout), jury_(jury) {}

  bool is_proven() const;

  /// Finds out which protocol the checker follows. Throws JuryFailure unless it can be trusted.
  void prove(const std::vector<CheckedTest>& tests, const Solve& solve) const;

  // The functions below may be called only after `prove`.

  CheckerProtocol protocol() const;

  /// A crash is the output's fault only if the checker can accept the test's answer.
  CheckResult check(const CheckedTest& test, std::string_view output) const;

  /// Those of the outputs that a batch shows it to accept, each for its own test.
  std::vector<bool> sift(const std::vector<CheckedTest>& tests,
                         const std::vector<std::string>& outputs,
                         const std::function<bool()>& is_cancelled) const;

  /// Whether its source, or its reply to some wrong output, shows that it gives partial points.
  bool gives_partial_points(const std::vector<CheckedTest>& tests) const;

 private:
  struct Call {
    CheckerReply reply;
    RunResult run;
  };

  Call call(CheckerProtocol protocol, const CheckedTest& test, std::string_view output) const;
  CheckerProtocol find_protocol(const std::vector<CheckedTest>& tests) const;

  /// The points that the checker gives to the jury's answer. Throws JuryFailure if those are not
  /// full marks.
  double full_points(CheckerProtocol protocol, const CheckedTest& test) const;

  /// The share of a test's points that a reply gives, from 0 to 1.
  double credit_of(CheckerProtocol protocol, const CheckedTest& test,
                   const CheckerReply& reply) const;

  /// An output that the checker must accept, or nothing if none is known. That is usually the
  /// answer file, but in Kattis's format the file need not be a valid output.
  std::optional<std::string> right_output(CheckerProtocol protocol, const CheckedTest& test,
                                          const Solve& solve) const;

  [[noreturn]] void fail_as_too_lenient(CheckerProtocol protocol) const;

  const JuryProgram& program_;
  const Layout& layout_;
  const Jury& jury_;
  mutable std::mutex mutex_;  // guards the rest
  mutable std::optional<CheckerProtocol> protocol_;
  mutable std::map<std::uint64_t, double> full_points_;  // by a hash of the test
};

}  // namespace plegma
