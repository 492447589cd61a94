#include "verification/making_tests.hpp"

#include <fmt/format.h>
#include <numeric>

#include "input_format/blueprint.hpp"
#include "model/forwarding.hpp"
#include "util/hash.hpp"
#include "util/parallel.hpp"
#include "verification/checks.hpp"

namespace plegma {
namespace {

class WithNewTests final : public ForwardingProblem {
 public:
  WithNewTests(const Problem& problem, const std::vector<NewTest>& added)
      : ForwardingProblem(problem), added_(added) {}

  std::vector<TestCase> tests(std::string_view style) const override {
    std::vector<TestCase> all = original().tests(style);
    for (const NewTest& test : added_) {
      all.push_back({test.path, false, [&test] { return test.input; }, false, std::nullopt,
                     StoredTest{{{1}},
                                [&test] { return test.answer; },
                                [this, &test] {
                                  return all_or_nothing(checker_for(original(), test.input));
                                }}});
    }
    return all;
  }

 private:
  const std::vector<NewTest>& added_;
};

struct Wish {
  std::string name;
  SizedFamily made_by;
};

/// The smallest inputs, a few small and middling ones, and the largest.
std::vector<Wish> wishes_for(const Generator& generator, std::int64_t largest) {
  constexpr std::int64_t kSmallSize = 10;
  constexpr int kLargeByAProgram = 3;
  const auto least = static_cast<std::int64_t>(generator.sizes.min);
  const Family& usual = generator.families.front();
  std::vector<Wish> wishes;
  const auto wish = [&](const std::string& name, std::string_view family, std::int64_t size) {
    const Family* const named = find_by(generator.families, &Family::name, family);
    wishes.push_back({name, {named != nullptr ? *named : usual, std::min(size, largest)}});
  };
  wish("least", "lowest", least);
  wish("least", "highest", least);
  wish("tiny", "small", least + 1);
  wish("tiny", "small", least + 4);
  wish("short", "random", least + kSmallSize);
  if (largest > 100 * (least + 1)) wish("middle", "random", largest / kSmallSize);
  for (const LargeInput& input : generator.largest) {
    const SizedFamily made_by = input.family_at(input.value);
    wishes.push_back(
        {"full-" + made_by.family.name.substr(0, made_by.family.name.find(':')), made_by});
  }
  for (int count = 0; generator.largest.empty() && count < kLargeByAProgram; ++count)
    wish("full", "", largest);
  return wishes;
}

struct ValidatedInput {
  std::string text;
  std::vector<int> subtasks;  // in which it is legal
};

using IsTaken = std::function<bool(const std::string&)>;

class TestMaker {
 public:
  TestMaker(const FolderProblem& problem, std::uint64_t seed, const IsTaken& is_taken,
            const VerificationOptions& options)
      : problem_(problem), seed_(seed), is_taken_(is_taken), options_(options) {
    for (const TestCase& test : problem.tests("")) inputs_.insert(stable_hash(test.make_input()));
    made_.in_subtask.resize(subtasks_.size());
  }

  NewTests make() && {
    constexpr int kRounds = 3;
    for (int subtask = 1; subtask <= std::ssize(subtasks_); ++subtask) add_subtask(subtask);
    answer();
    for (int round = 0; round < kRounds && add_weak_spots(); ++round) answer();
    return std::move(made_);
  }

 private:
  /// With no validator, an input is in every subtask.
  ValidatedInput validated(std::string input) const {
    std::vector<int> subtasks(subtasks_.size());
    std::iota(subtasks.begin(), subtasks.end(), 1);
    if (problem_.has_validator()) subtasks = subtasks_of(problem_, input);
    return {std::move(input), std::move(subtasks)};
  }

  /// A generator of one's own knows no subtask, so it gets several tries.
  std::optional<ValidatedInput> input_in(int subtask, const SizedFamily& made_by,
                                         std::uint64_t seed) {
    constexpr int kTries = 8;
    Rng seeds(seed);
    for (int tries = problem_.is_external(Part::generator) ? kTries : 1; tries > 0; --tries) {
      try {
        ValidatedInput input = validated(generate_input(
            made_by.family, made_by.size, seeds.below<std::uint64_t>(1'000'000'000), ""));
        if (count_in(input.subtasks, subtask) > 0) return input;
        has_refusal_ = true;
      } catch (const NoInput&) {
        continue;
      }
    }
    return std::nullopt;
  }

  /// Where only a validator knows the limits, it is asked: the size doubles until it objects.
  std::int64_t largest_size(const Generator& generator, int subtask) {
    constexpr std::int64_t kLargestAsked = 1 << 20;
    if (!generator.largest.empty() && problem_.is_external(Part::generator))
      return static_cast<std::int64_t>(generator.largest.front().value);
    const auto searched = static_cast<std::int64_t>(generator.searched_sizes().max);
    if (!problem_.is_external(Part::generator) || !problem_.has_validator()) return searched;
    const auto is_taken = [&](std::int64_t size) {
      return input_in(subtask, {generator.families.front(), size}, seed_).has_value();
    };
    std::int64_t taken = 1;
    for (std::int64_t size = 2; size <= kLargestAsked && (size <= 32 || size <= 2 * taken);
         size *= 2)
      taken = is_taken(size) ? size : taken;
    return taken == kLargestAsked ? taken : input_format::last_that(taken, 2 * taken - 1, is_taken);
  }

  void add_subtask(int subtask) {
    const auto& [folder, states_limits] = subtasks_[subtask - 1];
    options_.on_progress(
        say({"making the inputs of subtask {0}", "δημιουργία των εισόδων του υποπροβλήματος {0}"},
            subtask));
    const Generator generator = problem_.inputs().generator(subtask).value();
    has_refusal_ = false;
    std::size_t wished = 0;
    std::size_t missed = 0;
    for (const auto& [name, made_by] : wishes_for(generator, largest_size(generator, subtask))) {
      std::optional<ValidatedInput> input = input_in(
          subtask, made_by, stable_hash(fmt::format("{} {} {}", seed_, subtask, ++wished)));
      if (input && folder) add(subtask, name, std::move(*input));
      missed += input ? 0 : 1;
    }
    if (!folder || (!states_limits && !has_refusal_ && subtask < std::ssize(subtasks_)) ||
        missed == wished) {
      throw Error(
          say(missed == wished
                  ? Phrase{"no input could be made that is legal in subtask {0}",
                           "δεν φτιάχτηκε καμία είσοδος που να είναι έγκυρη στο υποπρόβλημα {0}"}
                  : Phrase{"nothing says which new tests would belong to subtask {0}: give it "
                           "`constraints`",
                           "τίποτα δεν λέει ποια νέα αρχεία ελέγχου θα ανήκαν στο υποπρόβλημα {0}: "
                           "δώσε του `constraints`"},
              subtask));
    }
    if (missed > 0) {
      made_.notes.push_back(
          say({"Kinds of input that could not be made for subtask {0}: {1} of {2}.",
               "Είδη εισόδου που δεν φτιάχτηκαν για το υποπρόβλημα {0}: {1} από {2}."},
              subtask, missed, wished));
    }
    if (!generator.unlimited.empty() && subtask == std::ssize(subtasks_)) {
      made_.notes.push_back(
          say({"These have no stated limit, so the tests keep them small: {0}.",
               "Αυτά δεν έχουν δηλωμένο όριο, οπότε μένουν μικρά στα αρχεία ελέγχου: {0}."},
              generator.unlimited));
    }
  }

  /// False if a test has that input already.
  bool add(int subtask, const std::string& name, ValidatedInput input) {
    if (!inputs_.insert(stable_hash(input.text)).second) return false;
    std::string path;
    do {
      path = fmt::format("{}/{}{:02}-{}", subtasks_[subtask - 1].folder.value_or(""),
                         subtasks_.size() > 1 ? std::to_string(subtask) + "-" : "",
                         ++numbers_[subtask], name);
    } while (is_taken_(path));
    for (const int other : input.subtasks)
      made_.in_subtask[other - 1] += other == subtask || subtasks_[other - 1].states_limits ? 1 : 0;
    made_.tests.push_back({std::move(path), std::move(input.text), {}});
    return true;
  }

  void answer() {
    options_.on_progress(say({"finding the answers", "υπολογισμός των απαντήσεων"}));
    problem_.require_sound_solution();
    if (problem_.referee() != nullptr) return;  // which needs none, or has them from the solution
    in_parallel(made_.tests.size() - answered_, options_.threads, [&](std::size_t index) {
      NewTest& test = made_.tests[answered_ + index];
      try {
        test.answer = answer_to(problem_, test.input, "");
      } catch (const JuryFailure& failure) {
        throw JuryFailure(in_symbols("{0}: {1}", printable(test.path), failure.message()));
      }
    });
    answered_ = made_.tests.size();
  }

  /// False if there is none.
  bool add_weak_spots() {
    if (problem_.referee() != nullptr) return false;
    const WithNewTests extended(problem_, made_.tests);
    const JudgedSubmission right =
        judge_submission(problem_.layout().submissions.front(), extended, options_);
    const ProblemCheck check =
        has_passed_all(right)
            ? check_strength({extended, options_}, right, {})
            : not_checked(say({"the solution does not pass every test within the limits",
                               "η λύση δεν περνά όλα τα αρχεία ελέγχου μέσα στα όρια"}));
    const std::size_t before = made_.for_weak_spots;
    for (const WeakSpot& spot : check.weak_spots) {
      ValidatedInput input = validated(spot.input);
      if (input.subtasks.empty()) continue;
      const int subtask = problem_.has_validator() ? input.subtasks.front() : input.subtasks.back();
      made_.for_weak_spots += add(subtask, "catch", std::move(input)) ? 1 : 0;
    }
    if (check.status == CheckStatus::warning) {
      made_.notes.push_back(say({"The search for missing tests: {0}.",
                                 "Η αναζήτηση για αρχεία ελέγχου που λείπουν: {0}."},
                                check.details.empty() ? check.summary : check.details.front()));
    }
    return made_.for_weak_spots > before;
  }

  const FolderProblem& problem_;
  const std::uint64_t seed_;
  const IsTaken& is_taken_;
  const VerificationOptions& options_;
  const std::vector<SubtaskHome>& subtasks_ = problem_.layout().subtask_homes;
  std::set<std::uint64_t> inputs_;  // their hashes
  std::map<int, int> numbers_;      // the last, by subtask
  bool has_refusal_ = false;        // of an input for the current subtask
  NewTests made_;
  std::size_t answered_ = 0;
};

}  // namespace

NewTests make_tests(const FolderProblem& problem, std::uint64_t seed, const IsTaken& is_taken,
                    const VerificationOptions& options) {
  require_part(problem, Part::generator);
  if (const std::optional<Text> lack = why_no_answers(problem)) throw Error(*lack);
  if (problem.description().assumed.inputs) {
    throw Error(say(
        {"the input's format is still a guess, so its tests could be illegal: check `input` "
         "and `constraints` in problem.yaml, and remove `guessed`",
         "η μορφή της εισόδου είναι ακόμη εικασία, οπότε τα αρχεία ελέγχου ίσως να μην ήταν "
         "έγκυρα: έλεγξε τα `input` και `constraints` στο problem.yaml και σβήσε το `guessed`"}));
  }
  return TestMaker(problem, seed, is_taken, options).make();
}

}  // namespace plegma
