#include "mutation/traps.hpp"

#include "syntax/words.hpp"

namespace plegma {

std::vector<Trap> traps_for(const SourceCode& code, const Outline& outline) {
  std::vector<Trap> traps;
  for_each_statement(outline.bodies, [&](const Statement& body, const Statement* parent) {
    const bool is_block = body.kind == Statement::Kind::block;
    if ((parent != nullptr && parent->kind == Statement::Kind::block) ||
        code.at(body.first) == words::kElseIf ||
        (is_block && !body.is_bracketed && !code.syntax().edit_rules.open_block.empty()))
      return;
    const auto first = std::find_if(
        body.inside.begin(), body.inside.end(),
        [](const Statement& each) { return each.kind != Statement::Kind::declaration; });
    if (is_block ? first == body.inside.end() : body.kind == Statement::Kind::declaration) return;
    const Statement& replaced = is_block ? *first : body;
    // Python's `def` is a statement that runs, though its body may not.
    if (replaced.kind == Statement::Kind::other) return;
    const std::size_t begin = code.tokens()[replaced.first].offset;
    traps.push_back({{Edit::Kind::replace, 0, replaced.first, begin, code.end_of(replaced.last),
                      std::string(code.syntax().edit_rules.crash)},
                     begin,
                     code.end_of(body.last)});
  });
  return traps;
}

}  // namespace plegma
