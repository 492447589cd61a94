// Where a wrong output parts from a right answer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"
#include "render/columns.hpp"

namespace plegma {

/// Where an output and the answer differ, as byte offsets in each. The first offset is the one to
/// mark. If it is only a count that differs there, a second offset gives the next difference, which
/// says more.
struct Comparison {
  std::string answer;
  std::vector<std::size_t> in_output;  // none unless there is a wrong output
  std::vector<std::size_t> in_answer;  // none if the output need not be like the answer
  bool has_answer = true;
  /// For a program that talks to the jury's, this is shown in place of the two outputs.
  std::optional<std::string> dialogue{};
  std::optional<std::size_t> in_dialogue{};
};

constexpr Phrase kDialogueTitle{"Dialogue (→ you, ← the jury)", "Διάλογος (→ εσύ, ← η επιτροπή)"};

Comparison compare(const Problem& problem, std::string_view input, std::string answer,
                   std::optional<std::string_view> wrong_output);

/// The columns of a report: the input and, for a wrong answer, the two outputs with their first
/// difference. They point into the arguments.
std::vector<Column> texts_of(std::string_view input, std::string_view output,
                             const Comparison& comparison);

}  // namespace plegma
