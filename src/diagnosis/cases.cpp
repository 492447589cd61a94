#include "diagnosis/cases.hpp"

#include "util/core/stopwatch.hpp"
#include "model/in_memory.hpp"
#include "model/token_checker.hpp"
#include "outputs/fixes.hpp"
#include "platform/encoding.hpp"
#include "util/hash.hpp"
#include "util/strings.hpp"

namespace plegma {

const std::vector<Case*>& Cases::first() {
  constexpr std::size_t kMostTests = 24;
  constexpr std::size_t kMostLookedAt = 100;
  constexpr std::size_t kGeneratedAtFirst = 40;
  if (!first_.empty()) return first_;
  const Problem& problem = context_.tester.problem;
  first_.push_back(add(context_.failure->input, false));
  first_.back()->test = context_.failure->test;
  for (const TestCase& test :
       std::span(context_.suite).first(std::min(context_.suite.size(), kMostLookedAt))) {
    if (first_.size() > kMostTests || (!test.is_small && !test.stored)) continue;
    if (std::string input = test.make_input();
        input.size() <= kShortInput && add(std::move(input), false) != nullptr)
      first_.emplace_back(&cases_.back())->test = test.name;
  }
  if (may_generate_ && !problem.lack_of(Part::solution)) generator_ = problem.generator();
  // A jury's programs are slow, and half of their time is kept for confirming an edit.
  for (std::size_t made = 0; made < kGeneratedAtFirst && (made < 4 || seconds_generating_ < 1);
       ++made) {
    if (Case* const next = generate()) first_.push_back(next);
  }
  return first_;
}

Case* Cases::add(std::string input, bool is_generated) {
  if (!hashes_.insert(stable_hash(input)).second) return nullptr;
  const Tester& tester = context_.tester;
  std::string answer = answer_to(tester.problem, input, tester.style);
  Checker checker = checker_for(tester.problem, input);
  return &cases_.emplace_back(Case{std::move(input), std::move(answer), std::move(checker),
                                   context_.language().edit_rules.usual_ms, is_generated});
}

Case* Cases::generate() {
  constexpr std::uint64_t kMostSeeds = 1'500;
  constexpr std::uint64_t kSizes = 9;
  constexpr double kMostSeconds = 2;
  const Problem& problem = context_.tester.problem;
  Case* made = nullptr;
  while (generator_ && made == nullptr && seed_ < kMostSeeds &&
         seconds_generating_ < kMostSeconds) {
    const Stopwatch stopwatch;
    Family family = generator_->families[++seed_ % generator_->families.size()];
    if (const std::optional<Dimension>& second = generator_->second; second && family.generate_with)
      family = with_second(family, *second, second->values.min + Rng(~seed_).below(2 * kSizes));
    const std::uint64_t size =
        std::min(generator_->sizes.min + Rng(seed_).below(kSizes), generator_->sizes.max);
    try {
      std::string input =
          generate_input(family, static_cast<int>(size), seed_, context_.tester.style);
      const bool is_sure = !generator_->largest_tried || problem.lack_of(Part::validator);
      if (input.size() <= kShortInput && (is_sure || problem.is_legal(input)) &&
          problem.can_judge(input))
        made = add(std::move(input), true);
    } catch (const Error&) {
      generator_.reset();  // `stress` reports it, and the tests alone will do here
    }
    if (problem.has_jury_programs()) seconds_generating_ += stopwatch.seconds();
  }
  return made;
}

std::vector<Case*> Cases::further(std::size_t from, std::size_t most) {
  while (further_.size() < from + most) {
    Case* const next = generate();
    if (next == nullptr) break;
    further_.push_back(next);
  }
  const auto at = [&](std::size_t index) {
    return further_.begin() + static_cast<std::ptrdiff_t>(std::min(index, further_.size()));
  };
  return {at(from), at(from + most)};
}

// A coach's checker is a process for each output. Once that has cost some time, it is asked only
// about those as long as the answer, and later only about those that read like it.
bool Cases::passes(Case& each, const JobResult& result) {
  const std::string& output = result.output;
  if (result.end != JobResult::End::printed || output.size() >= each.job().most_bytes) return false;
  if (const auto known = each.verdicts.find(output); known != each.verdicts.end())
    return known->second;
  if (context_.tester.problem.has_jury_programs() &&
      compare_tokens(decoded(output), each.answer, kRoughly) &&
      (seconds_checking_ > 2 ||
       (seconds_checking_ > 0.2 && words_of(output).size() != words_of(each.answer).size())))
    return false;
  const Stopwatch stopwatch;
  bool& verdict = each.verdicts[output];
  try {
    verdict = accepts(each.checker, output);
  } catch (const Error&) {
    verdict = false;  // an edited program may print what no checker was written for
  }
  seconds_checking_ += stopwatch.seconds();
  return verdict;
}

}  // namespace plegma
