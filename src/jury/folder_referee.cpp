#include "jury/folder_referee.hpp"

#include "formats/comparison.hpp"
#include "formats/input_settings.hpp"
#include "judge/dialogue.hpp"
#include "languages/grader.hpp"
#include "platform/files.hpp"
#include "util/hash.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using Said = CheckerReply::Kind;

constexpr Phrase kRejection{"the interactor rejects what the program said",
                            "ο interactor απορρίπτει όσα είπε το πρόγραμμα"};

bool has_full_marks(const std::optional<CheckerReply>& reply) {
  return reply &&
         (reply->kind == Said::accepted || (reply->kind == Said::share && reply->number == 1));
}

bool has_some_marks(const std::optional<CheckerReply>& reply) {
  return has_full_marks(reply) || (reply && !reply->is_fault() && reply->number > 0);
}

std::string log_of(const Match& match) {
  return as_written(file_left_by(match.interactor, "output").value_or(""));
}

/// Whether the program has ended of its own accord, at its turn to speak.
bool has_left_early(const Match& match) {
  const std::vector<Transcript::Turn>& turns = match.passes.back().turns;
  return match.program.report.ended_well() && (turns.empty() || !turns.back().is_programs);
}

/// A verdict that follows from the waiting or the flood alone.
std::optional<TestResult> ruling_on_stall(const Match& match) {
  if (match.was_stuck) {
    return TestResult{Verdict::time_limit,
                      say({"the program and the interactor are each waiting for the other",
                           "το πρόγραμμα και ο interactor περιμένουν το ένα το άλλο"})};
  }
  const bool was_cut_off = match.program.report.broken == RunReport::Limit::cancelled &&
                           match.interactor.report.broken != RunReport::Limit::none;
  if (!match.program_floods && !was_cut_off) return std::nullopt;
  return TestResult{Verdict::time_limit, say({"the dialogue went on without end",
                                              "ο διάλογος συνεχιζόταν χωρίς τέλος"})};
}

}  // namespace

FolderReferee::FolderReferee(const Folder& folder, const Layout& layout, const Jury& jury,
                             FindTest find_test)
    : folder_(folder),
      layout_(layout),
      jury_(jury),
      program_(layout.interactor.value()),  // NOLINT(bugprone-unchecked-optional-access)
      find_test_(std::move(find_test)) {
  has_answers_ =
      layout.checker || any_in(layout.tests, [&](const FolderTest& test) {
        return test.answer && !words_of(read_test_file(folder, layout, *test.answer, 100)).empty();
      });
}

CheckedTest FolderReferee::given(const FolderTest* test, std::string_view input) const {
  const FolderTest* const like =
      test != nullptr || layout_.tests.empty() ? test : &layout_.tests.back();
  CheckedTest checked{std::string(input), "", {}};
  if (like == nullptr) return checked;
  checked.arguments = like->checker_arguments;
  checked.full_score = like->full_score;
  if (test != nullptr && test->answer)
    checked.answer = read_test_file(folder_, layout_, *test->answer);
  return checked;
}

CheckedTest FolderReferee::with_answer(CheckedTest test) const {
  const bool reads_log = layout_.checker || layout_.comparison;
  const Solved* const right =
      reads_log && test.answer.empty() ? solved(proven_protocol(), test) : nullptr;
  if (right != nullptr) test.answer = right->log;
  return test;
}

std::string FolderReferee::answer_to(const FolderTest& test) const {
  return with_answer(given(&test, read_test_file(folder_, layout_, test.input))).answer;
}

double FolderReferee::full_points(const FolderTest& test) const {
  const Solved* const right = solved(
      proven_protocol(), with_answer(given(&test, read_test_file(folder_, layout_, test.input))));
  return right != nullptr ? right->points : 1;
}

Player FolderReferee::player_of(const Program& program) const {
  // A file outside its folder could carry something from one pass to the next.
  return [build = layout_.description.most_passes > 1 ? program.confined() : program,
          arguments = arguments_for_grader(program.file())](const RunRequest& request) {
    return build.run(request, arguments);
  };
}

const FolderReferee::Solved* FolderReferee::solved(CheckerProtocol protocol,
                                                   const CheckedTest& test) const {
  if (layout_.solutions.empty()) return nullptr;
  const std::uint64_t key = stable_hash(test.input) ^ 3 * stable_hash(test.answer);
  if (const std::lock_guard lock(remembering_); solved_.contains(key)) return &solved_.at(key);
  const Program* solution = nullptr;
  try {
    solution = &jury_.program_of(layout_.solutions.front());
  } catch (const JuryFailure&) {
    throw;
  } catch (const Error&) {
    return nullptr;  // its language is not installed
  }
  Match match = interactor_.play(protocol, player_of(*solution), jury_.usual_request(), test);
  std::string log = log_of(match);
  if (!test.answer.empty()) check_log(protocol, test, match);
  const std::optional<TestResult> stall = ruling_on_stall(match);
  const bool is_jurys_fault = match.reply && match.reply->is_fault();
  Text why_not = stall ? stall->message : jury_.describe_ending(match.program);
  if (match.reply && !has_some_marks(match.reply))
    why_not = match.reply->message.empty() ? say(kRejection) : to_text(match.reply->message);
  if (is_jurys_fault) why_not = jury_.describe_ending(match.interactor);
  const bool is_accepted = has_some_marks(match.reply) && match.program.report.ended_well();
  const double points = is_accepted && match.reply->kind == Said::points ? match.reply->number : 1;
  const std::lock_guard lock(remembering_);
  return &solved_
              .try_emplace(key,
                           Solved{is_accepted, why_not, is_jurys_fault, points, std::move(log)})
              .first->second;
}

void FolderReferee::check_log(CheckerProtocol protocol, const CheckedTest& test,
                              Match& match) const {
  if (protocol != CheckerProtocol::testlib || !match.reply || match.reply->kind != Said::accepted)
    return;
  const std::string log = log_of(match);
  if (layout_.checker) {
    const auto [request, arguments] = checker_call(protocol, test, log);
    match.interactor = jury_.run(*layout_.checker, request, arguments);
    match.reply = read_checker_reply(protocol, match.interactor, test);
    return;
  }
  const auto mistake =
      words_of(test.answer).empty()
          ? std::nullopt
          : compare_tokens(log, test.answer, layout_.comparison.value_or(TokenRules()));
  if (!mistake) return;
  if (!layout_.comparison) {
    jury_.fail(
        program_,
        say({"it writes a file that differs from the test's answer, and nothing says what "
             "that means. Add the checker that reads it, or `compare: tokens` to "
             "problem.yaml; or remove the answers",
             "γράφει αρχείο που διαφέρει από την απάντηση του ελέγχου, και τίποτα δεν ορίζει "
             "τι σημαίνει αυτό. Πρόσθεσε τον ελεγκτή που το διαβάζει ή `compare: tokens` "
             "στο problem.yaml· αλλιώς αφαίρεσε τις απαντήσεις"}));
  }
  match.reply = {Said::rejected, mistake->reason.in(Language::english)};
}

void FolderReferee::prove(CheckerProtocol protocol, const CheckedTest& bare) const {
  CheckedTest test = bare;
  // Beside samples, a solution may be only a student's.
  if (const Solved* const right =
          layout_.description.has_only_samples ? nullptr : solved(protocol, test)) {
    if (!right->is_accepted) {
      jury_.fail(program_, say({"it does not accept {0}, so one of the two is wrong: {1}",
                                "δεν δέχεται το {0}, οπότε ένα από τα δύο είναι λάθος: {1}"},
                               printable(layout_.solutions.front().name), right->why_not));
    }
    if (test.answer.empty() && (layout_.checker || layout_.comparison)) test.answer = right->log;
  }
  // Where the right program may say nothing, or any number, it cannot do both.
  std::string numbers;
  for (int count = 0; count < 500; ++count) numbers += "-7654321\n";
  for (const std::string& words : {numbers, std::string()}) {
    Match match = interactor_.try_on(protocol, scripted_player(words), test);
    if (layout_.checker || layout_.comparison) check_log(protocol, test, match);
    const bool has_other_log = protocol == CheckerProtocol::testlib && !layout_.checker &&
                               !words_of(test.answer).empty() &&
                               words_of(log_of(match)) != words_of(test.answer);
    if (!has_full_marks(match.reply) || has_other_log) return;
  }
  jury_.fail(program_,
             say({"it accepts a program that says nonsense, and one that says nothing. It must "
                  "take INPUT, talk on its standard streams, and exit with 1 if the program is "
                  "wrong; or follow the convention of Kattis or of CMS",
                  "δέχεται πρόγραμμα που λέει ασυναρτησίες, και πρόγραμμα που δεν λέει τίποτα. "
                  "Πρέπει να παίρνει INPUT, να μιλά από την τυπική είσοδο και έξοδο και να "
                  "τερματίζει με κωδικό 1 αν το πρόγραμμα είναι λάθος· ή να ακολουθεί τη σύμβαση "
                  "του Kattis ή του CMS"}));
}

CheckerProtocol FolderReferee::proven_protocol() const {
  const std::lock_guard lock(proving_);
  if (protocol_) return *protocol_;
  const auto size_of = [&](const FolderTest& test) {
    const auto elsewhere = layout_.files_elsewhere.find(test.input);
    std::error_code unused;
    return std::filesystem::file_size(elsewhere != layout_.files_elsewhere.end()
                                          ? elsewhere->second
                                          : folder_.place_of(test.input),
                                      unused);
  };
  const auto shortest = std::min_element(layout_.tests.begin(), layout_.tests.end(),
                                         [&](const FolderTest& one, const FolderTest& other) {
                                           return size_of(one) < size_of(other);
                                         });
  if (shortest == layout_.tests.end()) {
    throw Error(say({"{0} has no tests: add the interactor's input, as 1.in",
                     "το {0} δεν έχει αρχεία ελέγχου: πρόσθεσε την είσοδο του interactor ως 1.in"},
                    printable(folder_.name())));
  }
  const CheckedTest test = given(&*shortest, read_test_file(folder_, layout_, shortest->input));
  const CheckerProtocol protocol = interactor_.find_protocol(test);
  if (layout_.checker && protocol != CheckerProtocol::testlib) {
    jury_.fail(*layout_.checker, say({"the interactor gives the verdict itself, so remove this",
                                      "ο interactor κρίνει μόνος του, οπότε αφαίρεσέ το"}));
  }
  prove(protocol, test);
  return protocol_.emplace(protocol);
}

bool FolderReferee::can_judge(std::string_view input) const {
  if (!needs_solution() || find_test_(input) != nullptr) return true;
  const Solved* const right = solved(proven_protocol(), with_answer(given(nullptr, input)));
  return right != nullptr && right->is_accepted;
}

std::optional<Text> FolderReferee::own_fault(CheckerProtocol protocol,
                                             const CheckedTest& test) const {
  if (const Solved* const right = solved(protocol, test))
    return right->is_jurys_fault ? std::optional(right->why_not) : std::nullopt;
  // After a program that has failed, the interactor sees no end of its input.
  const Match match = interactor_.play(protocol, scripted_player("", {.exit_status = 1}), {}, test);
  if (!match.reply || !match.reply->is_fault()) return std::nullopt;
  return jury_.describe_ending(match.interactor);
}

void FolderReferee::require_flushing(CheckerProtocol protocol, const CheckedTest& test,
                                     const Match& stuck) const {
  if (stuck.passes.size() > 1 || contains_any(lower_case(program_.file.source.value_or("flush")),
                                              {"flush", "endl", "setbuf", "setvbuf", "unitbuf",
                                               "out.print", "input()", "cin"}))
    return;
  // What it holds comes out as it ends.
  const Transcript& words = stuck.passes.front();
  const Match again = interactor_.try_on(protocol, scripted_player(words.said), test);
  if (again.passes.front().heard.size() <= words.heard.size()) return;
  jury_.fail(program_,
             say({"it never flushes its output, so no program gets its replies",
                  "δεν κάνει ποτέ flush στην έξοδό του, οπότε κανένα πρόγραμμα δεν παίρνει "
                  "τις απαντήσεις του"}));
}

TestResult FolderReferee::ruling_on(CheckerProtocol protocol, const CheckedTest& test,
                                    const Match& match) const {
  const Text left_early = say({"the program ended before the dialogue was over",
                               "το πρόγραμμα τερμάτισε πριν τελειώσει ο διάλογος"});
  if (!match.reply || match.reply->is_fault()) {
    if (has_left_early(match) && layout_.description.is_interactive)
      return {Verdict::wrong_answer, left_early};
    return as_result({say({"the interactor could not cope with what the program said, which counts "
                           "as wrong: {0}",
                           "ο interactor δεν μπόρεσε να χειριστεί όσα είπε το πρόγραμμα, που "
                           "μετρούν ως λάθος: {0}"},
                          jury_.describe_ending(match.interactor)),
                      0, true});
  }
  const Solved* const right = match.reply->kind == Said::points ? solved(protocol, test) : nullptr;
  const double credit =
      credit_in(*match.reply, right != nullptr ? right->points : 1, jury_, program_);
  return as_result(result_of_reply(*match.reply, credit, say(kRejection)));
}

TestRun FolderReferee::play(const Program& program, const RunRequest& request,
                            const TestCase* test) const {
  const CheckerProtocol protocol = proven_protocol();
  const std::optional<std::string> file =
      test != nullptr && test->stored ? test->stored->input_file : std::nullopt;
  const FolderTest* own = file ? find_by(layout_.tests, &FolderTest::input, *file) : nullptr;
  if (own == nullptr) own = find_test_(request.standard_input);
  const CheckedTest checked = with_answer(given(own, request.standard_input));
  Match match = interactor_.play(protocol, player_of(program), request, checked);
  if (request.is_cancelled && request.is_cancelled())
    return {std::move(match.program), TestResult(), true};
  if (match.was_stuck) require_flushing(protocol, checked, match);
  if (match.program.report.ended_well()) check_log(protocol, checked, match);

  // Kattis's order: a rejection of what was said, then the program's ending, then the acceptance.
  const bool has_ruled = match.reply && match.interactor.report.broken == RunReport::Limit::none;
  const bool is_rejected = has_ruled && !has_some_marks(match.reply);
  const std::optional<TestResult> stall = is_rejected ? std::nullopt : ruling_on_stall(match);
  TestResult ruling = stall ? *stall : ruling_on(protocol, checked, match);
  bool is_final = is_rejected || stall;
  std::optional<Text> doubt =
      match.reply && match.reply->is_fault() ? own_fault(protocol, checked) : std::nullopt;
  if (doubt && own != nullptr)
    jury_.fail(program_, in_symbols("{0}: {1}", printable(own->input), *doubt));
  if (own == nullptr && !doubt && (ruling.failed() || !match.program.report.ended_well())) {
    const Solved* const right = solved(protocol, checked);
    if (right != nullptr && !right->is_accepted) doubt = right->why_not;
    if (right == nullptr && needs_solution())
      doubt = say({"there is no solution to try it with", "δεν υπάρχει λύση για να δοκιμαστεί"});
  }
  if (doubt) {
    ruling = {Verdict::unchecked, say({"the interactor may not suit this input: {0}",
                                       "ο interactor ίσως δεν δέχεται αυτή την είσοδο: {0}"},
                                      *doubt)};
    is_final = true;
  }
  const bool marks_a_turn =
      ruling.verdict == Verdict::wrong_answer && is_rejected && !match.passes.back().said.empty();
  Dialogue dialogue = dialogue_of(match.passes, marks_a_turn);
  dialogue.is_stuck = match.was_stuck && ruling.verdict == Verdict::time_limit;
  ruling.dialogue = std::make_shared<const Dialogue>(std::move(dialogue));
  return {std::move(match.program), std::move(ruling), is_final};
}

}  // namespace plegma
