// What takes the memory of a program in C, C++ or Pascal.
#include "diagnosis/detectors.hpp"
#include "diagnosis/profile.hpp"
#include "judge/checked_build.hpp"
#include "languages/reports/stack.hpp"
#include "syntax/names.hpp"

namespace plegma {
namespace {

/// The line at which the most bytes were taken.
LargeArray most_bytes(const std::vector<Sample>& samples, int (*line_of)(const std::vector<int>&)) {
  std::map<int, std::int64_t> bytes;
  LargeArray most{"", 0, 0};
  for (const Sample& sample : samples) {
    const int line = line_of(sample.lines);
    bytes[line] += sample.value;
    if (bytes[line] > most.bytes) most = {"", line, bytes[line]};
  }
  return most;
}

}  // namespace

std::vector<LargeArray> large_arrays(const DiagnosisContext& context, const Program& plain) {
  std::vector<LargeArray> arrays;
  if (context.language().traits.uses_c_library) {
    arrays = arrays_in_warnings(plain.messages());
  } else if (const auto nm = plain.runner().find_tool("nm"); nm && !plain.compile_error()) {
    arrays = arrays_in_symbols(context.code,
                               inspect(plain, {Tool{*nm}, {"-S", plain.command().executable()}}));
  }
  std::stable_sort(arrays.begin(), arrays.end(),
                   [](const auto& left, const auto& right) { return left.bytes > right.bytes; });
  return arrays;
}

std::optional<Clue> find_memory_use(const DiagnosisContext& context, const Program& plain,
                                    const std::vector<LargeArray>& arrays, Deadline& deadline) {
  if (!context.failure) return std::nullopt;
  const std::int64_t quarter = std::int64_t{context.tester.resources.memory_mb}
                               << 18;  // of the limit
  const bool is_small = context.has_small_failure();
  const Profile profile = profile_of(context, context.failure->input, 2.5, true, deadline);
  const LargeArray stack = most_bytes(profile.of_kind(Sample::Kind::stack), repeated_line);
  LargeArray heap = most_bytes(profile.of_kind(Sample::Kind::heap),
                               [](const std::vector<int>& lines) { return lines.front(); });
  // A fixed array may be untouched, so what was seen to be taken comes first.
  const std::int64_t fixed = arrays.empty() ? 0 : std::min(arrays.front().bytes, 2 * quarter);
  if (stack.bytes > std::max({heap.bytes, fixed, quarter})) {
    if (stack.line > 0) {
      return SeenFault{{.kind = Fault::Kind::recursion, .line = stack.line},
                       context.failure->test,
                       true,
                       is_small};
    }
    if (const auto array = variable_array(context.code, plain.messages());
        array && fixed < quarter) {
      return MemoryUse{
          MemoryUse::Kind::allocation, {array->name, array->line, stack.bytes}, 0, is_small};
    }
  }
  if (heap.bytes > std::max(fixed, quarter / 4)) {
    heap.name = variable_filled_on(context.code, heap.line);
    return MemoryUse{MemoryUse::Kind::allocation, heap, 0, is_small};
  }
  if (fixed <= quarter / 4) return std::nullopt;
  return MemoryUse{MemoryUse::Kind::fixed_array, arrays.front()};
}

}  // namespace plegma
