// One source that holds many edits, each of which can be switched on when it runs. So a single
// build serves them all. The usual name for this is a mutant schema.
//
//     if (i < n)    becomes    if (!on(1, 2) && (i < n) || on(1) && (i <= n) || on(2) && (j < n))
#pragma once

#include <span>

#include "mutation/edit.hpp"
#include "syntax/edit_rules.hpp"

namespace plegma {

class Schema {
 public:
  /// The edits, likeliest first, must outlive it. Past a few thousand lines, it leaves them out.
  Schema(const SourceCode& code, const Outline& outline, std::span<const Edit> edits);

  /// Writes the source, and numbers the edits that are in it.
  std::string write();

  /// In the source that was last written. 0 if the edit is not there.
  int number_of(std::size_t edit) const { return numbers_[edit]; }

  /// Whether the edit lies where nothing can be switched, as in the type of a global variable.
  bool needs_own_build(std::size_t edit) const { return needs_own_build_[edit]; }

  /// Leaves out the edits that may have caused an error on these lines. False if there are none.
  bool leave_out(const std::vector<int>& lines);

  /// Leaves out the less likely half of the edits. False if there are none.
  bool halve();

 private:
  /// A statement or an expression, which is copied once for each edit that it is the smallest
  /// slot around.
  struct Slot {
    std::size_t begin;
    std::size_t end;
    const EditSwitch* form;
    std::vector<std::size_t> edits{};
  };

  /// What a line of the written source belongs to.
  struct Owner {
    Slot* slot = nullptr;
    std::optional<std::size_t> edit{};
  };

  void find_slots(const Outline& outline);
  void write_range(std::size_t begin, std::size_t end, Owner owner);
  void write_slot(Slot& slot);
  void write_lines(std::string_view text, Owner owner);

  const SourceCode& code_;
  std::span<const Edit> edits_;
  std::vector<Slot> slots_;  // in order of their start, outer ones first
  std::vector<bool> needs_own_build_;

  std::string source_;
  std::vector<Owner> owners_;
  std::vector<int> numbers_;
  int last_number_ = 0;
  std::size_t next_slot_ = 0;
};

}  // namespace plegma
