// A diagnosis has three steps. The detectors gather clues, `rank` orders them, and each is then put
// into words.
#include "diagnosis/diagnosis.hpp"

#include "diagnosis/detectors.hpp"
#include "diagnosis/wording.hpp"
#include "mutation/obstacles.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

constexpr double kSecondsToDiagnose = 18;

/// Runs the detectors.
class Detection {
 public:
  explicit Detection(const DiagnosisContext& context) : context_(context) {
    if (context.failure) clues_.verdict = context.failure->result.verdict;
  }

  const Clues& gather() {
    if (context_.failure && context_.has_source()) {
      attempt([&] {
        clues_.breach = context_.failure->result.is_stuck() ? find_cause_of_wait(context_)
                                                            : find_wrong_signature(context_);
      });
    }
    // A read that waits may be only the effect of another fault.
    if (clues_.breach && clues_.breach->code != code::kBadRead) return clues_;
    // These share nothing, and each writes only its own members.
    constexpr std::array kDetectors{&Detection::run_checked_build, &Detection::run_plain_build,
                                    &Detection::explain_failure, &Detection::take_profile};
    side_by_side(deadline_, kDetectors.size(), kDetectors.size(),
                 [&](std::size_t index, Deadline& own) {
                   attempt([&] { (this->*kDetectors.at(index))(own); });
                 });
    clues_.faults = checked_.faults;
    attempt([&] { weigh_faults(); });
    // This runs alone, as it measures time.
    if (runs_too_long() && !any_in(clues_.faults, is_runaway))
      attempt([&] { clues_.time = find_time_use(context_, profile_, deadline_); });
    attempt([&] { read_the_source(); });
    attempt([&] { clues_.objections = find_objections(context_, arrays_); });
    return clues_;
  }

  /// Why the search for an edit found none, if it was meant to run.
  const std::optional<Text>& search_note() const { return search_note_; }

 private:
  void attempt(const std::function<void()>& step) const {
    plegma::attempt([this](const Text& text) { context_.remark(text); }, step);
  }

  void run_checked_build(Deadline& deadline) {
    if (context_.has_source()) checked_ = run_with_checks(context_, deadline);
  }

  void run_plain_build(Deadline& deadline) {
    if (!context_.is_native()) return;
    const Program& plain =
        plain_.emplace(context_.language().instruments.plain_build(context_.tester.program));
    deadline.spend(plain.compile_seconds());
    arrays_ = large_arrays(context_, plain);
    if (context_.failed_with(Verdict::memory_limit))
      clues_.memory = find_memory_use(context_, plain, arrays_, deadline);
    // A size that was never set can be huge on any input.
    if (!clues_.memory ||
        (std::holds_alternative<MemoryUse>(*clues_.memory) && context_.has_small_failure()))
      unset_ = run_plain(context_, plain, deadline);
  }

  bool runs_too_long() const {
    return context_.failed_with(Verdict::time_limit) || context_.failed_with(Verdict::output_limit);
  }

  void take_profile(Deadline& deadline) {
    if (runs_too_long()) profile_ = profile_of_time_out(context_, deadline);
  }

  /// Whether a small edit could be what the program needs.
  bool may_need_an_edit() const {
    return context_.failed_with(Verdict::wrong_answer) ||
           context_.failed_with(Verdict::runtime_error) ||
           (context_.failed_with(Verdict::time_limit) && context_.has_small_failure());
  }

  void explain_failure(Deadline& deadline) {
    const Problem& problem = context_.tester.problem;
    // Where the answers vary, or none is compared, any change could seem to be a fix.
    if (!context_.failure || !may_need_an_edit() || context_.failure->result.varies ||
        !problem.description().compares_outputs)
      return;
    const Failure& failure = *context_.failure;
    if (problem.referee() != nullptr) return;  // a batch of edits has nobody to talk to
    if (std::max(failure.input.size(), failure.result.output.size()) > kLongestFixed) {
      return not_searched(say({"the failing input or its output is too long",
                               "η είσοδος που αποτυγχάνει ή η έξοδός της είναι πολύ μεγάλη"}));
    }
    if (!problem.can_judge(failure.input)) {
      return not_searched(
          say({"the right answer to the failing input is not known",
               "δεν είναι γνωστή η σωστή απάντηση για την είσοδο που αποτυγχάνει"}));
    }
    CasePool pool(context_.tester, deadline, context_.threads);
    Case& failing = pool.add(failure.input, failure.test ? context_.failed_test() : nullptr);
    failing.result = failure.result;
    FailingProgram program{
        context_.tester, context_.source, context_.suite,   context_.passed,     pool,
        failing,         failure.result,  context_.threads, context_.on_progress};
    if (context_.failed_with(Verdict::wrong_answer))
      attempt([&] { compare_outputs(program, deadline); });
    if (!any_in(clues_.output, std::mem_fn(&OutputMistake::is_only_printing)))
      search(program, deadline);
  }

  void compare_outputs(FailingProgram& program, Deadline& deadline) {
    Deadline running = deadline.within(1.5);
    clues_.known_bug = recognise_known_bug(context_, program, running);
    if (clues_.known_bug) return;
    const Cases trials = assorted_trials(program, running);
    // A program that ignores its input may seem right if every answer is the same.
    const auto has_other_answer = [&](const Case* trial) {
      return words_of(trial->answer) != words_of(trials.front()->answer);
    };
    if (context_.suite.size() > 1 && !any_in(trials, has_other_answer)) return;
    Deadline printing = deadline.within(5);
    clues_.output = find_output_mistakes(context_, program, trials, printing);
    if (!clues_.output.empty()) return;
    if (std::optional<OutputMistake> text = find_wrong_text(program, trials))
      clues_.output = {std::move(*text)};
  }

  void search(FailingProgram& program, Deadline& deadline) {
    if (!context_.has_source()) return;
    if (is_too_long_to_edit(context_.code))
      return not_searched(say({"its source is too long", "ο κώδικάς του είναι πολύ μεγάλος"}));
    if (!context_.may_run_changed_copies()) return;
    // A confirmed mistake of form, or a loop that never ends, has its line without any edit. So
    // that search is shorter.
    const bool has_cause = any_in(clues_.output, std::mem_fn(&OutputMistake::is_confirmed));
    EditSearchResult result =
        search_for_edit(program, deadline, has_cause || program.hangs() ? 5.5 : 9);
    if (!result.fix) search_note_ = account_of_search(result);
    clues_.fix = std::move(result.fix);
  }

  void not_searched(const Text& reason) {
    if (context_.has_source()) search_note_ = no_change_was_tried(reason);
  }

  void weigh_faults() {
    clues_.faults =
        likeliest_faults(context_, checked_, unset_, plain_ ? &*plain_ : nullptr, deadline_);
    // With an edit that fixes the program, the cause is known.
    if (!context_.failed_with(Verdict::wrong_answer) || (clues_.fix && clues_.fix->is_single()))
      return;
    for (SeenFault& seen : clues_.faults) {
      if (seen.is_on_the_failure && !seen.wrong_without_it)
        seen.cure = try_cure(context_, seen.fault, checked_, deadline_);
    }
  }

  void read_the_source() {
    if (const auto letter = context_.failure ? greek_in_literal(context_.code) : std::nullopt)
      clues_.greek_letter = {*letter};
    if (!plain_) return;
    Ending ending = context_.failure ? Ending::failed : Ending::passed;
    if (context_.failed_with(Verdict::runtime_error)) ending = Ending::crashed;
    clues_.reading = mistake_in_reading(context_.code, plain_->messages());
    clues_.warnings = telling_warnings(context_.code, plain_->messages(), ending);
  }

  const DiagnosisContext& context_;
  Deadline deadline_{kSecondsToDiagnose};
  Clues clues_;
  CheckedRuns checked_;
  Profile profile_;
  std::optional<Program> plain_;
  std::optional<SeenFault> unset_;
  std::vector<LargeArray> arrays_;
  std::optional<Text> search_note_;
};

Clue clue_in(const DiagnosisContext& context, const CompilerMessage& error) {
  if (!refuses_an_array(error)) return CompileError{explain_error(context.code, error)};
  // The linker names no line, so the array is looked for in a build with more warnings.
  const std::vector<LargeArray> arrays =
      error.line > 0
          ? std::vector<LargeArray>()
          : large_arrays(context,
                         context.language().instruments.plain_build(context.tester.program));
  if (!arrays.empty()) return MemoryUse{MemoryUse::Kind::fixed_array, arrays.front()};
  return MemoryUse{MemoryUse::Kind::uncompilable, {"", error.line, 0}};
}

Finding finding_on_compile_error(const DiagnosisContext& context, const Setting& setting) {
  const Program& program = context.tester.program;
  if (const std::optional<Explanation> mismatch =
          mismatch_with_grader(context.code, program.file().grader, program.compiler_output()))
    return finding_of({CompileError{*mismatch}}, setting);
  const CompilerMessage* const error =
      find_by(program.messages(), &CompilerMessage::is_error, true);
  if (error == nullptr) return {code::kCompileError, program.compile_error().value_or(Text())};
  Finding finding = finding_of({clue_in(context, *error)}, setting);
  const std::string words = abridged(error->text, 160);
  if (!contains_any(finding.message.in(Language::english), {words})) finding.quotation = words;
  return finding;
}

}  // namespace

// An interruption is no `std::exception`, and so passes through.
void attempt(const std::function<void(const Text&)>& remark, const std::function<void()>& step) {
  constexpr Phrase kGaveUp{"Part of the diagnosis could not be done: {0}",
                           "Ένα μέρος της διάγνωσης δεν μπόρεσε να γίνει: {0}"};
  try {
    step();
  } catch (const Error& error) {
    remark(say(kGaveUp, error.message()));
  } catch (const std::exception& error) {
    remark(say(kGaveUp, printable(error.what())));
  }
}

Diagnosis diagnose(const Evidence& evidence) {
  // The verdict names a limit of the machine's, which would spoil the checked runs too.
  if (evidence.failure && evidence.failure->result.may_be_the_machine) return {};
  Diagnosis diagnosis;
  const auto remark = [&](const Text& text) { diagnosis.remarks.push_back(text); };
  attempt(remark, [&] {
    const DiagnosisContext context(evidence);
    const Setting setting{context.source, context.tester.resources,
                          context.failure ? context.failure->test : std::nullopt,
                          may_generate_illegal_inputs(context.tester.problem)};
    if (context.tester.program.compile_error()) {
      diagnosis.findings = {finding_on_compile_error(context, setting)};
      return;
    }
    Detection detection(context);
    bool is_explained = false;
    for (const RankedClue& clue : rank(detection.gather())) {
      diagnosis.findings.push_back(finding_of(clue, setting));
      is_explained = is_explained || clue.bearing == Bearing::explains;
    }
    if (!is_explained) diagnosis.search_note = detection.search_note();
    diagnosis.remarks = context.remarks();
  });
  return diagnosis;
}

}  // namespace plegma
