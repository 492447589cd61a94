// Edits of whole statements: one is removed, added or moved.
#include <fmt/format.h>

#include <set>

#include "mutation/edit.hpp"
#include "syntax/operands.hpp"
#include "syntax/prints.hpp"
#include "syntax/resets.hpp"
#include "syntax/words.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using StatementKind = Statement::Kind;

Edit removal_of(const SourceCode& code, const Statement& statement, const Statement& parent,
                int cost) {
  Edit edit = replacing(code, {statement.first, statement.last + 1}, "", cost);
  edit.begin = code.tokens()[statement.first].offset;
  const EditRules& rules = code.syntax().edit_rules;
  if (parent.kind != StatementKind::block ||
      (parent.inside.size() == 1 && rules.open_block.empty()))
    edit.text = rules.empty_statement;
  return edit;
}

class StatementEditor {
 public:
  StatementEditor(const SourceCode& code, const Outline& outline, std::vector<Edit>& edits)
      : code_(code), outline_(outline), edits_(edits) {}

  void add_all() {
    for_each_statement(outline_.bodies, [this](const Statement& statement,
                                               const Statement* parent) {
      if (parent == nullptr) return add_resets_at_start(statement, statement);
      if (statement.kind == StatementKind::loop) loop_end_ = std::max(loop_end_, statement.last);
      if (statement.kind == StatementKind::simple && code_.at(statement.first) != ";")
        edits_.push_back(removal_of(code_, statement, *parent, 2));
      if (statement.kind == StatementKind::branch && code_.at(statement.first) != words::kElseIf)
        edits_.push_back(removal_of(code_, statement, *parent, 3));
      if (statement.kind == StatementKind::loop && !statement.inside.empty())
        add_resets_at_start(statement, statement.inside.front());
      if (statement.kind == StatementKind::branch && statement.first < loop_end_ &&
          !statement.inside.empty())
        add_at_end(statement.inside.front(), std::string(rules_.leave_loop), 3);
      if (parent->kind == StatementKind::block) rearrange(statement, *parent);
    });
  }

 private:
  std::size_t begin_of(const Statement& statement) const {
    return code_.tokens()[statement.first].offset;
  }
  std::size_t end_of(const Statement& statement) const { return code_.end_of(statement.last); }
  std::string bytes(std::size_t begin, std::size_t end) const {
    return code_.text().substr(begin, end - begin);
  }
  std::string text_of(const Statement& statement) const {
    return bytes(begin_of(statement), end_of(statement));
  }
  std::string word_of(const Statement& statement) const {
    return code_.text_between(statement.first, statement.first);
  }

  /// A line feed, and the indentation of the line on which the statement starts.
  std::string new_line_like(const Statement& statement) const {
    const std::size_t start = begin_of(statement) + 1 - code_.tokens()[statement.first].column;
    return "\n" + bytes(start, code_.text().find_first_not_of(" \t", start));
  }

  /// What stands between two statements at the depth of this one.
  std::string glue_like(const Statement& statement) const {
    return std::string(rules_.separator) +
           (rules_.open_block.empty() ? new_line_like(statement) : " ");
  }

  std::string indented_like(const Statement& statement, const Statement& other) const {
    return replaced(text_of(statement), new_line_like(statement), new_line_like(other));
  }

  void add(Edit::Kind kind, int cost, const Statement& subject, std::size_t begin, std::size_t end,
           std::string text, std::string other) {
    edits_.push_back({kind, cost, subject.first, begin, end, std::move(text), text_of(subject),
                      std::move(other)});
  }

  /// Two statements as one block, to replace a body that had no braces.
  std::string as_block(const std::string& first, const std::string& second) const {
    const std::string both =
        first + std::string(rules_.open_block.empty() ? ";" : rules_.separator) + " " + second;
    return rules_.open_block.empty()
               ? both
               : fmt::format("{} {} {}", rules_.open_block, both, rules_.close_block);
  }

  void add_before(const Statement& next, bool is_bare, const std::string& text, int cost) {
    add(Edit::Kind::add, cost, next, begin_of(next), end_of(next),
        is_bare ? as_block(text, text_of(next)) : text + glue_like(next) + text_of(next), text);
  }

  void add_at_end(const Statement& body, const std::string& text, int cost) {
    const bool is_bare = body.kind != StatementKind::block;
    const Statement& last = is_bare || body.inside.empty() ? body : body.inside.back();
    if (last.kind != StatementKind::simple || is_listed(code_.at(last.first), words::kJumps))
      return;
    add(Edit::Kind::add, cost, last, begin_of(last), end_of(last),
        is_bare ? as_block(text_of(last), text) : text_of(last) + glue_like(last) + text, text);
  }

  bool is_changed_in(const Variable& variable, Span span) const {
    for (std::size_t token = span.first; token < span.end; ++token) {
      if (code_.at(token) == variable.name && outline_.is_code[token] &&
          is_changed_at(code_, token))
        return true;
    }
    return false;
  }

  bool calls_what_changes(const Variable& variable, Span span) const {
    for (std::size_t token = span.first; token < span.end; ++token) {
      const Function* const called =
          code_.at(token + 1) == "(" ? find_by(outline_.functions, &Function::name, code_.at(token))
                                     : nullptr;
      if (called != nullptr && is_changed_in(variable, called->tokens)) return true;
    }
    return false;
  }

  void add_resets(const Statement& next, bool is_bare, const Statement& changer, Span head) {
    for (const Variable* variable : outline_.visible_at(changer.first)) {
      // A function that a case calls may be the one that fills a global.
      const bool is_left_by_a_call = &next != &changer && changer.kind == StatementKind::loop &&
                                     variable->home <= Variable::Home::field &&
                                     calls_what_changes(*variable, {head.end, changer.last + 1});
      if (variable->is_constant ||
          (!is_left_by_a_call && !is_changed_in(*variable, {head.end, changer.last + 1})) ||
          is_changed_in(*variable, head))
        continue;
      if (const std::optional<std::string> reset = reset_of(code_, outline_, *variable, next.first))
        add_before(next, is_bare, *reset, &next == &changer ? 3 : 2);
    }
  }

  void add_resets_at_start(const Statement& owner, const Statement& body) {
    const bool is_bare = body.kind != StatementKind::block;
    const auto first =
        std::find_if(body.inside.begin(), body.inside.end(),
                     [](const Statement& each) { return each.kind != StatementKind::declaration; });
    if (is_bare || first != body.inside.end())
      add_resets(is_bare ? body : *first, is_bare, owner, {owner.first, body.first});
  }

  void rearrange(const Statement& statement, const Statement& block) {
    const Statement* const next = &statement == &block.inside.back() ? nullptr : &statement + 1;
    if (next != nullptr && statement.kind != StatementKind::declaration &&
        next->kind != StatementKind::declaration) {
      add(Edit::Kind::reorder, 3, statement, begin_of(statement), end_of(*next),
          text_of(*next) + bytes(end_of(statement), begin_of(*next)) + text_of(statement),
          text_of(*next));
    }
    if (statement.kind != StatementKind::loop && statement.kind != StatementKind::branch) return;
    if (next != nullptr && remove_stray_semicolon(statement, *next)) return;
    if (statement.inside.empty()) return;
    if (statement.kind == StatementKind::loop)
      add_resets(statement, false, statement, {statement.first, statement.inside[0].first});
    if (statement.kind == StatementKind::loop) {
      copy_prints_after(statement);
      move_reads(statement, &statement == block.inside.data() ? nullptr : &statement - 1);
    }
    move_out_of(statement);
    if (next != nullptr && next->kind != StatementKind::declaration) move_into(statement, *next);
    if (statement.kind == StatementKind::branch) change_else(statement, next);
  }

  bool holds_print(const Statement& statement) const {
    return is_print(code_, statement) ||
           any_in(statement.inside, [&](const Statement& inner) { return holds_print(inner); });
  }

  /// A loop that prints each group as the next begins leaves the last one, or its line, unfinished.
  void copy_prints_after(const Statement& loop) {
    std::set<std::string> prints;
    for_each_statement(loop.inside, [&](const Statement& each, const Statement* /*parent*/) {
      constexpr std::size_t kLongestBranch = 40;  // tokens
      const bool is_short_branch = each.kind == StatementKind::branch && each.inside.size() == 1 &&
                                   code_.at(each.first) != words::kElseIf &&
                                   each.last - each.first <= kLongestBranch && holds_print(each);
      if (!is_short_branch && !is_print(code_, each)) return;
      prints.emplace(rules_.end_line);
      if (can_leave(each, loop)) prints.insert(indented_like(each, loop));
    });
    for (const std::string& print : prints) {
      const bool is_reworded = print == rules_.end_line && !rules_.end_line_as_shown.empty();
      const std::string text(is_reworded ? rules_.end_line_as_shown : print);
      edits_.push_back({Edit::Kind::add_after, print == rules_.end_line ? 2 : 3, loop.last,
                        begin_of(loop), end_of(loop), text_of(loop) + glue_like(loop) + print,
                        word_of(loop), text});
    }
  }

  void move_reads(const Statement& loop, const Statement* previous) {
    const Statement& body = loop.inside.front();
    if (body.kind != StatementKind::block || body.inside.empty()) return;
    const Statement& first = body.inside.front();
    const Statement& last = body.inside.back();
    if (previous != nullptr && is_read(code_, *previous)) {
      add(Edit::Kind::move_to_start, 2, *previous, begin_of(*previous), end_of(loop),
          bytes(begin_of(loop), begin_of(first)) + text_of(*previous) + glue_like(first) +
              bytes(begin_of(first), end_of(loop)),
          word_of(loop));
      add_at_end(body, text_of(*previous), 2);
    }
    if (&first == &last) return;
    if (is_read(code_, first)) {
      add(Edit::Kind::move_to_end, 2, first, begin_of(first), end_of(last),
          bytes(begin_of(body.inside[1]), end_of(last)) + glue_like(last) + text_of(first),
          word_of(loop));
    }
    if (is_read(code_, last) && first.kind != StatementKind::declaration) {
      add(Edit::Kind::move_to_start, 2, last, begin_of(first), end_of(last),
          text_of(last) + glue_like(first) + bytes(begin_of(first), end_of(*(&last - 1))),
          word_of(loop));
    }
  }

  bool remove_stray_semicolon(const Statement& statement, const Statement& next) {
    const Statement* inner = &statement;
    while (!inner->inside.empty() && (inner->inside.back().kind == StatementKind::loop ||
                                      inner->inside.back().kind == StatementKind::branch))
      inner = &inner->inside.back();
    const std::size_t token = inner->inside.empty() ? inner->last + 1 : inner->inside.back().first;
    if (code_.at(token) != ";" || token >= next.first) return false;
    edits_.push_back({Edit::Kind::remove, 0, token, begin_of(statement), end_of(next),
                      bytes(begin_of(statement), code_.tokens()[token].offset) +
                          bytes(code_.end_of(token), end_of(next)),
                      ";"});
    return true;
  }

  /// True if the statement can be moved out of `owner`: it uses no variable that is declared there,
  /// and has no `break` or `continue` that needs that loop.
  bool can_leave(const Statement& statement, const Statement& owner) const {
    for (std::size_t token = statement.first; token <= statement.last; ++token) {
      const Variable* const variable = outline_.find(code_.at(token), token);
      if (variable != nullptr && variable->token > owner.first && variable->token < statement.first)
        return false;
      if (owner.kind == StatementKind::loop && is_listed(code_.at(token), words::kLoopJumps))
        return false;
    }
    return true;
  }

  void move_out_of(const Statement& owner) {
    const Statement& body = owner.inside.back();
    if (body.kind != StatementKind::block || body.inside.size() < 2) return;
    const Statement& last = body.inside.back();
    const Statement& first = body.inside.front();
    const std::size_t start = begin_of(owner);
    if (last.kind != StatementKind::declaration && can_leave(last, owner)) {
      const std::size_t cut =
          rules_.open_block.empty() ? begin_of(last) - new_line_like(last).size() : begin_of(last);
      add(Edit::Kind::move_after, 2, last, start, end_of(owner),
          bytes(start, cut) + bytes(end_of(last), end_of(owner)) + glue_like(owner) +
              indented_like(last, owner),
          word_of(owner));
    }
    if (owner.inside.size() == 1 && first.kind == StatementKind::simple &&
        can_leave(first, owner)) {
      add(Edit::Kind::move_before, 2, first, start, end_of(owner),
          text_of(first) + glue_like(owner) + bytes(start, begin_of(first)) +
              bytes(begin_of(body.inside[1]), end_of(owner)),
          word_of(owner));
    }
  }

  void move_into(const Statement& owner, const Statement& next) {
    const Statement& body = owner.inside.back();
    const bool is_bare = body.kind != StatementKind::block;
    const Statement& last = is_bare || body.inside.empty() ? body : body.inside.back();
    if (!is_bare && body.inside.empty()) return;
    const std::string both = is_bare ? as_block(text_of(last), text_of(next))
                                     : text_of(last) + glue_like(last) + indented_like(next, last);
    // A statement that is indented as if it were in the body shows that the braces were forgotten.
    const bool looks_inside = is_bare && new_line_like(next).size() > new_line_like(owner).size();
    add(Edit::Kind::move_into, looks_inside ? 0 : 2, next, begin_of(owner), end_of(next),
        bytes(begin_of(owner), begin_of(last)) + both + bytes(end_of(last), end_of(owner)),
        word_of(owner));
  }

  void change_else(const Statement& branch, const Statement* next) {
    if (rules_.open_block.empty()) return;  // there `if` and `elif` are mixed up instead
    const std::size_t start = begin_of(branch);
    if (const std::size_t word = branch.inside[0].last + 1; branch.inside.size() == 2) {
      edits_.push_back({Edit::Kind::remove, 3, word, start, end_of(branch),
                        bytes(start, code_.tokens()[word].offset) + std::string(rules_.separator) +
                            bytes(begin_of(branch.inside[1]), end_of(branch)),
                        "else"});
    } else if (next != nullptr && next->kind != StatementKind::declaration) {
      add(Edit::Kind::add, 2, *next, start, end_of(*next),
          text_of(branch) + bytes(end_of(branch) + rules_.separator.size(), begin_of(*next)) +
              (rules_.separator.empty() ? "else " : " else ") + text_of(*next),
          "else");
    }
  }

  const SourceCode& code_;
  const Outline& outline_;
  const EditRules& rules_ = code_.syntax().edit_rules;
  std::vector<Edit>& edits_;
  std::size_t loop_end_ = 0;  // of the outermost loop so far
};

}  // namespace

void add_statement_edits(const SourceCode& code, const Outline& outline, std::vector<Edit>& edits) {
  StatementEditor(code, outline, edits).add_all();
}

std::vector<Edit> removals_of_prints(const SourceCode& code, const Outline& outline) {
  std::vector<Edit> removals;
  for_each_statement(outline.bodies, [&](const Statement& statement, const Statement* parent) {
    if (statement.kind != StatementKind::simple || parent == nullptr || !statement.inside.empty())
      return;
    for (const Span prompt : prompts_in(code, statement))
      removals.push_back(replacing(code, prompt, "", 0));
    if (is_print(code, statement)) removals.push_back(removal_of(code, statement, *parent, 0));
  });
  locate(removals, code, outline);
  return removals;
}

}  // namespace plegma
