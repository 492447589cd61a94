// Finds, in batches, the small inputs that a program passes. Nearly all do, and only the others
// then need a plain run, which gives every verdict that is reported.
#pragma once

#include "judge/batch.hpp"
#include "judge/tester.hpp"

namespace plegma {

class Sieve {
 public:
  Sieve(const Tester& tester, int threads, std::function<bool()> is_cancelled);

  /// False once it has shown itself to be of no use for this program.
  bool is_useful() const { return poor_rounds_ < kMostPoorRounds; }

  /// True for each input that is legal, and that the program passes.
  std::vector<bool> passes(const std::vector<const std::string*>& inputs);

 private:
  static constexpr int kMostPoorRounds = 2;

  const Tester& tester_;
  const int threads_;
  const std::function<bool()> is_cancelled_;
  const BatchedProgram program_;
  int poor_rounds_;  // in a row
};

}  // namespace plegma
