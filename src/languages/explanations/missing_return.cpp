// Prepares a C source so that a function which ends without its value is caught in the act.
#include <set>

#include "languages/explanations/explanations.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

/// Whether any call of it stands inside an expression, and not alone as a statement.
bool is_value_used(const SourceCode& code, const Function& function) {
  for (std::size_t token = 0; token < code.tokens().size(); ++token) {
    if (code.at(token) == function.name && token != function.tokens.first &&
        !is_listed(code.at(token - 1), "; { } ) else int"))
      return true;
  }
  return false;
}

}  // namespace

std::optional<std::string> with_traps_at_ends(const OutlinedCode& source,
                                              const Messages& messages) {
  // From the last, so that a trap does not move the offsets of the others.
  std::set<std::size_t, std::greater<>> offsets;
  for (const Function& function : source.outline.functions) {
    const Token& end = source.code.tokens()[function.tokens.end - 1];
    const bool is_doubted = any_in(messages, [&](const CompilerMessage& each) {
      return each.line == end.line && each.text.starts_with("control reaches end");
    });
    if (is_doubted && is_value_used(source.code, function)) offsets.insert(end.offset);
  }
  if (offsets.empty()) return std::nullopt;
  std::string trapped = source.code.text();
  for (const std::size_t offset : offsets) trapped.insert(offset, "__builtin_trap();");
  return trapped;
}

}  // namespace plegma
