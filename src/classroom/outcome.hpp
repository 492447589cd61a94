// What came of one student's work on one problem, and its stored form: `plegma grades 1`.
#pragma once

#include "judge/verdict.hpp"
#include "model/finding.hpp"
#include "output_analysis/comparison.hpp"
#include "util/message.hpp"

namespace plegma {

/// An input on which the program fails, with all that a page shows of it.
struct Example {
  std::string test;  // that it is, or was shrunk from
  bool is_shrunk = false;
  bool is_wrong_answer = false;
  Text reason;
  bool has_texts = false;  // the rest is left out where it is too long to read
  std::string input;
  std::string output;
  Comparison comparison;
  std::string trace;  // for web/trace.js, if no finding has a line
  std::vector<Text> remarks_on_trace;
};

struct Outcome {
  struct Note {
    std::string code;
    Text message;
    std::optional<int> line;
    bool has_test;       // it was seen on some input, and is not only feared
    bool is_incidental;  // this and the gist are as a finding has them
    Text gist{};

    /// Whether it names one fault that explains a failure. Wrong logic with no line names several.
    bool is_cause() const;
    Text title() const;
  };

  /// Why nothing was judged. Then the rest is empty, and nothing is stored.
  std::optional<Text> not_judged;
  bool is_unsettled = false;  // then it has no score, where a missing file has 0

  Text report;  // as `judge` gives it in JSON
  std::optional<Example> example;
  std::string behaviour;  // a hash of its wrong outputs

  double score = 0;
  std::vector<double> subtask_scores;
  int tests_passed = 0;
  int tests = 0;
  std::vector<std::pair<std::string, std::string>> verdicts;  // each test's name, and its code
  std::optional<Text> compile_error;
  bool awaits_findings = false;  // its score is known, and its diagnosis is still to come
  std::vector<Note> findings;
  std::optional<Text> search_note;
  std::vector<Text> leads;
  std::vector<Text> assumptions;
  std::optional<int> next_hint;
  std::vector<std::string> checker_crashes;  // the names of those tests

  // These are not stored.
  std::string file;
  std::string faulty_line;  // that of the cause
  std::string source_hash;  // the same for identical programs, whatever their names and line ends

  /// The finding that best says what went wrong, or null.
  const Note* cause() const;

  /// A few words on it, for a table. Empty if all is well.
  Text remark() const;
};

Text findings_are_to_come();

/// Of its report, its example and its behaviour.
std::string format_outcome(const Outcome& outcome);

/// Nothing if the text is not such a record.
std::optional<Outcome> parse_outcome(std::string_view text);

/// What a finding's code means, in a few words.
Text title_of_finding(std::string_view code);

}  // namespace plegma
