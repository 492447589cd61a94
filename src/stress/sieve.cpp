#include "stress/sieve.hpp"

#include "util/lookup.hpp"
#include "util/parallel.hpp"

namespace plegma {
namespace {

bool has_answers_to_compare(const Problem& problem) {
  return problem.referee() == nullptr && problem.description().compares_outputs &&
         !why_no_answers(problem);
}

}  // namespace

Sieve::Sieve(const Tester& tester, int threads, std::function<bool()> is_cancelled)
    : tester_(tester),
      threads_(threads),
      is_cancelled_(std::move(is_cancelled)),
      program_(tester.program, tester.files, tester.resources),
      poor_rounds_(has_answers_to_compare(tester.problem) ? 0 : kMostPoorRounds) {}

std::vector<bool> Sieve::passes(const std::vector<const std::string*>& inputs) {
  const std::size_t shares = batches_for(inputs.size(), threads_);
  std::vector<char> have_passed(inputs.size());
  // The shares take turns, as later inputs are larger.
  in_parallel(shares, [&](std::size_t share) {
    std::vector<Job> jobs;
    for (std::size_t place = share; place < inputs.size(); place += shares)
      jobs.push_back(program_.job_for(*inputs[place]));
    std::vector<JobResult> results = program_.run(jobs, is_cancelled_);
    std::vector<Printed> attempts;
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
      if (results[index].end != JobResult::End::printed) continue;
      attempts.push_back({jobs[index].input, std::move(results[index].output)});
      places.push_back(share + index * shares);
    }
    const std::vector<bool> are_right = tester_.problem.sift(attempts, is_cancelled_);
    for (std::size_t index = 0; index < places.size(); ++index)
      have_passed[places[index]] = static_cast<char>(are_right[index]);
  });
  if (inputs.size() >= kJobsWorthABatch)
    poor_rounds_ = 4 * count_in(have_passed, 1) < std::ssize(inputs) ? poor_rounds_ + 1 : 0;
  return {have_passed.begin(), have_passed.end()};
}

}  // namespace plegma
