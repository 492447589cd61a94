// Mutation testing: each small edit of a right program makes a mutant, and good tests fail every
// mutant that is wrong. The work goes from cheap to dear:
//
//   1. All the mutants, in one build, run on the short tests.
//   2. The survivors run on generated inputs. Most are still right, and pass those too.
//   3. One that fails there is built alone, and judged on the whole suite.
#include <deque>

#include "util/core/stopwatch.hpp"
#include "evaluation/shrinking.hpp"
#include "mutation/case_pool.hpp"
#include "mutation/obstacles.hpp"
#include "mutation/screening.hpp"
#include "render/excerpt.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"
#include "util/strings.hpp"
#include "verification/checks.hpp"

namespace plegma {
namespace {

constexpr std::size_t kLongestInput = 20'000;  // bytes
constexpr std::size_t kMostWeakSpots = 3;
constexpr std::size_t kFewestInputs = 10;  // for a search that finds nothing to pass
constexpr double kSecondsToSearch = 60;
constexpr double kSecondsToJudge = 60;

struct Mutant {
  const Edit* edit;  // null for the one with narrow numbers
  const Mutants* build;
  std::vector<std::size_t> switches;
  const Case* killer = nullptr;
};

std::string with_narrow_numbers(std::string source, const EditRules& rules) {
  for (const std::string_view rule : split(rules.narrowing, '|')) {
    source = replaced(std::move(source), rule.substr(0, rule.find('=')),
                      rule.substr(rule.find('=') + 1));
  }
  return source;
}

class MutationTest {
 public:
  MutationTest(const CheckedProblem& checked, const Tester& tester, const OutlinedCode& source,
               bool may_shrink)
      : checked_(checked), tester_(tester), source_(source), may_shrink_(may_shrink) {
    const Mutants& schema = builds_.emplace_back(tester_, source, edits_, deadline_, threads_);
    if (!schema.is_built()) return;
    if (narrow_source_ != source.code.text()) {
      const OutlinedCode narrow{{narrow_source_, source.code.syntax()}, {}};
      if (builds_.emplace_back(tester_, narrow, std::span<const Edit>(), deadline_, threads_)
              .is_built())
        alive_.push_back({nullptr, &builds_.back(), {}});
    }
    for (const std::size_t edit : schema.usable())
      alive_.push_back({&edits_[edit], &schema, {edit}});
    mutants_ = alive_.size();
  }

  std::size_t mutants() const { return mutants_; }
  /// Whether any mutant passed the short tests, or had no time to run on them.
  bool has_survivors() const { return has_survivors_; }
  std::size_t generated() const { return generated_; }
  /// Suspects that there was no time to judge.
  std::size_t unsettled() const { return unsettled_; }

  std::vector<WeakSpot> run(const std::string& file) {
    try_short_tests();
    has_survivors_ = !alive_.empty() || deadline_.has_passed();
    try_generated_inputs();
    std::vector<WeakSpot> spots;
    // Judging has its own time, however long the search took.
    deadline_ = Deadline(kSecondsToJudge);
    std::stable_sort(suspects_.begin(), suspects_.end(),
                     [](const Mutant& left, const Mutant& right) {
                       return (left.edit == nullptr ? 0 : left.edit->cost) <
                              (right.edit == nullptr ? 0 : right.edit->cost);
                     });
    while (!suspects_.empty() && spots.size() < kMostWeakSpots && !deadline_.has_passed()) {
      const Mutant suspect = suspects_.front();
      suspects_.erase(suspects_.begin());
      // By the time of day, as a changed program may sleep, and the checker takes time of its own.
      const Stopwatch stopwatch;
      std::optional<WeakSpot> spot = confirm(suspect);
      deadline_.spend(stopwatch.seconds());
      if (!spot) continue;
      spot->file = file;
      // Once that input is a test, it may well catch the others too.
      weed_out(suspects_, cases_of({{spot->input, nullptr}}));
      spots.push_back(std::move(*spot));
    }
    unsettled_ = suspects_.size();
    return spots;
  }

 private:
  using Inputs = std::vector<std::pair<std::string, const TestCase*>>;

  /// The cases for those of the inputs on which the program as it is ends quickly. Its own output
  /// stands for the answer, so the problem's solution is not asked.
  Cases cases_of(const Inputs& inputs) {
    const int usual_ms = source_.code.syntax().edit_rules.usual_ms;
    std::vector<Job> jobs;
    for (const auto& [input, test] : inputs) jobs.push_back({&input, usual_ms, 10 * kLongestInput});
    const std::vector<JobResult> results = builds_.front().run(jobs, deadline_);
    Cases cases;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
      const std::string& output = results[index].output;
      if (results[index].end != JobResult::End::printed || output.size() >= jobs[index].most_bytes)
        continue;
      cases.push_back(&pool_.add(inputs[index].first, inputs[index].second, output));
      cases.back()->milliseconds =
          milliseconds_for_edits(source_.code, results[index].microseconds, 3 * usual_ms);
    }
    return cases;
  }

  /// An illegal input fails no mutant. On a test the checker is rationed, since a mutant that is
  /// failed wrongly there can only hide a weak spot, and never invent one.
  bool passes(Case& each, const JobResult& result) {
    if (result.end == JobResult::End::printed && result.output == each.answer) return true;
    if (deadline_.has_passed() || !pool_.is_legal(each)) return true;
    return pool_.passes(
        each, result, each.test != nullptr ? CasePool::Asking::rationed : CasePool::Asking::always);
  }

  /// Removes from `mutants` those that fail a case. Returns those of them that gave a wrong answer
  /// or crashed, and leaves out those that only ran out of time.
  std::vector<Mutant> weed_out(std::vector<Mutant>& mutants, const Cases& cases) {
    std::vector<Mutant> survivors;
    std::vector<Mutant> wrong;
    for (const Mutants& build : builds_) {
      std::vector<Job> jobs;
      for (const Mutant& mutant : mutants) {
        if (mutant.build != &build) continue;
        for (const Case* each : cases) jobs.push_back(each->job(mutant.switches));
      }
      const std::vector<JobResult> results =
          jobs.empty() ? std::vector<JobResult>() : build.run(jobs, deadline_);
      std::span<const JobResult> rest = results;
      for (const Mutant& mutant : mutants) {
        if (mutant.build != &build) continue;
        std::size_t passed = 0;
        while (passed < cases.size() && passes(*cases[passed], rest[passed])) ++passed;
        if (passed == cases.size()) {
          survivors.push_back(mutant);
        } else if (rest[passed].end != JobResult::End::timed_out) {
          wrong.emplace_back(mutant).killer = cases[passed];
        }
        rest = rest.subspan(cases.size());
      }
    }
    mutants = std::move(survivors);
    checked_.options.on_progress(say({"trying small changes to the solution; left: {0}",
                                      "δοκιμή μικρών αλλαγών στη λύση· απομένουν: {0}"},
                                     alive_.size()));
    return wrong;
  }

  /// A long test fails more mutants, and few are left for the later ones.
  void try_short_tests() {
    constexpr std::size_t kMostTests = 200;
    Inputs inputs;
    for (const TestCase& test : checked_.tests) {
      if (std::string input = test.make_input();
          input.size() <= kLongestInput && inputs.size() < kMostTests)
        inputs.emplace_back(std::move(input), &test);
    }
    Cases cases = cases_of(inputs);
    std::stable_sort(cases.begin(), cases.end(), [](const Case* left, const Case* right) {
      return std::min<std::size_t>(left->input.size(), 300) >
             std::min<std::size_t>(right->input.size(), 300);
    });
    for (auto next = cases.begin(); next != cases.end() && !deadline_.has_passed();) {
      const auto end = next + std::min(cases.end() - next, 1 + (next - cases.begin()) / 2);
      weed_out(alive_, {std::exchange(next, end), end});
    }
  }

  void try_generated_inputs() {
    constexpr std::size_t kAtOnce = 25;
    const bool is_external = tester_.problem.is_external(Part::solution);
    const std::size_t total = is_external ? 200 : 1'000;
    const std::size_t largest = is_external ? 100 : 30;
    for (std::size_t made = kAtOnce; made <= total && !alive_.empty() && !deadline_.has_passed();
         made += kAtOnce) {
      Inputs inputs;
      // The sizes grow slowly at first, as a small input makes the best test.
      for (std::string& input :
           pool_.new_inputs(kAtOnce, 4 + (largest - 4) * made * made / (total * total))) {
        if (input.size() <= kLongestInput) inputs.emplace_back(std::move(input), nullptr);
      }
      if (deadline_.has_passed()) return;
      const Cases cases = cases_of(inputs);
      for (const Mutant& mutant : weed_out(alive_, cases)) suspects_.push_back(mutant);
      if (!deadline_.has_passed()) generated_ += cases.size();
    }
  }

  /// A test that has failed one mutant is likely to fail the next, so it moves to the front.
  bool passes_suite(const Tester& mutant) {
    for (auto test = order_.begin(); test != order_.end(); ++test) {
      checked_.options.on_progress(
          say({"judging a changed solution", "βαθμολόγηση αλλαγμένης λύσης"}));
      const TestResult result = mutant.test(**test, (*test)->make_input());
      if (!result.failed()) continue;
      std::rotate(order_.begin(), test, test + 1);
      return false;
    }
    return true;
  }

  std::optional<WeakSpot> confirm(const Mutant& suspect) {
    const std::string& text = source_.code.text();
    const Program build = tester_.program.language()->instruments.edited_build(
        tester_.program, suspect.edit == nullptr ? narrow_source_ : with_edit(text, *suspect.edit));
    if (build.compile_error()) return std::nullopt;
    const Tester mutant = tester_.of(build);
    Counterexample example{suspect.killer->input, mutant.test(suspect.killer->input)};
    if (!example.result.failed() || tester_.test(example.input).failed() || !passes_suite(mutant))
      return std::nullopt;
    if (may_shrink_ && !why_no_shrinking(tester_.problem)) {
      shrink(mutant, example, {10, checked_.options.threads}, [&](std::size_t /*bytes*/) {
        checked_.options.on_progress(say({"shrinking an input", "απλοποίηση μιας εισόδου"}));
      });
    }
    WeakSpot spot{.file = {},
                  .line = 0,
                  .change = say({"with whole numbers of 32 bits", "με ακέραιους των 32 bit"}),
                  .input = example.input,
                  .answer = answer_to(tester_.problem, example.input, tester_.style),
                  .is_guessed = tester_.problem.description().assumed.inputs};
    if (suspect.edit == nullptr) {
      const auto first_change =
          std::mismatch(text.begin(), text.end(), narrow_source_.begin(), narrow_source_.end())
              .first -
          text.begin();
      spot.line = static_cast<int>(position_in(text, first_change).line);
    } else {
      spot.line = suspect.edit->line;
      spot.change = account_of(*suspect.edit);
    }
    return spot;
  }

  std::vector<const TestCase*> last_tests_first() const {
    std::vector<const TestCase*> tests;
    for (const TestCase& test : checked_.tests) tests.push_back(&test);
    return {tests.rbegin(), tests.rend()};
  }

  const CheckedProblem& checked_;
  const Tester& tester_;
  const OutlinedCode& source_;
  const bool may_shrink_;
  const int threads_ = checked_.options.threads;
  const std::vector<Edit> edits_ = edits_for(source_.code, source_.outline);
  const std::string narrow_source_ =
      with_narrow_numbers(source_.code.text(), source_.code.syntax().edit_rules);
  Deadline deadline_{kSecondsToSearch};
  CasePool pool_{tester_, deadline_, threads_};
  std::deque<Mutants> builds_;  // the first has all the edits
  std::vector<Mutant> alive_;
  std::vector<Mutant> suspects_;
  std::vector<const TestCase*> order_ = last_tests_first();
  std::size_t mutants_ = 0;
  std::size_t generated_ = 0;
  std::size_t unsettled_ = 0;
  bool has_survivors_ = false;
};

}  // namespace

ProblemCheck check_strength(const CheckedProblem& checked, const JudgedSubmission& right,
                            const ValidatorProof& validator) {
  if (const std::optional<Text> lack = checked.problem.lack_of(Part::solution))
    return not_checked(*lack);
  if (const std::optional<Text> lack = checked.problem.lack_of(Part::generator))
    return not_checked(*lack);
  const Tester& own = right.evaluation.value().tester;
  const Tester tester = own.of(own.program);
  const SourceCode code = code_of(own.program.file().path, own.program.text());
  const std::string name = printable(right.submission.program.name);
  if (is_too_long_to_edit(code)) {
    return not_checked(
        say({"{0} is too long to edit", "το {0} είναι πολύ μεγάλο για αλλαγές"}, name));
  }
  const std::string first = checked.tests.front().make_input();
  if (const std::optional<Text> obstacle = why_no_changed_copies(tester, first, tester.test(first)))
    return not_checked(*obstacle);
  // Shrinking keeps an input only as legal as the validator is strict.
  const OutlinedCode source{code};
  MutationTest test(checked, tester, source, !validator.accepts_anything);
  if (test.mutants() == 0) {
    return not_checked(say(
        {"no small change to {0} can be built", "καμία μικρή αλλαγή στο {0} δεν μεταγλωττίζεται"},
        name));
  }

  ProblemCheck result{CheckStatus::passed, {}};
  result.weak_spots = test.run((Path(checked.options.place) / name).lexically_normal());
  if (!result.weak_spots.empty()) {
    if (!result.weak_spots.front().is_guessed) {
      result.status = CheckStatus::failed;
      result.summary = say(
          {"a wrong program passes every test", "ένα λάθος πρόγραμμα περνά όλα τα αρχεία ελέγχου"});
      return result;
    }
    result.status = CheckStatus::warning;
    result.summary = say({"a program that may be wrong passes every test",
                          "ένα πρόγραμμα που ίσως είναι λάθος περνά όλα τα αρχεία ελέγχου"});
    result.details.push_back(say(
        {"the input's format is a guess, so the inputs below may not be legal",
         "η μορφή της εισόδου είναι εικασία, οπότε οι παρακάτω είσοδοι ίσως δεν είναι έγκυρες"}));
    return result;
  }
  if (!test.has_survivors()) {
    result.summary = say({"none found, as each of {0} small changes to {1} fails a test",
                          "δεν βρέθηκαν, αφού καθεμία από {0} μικρές αλλαγές στο {1} αποτυγχάνει "
                          "σε κάποιο αρχείο ελέγχου"},
                         test.mutants(), name);
    return result;
  }
  if (test.generated() == 0) {
    return not_checked(say({"{0} is too slow on the generated inputs, or fails on them",
                            "το {0} αργεί πολύ στις τυχαίες εισόδους ή αποτυγχάνει σε αυτές"},
                           name));
  }
  result.summary = say({"none found, by {0} small changes to {1} and {2} generated inputs",
                        "δεν βρέθηκαν, με {0} μικρές αλλαγές στο {1} και {2} τυχαίες εισόδους"},
                       test.mutants(), name, test.generated());
  if (tester.problem.description().assumed.inputs) {
    result.details.push_back(
        say({"the format of those inputs is a guess", "η μορφή αυτών των εισόδων είναι εικασία"}));
  }
  if (test.generated() < kFewestInputs) {
    result.status = CheckStatus::warning;
    result.details.push_back(say({"so few different inputs say little",
                                  "τόσο λίγες διαφορετικές είσοδοι δεν δείχνουν πολλά"}));
  }
  if (test.unsettled() == 0) return result;
  result.status = CheckStatus::warning;
  result.details.push_back(say({"changes that there was no time to judge: {0}",
                                "αλλαγές που δεν υπήρχε χρόνος να κριθούν: {0}"},
                               test.unsettled()));
  return result;
}

}  // namespace plegma
