// Mutation testing: each small edit of a right program makes a mutant, and good tests fail every
// mutant that is wrong. The work goes from cheap to dear:
//
//   1. All the mutants, in one build, face the short tests.
//   2. The survivors face generated inputs. Most are still right, and pass those too.
//   3. One that fails there is built alone, and judged on the whole suite.
#include <deque>

#include "util/core/stopwatch.hpp"
#include "diagnosis/mutants.hpp"
#include "evaluation/shrinking.hpp"
#include "formats/shaped_problem.hpp"
#include "render/excerpt.hpp"
#include "util/hash.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"
#include "util/parallel.hpp"
#include "util/strings.hpp"
#include "verification/checks.hpp"

namespace plegma {
namespace {

constexpr std::size_t kLongestProbe = 20'000;  // bytes
constexpr std::size_t kMostWeakSpots = 3;
constexpr std::size_t kFewestInputs = 10;  // for a search that finds nothing to pass
constexpr double kMostJurySeconds = 60;

/// An input on which the program as it is ends quickly.
struct Probe {
  std::string input;
  std::string output;
  const TestCase* test;                                 // null for a generated one
  std::map<std::string, bool, std::less<>> verdicts{};  // by output
  std::optional<bool> is_legal{};
};
using Probes = std::vector<Probe*>;

struct Mutant {
  const Edit* edit;  // null for the one with narrow numbers
  const Mutants* build;
  std::vector<std::size_t> switches;
  const Probe* killer = nullptr;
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
  MutationTest(const CheckedProblem& checked, const DiagnosisContext& context,
               const OutlinedCode& source, bool may_shrink)
      : checked_(checked), context_(context), source_(source), may_shrink_(may_shrink) {
    const Mutants& schema = builds_.emplace_back(tester_, source, edits_, budget_);
    if (!schema.is_built()) return;
    if (narrow_source_ != source.code.text()) {
      const OutlinedCode narrow{{narrow_source_, context.language()}, {}};
      if (builds_.emplace_back(tester_, narrow, std::span<const Edit>(), budget_).is_built())
        alive_.push_back({nullptr, &builds_.back(), {}});
    }
    for (const std::size_t edit : schema.usable())
      alive_.push_back({&edits_[edit], &schema, {edit}});
    mutants_ = alive_.size();
  }

  std::size_t mutants() const { return mutants_; }
  /// Whether any mutant passed the short tests, or had no time to face them.
  bool has_survivors() const { return has_survivors_; }
  std::size_t generated() const { return generated_; }
  /// Suspects that there was no time to judge.
  std::size_t unsettled() const { return unsettled_; }

  std::vector<WeakSpot> run(const std::string& file) {
    face_short_tests();
    has_survivors_ = !alive_.empty() || budget_.is_spent();
    face_generated_inputs();
    std::vector<WeakSpot> spots;
    // Judging has its own time, however long the search took.
    budget_ = CpuBudget(40);
    jury_seconds_ = 0;
    std::stable_sort(suspects_.begin(), suspects_.end(),
                     [](const Mutant& left, const Mutant& right) {
                       return (left.edit == nullptr ? 0 : left.edit->cost) <
                              (right.edit == nullptr ? 0 : right.edit->cost);
                     });
    while (!suspects_.empty() && spots.size() < kMostWeakSpots && !is_over()) {
      const Mutant suspect = suspects_.front();
      suspects_.erase(suspects_.begin());
      // By the clock too, as a changed program may sleep, and the checker takes time of its own.
      std::optional<WeakSpot> spot = in_jury_time([&] { return confirm(suspect); });
      if (!spot) continue;
      spot->file = file;
      // Once that input is a test, it may well catch the others too.
      weed_out(suspects_, probes_of({{spot->input, nullptr}}));
      spots.push_back(std::move(*spot));
    }
    unsettled_ = suspects_.size();
    return spots;
  }

 private:
  using Inputs = std::vector<std::pair<std::string, const TestCase*>>;

  Probes probes_of(const Inputs& inputs) {
    std::vector<Job> jobs;
    for (const auto& [input, test] : inputs)
      jobs.push_back({&input, usual_ms_, 10 * kLongestProbe});
    const std::vector<JobResult> results = builds_.front().run(jobs);
    Probes probes;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
      const auto& [input, test] = inputs[index];
      const auto& [end, output] = results[index];
      if (end == JobResult::End::printed && output.size() < jobs[index].most_bytes)
        probes.push_back(&probes_.emplace_back(Probe{input, output, test}));
    }
    return probes;
  }

  /// The budget counts only the mutants' own time, and a folder's programs may be slow too.
  bool is_jury_late(double more_seconds = 0) const {
    return tester_.problem.has_jury_programs() && jury_seconds_ + more_seconds > kMostJurySeconds;
  }
  bool is_over() const { return budget_.is_spent() || is_jury_late(); }

  template <class Work>
  std::invoke_result_t<Work> in_jury_time(Work work) {
    const Stopwatch stopwatch;
    auto result = work();
    jury_seconds_ += stopwatch.seconds();
    return result;
  }

  bool is_legal(Probe& probe) {
    const Problem& problem = tester_.problem;
    if (!probe.is_legal) {
      probe.is_legal = in_jury_time([&] {
        return (problem.lack_of(Part::validator) || problem.is_legal(probe.input)) &&
               problem.can_judge(probe.input);
      });
    }
    return *probe.is_legal;
  }

  // A coach's checker is a process for each output. After so many, any other output than the
  // program's own fails a test, which can only hide a weak spot.
  bool passes(Probe& probe, const JobResult& result) {
    constexpr int kMostCallsOnTests = 100;
    const bool has_printed = result.end == JobResult::End::printed;
    if (has_printed && result.output == probe.output) return true;
    if (is_jury_late() || (probe.test == nullptr && !is_legal(probe))) return true;
    if (!has_printed) return false;
    const auto [verdict, is_new] = probe.verdicts.try_emplace(result.output);
    if (!is_new) return verdict->second;
    if (probe.test != nullptr && checked_.folder != nullptr && checked_.folder->layout().checker &&
        words_of(result.output) != words_of(probe.output) && ++calls_on_tests_ > kMostCallsOnTests)
      return false;
    MemorySource output(result.output);
    const bool has_own_checker = probe.test != nullptr && probe.test->stored;
    return verdict->second = !in_jury_time([&] {
             return has_own_checker ? probe.test->stored->checker()(output).reason
                                    : checker_for(tester_.problem, probe.input)(output);
           });
  }

  /// Takes out those that fail a probe, and returns those of them that did not just run out of
  /// time.
  std::vector<Mutant> weed_out(std::vector<Mutant>& mutants, const Probes& probes) {
    std::vector<Mutant> survivors;
    std::vector<Mutant> wrong;
    for (const Mutants& build : builds_) {
      std::vector<Job> jobs;
      for (const Mutant& mutant : mutants) {
        if (mutant.build != &build) continue;
        for (const Probe* probe : probes) {
          jobs.push_back(
              {&probe->input, 3 * usual_ms_, 2 * probe->output.size() + 1'000, mutant.switches});
        }
      }
      const std::vector<JobResult> results =
          jobs.empty() ? std::vector<JobResult>() : build.run(jobs);
      std::span<const JobResult> rest = results;
      for (const Mutant& mutant : mutants) {
        if (mutant.build != &build) continue;
        std::size_t passed = 0;
        while (passed < probes.size() && passes(*probes[passed], rest[passed])) ++passed;
        if (passed == probes.size()) {
          survivors.push_back(mutant);
        } else if (rest[passed].end != JobResult::End::timed_out) {
          wrong.emplace_back(mutant).killer = probes[passed];
        }
        rest = rest.subspan(probes.size());
      }
    }
    mutants = std::move(survivors);
    checked_.options.on_progress(say({"trying small changes to the solution; left: {0}",
                                      "δοκιμή μικρών αλλαγών στη λύση· απομένουν: {0}"},
                                     alive_.size()));
    return wrong;
  }

  /// A long test fails more mutants, and few are left for the later ones.
  void face_short_tests() {
    constexpr std::size_t kMostTests = 200;
    Inputs inputs;
    for (const TestCase& test : checked_.tests) {
      if (std::string input = test.make_input();
          input.size() <= kLongestProbe && inputs.size() < kMostTests)
        inputs.emplace_back(std::move(input), &test);
    }
    Probes probes = probes_of(inputs);
    std::stable_sort(probes.begin(), probes.end(), [](const Probe* left, const Probe* right) {
      return std::min<std::size_t>(left->input.size(), 300) >
             std::min<std::size_t>(right->input.size(), 300);
    });
    for (auto next = probes.begin(); next != probes.end() && !is_over();) {
      const auto end = next + std::min(probes.end() - next, 1 + (next - probes.begin()) / 2);
      weed_out(alive_, {std::exchange(next, end), end});
    }
  }

  void face_generated_inputs() {
    constexpr std::size_t kAtOnce = 25;
    const Problem& problem = tester_.problem;
    Schedule schedule(problem, tester_.style, 1);
    schedule.limit_size(std::min<std::uint64_t>(generator_of(problem).searched_sizes().max,
                                                problem.has_jury_programs() ? 100 : 30));
    std::unordered_set<std::uint64_t> seen;
    for (std::size_t made = 0;
         made < (problem.has_jury_programs() ? 200 : 1'000) && !alive_.empty() && !is_over();
         made += kAtOnce) {
      std::vector<ScheduledInput> next;
      for (std::optional<ScheduledInput> one; next.size() < kAtOnce && (one = schedule.next());) {
        if (!one->origin.is_test) next.push_back(std::move(*one));
      }
      Inputs inputs(next.size());
      const Stopwatch stopwatch;
      in_parallel(next.size(), checked_.options.threads, [&](std::size_t index) {
        if (!is_jury_late(stopwatch.seconds())) inputs[index].first = next[index].make();
      });
      jury_seconds_ += stopwatch.seconds();
      if (is_over()) return;
      std::erase_if(inputs, [&](const auto& each) {
        return each.first.size() > kLongestProbe || !seen.insert(stable_hash(each.first)).second;
      });
      const Probes probes = probes_of(inputs);
      for (const Mutant& mutant : weed_out(alive_, probes)) suspects_.push_back(mutant);
      if (!is_over()) generated_ += probes.size();
    }
  }

  /// A test that has failed one mutant is likely to fail the next, so it moves to the front.
  bool passes_suite(const Tester& mutant) {
    for (auto test = order_.begin(); test != order_.end(); ++test) {
      checked_.options.on_progress(
          say({"judging a changed solution", "βαθμολόγηση αλλαγμένης λύσης"}));
      const TestResult result = mutant.test(**test, (*test)->make_input());
      budget_.spend(result.time_ms);
      if (!result.failed()) continue;
      std::rotate(order_.begin(), test, test + 1);
      return false;
    }
    return true;
  }

  std::optional<WeakSpot> confirm(const Mutant& suspect) {
    const std::string& text = source_.code.text();
    const Program build = context_.language().edited_build(
        tester_.program, suspect.edit == nullptr ? narrow_source_ : with_edit(text, *suspect.edit));
    budget_.spend_seconds(build.compile_seconds());
    if (build.compile_error()) return std::nullopt;
    const Tester mutant = context_.tester.of(build);
    Counterexample example{suspect.killer->input, mutant.test(suspect.killer->input)};
    if (!example.result.failed() || tester_.test(example.input).failed() || !passes_suite(mutant))
      return std::nullopt;
    if (may_shrink_ && !why_no_shrinking(tester_.problem)) {
      shrink(mutant, example, {10, checked_.options.threads}, [&](std::size_t /*bytes*/) {
        checked_.options.on_progress(say({"shrinking an input", "συρρίκνωση μιας εισόδου"}));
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
      spot.line = source_.code.tokens()[suspect.edit->place].line;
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
  const DiagnosisContext& context_;
  const OutlinedCode& source_;
  const bool may_shrink_;
  const Tester& tester_ = context_.tester;
  const int usual_ms_ = context_.language().edit_rules.usual_ms;
  const std::vector<Edit> edits_ = edits_for(source_.code, source_.outline);
  const std::string narrow_source_ =
      with_narrow_numbers(source_.code.text(), context_.language().edit_rules);
  CpuBudget budget_{30};
  double jury_seconds_ = 0;
  std::deque<Mutants> builds_;  // the first has all the edits
  std::deque<Probe> probes_;
  std::vector<Mutant> alive_;
  std::vector<Mutant> suspects_;
  std::vector<const TestCase*> order_ = last_tests_first();
  std::size_t mutants_ = 0;
  std::size_t generated_ = 0;
  std::size_t unsettled_ = 0;
  int calls_on_tests_ = 0;
  bool has_survivors_ = false;
};

}  // namespace

ProblemCheck check_strength(const CheckedProblem& checked, const JudgedSubmission& right,
                            const ValidatorProof& validator) {
  if (const std::optional<Text> lack = checked.problem.lack_of(Part::solution))
    return not_checked(*lack);
  std::optional<ShapedProblem> shaped;
  if (const std::optional<Text> lack = checked.problem.lack_of(Part::generator)) {
    std::optional<Shape> shape = infer_shape(short_inputs_of(checked.problem));
    if (!shape) return not_checked(*lack);
    shaped.emplace(checked.problem, std::move(*shape));
  }
  const Tester& own = right.evaluation.value().tester;
  const Tester tester{shaped ? *shaped : checked.problem, own.program, own.resources, own.style,
                      own.files};
  const Evidence evidence{tester};
  const DiagnosisContext context(evidence);
  const std::string name = printable(right.submission.program.name);
  if (!context.editable) {
    return not_checked(
        say({"{0} is too long to edit", "το {0} είναι πολύ μεγάλο για αλλαγές"}, name));
  }
  if (const std::optional<Text>& obstacle = context.why_no_changed_copies())
    return not_checked(*obstacle);
  // Shrinking keeps an input only as legal as the validator is strict.
  MutationTest test(checked, context, *context.editable, !validator.accepts_anything);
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
    result.details.push_back(
        say({"with no generator of your own, the inputs below are a guess, and may not be legal",
             "χωρίς δική σου γεννήτρια, οι παρακάτω είσοδοι είναι εικασία και ίσως δεν είναι "
             "έγκυρες"}));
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
        say({"with no generator of your own, the shape of those inputs is a guess",
             "χωρίς δική σου γεννήτρια, η μορφή αυτών των εισόδων είναι εικασία"}));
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
