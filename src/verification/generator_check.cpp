// Proves a folder's generator by its seed: one seed must always give one input, and other seeds
// other inputs.
#include <set>

#include "util/parallel.hpp"
#include "verification/checks.hpp"

namespace plegma {

ProblemCheck check_generator(const CheckedProblem& checked) {
  constexpr std::size_t kSeeds = 8;
  constexpr int kSize = 10;
  const Problem& problem = checked.problem;
  if (problem.description().assumed.inputs) {
    return not_checked(say({"it is an unedited guess from the samples",
                            "είναι εικασία από τα παραδείγματα που δεν έχει διορθωθεί"}));
  }
  checked.options.on_progress(say({"trying the generator", "δοκιμή της γεννήτριας"}));
  const Family family = generator_of(problem).families.front();
  std::vector<std::string> inputs(2 * kSeeds);  // each seed twice
  in_parallel(inputs.size(), checked.options.threads, [&](std::size_t index) {
    inputs[index] = generate_input(family, kSize, 1 + index % kSeeds, "");
  });
  const std::set<std::string> distinct(inputs.begin(), inputs.begin() + kSeeds);
  ProblemCheck result{CheckStatus::passed,
                      say({"different inputs from {0} seeds: {1}",
                           "διαφορετικές είσοδοι από {0} αρχικούς αριθμούς (seed): {1}"},
                          kSeeds, distinct.size())};
  if (distinct.size() == 1) {
    result.details.push_back(
        say({"it seems to ignore its seed, which is its first argument",
             "φαίνεται να αγνοεί τον αρχικό αριθμό (seed), που είναι το πρώτο της όρισμα"}));
  }
  if (!std::equal(inputs.begin(), inputs.begin() + kSeeds, inputs.begin() + kSeeds)) {
    result.details.push_back(
        say({"one seed gave two inputs, so a failing input could not be made again",
             "ο ίδιος αρχικός αριθμός (seed) έδωσε δύο εισόδους, οπότε μια είσοδος που αποτυγχάνει "
             "δεν θα μπορούσε να ξαναφτιαχτεί"}));
  }
  // A generator may pass the problem's limits at some sizes, so the smallest gets a chance too.
  const auto is_legal = [&](const std::string& input) { return problem.is_legal(input); };
  if (problem.has_validator() && !any_in(distinct, is_legal) &&
      !is_legal(generate_input(family, 1, 1, ""))) {
    result.details.push_back(say({"the validator refuses each of these inputs",
                                  "ο validator απορρίπτει καθεμία από αυτές τις εισόδους"}));
  }
  if (!result.details.empty()) result.status = CheckStatus::warning;
  return result;
}

}  // namespace plegma
