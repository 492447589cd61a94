#include "mutation/traps.hpp"

#include "syntax/words.hpp"

namespace plegma {

std::vector<Trap> traps_for(const SourceCode& code, const Outline& outline, bool may_hang) {
  using Kind = Statement::Kind;
  std::vector<Trap> traps;
  for_each_statement(outline.bodies, [&](const Statement& body, const Statement* parent) {
    const bool is_block = body.kind == Kind::block;
    if ((parent != nullptr && parent->kind == Kind::block) ||
        code.at(body.first) == words::kElseIf ||
        (is_block && !body.is_bracketed && !code.syntax().edit_rules.open_block.empty()))
      return;
    bool is_wanted = true;
    for (const Statement& each : is_block ? std::span(body.inside) : std::span(&body, 1)) {
      if (each.kind == Kind::declaration) continue;
      const std::size_t begin = code.tokens()[each.first].offset;
      // Python's `def` is a statement that runs, though its body may not.
      if (is_wanted && each.kind != Kind::other) {
        traps.push_back({{Edit::Kind::replace, 0, each.first, begin, code.end_of(each.last),
                          std::string(code.syntax().edit_rules.crash)},
                         begin,
                         code.end_of(body.last)});
      }
      is_wanted = may_hang && each.kind != Kind::simple;
    }
  });
  return traps;
}

}  // namespace plegma
