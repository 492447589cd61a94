// The small inputs on which edits are tried, and the judging of many outputs for each.
#pragma once

#include <deque>
#include <set>

#include "diagnosis/mutants.hpp"

namespace plegma {

struct Case {
  std::string input;
  std::string answer;
  Checker checker;
  int milliseconds;
  bool is_generated;
  std::optional<std::string> test{};
  std::map<std::string, bool, std::less<>> verdicts{};  // by output

  Job job(std::vector<std::size_t> edits = {}) const {
    return {&input, milliseconds, 2 * answer.size() + 1'000, std::move(edits)};
  }
};

/// A case stays where it is for as long as this lives.
class Cases {
 public:
  /// Precondition: the program has failed.
  explicit Cases(const DiagnosisContext& context, bool may_generate = true)
      : context_(context), may_generate_(may_generate) {}

  /// The failing input, the short tests, and a few dozen generated inputs. Made on first use.
  const std::vector<Case*>& first();

  /// The generated inputs from this one on that are not among the first, up to `most` of them.
  std::vector<Case*> further(std::size_t from, std::size_t most);

  bool passes(Case& each, const JobResult& result);

 private:
  /// Null if it is there already.
  Case* add(std::string input, bool is_generated);
  /// Null once there are enough, or they have taken too long.
  Case* generate();

  const DiagnosisContext& context_;
  bool may_generate_;
  std::optional<Generator> generator_;
  std::deque<Case> cases_;
  std::vector<Case*> first_;
  std::vector<Case*> further_;
  std::set<std::uint64_t> hashes_;
  std::uint64_t seed_ = 0;
  double seconds_generating_ = 0;
  double seconds_checking_ = 0;
};

}  // namespace plegma
