#include "jury/folder_problem.hpp"

#include <numeric>

#include "formats/comparison.hpp"
#include "formats/input_settings.hpp"
#include "formats/pictures.hpp"
#include "judge/adaptation.hpp"
#include "model/forwarding.hpp"
#include "model/in_memory.hpp"
#include "platform/encoding.hpp"
#include "util/hash.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::size_t kStartBytes = 2'000;
constexpr std::size_t kMostProofs = 8;  // tests that a jury program is tried on

/// True if even a slow method would be quick on the input. The problem is unknown, so all its
/// numbers must be small, and those on its first line, which are often sizes, must be tiny.
bool looks_small(std::string_view start) {
  return start.size() < kStartBytes && !has_number_above(start, 1'000'000) &&
         !has_number_above(start.substr(0, start.find('\n')), 20);
}

Phrase lack_phrase(Part part) {
  switch (part) {
    case Part::tests:
      return {"{0} has no tests: add {1}", "το {0} δεν έχει αρχεία ελέγχου: πρόσθεσε {1}"};
    case Part::solution:
      return {"{0} has no solution to answer a new input: add {1}",
              "το {0} δεν έχει λύση που να απαντά σε νέα είσοδο: πρόσθεσε {1}"};
    case Part::validator:
      return {"{0} has no validator to tell a legal input: add {1}",
              "το {0} δεν έχει validator που να ξεχωρίζει τις έγκυρες εισόδους: πρόσθεσε {1}"};
    case Part::generator:
      return {"{0} has no generator of inputs: add {1}",
              "το {0} δεν έχει γεννήτρια εισόδων: πρόσθεσε {1}"};
    case Part::statement:
      return {"{0} has no statement in Markdown or LaTeX: add {1}",
              "το {0} δεν έχει εκφώνηση σε Markdown ή LaTeX: πρόσθεσε {1}"};
    case Part::hints:
      return {"{0} has no hints: add {1}", "το {0} δεν έχει υποδείξεις: πρόσθεσε {1}"};
    case Part::checker:  // which no problem lacks, as outputs can be compared without one
    case Part::editorial:
      break;
  }
  return {"{0} has no editorial: add {1}", "το {0} δεν έχει ανάλυση της λύσης: πρόσθεσε {1}"};
}

}  // namespace

FolderProblem::FolderProblem(const Folder& folder, const Layout& layout, const Jury& jury)
    : Problem(layout.description), folder_(folder), layout_(layout), jury_(jury) {
  if (layout.interactor) {
    referee_.emplace(folder, layout, jury,
                     [this](std::string_view text) { return test_with(text); });
  } else if (layout.checker) {
    checker_.emplace(*layout.checker, layout, jury);
  }
  // Reading a file can shorten it to a third, as its line ends and spaces are made plain.
  for (const FolderTest& test : layout.tests)
    starts_.push_back(read(test.input, 3 * kStartBytes + 3).substr(0, kStartBytes));
}

const Referee* FolderProblem::referee() const {
  if (referee_) return &*referee_;
  return description().assumed.interactor ? &replay_ : nullptr;
}

const FolderReferee* FolderProblem::proven_referee() const {
  if (!referee_) return nullptr;
  referee_->proven_protocol();
  return &*referee_;
}

void FolderProblem::require_plain_runs() const {
  if (referee() == nullptr) return;
  throw Error(
      say({"in {0} the jury takes part in each run, so an input has no answer of its own; "
           "try a program on it with `plegma run`",
           "στο {0} η επιτροπή συμμετέχει σε κάθε εκτέλεση, οπότε μια είσοδος δεν έχει δική "
           "της απάντηση· δοκίμασε ένα πρόγραμμα σε αυτήν με το `plegma run`"},
          printable(folder_.name())));
}

bool FolderProblem::has(Part part) const {
  const auto has_text = [&](const std::string& name) {
    return file(name + ".en.md") || file(name + ".el.md");
  };
  switch (part) {
    case Part::tests:
      return !layout_.tests.empty();
    case Part::solution:
      return !layout_.solutions.empty();
    case Part::validator:
      return !layout_.validators.empty() || layout_.inputs;
    case Part::generator:
      return layout_.generator || layout_.inputs;
    case Part::checker:
      return layout_.checker.has_value();
    case Part::statement:
      return has_text("statement");
    case Part::hints:
      return has_text("hints");
    case Part::editorial:
      break;
  }
  return has_text("editorial");
}

bool FolderProblem::is_external(Part part) const {
  if (part == Part::validator) return !layout_.validators.empty();
  if (part == Part::generator) return layout_.generator.has_value();
  return has(part);
}

std::optional<Text> FolderProblem::lack_of(Part part) const {
  if (part == Part::checker || has(part)) return std::nullopt;
  if (part == Part::tests && layout_.lone_input) return layout_.lone_input;
  return say(lack_phrase(part), printable(folder_.name()), layout_.advice.at(part));
}

std::optional<std::string> FolderProblem::file(std::string_view path) const {
  const auto text = layout_.texts.find(std::string(path));
  return text == layout_.texts.end() ? std::nullopt : std::optional(text->second);
}

std::optional<Picture> FolderProblem::picture(std::string_view text,
                                              const std::string& address) const {
  const auto home = layout_.text_folders.find(text);
  return read_picture(folder_, home == layout_.text_folders.end() ? Path() : home->second, address);
}

std::string FolderProblem::read(const std::string& path, std::size_t most) const {
  return read_test_file(folder_, layout_, path, most);
}

std::string FolderProblem::normalize(std::string_view input, std::string_view /*style*/) const {
  if (test_with(input) != nullptr) return std::string(input);
  return with_plain_line_ends(with_plain_spaces(std::string(input)));
}

const FolderTest* FolderProblem::test_with(std::string_view input) const {
  for (std::size_t index = 0; index < starts_.size(); ++index) {
    const FolderTest& test = layout_.tests[index];
    if (input.substr(0, kStartBytes) == starts_[index] &&
        (input.size() < kStartBytes || read(test.input, 3 * input.size() + 4) == input))
      return &test;
  }
  return nullptr;
}

std::vector<TestCase> FolderProblem::tests(std::string_view /*style*/) const {
  // Samples alone give no score, so they may be run before the subtasks have their tests.
  if (layout_.fault_in_subtasks && !description().has_only_samples && !layout_.tests.empty())
    throw Error(*layout_.fault_in_subtasks);
  std::vector<TestCase> tests;
  for (const FolderTest& test : layout_.tests) {
    const auto input = [this, &test] { return read(test.input); };
    const auto answer = [this, &test] { return answer_of(test); };
    const auto checker = [this, &test] { return checker_of(checked(test)); };
    const auto objection = [this, &test] { return inputs_.objection_to_test(test); };
    tests.push_back(
        {test.name, test.is_sample, input, looks_small(starts_[tests.size()]), std::nullopt,
         StoredTest{test.scoring, answer, checker, test.input, test.answer, objection}});
    tests.back().is_own = test.is_own;
    tests.back().has_secret_files = test.shown_input || test.shown_answer;
    tests.back().shown = [this, &test] {
      return ShownSample{decoded(read(test.shown_input.value_or(test.input))),
                         decoded(test.shown_answer ? read(*test.shown_answer) : answer_of(test))};
    };
  }
  return tests;
}

// The answer to a test that has no answer file. It is kept, because every program that is judged
// needs it again.
std::string FolderProblem::missing_answer_of(const FolderTest& test) const {
  if (const std::lock_guard lock(remembering_); missing_answers_.contains(&test))
    return missing_answers_[&test];
  std::string answer = solved(read(test.input));
  const std::lock_guard lock(remembering_);
  return missing_answers_[&test] = std::move(answer);
}

std::string FolderProblem::answer_of(const FolderTest& test) const {
  if (referee() != nullptr) return referee_ ? referee_->answer_to(test) : "";
  if (!test.answer) return missing_answer_of(test);
  std::string answer = read(*test.answer);
  if (layout_.format == Layout::Format::kattis || is_utf8(answer)) return answer;
  // If the input is not UTF-8 either, a program may copy its bytes to the output, so the answer's
  // bytes are left as they are.
  return is_utf8(read(test.input)) ? with_plain_spaces(decoded(answer)) : answer;
}

CheckedTest FolderProblem::checked(const FolderTest& test) const {
  CheckedTest checked{checker_ ? read(test.input) : "", answer_of(test), test.checker_arguments,
                      test.full_score};
  if (test.answer && !is_utf8(checked.answer))
    checked.undecoded_answer = printable((Path(folder_.name()) / *test.answer).text());
  return checked;
}

std::optional<std::string> FolderProblem::stored_answer(std::string_view input) const {
  const FolderTest* const test = test_with(input);
  return test != nullptr && test->answer ? std::optional(answer_of(*test)) : std::nullopt;
}

const Tester& FolderProblem::reference() const {
  require_part(*this, Part::solution);
  const std::lock_guard lock(setting_up_);
  if (reference_) return *reference_;
  // `reference_` is set before the solution is tried, as a test with no answer file calls this
  // function again.
  Tester& tester = reference_.emplace(
      Tester{*this, jury_.program_of(layout_.solutions.front()), description().resources, ""});
  if (layout_.format == Layout::Format::bare || layout_.solutions.front().is_users)
    adapt(tester, {.minds_named_files = false});
  const std::lock_guard remembering(remembering_);
  solved_.clear();  // of before it had its files
  missing_answers_.clear();
  return tester;
}

std::string FolderProblem::solved(std::string_view input, const Resources& limits) const {
  constexpr std::size_t kMostBytes = 16 << 20;
  std::unique_lock lock(remembering_);
  if (const auto known = solved_.find(input); known != solved_.end()) return known->second;
  lock.unlock();
  const Tester& tester = reference();
  std::string answer = jury_.output_of(layout_.solutions.front(),
                                       tester.program.run(tester.request_for(input, {limits})));
  lock.lock();
  if (solved_bytes_ > kMostBytes) {
    solved_.clear();
    solved_bytes_ = 0;
  }
  solved_bytes_ += input.size() + answer.size();
  solved_.emplace(input, answer);
  return answer;
}

void FolderProblem::require_sound_solution() const {
  const std::lock_guard lock(setting_up_);
  if (has_sound_solution_ || proven_referee() != nullptr) return;
  const Tester& tester = reference();
  std::size_t proofs = 0;
  for (std::size_t index = 0; index < starts_.size() && proofs < kMostProofs; ++index) {
    if (starts_[index].size() == kStartBytes || !layout_.tests[index].answer) continue;
    ++proofs;
    // A time-out is no fault here, since a slow solution is still a good reference for small
    // inputs.
    const TestResult result = tester.test(starts_[index], {with_short_time(tester.resources, 0)});
    slowest_proof_ms_ = std::max(slowest_proof_ms_, result.time_ms);
    may_print_nothing_ = may_print_nothing_ || words_of(answer_of(layout_.tests[index])).empty();
    if (!result.failed() || is_broken_limit(result.verdict)) continue;
    jury_.fail(layout_.solutions.front(),
               say({"it fails the test {0}: {1}", "αποτυγχάνει στο αρχείο ελέγχου {0}: {1}"},
                   layout_.tests[index].name, result.message));
  }
  has_sound_solution_ = true;
}

bool FolderProblem::can_judge(std::string_view input) const {
  constexpr std::int64_t kLeastUsualMs = 100;
  constexpr std::size_t kLongInput = 100'000;  // bytes
  if (referee() != nullptr)
    return referee_ ? referee_->can_judge(input) : test_with(input) != nullptr;
  if (has(Part::solution) && !layout_.reference_may_fail && !description().assumed.inputs)
    return true;
  if (test_with(input) != nullptr) return true;
  if (!has(Part::solution)) return false;
  require_sound_solution();
  // A solution that cannot answer one long input is not asked about another that is near as long.
  const bool is_long = input.size() > kLongInput;
  const std::uint64_t hash = stable_hash(input);
  if (const std::lock_guard lock(remembering_);
      unanswered_.contains(hash) ||
      (input.size() >= shortest_unanswered_ && !solved_.contains(input)))
    return false;
  Resources limits = with_short_time(jury_.limits(), std::max(slowest_proof_ms_, kLeastUsualMs));
  if (is_long)
    limits.seconds = std::max(limits.seconds, std::min(description().resources.seconds, 2.0));
  try {
    // An empty output often means that the input breaks a promise of the statement, so that it has
    // no answer.
    return solved(input, limits).find_first_not_of(" \t\r\n") != std::string::npos ||
           may_print_nothing_;
  } catch (const JuryFailure&) {
    const std::lock_guard lock(remembering_);
    unanswered_.insert(hash);
    if (is_long)
      shortest_unanswered_ = std::min(shortest_unanswered_, std::max(input.size() / 8, kLongInput));
    return false;
  }
}

// An answer from a batch is never kept, so it can only let an output pass.
std::vector<bool> FolderProblem::sift(std::span<const Printed> attempts,
                                      const std::function<bool()>& is_cancelled) const {
  std::vector<bool> are_right(attempts.size());
  if (!has(Part::solution) || layout_.solutions.front().has_scripts) return are_right;
  require_sound_solution();
  std::vector<std::size_t> places(attempts.size());
  std::iota(places.begin(), places.end(), 0);
  std::erase_if(places, [&](std::size_t at) { return test_with(*attempts[at].input) != nullptr; });
  inputs_.keep_legal(attempts, places, is_cancelled);
  const BatchedProgram& solution = *jury_.batched(layout_.solutions.front(), reference().files);
  std::vector<Job> jobs;
  jobs.reserve(places.size());
  for (const std::size_t place : places) jobs.push_back(solution.job_for(*attempts[place].input));
  const std::vector<JobResult> answers = solution.run(jobs, is_cancelled);

  std::vector<std::size_t> disputed;  // the places of those that the checker must see
  std::vector<CheckedTest> tests;
  std::vector<std::string> outputs;
  for (std::size_t index = 0; index < places.size(); ++index) {
    const auto& [input, output] = attempts[places[index]];
    const std::string& answer = answers[index].output;
    const bool is_answered = answers[index].end == JobResult::End::printed &&
                             (may_print_nothing_ || !trimmed(answer).empty());
    if (!is_answered) continue;
    if (output == answer) {
      are_right[places[index]] = true;
    } else if (checker_) {
      disputed.push_back(places[index]);
      tests.push_back({*input, answer, checker_arguments_for(nullptr)});
      outputs.push_back(output);
    } else {
      MemorySource source(output);
      are_right[places[index]] =
          !first_difference(source, {"", answer, checker_arguments_for(nullptr)}) &&
          source.notes().empty();
    }
  }
  if (disputed.empty()) return are_right;
  const std::vector<bool> are_accepted = proven_checker()->sift(tests, outputs, is_cancelled);
  for (std::size_t index = 0; index < disputed.size(); ++index)
    are_right[disputed[index]] = are_accepted[index];
  return are_right;
}

NoAnswer FolderProblem::solve(Source& input, Sink& output, std::string_view style,
                              Budget& /*budget*/) const {
  require_plain_runs();
  const std::string text = normalize(read_input(input), style);
  if (const auto stored = has(Part::solution) ? std::nullopt : stored_answer(text)) {
    output.write(*stored);
    return std::nullopt;
  }
  require_part(*this, Part::solution);
  const std::optional<Text> objection = inputs_.objection_to(text);
  const Text doubt = in_symbols("{0}: {1}", printable(input.name()), objection.value_or(Text()));
  try {
    output.write(solved(text));
  } catch (const JuryFailure&) {
    if (objection) throw InputError(doubt);
    throw;
  }
  if (objection) {
    input.add_note(
        say({"{0}. So the answer may be wrong.", "{0}. Άρα η απάντηση ίσως είναι λάθος."}, doubt));
  }
  return std::nullopt;
}

Arguments FolderProblem::checker_arguments_for(const FolderTest* test) const {
  if (test != nullptr) return test->checker_arguments;
  return layout_.tests.empty() ? Arguments{"case_sensitive"}
                               : layout_.tests.back().checker_arguments;
}

Checker FolderProblem::checker(Source& input, Budget& /*budget*/) const {
  if (const std::optional<Text> reason = why_no_score(*this);
      reason && !description().compares_outputs)
    throw Error(*reason);
  require_plain_runs();
  std::string text = normalize(read_input(input), "");
  const FolderTest* const test = test_with(text);
  if (test != nullptr && test->answer) {
    return
        [checker = checker_of(checked(*test))](Source& output) { return checker(output).reason; };
  }
  require_sound_solution();
  const std::string answer = solved(text);
  // Most outputs in a search are the solution's own, byte for byte.
  const std::optional<double> full_score =
      layout_.tests.empty() ? std::nullopt : layout_.tests.back().full_score;
  return [checker = checker_of({std::move(text), answer, checker_arguments_for(test), full_score}),
          answer](Source& source) {
    const std::string output = read_all(source);
    MemorySource again(output);
    std::optional<Text> reason = output == answer ? std::nullopt : checker(again).reason;
    for (const Text& note : again.notes()) source.add_note(note);
    return reason;
  };
}

std::vector<CheckedTest> FolderProblem::tests_for_proof() const {
  std::vector<std::size_t> order(starts_.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t left, std::size_t right) {
    return starts_[left].size() < starts_[right].size();
  });
  std::vector<CheckedTest> tests;
  for (const std::size_t index : order) {
    // Long tests are taken only if there are too few short ones, which may all be special cases.
    if (tests.size() == kMostProofs || (tests.size() >= 3 && starts_[index].size() == kStartBytes))
      break;
    tests.push_back(checked(layout_.tests[index]));
  }
  return tests;
}

void FolderProblem::prove_checker(const std::vector<CheckedTest>& tests) const {
  if (!checker_ || tests.empty()) return;
  checker_->prove(tests, [this](std::string_view input) -> std::optional<std::string> {
    try {
      return solved(input);
    } catch (const Error&) {
      return std::nullopt;  // there is none, or its language is not installed
    }
  });
}

const CustomChecker* FolderProblem::proven_checker() const {
  if (!checker_) return nullptr;
  const std::lock_guard lock(setting_up_);
  if (!checker_->is_proven()) prove_checker(tests_for_proof());
  return &*checker_;
}

std::optional<Text> FolderProblem::first_difference(Source& source, const CheckedTest& test) const {
  const std::string output = read_all(source);
  const TokenRules rules = rules_in_force(layout_, test.arguments);
  std::optional<Text> reason = reason_of(compare_tokens(output, test.answer, rules));
  if (layout_.format == Layout::Format::kattis) return reason;
  // A program that was saved in Windows-1253 prints its Greek in that encoding.
  const std::string plain = reason ? with_plain_spaces(decoded(output)) : "";
  if (const std::optional<Text> note =
          description().assumed.comparison
              ? note_on_assumed_comparison(reason ? plain : output, test.answer)
              : std::nullopt)
    source.add_note(*note);
  if (!reason || (plain != output && !compare_tokens(plain, test.answer, rules)))
    return std::nullopt;
  const bool may_be_the_answer = is_utf8(output) && count_characters(output) < output.size();
  if (may_be_the_answer && !test.undecoded_answer.empty())
    throw Error(unknown_encoding(test.undecoded_answer));
  return reason;
}

TestChecker FolderProblem::checker_of(CheckedTest test) const {
  require_plain_runs();
  const CustomChecker* const custom = proven_checker();
  if (custom == nullptr) {
    return [this, test = std::move(test)](Source& output) {
      return CheckResult{first_difference(output, test)};
    };
  }
  if (!custom->is_proven()) prove_checker({test});  // the folder has no tests
  return [custom, test = std::move(test)](Source& output) {
    return custom->check(test, read_all(output));
  };
}

std::optional<std::size_t> FolderProblem::locate_mistake(std::string_view input,
                                                         std::string_view output) const {
  if (layout_.checker) return std::nullopt;
  const TokenRules rules = rules_in_force(layout_, checker_arguments_for(test_with(input)));
  // Under plain rules the mistake is at the first difference, which the caller finds and marks in
  // both texts.
  const bool is_plain = !rules.minds_spaces && rules.absolute_tolerance < 0 &&
                        rules.relative_tolerance < 0 && !rules.knows_greek_case &&
                        rules.lines == TokenRules::Lines::any;
  if (is_plain) return std::nullopt;
  const std::string answer = answer_to(*this, input, "");
  const auto mistake = compare_tokens(output, answer, rules);
  const auto first = compare_tokens(output, answer, {.minds_case = true});
  if (!mistake || (rules.knows_greek_case && first && first->place == mistake->place))
    return std::nullopt;
  return mistake->place;
}

std::vector<int> FolderProblem::validate(Source& input) const {
  require_part(*this, Part::validator);
  return inputs_.validate(read_input(input), input);
}

bool FolderProblem::is_legal(std::string_view input) const {
  require_part(*this, Part::validator);
  return inputs_.is_legal(input);
}

std::vector<Candidate> FolderProblem::simpler_inputs(std::string_view input,
                                                     std::string_view /*style*/) const {
  return has(Part::validator) ? inputs_.simpler_inputs(input) : std::vector<Candidate>();
}

const FolderProblem* folder_of(const Problem& problem) {
  const auto* const forwarding = dynamic_cast<const ForwardingProblem*>(&problem);
  return forwarding != nullptr ? folder_of(forwarding->original())
                               : dynamic_cast<const FolderProblem*>(&problem);
}

}  // namespace plegma
