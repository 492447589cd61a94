// Prepares a C source so that a function which ends without its value is caught in the act.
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
  std::string trapped = source.code.text();
  const std::vector<Function>& functions = source.outline.functions;
  // From the last, so that the earlier offsets stay right.
  for (auto function = functions.rbegin(); function != functions.rend(); ++function) {
    const Token& end = source.code.tokens()[function->tokens.end - 1];
    const bool is_doubted = any_in(messages, [&](const CompilerMessage& each) {
      return each.line == end.line && each.text.starts_with("control reaches end");
    });
    if (is_doubted && is_value_used(source.code, *function))
      trapped.insert(end.offset, "__builtin_trap();");
  }
  return trapped == source.code.text() ? std::nullopt : std::optional(trapped);
}

}  // namespace plegma
