#include "mutation/case_pool.hpp"

#include <set>
#include "util/core/stopwatch.hpp"
#include "model/in_memory.hpp"
#include "output_analysis/fixes.hpp"
#include "platform/encoding.hpp"
#include "util/parallel.hpp"

namespace plegma {

template <class Work>
auto CasePool::timed(Part part, Work work) {
  const Stopwatch stopwatch;
  auto result = work();
  if (tester_.problem.is_external(part)) deadline_.spend(stopwatch.seconds());
  return result;
}

Case& CasePool::add(std::string input, const TestCase* test, std::optional<std::string> answer) {
  if (const auto known = by_input_.find(input); known != by_input_.end()) {
    if (known->second->test == nullptr) known->second->test = test;
    return *known->second;
  }
  if (!answer) answer = answer_to(tester_.problem, input, tester_.style);
  Case& added = cases_.emplace_back(Case{std::move(input), std::move(*answer), test});
  const SourceLanguage* const language = tester_.program.language();
  added.milliseconds = language != nullptr ? language->syntax.edit_rules.usual_ms : 0;
  by_input_.emplace(added.input, &added);
  return added;
}

std::vector<std::string> CasePool::new_inputs(std::size_t count, std::uint64_t largest) {
  if (!generator_) return {};
  const Generator& generator = *generator_;
  std::vector<std::string> inputs(count);
  const auto generate = [&](std::size_t index) {
    const std::uint64_t seed = seeds_used_ + 1 + index;
    // The gentle family gets three turns in four, as the answers may come from a brute force.
    const Family* const gentle = generator.gentle_family();
    Family family = gentle == nullptr ? generator.family_in_turn(seed)
                                      : generator.family_in_turn(seed % 4 == 0 ? seed / 2 : 1);
    if (const std::optional<Dimension>& second = generator.second; second && family.generate_with)
      family = with_second(family, *second, second->values.min + Rng(~seed).below(2 * largest));
    const std::uint64_t size =
        std::min(generator.sizes.min + Rng(seed).below(largest), generator.sizes.max);
    try {
      inputs[index] = generate_input(family, static_cast<std::int64_t>(size), seed, tester_.style);
    } catch (const NoInput&) {
      inputs[index].clear();
    }
  };
  timed(Part::generator, [&] {
    in_parallel(count, tester_.problem.is_external(Part::generator) ? threads_ : 1, generate);
    return true;
  });
  seeds_used_ += count;
  std::set<std::string> seen;
  std::erase_if(inputs, [&](const std::string& input) {
    return input.empty() || has(input) || !seen.insert(input).second;
  });
  return inputs;
}

std::optional<std::string> CasePool::answer_if_usable(const std::string& input) const {
  const Problem& problem = tester_.problem;
  const bool is_surely_legal = (generator_ && generator_->maker == Generator::Maker::built_in) ||
                               problem.lack_of(Part::validator);
  if (input.size() > kShortInput || (!is_surely_legal && !problem.is_legal(input)) ||
      !problem.can_judge(input))
    return std::nullopt;
  return answer_to(problem, input, tester_.style);
}

void CasePool::generate_more() {
  constexpr std::size_t kAtOnce = 8;
  try {
    // Most faults show on the smallest inputs. The larger ones are for those that are rare.
    std::vector<std::string> inputs = new_inputs(kAtOnce, seeds_used_ < 600 ? 9 : 20);
    std::vector<std::optional<std::string>> answers(inputs.size());
    timed(Part::solution, [&] {
      in_parallel(inputs.size(), tester_.problem.is_external(Part::solution) ? threads_ : 1,
                  [&](std::size_t index) { answers[index] = answer_if_usable(inputs[index]); });
      return true;
    });
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      if (!answers[index]) continue;
      generated_.push_back(&add(std::move(inputs[index]), nullptr, std::move(answers[index])));
      generated_.back()->is_generated = true;
    }
  } catch (const Error&) {
    generator_.reset();  // `stress` reports the jury's failure, and the tests alone will do here
  }
}

Cases CasePool::generated(std::size_t from, std::size_t most, double seconds) {
  constexpr std::uint64_t kMostSeeds = 6'000;
  const double enough = std::max(deadline_.seconds_left() - seconds, 0.0);
  while (generator_ && generated_.size() < from + most && seeds_used_ < kMostSeeds &&
         deadline_.seconds_left() > enough)
    generate_more();
  const auto at = [&](std::size_t index) {
    return generated_.begin() + static_cast<std::ptrdiff_t>(std::min(index, generated_.size()));
  };
  return {at(from), at(from + most)};
}

bool CasePool::is_legal(Case& each) {
  const Problem& problem = tester_.problem;
  if (!each.is_legal) {
    each.is_legal = each.test != nullptr || timed(Part::solution, [&] {
                      return (problem.lack_of(Part::validator) || problem.is_legal(each.input)) &&
                             problem.can_judge(each.input);
                    });
  }
  return *each.is_legal;
}

std::optional<Text> CasePool::objection_to(Case& each, std::string_view output, Asking asking) {
  if (const auto known = each.objections.find(output); known != each.objections.end())
    return known->second;
  if (asking == Asking::rationed && tester_.problem.is_external(Part::checker)) {
    std::optional<Text> difference =
        reason_of(compare_tokens(decoded(std::string(output)), each.answer, kRoughly));
    const bool is_near = words_of(output).size() == words_of(each.answer).size();
    if (difference && --(is_near ? near_misses_left_ : other_misses_left_) < 0) return difference;
  }
  if (!each.checker) {
    each.checker =
        each.test != nullptr && each.test->stored
            ? [own = each.test->stored->checker()](Source& source) { return own(source).reason; }
            : checker_for(tester_.problem, each.input);
  }
  return each.objections[std::string(output)] = timed(Part::checker, [&]() -> std::optional<Text> {
           MemorySource source(output);
           try {
             return each.checker(source);
           } catch (const Error& error) {
             return error.message();  // a changed program may print what no checker was written for
           }
         });
}

bool CasePool::passes(Case& each, const JobResult& result, Asking asking) {
  if (result.end != JobResult::End::printed || result.output.size() >= each.job().most_bytes)
    return false;
  return result.output == each.answer || !objection_to(each, result.output, asking);
}

}  // namespace plegma
