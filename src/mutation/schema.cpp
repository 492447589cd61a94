#include "mutation/schema.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// Whether the edit could take away a `return`, or an assignment that a variable depends on.
bool may_break_flow(const SourceCode& code, const Outline& outline, const Edit& edit) {
  const std::string_view first = code.at(edit.token);
  if (edit.kind != Edit::Kind::replace && edit.kind != Edit::Kind::swap &&
      edit.kind != Edit::Kind::replace_all && contains_any(edit.was, {"return", "throw", "else"})) {
    return edit.kind != Edit::Kind::remove || first == "else" ||
           !contains_any(edit.was, {"if", "return;"});
  }
  return any_in(outline.variables, [&](const Variable& each) {
    return !each.value && each.token <= edit.token && edit.token < each.scope_end &&
           each.scope_end - each.token < code.tokens().size() &&
           is_one_of(code.at(each.token + 1), {",", ";"}) &&
           ((first == each.name && code.at(edit.token + 1) == "=") ||
            contains_any(edit.was, {each.name + " = ", each.name + "="}));
  });
}

}  // namespace

Schema::Schema(const SourceCode& code, const Outline& outline, std::span<const Edit> edits)
    : code_(code), edits_(edits), needs_own_build_(edits.size()) {
  // This many bytes of copies take about a second to compile.
  const bool checks_flow = code.syntax().edit_rules.checks_flow;
  std::ptrdiff_t bytes_left = checks_flow ? 120'000 : 200'000;
  constexpr std::ptrdiff_t kBytesToSwitch = 40;
  constexpr std::ptrdiff_t kLongestUnlikelyCopy = 600;
  find_slots(outline);
  for (std::size_t index = 0; index < edits.size(); ++index) {
    const Edit& edit = edits[index];
    const auto slot = std::find_if(slots_.rbegin(), slots_.rend(), [&](const Slot& each) {
      return each.begin <= edit.begin && edit.end <= each.end;
    });
    needs_own_build_[index] = slot == slots_.rend();
    if (slot == slots_.rend() || (checks_flow && may_break_flow(code, outline, edit))) continue;
    const std::string_view text =
        std::string_view(code.text()).substr(slot->begin, slot->end - slot->begin);
    const std::ptrdiff_t bytes = std::ssize(text) - count_in(text, ' ') + kBytesToSwitch;
    if (bytes > bytes_left ||
        (edit.cost > 2 && bytes > kLongestUnlikelyCopy && bytes > bytes_left / 100))
      continue;
    bytes_left -= bytes;
    slot->edits.push_back(index);
  }
}

void Schema::find_slots(const Outline& outline) {
  const EditRules& rules = code_.syntax().edit_rules;
  const auto add = [&](std::size_t first, std::size_t last, const EditSwitch& form) {
    if (!form.start.empty() && first <= last && last < code_.tokens().size())
      slots_.push_back({code_.tokens()[first].offset, code_.end_of(last), &form});
  };
  for_each_statement(outline.bodies, [&](const Statement& statement, const Statement* /*parent*/) {
    const bool is_block = statement.kind == Statement::Kind::block;
    if (is_block ? statement.is_bracketed : statement.kind != Statement::Kind::declaration)
      add(statement.first, statement.last, rules.statement);
  });
  for (const auto& [tokens, is_condition] : outline.expressions)
    add(tokens.first, tokens.end - 1, is_condition ? rules.condition : rules.value);
  std::stable_sort(slots_.begin(), slots_.end(), [](const Slot& left, const Slot& right) {
    return std::pair(left.begin, right.end) < std::pair(right.begin, left.end);
  });
}

std::string Schema::write() {
  source_.clear();
  owners_.clear();
  numbers_.assign(edits_.size(), 0);
  last_number_ = 0;
  next_slot_ = 0;
  write_range(0, code_.text().size(), {});
  return source_;
}

void Schema::write_range(std::size_t begin, std::size_t end, Owner owner) {
  const std::string_view text = code_.text();
  while (next_slot_ < slots_.size() && slots_[next_slot_].begin < end) {
    Slot& slot = slots_[next_slot_++];
    if (slot.edits.empty() || slot.begin < begin || slot.end > end) continue;
    write_lines(text.substr(begin, slot.begin - begin), owner);
    write_slot(slot);
    begin = slot.end;
  }
  write_lines(text.substr(begin, end - begin), owner);
}

void Schema::write_slot(Slot& slot) {
  const int first = last_number_ + 1;
  for (const std::size_t edit : slot.edits) numbers_[edit] = ++last_number_;
  write_lines(fmt::format(fmt::runtime(slot.form->start), first, last_number_), {&slot});
  write_range(slot.begin, slot.end, {&slot});
  for (const std::size_t edit : slot.edits) {
    write_lines(fmt::format(fmt::runtime(slot.form->next), numbers_[edit]) + " " +
                    with_edit(code_.text(), edits_[edit], slot.begin, slot.end),
                {&slot, edit});
  }
  write_lines(fmt::format(fmt::runtime(slot.form->end),
                          code_.text().substr(slot.begin, slot.end - slot.begin)),
              {&slot});
}

void Schema::write_lines(std::string_view text, Owner owner) {
  source_.append(text).append("\n");
  owners_.insert(owners_.end(), count_in(text, '\n') + 1, owner);
}

bool Schema::halve() {
  std::vector<std::size_t> kept;
  for (const Slot& slot : slots_) kept.insert(kept.end(), slot.edits.begin(), slot.edits.end());
  if (kept.empty()) return false;
  std::sort(kept.begin(), kept.end());
  for (Slot& slot : slots_)
    std::erase_if(slot.edits, [&](std::size_t edit) { return edit >= kept[kept.size() / 2]; });
  return true;
}

// An error in a copy tends to bring others on in the code around it, so those count only if there
// is none in any copy.
bool Schema::leave_out(const std::vector<int>& lines) {
  std::vector<Owner> blamed;
  for (const int line : lines) {
    if (line >= 1 && line <= std::ssize(owners_) && owners_[line - 1].slot != nullptr)
      blamed.push_back(owners_[line - 1]);
  }
  const bool has_bad_copy =
      any_in(blamed, [](const Owner& owner) { return owner.edit.has_value(); });
  for (const auto& [slot, edit] : blamed) {
    if (edit) std::erase(slot->edits, *edit);
    if (!has_bad_copy) slot->edits.clear();
  }
  return !blamed.empty();
}

}  // namespace plegma
