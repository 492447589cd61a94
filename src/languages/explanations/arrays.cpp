// Finds the large arrays of a program in what its compiler says of it.
#include "languages/explanations/explanations.hpp"
#include "syntax/names.hpp"
#include "util/pattern.hpp"

namespace plegma {

std::vector<LargeArray> arrays_in_warnings(const Messages& messages) {
  std::vector<LargeArray> arrays;
  for (const CompilerMessage& message : messages) {
    auto large = match(message.text, "size of '{}' {} bytes exceeds");
    if (!large) large = match(message.text, "size of '{}' is {} bytes");  // before GCC 9
    if (large && message.line > 0 && !(*large)[0].starts_with('<')) {
      arrays.push_back(
          {std::string((*large)[0]), message.line, leading_number((*large)[1]).value_or(0)});
    }
  }
  return arrays;
}

std::vector<LargeArray> arrays_in_symbols(const SourceCode& source, std::string_view symbols) {
  constexpr std::int64_t kLarge = 1'000'000;
  std::vector<LargeArray> arrays;
  for (const std::string_view symbol : split(symbols, '\n')) {
    const auto parts = match(symbol, " {} {} U_$P${}_$$_{}");
    const std::int64_t bytes = parts ? leading_number((*parts)[0], 16).value_or(0) : 0;
    if (bytes < kLarge) continue;
    const std::size_t token = source.find(lower_case(std::string((*parts)[3])));
    if (token != SourceCode::kNowhere)
      arrays.push_back({source.text_between(token, token), source.tokens()[token].line, bytes});
  }
  return arrays;
}

std::optional<LargeArray> variable_array(const SourceCode& source, const Messages& messages) {
  std::optional<LargeArray> found;
  std::ptrdiff_t most_dimensions = 0;
  for (const CompilerMessage& message : messages) {
    const auto name = match(message.text, "variable length array '{}'");
    if (!name) continue;
    const std::ptrdiff_t dimensions = std::ssize(indexed_on(source, message.line));
    if (dimensions <= most_dimensions) continue;
    most_dimensions = dimensions;
    found = LargeArray{std::string((*name)[0]), message.line, 0};
  }
  return found;
}

}  // namespace plegma
