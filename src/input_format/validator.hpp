// A format as a problem's validator, here and on a judge.
#pragma once

#include "input_format/constraints.hpp"
#include "input_format/input_parser.hpp"
#include "input_format/reader.hpp"

namespace plegma::input_format {

inline Format with_constraints(Format format, const std::vector<Passage>& constraints) {
  add_constraints(format, constraints);
  return format;
}

/// Throws InputError with the line and the column, unless the input is legal. `source` names it.
inline void require_legal(const Format& format, std::string_view input, Formatting formatting,
                          const Source& source) {
  const std::optional<Violation> violation = first_violation(format, input, formatting);
  if (!violation) return;
  const std::string_view before = input.substr(0, violation->offset);
  fail_at(source, 1 + count_in(before, '\n'),
          1 + count_characters(before.substr(before.rfind('\n') + 1)), violation->cause);
}

/// The subtasks, from 1, whose constraints an exactly legal input meets. Each of `subtasks` is the
/// whole format with that subtask's constraints added.
inline std::vector<int> validate(const Format& format, const std::vector<Format>& subtasks,
                                 std::string_view input, const Source& source) {
  require_legal(format, input, Formatting::exact, source);
  std::vector<int> numbers;
  for (std::size_t index = 0; index < subtasks.size(); ++index) {
    const bool adds_nothing = subtasks[index].constraints_text == format.constraints_text;
    if (adds_nothing || !first_violation(subtasks[index], input))
      numbers.push_back(static_cast<int>(index) + 1);
  }
  return numbers;
}

}  // namespace plegma::input_format
