// Fuzzes every problem's reader, validator and checker.
// A case is one byte that picks the problem, an input, and, after the byte 1E, an output.
#include <cstdint>
#include <cstdlib>

#include "model/in_memory.hpp"
#include "problems/registry.hpp"
#include "util/memory_streams.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void require_safe_to_print(const Text& message) {
  for (const Language language : {Language::english, Language::greek}) {
    for (const std::string_view line : split(message.in(language), '\n'))
      require(printable(line) == line);
  }
}

void exercise(const Problem& problem, std::string_view input, std::string_view output) {
  const bool is_legal = !subtasks_of(problem, input).empty();
  MemorySource source(input);
  StringSink sink;
  Budget budget(0);
  try {
    if (const NoAnswer reason = problem.solve(source, sink, "", budget)) throw Error(*reason);
  } catch (const Error& error) {
    require_safe_to_print(error.message());
    require(!is_legal && sink.take().empty());
    return;
  }
  const std::string answer = sink.take();
  const Checker checker = checker_for(problem, input);
  MemorySource own_answer(answer);
  require(!checker(own_answer));
  MemorySource other_answer(output);
  if (const std::optional<Text> reason = checker(other_answer)) require_safe_to_print(*reason);
  if (is_legal) require(answer_to(problem, problem.normalize(input, ""), "") == answer);
}

}  // namespace
}  // namespace plegma

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
  const std::size_t cut = std::min(text.find('\x1E'), text.size());
  const auto problems = plegma::built_in_problems();
  plegma::exercise(problems[data[0] % problems.size()].get(), text.substr(0, cut),
                   text.substr(std::min(cut + 1, text.size())));
  return 0;
}
