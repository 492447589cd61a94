// Puts ranked clues into words, which is the last step of a diagnosis.
#pragma once

#include "diagnosis/ranking.hpp"
#include "model/finding.hpp"

namespace plegma {

/// What the words may mention besides a clue.
struct Setting {
  const OutlinedCode& source;
  Resources limits{};
  std::optional<std::string> failing_test{};
  bool has_guessed_inputs = false;
};

Finding finding_of(const RankedClue& ranked, const Setting& setting);

/// The parts of that, each in the file that its comment names.

/// fault_wording.cpp
Finding worded(const SeenFault& seen, const Setting& setting);
/// edit_wording.cpp
Finding worded(const SuggestedEdit& suggestion, const Setting& setting);
/// output_wording.cpp
Finding worded(const OutputMistake& mistake, const Setting& setting);
Finding worded(const KnownBug& bug, const Setting& setting);
/// resource_wording.cpp
Finding worded(const TimeUse& use, const Setting& setting);
Finding worded(const MemoryUse& use, const Setting& setting);

/// edit_wording.cpp: what the student is told of a search that has found no edit.
Text account_of_search(const EditSearchResult& search);

/// edit_wording.cpp: the same for a search that could not run. `reason` is a clause.
Text no_change_was_tried(const Text& reason);

/// A line or a column of 0 is not known.
Finding finding_at(std::string_view code, Text message, int line, int column = 0);

/// "3, 7, 12"
std::string list_of_lines(const std::set<int>& lines);

}  // namespace plegma
