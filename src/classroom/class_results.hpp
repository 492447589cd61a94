// A whole class's results, and the ways of writing them out.
#pragma once

#include <map>
#include <span>

#include "classroom/outcome.hpp"
#include "classroom/roster.hpp"
#include "util/lookup.hpp"
#include "util/quantities.hpp"

namespace plegma {

struct StudentResult {
  const Student* student = nullptr;
  std::vector<Outcome> outcomes;  // for each problem

  std::vector<std::string> unused_files;

  bool is_unsettled() const { return find_by(outcomes, &Outcome::is_unsettled, true) != nullptr; }

  /// False where it would be a 0 that has not been earned.
  bool has_score() const { return score() > 0 || !is_unsettled(); }

  /// For a person: with a mark if more points may follow.
  Text score_text() const {
    return has_score() ? in_symbols("{0}{1}", points_text(score()), is_unsettled() ? "+?" : "")
                       : to_text("?");
  }

  double score() const {
    double total = 0;
    for (const Outcome& outcome : outcomes) total += outcome.score;
    return total;
  }
};

struct ClassResults {
  std::vector<const Problem*> problems;
  std::vector<StudentResult> rows;
  int programs_judged = 0;    // now, and not found in a record of an earlier run
  std::vector<Text> remarks;  // on what a diagnosis could not try

  /// Those on which any score for the problem rests, each once, with the problem's name.
  std::vector<Text> assumptions(std::size_t problem) const {
    std::map<std::string, Text> all;
    for (const StudentResult& row : rows) {
      for (const Text& each : row.outcomes[problem].assumptions)
        all.emplace(each.in(Language::english), each);
    }
    std::vector<Text> named;
    named.reserve(all.size());
    for (const auto& [english, each] : all)
      named.push_back(in_symbols("{0}: {1}", problems[problem]->description().id, each));
    return named;
  }
};

/// For a spreadsheet: with a byte-order mark, and in Greek with semicolons and decimal commas.
std::string scores_csv(const ClassResults& results, Language language);

void write_class_json(const ClassResults& results, Language language, Sink& sink);

/// `sources` are the student's programs, for each problem.
std::string student_page(const std::vector<const Problem*>& problems, const StudentResult& row,
                         std::span<const std::string> sources, Language language);

std::string class_page(const ClassResults& results, Language language);

}  // namespace plegma
