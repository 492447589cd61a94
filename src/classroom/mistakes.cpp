#include "classroom/mistakes.hpp"

#include <map>
#include <set>

#include "util/lookup.hpp"

namespace plegma {
namespace {

using Groups = std::map<std::string, CommonMistake>;

/// Only one that was shrunk says much: any broken program fails the first sample.
const std::string* counterexample_of(const Outcome& outcome) {
  const std::optional<Example>& example = outcome.example;
  return example && example->is_shrunk && example->has_texts ? &example->input : nullptr;
}

/// Students with equal keys made the same mistake. Empty if there is no finding.
std::string key_of_finding(const Outcome& outcome) {
  if (outcome.compile_error) return std::string(code::kCompileError);
  const Outcome::Note* const cause = outcome.cause();
  if (cause == nullptr) return {};
  return cause->code + " " + cause->gist.in(Language::english);
}

void join(Groups& groups, const std::string& key, const CommonMistake& kind,
          const StudentResult& row) {
  groups.try_emplace(key, kind).first->second.students.push_back(&row);
}

void add_student(Groups& groups, const StudentResult& row, std::size_t problem) {
  const Outcome& outcome = row.outcomes[problem];
  const std::string* const input = counterexample_of(outcome);
  if (input != nullptr) {
    join(
        groups, "input " + *input,
        {problem, "", say({"Wrong on the same smallest input", "Λάθος στην ίδια ελάχιστη είσοδο"})},
        row);
  }
  const std::string key = key_of_finding(outcome);
  if (outcome.compile_error) {
    join(groups, "finding " + key, {problem, key, title_of_finding(key)}, row);
  } else if (const Outcome::Note* const cause = outcome.cause()) {
    join(groups, "finding " + key, {problem, cause->code, cause->title()}, row);
  } else if (const std::optional<Example>& example = outcome.example; example && input == nullptr) {
    const auto* const test = find_by(
        outcome.verdicts, [](const auto& each) { return each.first; }, example->test);
    const std::string verdict = test != nullptr ? test->second : "";
    const Text title =
        example->is_wrong_answer
            ? say({"Wrong answer, with no cause found", "Λάθος απάντηση, χωρίς να βρεθεί η αιτία"})
            : say({"{0}, with no cause found", "{0}, χωρίς να βρεθεί η αιτία"}, verdict);
    join(groups, "verdict " + verdict, {problem, "", title}, row);
  }
}

void choose_case(CommonMistake& mistake) {
  std::map<std::string, int> counts;
  std::pair<int, bool> best{-1, false};
  for (const StudentResult* row : mistake.students) {
    const Outcome& outcome = row->outcomes[mistake.problem];
    const std::string* const input = counterexample_of(outcome);
    const std::pair merit{input != nullptr ? ++counts[*input] : 0,
                          outcome.example && outcome.example->has_texts};
    if (merit <= best) continue;
    best = merit;
    mistake.shown_student = row;
    mistake.shown = &outcome;
  }
}

/// Says so in its title if some of the students have handed in one and the same file.
void count_different_files(CommonMistake& mistake) {
  std::set<std::string> hashes;
  for (const StudentResult* row : mistake.students)
    hashes.insert(row->outcomes[mistake.problem].source_hash);
  mistake.different_files = hashes.size();
  if (hashes.size() == mistake.students.size()) return;
  if (hashes.size() > 1) {
    mistake.title = say({"{0} (some files are identical; different ones: {1})",
                         "{0} (κάποια αρχεία είναι πανομοιότυπα· διαφορετικά: {1})"},
                        mistake.title, hashes.size());
    return;
  }
  mistake.title = say({"Identical files ({0})", "Πανομοιότυπα αρχεία ({0})"}, mistake.title);
}

/// Whether one finding's group already holds them all.
bool is_covered(const CommonMistake& mistake) {
  const auto key = [&](const StudentResult* row) {
    return key_of_finding(row->outcomes[mistake.problem]);
  };
  const std::string first = key(mistake.students.front());
  return !first.empty() &&
         !any_in(mistake.students, [&](const StudentResult* row) { return key(row) != first; });
}

}  // namespace

std::vector<CommonMistake> common_mistakes(const ClassResults& results) {
  std::vector<CommonMistake> mistakes;
  for (std::size_t problem = 0; problem < results.problems.size(); ++problem) {
    Groups groups;
    for (const StudentResult& row : results.rows) add_student(groups, row, problem);
    for (auto& [key, mistake] : groups) {
      const bool is_by_input = key.starts_with("input ");
      if (is_by_input && is_covered(mistake)) continue;
      const auto is_other_file = [problem, first = mistake.students.front()](const auto* row) {
        return row->outcomes[problem].source_hash != first->outcomes[problem].source_hash;
      };
      if (is_by_input && !any_in(mistake.students, is_other_file))
        mistake.title = say({"Wrong answer", "Λάθος απάντηση"});
      count_different_files(mistake);
      choose_case(mistake);
      mistakes.push_back(std::move(mistake));
    }
  }
  std::stable_sort(mistakes.begin(), mistakes.end(),
                   [](const CommonMistake& left, const CommonMistake& right) {
                     return std::pair(left.different_files, left.students.size()) >
                            std::pair(right.different_files, right.students.size());
                   });
  return mistakes;
}

}  // namespace plegma
