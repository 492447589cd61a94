// A small change to a source, of the kind that may fix a mistake in its logic.
#pragma once

#include <span>

#include "model/line_edit.hpp"
#include "syntax/outline.hpp"
#include "util/message.hpp"

namespace plegma {

struct Edit {
  /// How it is put into words, with `was` and `is`.
  enum class Kind {
    replace,
    remove,
    add,
    swap,
    move_after,
    move_before,
    move_into,
    reorder,
    replace_all,
    move_to_start,
    move_to_end,
    add_after
  };

  static constexpr int kUnlikeliest = 4;

  Kind kind;
  int cost;           // from 0: the lower, the likelier that a person would make it
  std::size_t token;  // the token to point at

  /// These bytes are replaced by `text`. They take in every statement whose structure changes.
  std::size_t begin;
  std::size_t end;
  std::string text;

  std::string was{};
  std::string is{};
  std::string places{};  // the lines of a `replace_all`, such as "4, 9"

  // These follow from `token`, and are filled in once all the edits are made.
  int line = 0;
  int column = 0;
  bool is_in_print = false;  // so it changes what is printed, and not what is worked out
};

/// A wrong output, and a right one for the same input.
struct WrongOutput {
  std::string_view given;
  std::string_view right;
};

/// Likeliest first, and none twice.
std::vector<Edit> edits_for(const SourceCode& code, const Outline& outline,
                            std::span<const WrongOutput> outputs = {});

/// One removal for each statement that prints, and for each prompt of a call that reads.
std::vector<Edit> removals_of_prints(const SourceCode& code, const Outline& outline);

/// The source from `begin` to `end`, with the edit, which must lie in that range.
std::string with_edit(std::string_view source, const Edit& edit, std::size_t begin = 0,
                      std::size_t end = std::string_view::npos);

/// Nothing if it changes more than one line.
std::optional<LineEdit> as_line_edit(std::string_view source, const Edit& edit);

/// "Try `<=` in place of `<`", with no full stop.
Text advice_of(const Edit& edit);

/// "with `<=` in place of `<`"
Text account_of(const Edit& edit);

/// The parts of `edits_for`, each in the file of its name.
void add_expression_edits(const SourceCode& code, const Outline& outline, std::vector<Edit>& edits);
void add_declaration_edits(const SourceCode& code, const Outline& outline,
                           std::vector<Edit>& edits);
void add_loop_edits(const SourceCode& code, const Outline& outline, std::vector<Edit>& edits);
void add_output_edits(const SourceCode& code, const Outline& outline,
                      std::span<const WrongOutput> outputs, std::vector<Edit>& edits);
/// It joins some of those that are there already.
void add_repeated_edits(const SourceCode& code, std::vector<Edit>& edits);
void add_statement_edits(const SourceCode& code, const Outline& outline, std::vector<Edit>& edits);

/// Fills in each edit's line and column, and whether it is in a print.
void locate(std::vector<Edit>& edits, const SourceCode& code, const Outline& outline);

/// Puts `text` in place of these tokens, or removes them if it is empty.
Edit replacing(const SourceCode& code, Span tokens, std::string text, int cost);

/// The other tokens of each group that has this one. EditRules has such lists.
std::vector<std::string_view> others_like(std::string_view lexeme, std::string_view groups);

}  // namespace plegma
