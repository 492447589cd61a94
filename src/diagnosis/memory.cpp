#include "diagnosis/memory.hpp"

#include <algorithm>
#include <map>

#include "diagnosis/profile.hpp"
#include "diagnosis/source/names.hpp"
#include "diagnosis/steps.hpp"
#include "languages/reports/stack.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

std::vector<LargeArray> arrays_in_warnings(const Program& plain) {
  std::vector<LargeArray> arrays;
  for (const CompilerMessage& message : plain.messages()) {
    auto large = match(message.text, "size of '{}' {} bytes exceeds");
    if (!large) large = match(message.text, "size of '{}' is {} bytes");  // before GCC 9
    if (large && message.line > 0 && !(*large)[0].starts_with('<')) {
      arrays.push_back(
          {std::string((*large)[0]), message.line, leading_number((*large)[1]).value_or(0)});
    }
  }
  return arrays;
}

std::vector<LargeArray> arrays_in_symbols(const DiagnosisContext& context, const Program& plain) {
  constexpr std::int64_t kLarge = 1'000'000;
  const std::optional<Path> nm = plain.runner().find_tool("nm");
  if (!nm || plain.compile_error()) return {};
  std::vector<LargeArray> arrays;
  const std::string symbols = inspect(plain, {Tool{*nm}, {"-S", plain.command().executable()}});
  for (const std::string_view symbol : split(symbols, '\n')) {
    const auto parts = match(symbol, " {} {} U_$P${}_$$_{}");
    const std::int64_t bytes = parts ? leading_number((*parts)[0], 16).value_or(0) : 0;
    if (bytes < kLarge) continue;
    const std::size_t place = context.code.find(lower_case(std::string((*parts)[3])));
    if (place != SourceCode::kNowhere) {
      arrays.push_back(
          {context.code.text_between(place, place), context.code.tokens()[place].line, bytes});
    }
  }
  return arrays;
}

/// The line that the most bytes were taken at.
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

/// An array on the stack whose size is known only as the program runs.
std::optional<LargeArray> variable_array(const DiagnosisContext& context, const Program& plain) {
  std::optional<LargeArray> found;
  std::ptrdiff_t most_dimensions = 0;
  for (const CompilerMessage& message : plain.messages()) {
    const auto name = match(message.text, "variable length array '{}'");
    if (!name) continue;
    const std::ptrdiff_t dimensions = std::ssize(indexed_on(context.code, message.line));
    if (dimensions <= most_dimensions) continue;
    most_dimensions = dimensions;
    found = LargeArray{std::string((*name)[0]), message.line, 0};
  }
  return found;
}

Finding allocation(const DiagnosisContext& context, const LargeArray& block) {
  const int limit_mb = context.tester.resources.memory_mb;
  const Text taken =
      block.name.empty()
          ? say({"This line takes {0} or more, and the limit for everything is {1} MB.",
                 "Αυτή η γραμμή δεσμεύει {0} ή και περισσότερα, ενώ το όριο για όλα μαζί είναι {1} "
                 "MB."},
                amount_of_memory(block.bytes), limit_mb)
          : say({"{0} takes {1} or more here, and the limit for everything is {2} MB.",
                 "Το {0} πιάνει εδώ {1} ή και περισσότερα, ενώ το όριο για όλα μαζί είναι {2} MB."},
                as_code(block.name), amount_of_memory(block.bytes), limit_mb);
  if (!context.has_small_failure()) return {code::kTooMuchMemory, taken, block.line};
  return {
      code::kTooMuchMemory,
      in_symbols("{0} {1}", taken,
                 say({"The input is small, so check the size, or whether a loop ever ends.",
                      "Η είσοδος είναι μικρή, οπότε έλεγξε το μέγεθος ή μήπως κάποιος βρόχος δεν "
                      "τελειώνει."})),
      block.line};
}

}  // namespace

std::vector<LargeArray> large_arrays(const DiagnosisContext& context, const Program& plain) {
  std::vector<LargeArray> arrays = context.language().traits.uses_c_library
                                       ? arrays_in_warnings(plain)
                                       : arrays_in_symbols(context, plain);
  std::stable_sort(arrays.begin(), arrays.end(),
                   [](const auto& left, const auto& right) { return left.bytes > right.bytes; });
  return arrays;
}

Finding oversize(const LargeArray& array, int limit_mb) {
  return {
      code::kTooMuchMemory,
      say({"{0} takes {1}, and the limit for everything is {2} MB. Do you need all of it at once?",
           "Το {0} πιάνει {1}, ενώ το όριο για όλα μαζί είναι {2} MB. Το χρειάζεσαι ολόκληρο "
           "ταυτόχρονα;"},
          as_code(array.name), amount_of_memory(array.bytes), limit_mb),
      array.line};
}

std::optional<Finding> diagnose_memory(const DiagnosisContext& context, const Program& plain,
                                       const std::vector<LargeArray>& arrays) {
  const int limit_mb = context.tester.resources.memory_mb;
  const std::int64_t much = std::int64_t{limit_mb} << 18;
  const Profile profile = profile_of(context, context.failure->input, 2.5, true);
  const LargeArray stack = most_bytes(profile.of_kind(Sample::Kind::stack), repeated_line);
  LargeArray heap = most_bytes(profile.of_kind(Sample::Kind::heap),
                               [](const std::vector<int>& lines) { return lines.front(); });
  // A fixed array may be untouched, so what was seen to be taken comes first.
  const std::int64_t fixed = arrays.empty() ? 0 : std::min(arrays.front().bytes, 2 * much);
  if (stack.bytes > std::max({heap.bytes, fixed, much})) {
    if (stack.line > 0) {
      return describe_fault({.kind = Fault::Kind::recursion, .line = stack.line}, context.code,
                            context.has_small_failure());
    }
    if (const std::optional<LargeArray> array = variable_array(context, plain);
        array && fixed < much)
      return allocation(context, {array->name, array->line, stack.bytes});
  }
  if (heap.bytes > std::max(fixed, much / 4)) {
    heap.name = variable_filled_on(context.code, heap.line);
    return allocation(context, heap);
  }
  return fixed > much / 4 ? std::optional(oversize(arrays.front(), limit_mb)) : std::nullopt;
}

}  // namespace plegma
