#include "jury/custom_checker.hpp"

#include <cmath>

#include "util/hash.hpp"
#include "util/lookup.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using Reply = CheckerReply::Kind;

/// The text with each number and each word changed, in the same layout.
template <class Change>
std::string with_each_word(std::string_view text, Change change) {
  std::string changed;
  for (const std::string_view line : split(text, '\n')) {
    std::string_view gap;
    for (const std::string& word : words_of(line))
      changed.append(std::exchange(gap, " ")).append(change(word));
    changed += '\n';
  }
  return changed;
}

/// Wrong outputs to test a checker with. They keep the layout of a right one, so that the checker
/// can read them. One of them might happen to be right, but hardly all.
std::vector<std::string> wrong_outputs(const CheckedTest& test, const std::string& right,
                                       const std::vector<CheckedTest>& others) {
  const auto numbers_to = [&](auto change) {
    return with_each_word(right, [&](const std::string& word) {
      const std::optional<double> number = parse_decimal(word);
      return number ? std::string(change(word, *number)) : word;
    });
  };
  std::vector<std::string> outputs{
      numbers_to([](const std::string& word, double number) {
        return number < 0 ? word.substr(1) : "7654" + word;
      }),
      numbers_to([](const std::string& word, double number) {
        return (number < 0 ? "-7654" + word.substr(1) : "-7654" + word);
      }),
      numbers_to([](const std::string& word, double number) {
        return std::abs(number) < 1e9 ? std::to_string(std::llround(number) + 1) : word;
      }),
      numbers_to([](const std::string&, double) { return "0"; })};
  for (const CheckedTest& other : others) outputs.push_back(other.answer);
  if (!any_in(words_of(right),
              [](const std::string& word) { return parse_decimal(word).has_value(); })) {
    outputs.push_back(with_each_word(right, [](const std::string& word) {
      return std::string(word.size(), word[0] == 'x' ? 'y' : 'x');
    }));
    outputs.push_back(test.input);
  }
  std::erase_if(outputs, [&](const std::string& output) {
    return words_of(output).empty() || words_of(output) == words_of(right);
  });
  return outputs;
}

}  // namespace

CustomChecker::Call CustomChecker::call(CheckerProtocol protocol, const CheckedTest& test,
                                        std::string_view output) const {
  const auto [request, arguments] = checker_call(protocol, test, output);
  RunResult run = jury_.run(program_, request, arguments);
  return {read_checker_reply(protocol, run, test), std::move(run)};
}

CheckerProtocol CustomChecker::find_protocol(const std::vector<CheckedTest>& tests) const {
  if (layout_.protocol) return *layout_.protocol;
  // The protocols pass the output and the answer in different orders. Here the answer is given as
  // both, so this call works in any of them.
  const CheckerReply own = call(CheckerProtocol::cms, tests.front(), tests.front().answer).reply;
  if (own.kind != Reply::share || own.number != 1) return CheckerProtocol::testlib;
  // A checker that gives its verdict by exit status may also print 1, which would look like a CMS
  // score.
  bool uses_status = false;
  for (const CheckedTest& test : tests) {
    for (const std::string& output : wrong_outputs(test, test.answer, tests)) {
      const Call wrong = call(CheckerProtocol::cms, test, output);
      if (!wrong.run.report.ended_badly() && wrong.reply.kind == Reply::share &&
          wrong.reply.number < 1)
        return CheckerProtocol::cms;
      uses_status =
          uses_status || call(CheckerProtocol::testlib, test, output).reply.kind == Reply::rejected;
    }
  }
  return uses_status ? CheckerProtocol::testlib : CheckerProtocol::cms;
}

double CustomChecker::full_points(CheckerProtocol protocol, const CheckedTest& test) const {
  const std::uint64_t key = stable_hash(test.input) ^ 3 * stable_hash(test.answer);
  if (const std::lock_guard lock(mutex_); full_points_.contains(key)) return full_points_[key];
  const auto [reply, run] = call(protocol, test, test.answer);
  if (reply.is_fault()) jury_.fail(program_, jury_.describe_ending(run));
  const bool is_full = reply.kind == Reply::accepted ||
                       (reply.kind == Reply::share && reply.number == 1) ||
                       (reply.kind == Reply::points && reply.number > 0);
  if (!is_full) {
    jury_.fail(program_, say({"it rejects the jury's own answer: {0}",
                              "απορρίπτει την ίδια την απάντηση της επιτροπής: {0}"},
                             reply.message.empty() ? quote(test.answer) : reply.message));
  }
  const std::lock_guard lock(mutex_);
  return full_points_[key] = reply.kind == Reply::points ? reply.number : 1;
}

double CustomChecker::credit_of(CheckerProtocol protocol, const CheckedTest& test,
                                const CheckerReply& reply) const {
  return credit_in(reply, reply.kind == Reply::points ? full_points(protocol, test) : 1, jury_,
                   program_);
}

std::optional<std::string> CustomChecker::right_output(CheckerProtocol protocol,
                                                       const CheckedTest& test,
                                                       const Solve& solve) const {
  if (protocol != CheckerProtocol::kattis) {
    full_points(protocol, test);
    return test.answer;
  }
  const Call own = call(protocol, test, test.answer);
  const auto accepts = [](const Call& each) {
    return each.reply.kind == Reply::accepted || each.reply.kind == Reply::share;
  };
  if (accepts(own)) return test.answer;
  std::optional<std::string> solved = solve(test.input);
  const Call last = solved ? call(protocol, test, *solved) : own;
  if (last.reply.kind == Reply::crashed) jury_.fail(program_, jury_.describe_ending(last.run));
  if (solved && !accepts(last)) {
    jury_.fail(
        program_,
        say({"it rejects the jury's own answer, and the output of the accepted submission: {0}",
             "απορρίπτει την απάντηση της επιτροπής και την έξοδο της αποδεκτής υποβολής: {0}"},
            last.reply.message));
  }
  return solved;
}

void CustomChecker::fail_as_too_lenient(CheckerProtocol protocol) const {
  jury_.fail(program_, protocol == CheckerProtocol::kattis
                           ? say({"it accepts everything, even outputs that are plainly wrong; it "
                                  "must exit with 43 for those",
                                  "δέχεται τα πάντα, ακόμη και ολοφάνερα λάθος εξόδους· για αυτές "
                                  "πρέπει να τερματίζει με κωδικό 43"})
                           : say({"it accepts everything, even outputs that are plainly wrong. It "
                                  "must take INPUT OUTPUT ANSWER and exit "
                                  "with 1 if the output is wrong; or, as in CMS, take INPUT ANSWER "
                                  "OUTPUT and print a score from 0 to 1",
                                  "δέχεται τα πάντα, ακόμη και ολοφάνερα λάθος εξόδους. Πρέπει να "
                                  "παίρνει INPUT OUTPUT ANSWER και να τερματίζει με κωδικό 1 αν η "
                                  "έξοδος είναι λάθος· ή, όπως στο "
                                  "CMS, να παίρνει INPUT ANSWER OUTPUT και να "
                                  "τυπώνει βαθμό από 0 έως 1"}));
}

void CustomChecker::prove(const std::vector<CheckedTest>& tests, const Solve& solve) const {
  const CheckerProtocol protocol = find_protocol(tests);
  // Whether the checker has rejected a wrong output of each kind; nothing until one has been tried.
  std::optional<bool> rejects_empty;
  std::optional<bool> rejects_wrong;
  for (const CheckedTest& test : tests) {
    if (rejects_empty == true && rejects_wrong == true) break;
    const std::optional<std::string> right = right_output(protocol, test, solve);
    if (!right) rejects_empty = rejects_wrong = true;  // it has just rejected the answer itself
    if (!right || words_of(*right).empty()) continue;
    if (rejects_empty != true)
      rejects_empty = credit_of(protocol, test, call(protocol, test, "").reply) < 1;
    for (const std::string& output : wrong_outputs(test, *right, tests)) {
      if (rejects_wrong == true) break;
      // A crash does not count as a rejection, as the checker might still accept every output that
      // it can read.
      const CheckerReply reply = call(protocol, test, output).reply;
      if (reply.kind != Reply::crashed) rejects_wrong = credit_of(protocol, test, reply) < 1;
    }
  }
  if (rejects_wrong == false) fail_as_too_lenient(protocol);
  if (rejects_empty == false) {
    jury_.fail(
        program_,
        say({"it accepts an empty output, so a program that prints nothing would pass",
             "δέχεται την κενή έξοδο, οπότε θα περνούσε ένα πρόγραμμα που δεν τυπώνει τίποτα"}));
  }
  const std::lock_guard lock(mutex_);
  protocol_ = protocol;
}

bool CustomChecker::is_proven() const {
  const std::lock_guard lock(mutex_);
  return protocol_.has_value();
}

CheckerProtocol CustomChecker::protocol() const {
  const std::lock_guard lock(mutex_);
  return protocol_.value_or(CheckerProtocol::testlib);
}

CheckResult CustomChecker::check(const CheckedTest& test, std::string_view output) const {
  const auto [reply, run] = call(protocol(), test, output);
  if (reply.kind == Reply::jury_fault) jury_.fail(program_, jury_.describe_ending(run));
  const double credit = credit_of(protocol(), test, reply);
  if (credit == 1) return {};
  if (protocol() != CheckerProtocol::kattis) full_points(protocol(), test);
  if (reply.kind == Reply::crashed) {
    if (protocol() == CheckerProtocol::kattis)
      right_output(protocol(), test, [](std::string_view) { return std::nullopt; });
    return {say({"the checker crashed on this output, which counts as wrong: {0}",
                 "ο ελεγκτής κατέρρευσε με αυτή την έξοδο, που μετρά ως λάθος: {0}"},
                jury_.describe_ending(run)),
            0, true};
  }
  return result_of_reply(
      reply, credit, say({"the checker rejects the output", "ο ελεγκτής απορρίπτει την έξοδο"}));
}

std::vector<bool> CustomChecker::sift(const std::vector<CheckedTest>& tests,
                                      const std::vector<std::string>& outputs,
                                      const std::function<bool()>& is_cancelled) const {
  std::vector<bool> are_accepted(tests.size());
  const BatchedProgram* const program = jury_.batched(program_);
  // A job's result has no room for partial points.
  if (program == nullptr || mentions_partial_points(program_, layout_, protocol()))
    return are_accepted;
  const bool is_kattis = protocol() == CheckerProtocol::kattis;
  const std::string nothing;
  std::vector<GivenFile> files{{"feedback/judgemessage.txt", ""}};
  std::vector<Job> jobs;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    auto [request, arguments] = checker_call(protocol(), tests[index], outputs[index]);
    for (const auto& [name, bytes] : request.files) {
      files.push_back({name + "." + std::to_string(index), bytes});
      *std::find(arguments.begin(), arguments.end(), name) = files.back().name;
    }
    jobs.push_back(program->job_for(is_kattis ? outputs[index] : nothing, std::move(arguments)));
  }
  const std::vector<JobResult> results = program->run(jobs, is_cancelled, files);
  std::transform(results.begin(), results.end(), are_accepted.begin(), [&](const JobResult& each) {
    if (is_kattis) return each.exit_status == kKattisAccepts;
    return each.end == JobResult::End::printed &&
           (protocol() == CheckerProtocol::testlib || parse_decimal(trimmed(each.output)) == 1);
  });
  return are_accepted;
}

bool CustomChecker::gives_partial_points(const std::vector<CheckedTest>& tests) const {
  if (mentions_partial_points(program_, layout_, protocol())) return true;
  return any_in(tests, [&](const CheckedTest& test) {
    return any_in(wrong_outputs(test, test.answer, tests), [&](const std::string& output) {
      const double credit = credit_of(protocol(), test, call(protocol(), test, output).reply);
      return credit > 0 && credit < 1;
    });
  });
}

}  // namespace plegma
