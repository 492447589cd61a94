// Makes a wrong answer on the suite a little easier to read. A StressPlan goes further.
#pragma once

#include <mutex>

#include "evaluation/evaluate.hpp"

namespace plegma {

/// Lets programs with the same wrong outputs share the work, and so get the same counterexample.
class SharedCounterexamples {
 public:
  struct Entry {
    std::mutex mutex;  // held while it is being found
    std::optional<std::string> input;
  };

  Entry& entry_for(const std::string& behaviour) {
    const std::lock_guard lock(mutex_);
    return entries_[behaviour];
  }

 private:
  std::mutex mutex_;
  std::map<std::string, Entry> entries_;
};

/// A hash of the program's wrong outputs.
std::string behaviour_of(const Evaluation& evaluation);

/// Replaces the evaluation's failure, which must be a wrong answer on a test.
void shrink_wrong_answer(Evaluation& evaluation, const JudgePlan& plan, int threads,
                         const Observer& observer);

std::function<void(std::size_t bytes)> shrinking_progress(const Observer& observer);

}  // namespace plegma
