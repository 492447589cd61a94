#include "problem/in_memory.hpp"

#include "io/memory_streams.hpp"

namespace plegma {

std::string answer_to(const Problem& problem, std::string_view input, std::string_view style) {
  MemorySource source(input);
  StringSink answer;
  Budget budget;
  if (const NoAnswer reason = problem.solve(source, answer, style, budget)) throw Error(*reason);
  return answer.take();
}

std::vector<int> subtasks_of(const Problem& problem, std::string_view input) {
  MemorySource source(input);
  try {
    return problem.validate(source);
  } catch (const InputError&) {
    return {};
  }
}

Checker checker_for(const Problem& problem, std::string_view input) {
  MemorySource source(input);
  Budget budget;
  return problem.checker(source, budget);
}

std::optional<trace::Trace> trace_of(const Problem& problem, std::string_view input,
                                     std::optional<std::string_view> output) {
  MemorySource input_source(input);
  MemorySource output_source(output.value_or(""));
  Budget budget;
  return problem.explain(input_source, output ? &output_source : nullptr, budget);
}

}  // namespace plegma
