#include "syntax/loops.hpp"

#include "syntax/words.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

template <class IsWanted>
bool has_call(const SourceCode& code, Span span, IsWanted is_wanted) {
  for (std::size_t token = span.first; token < span.end; ++token) {
    // Pascal calls a function with no brackets.
    const bool is_call = code.at(token + 1) == "(" || code.syntax().ignores_case;
    if (is_call && is_wanted(code.at(token))) return true;
  }
  return false;
}

}  // namespace

std::vector<Loop> loops_of(const OutlinedCode& source) {
  const std::vector<Token>& tokens = source.code.tokens();
  std::vector<Loop> loops;
  loops.reserve(source.outline.loops.size());
  for (const Span span : source.outline.loops)
    loops.push_back({tokens[span.first].line, tokens[span.end - 1].line, span});
  return loops;
}

bool reads_the_clock(const OutlinedCode& source, const Loop& loop) {
  const auto is_clock = [](std::string_view name) { return is_listed(name, words::kClocks); };
  return has_call(source.code, loop.tokens, [&](std::string_view name) {
    const Function* const own = find_by(source.outline.functions, &Function::name, name);
    return own != nullptr ? has_call(source.code, own->tokens, is_clock) : is_clock(name);
  });
}

}  // namespace plegma
