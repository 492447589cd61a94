#include <set>

#include "export/bundle.hpp"
#include "formats/names.hpp"
#include "jury/prepared_problem.hpp"
#include "statement/editorial.hpp"
#include "statement/formula.hpp"
#include "statement/hints.hpp"
#include "statement/statement.hpp"
#include "util/lookup.hpp"
#include "verification/checks.hpp"

namespace plegma {
namespace {

void add_unknown_commands(const Nodes& nodes, std::set<std::string>& commands) {
  for (const Node& node : nodes) {
    if (node.kind == Node::Kind::formula || node.kind == Node::Kind::shown_formula)
      commands.merge(unknown_commands_in(node.text));
    add_unknown_commands(node.children, commands);
  }
}

ProblemCheck check_texts(const Problem& problem) {
  std::set<std::string> unknown;
  try {
    for (const Language language : {Language::english, Language::greek}) {
      add_unknown_commands(statement_of(problem, problem.description().default_style(), language,
                                        Medium::problemtools),
                           unknown);
      if (!problem.lack_of(Part::editorial))
        add_unknown_commands(editorial_of(problem, language, false), unknown);
      for (const Hint& hint : hints_of(problem, language)) {
        add_unknown_commands(hint.question, unknown);
        add_unknown_commands(hint.answer, unknown);
      }
    }
  } catch (const Error& error) {
    return {CheckStatus::failed, error.message()};
  }
  std::vector<Text> details;
  if (!unknown.empty()) {
    details.push_back(
        say({"a formula with {0} is shown as typed, except on DMOJ, as Plegma does not know that",
             "ένας τύπος με {0} εμφανίζεται όπως γράφτηκε, εκτός από το DMOJ, γιατί το Plegma δεν "
             "το γνωρίζει"},
            list_of_names({unknown.begin(), unknown.end()}, 12)));
  }
  if (const std::optional<Text> lack = problem.lack_of(Part::statement))
    return {CheckStatus::warning, *lack, details};
  if (!details.empty()) return {CheckStatus::warning, details.front()};
  return {CheckStatus::passed,
          say({"it can be read, with any pictures", "διαβάζεται, μαζί με όσες εικόνες έχει"})};
}

std::vector<Submission> submissions_of(const Problem& problem) {
  const FolderProblem* const folder = folder_of(problem);
  return folder != nullptr ? folder->layout().submissions : jury_solutions(problem);
}

class Verifier {
 public:
  explicit Verifier(const CheckedProblem& checked) : checked_(checked), options_(checked.options) {}

  void run() {
    check("statement", [&] { return check_texts(checked_.problem); });
    if (const std::optional<Text> lack = checked_.problem.lack_of(Part::tests)) {
      check("inputs", [&] { return ProblemCheck{CheckStatus::failed, *lack}; });
      return;
    }
    check("inputs", [&] { return check_inputs(checked_, validator_); });
    check("duplicates", [&] { return check_duplicates(checked_); });
    const bool has_generator = checked_.problem.is_external(Part::generator);
    const bool can_generate =
        !has_generator || check("generator", [&] { return check_generator(checked_); });
    if (!checked_.problem.description().compares_outputs) {
      check("checker",
            [&] { return not_checked(why_no_score(checked_.problem).value_or(Text())); });
      return;
    }
    // No program can be judged without the checker, or without the answers.
    if (const std::optional<Text> failure = failure_to_answer()) {
      check("answers", [&] { return ProblemCheck{CheckStatus::failed, *failure}; });
      return;
    }
    if (!check("checker", [&] { return check_checker(checked_); })) return;
    if (!check("answers", [&] { return judge_reference(); })) return;
    if (!check("programs", [&] { return judge_the_rest(); })) return;
    check("time", [&] { return check_time(checked_, judged_); });
    // A batch of changed solutions has nobody to talk to.
    if (can_generate && checked_.problem.referee() == nullptr)
      check("strength", [&] { return seek_weak_spots(); });
  }

 private:
  /// False if a jury program's failure cut it short.
  bool check(std::string_view code, const std::function<ProblemCheck()>& work) const {
    ProblemCheck result{CheckStatus::failed, {}};
    bool is_done = false;
    try {
      result = work();
      is_done = true;
    } catch (const JuryFailure& failure) {
      result.summary = failure.message();
    }
    result.code = code;
    options_.on_check(result);
    return is_done;
  }

  /// The solution's, on a test that has no answer of its own.
  std::optional<Text> failure_to_answer() const {
    for (std::size_t index = 0; index < checked_.tests.size(); ++index) {
      const std::optional<StoredTest>& stored = checked_.tests[index].stored;
      try {
        if (stored && stored->lacks_answer_file()) stored->answer();
      } catch (const JuryFailure& failure) {
        return in_symbols("{0}: {1}", checked_.name_of(index), failure.message());
      }
    }
    return std::nullopt;
  }

  ProblemCheck judge_reference() {
    if (submissions_.empty() || checked_.problem.lack_of(Part::solution))
      return check_answers(checked_, nullptr);
    judged_.push_back(judge_submission(submissions_.front(), checked_.problem, options_));
    if (!judged_.front().evaluation) throw Error(judged_.front().why_not_judged);
    return check_answers(checked_, judged_.data());
  }

  ProblemCheck judge_the_rest() {
    while (judged_.size() < submissions_.size())
      judged_.push_back(judge_submission(submissions_[judged_.size()], checked_.problem, options_));
    return check_submissions(checked_, judged_);
  }

  ProblemCheck seek_weak_spots() const {
    for (const JudgedSubmission& each : judged_) {
      if (is_meant_right(each.submission) && has_passed_all(each))
        return check_strength(checked_, each, validator_);
    }
    return not_checked(say({"no right program passes every test",
                            "κανένα σωστό πρόγραμμα δεν περνά όλα τα αρχεία ελέγχου"}));
  }

  const CheckedProblem& checked_;
  const VerificationOptions& options_;
  const std::vector<Submission> submissions_ = submissions_of(checked_.problem);
  std::vector<JudgedSubmission> judged_;
  ValidatorProof validator_;
};

}  // namespace

void verify(const Problem& problem, const VerificationOptions& options) {
  const PreparedProblem prepared(problem);
  const CheckedProblem checked{prepared, options};
  Verifier(checked).run();
}

void settle_results(std::vector<Submission>& submissions, const Problem& problem,
                    const VerificationOptions& options) {
  for (Submission& submission : submissions) {
    if (submission.folder == "accepted") continue;
    const JudgedSubmission judged = judge_submission(submission, problem, options);
    if (!judged.evaluation || judged.evaluation->program->compile_error()) continue;
    const std::optional<Failure>& failure = judged.evaluation->failure;
    submission.verdict = failure ? failure->result.verdict : Verdict::accepted;
    submission.score = judged.evaluation->grade.score();
  }
}

}  // namespace plegma
