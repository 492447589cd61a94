#include "jury/checker_protocol.hpp"

#include <cmath>

#include "platform/files.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using ReplyKind = CheckerReply::Kind;

/// Python and Java end with status 1 after a crash, which to testlib means a wrong answer.
bool has_crashed(const RunResult& run) {
  const bool has_trace = any_in(split(run.errors, '\n'), [](std::string_view line) {
    return line.starts_with("Traceback (most recent call last)") ||
           line.starts_with("Exception in thread \"main\"");
  });
  return run.report.broken != RunReport::Limit::none ||
         run.report.crash != RunReport::Crash::none || (run.report.exit_status == 1 && has_trace);
}

/// The number that follows `start` at the start of a line, and the words after that number.
std::optional<CheckerReply> number_after(std::string_view start, std::string_view said,
                                         ReplyKind kind) {
  for (std::string_view line : split(said, '\n')) {
    if (!line.starts_with(start)) continue;
    line = trimmed(line.substr(start.size()));
    const std::size_t end = std::min(line.find_first_of(" )"), line.size());
    if (const std::optional<double> number = parse_decimal(line.substr(0, end)))
      return CheckerReply{kind, gist_of(line.substr(std::min(end + 1, line.size()))), *number};
  }
  return std::nullopt;
}

/// COCI's checkers say "partial 3/10".
std::optional<double> fraction_in(std::string_view said) {
  for (const std::string_view line : split(said, '\n')) {
    const std::optional<Captures> parts = match(trimmed(line), "partial {}/{}");
    const double whole = parts ? parse_decimal(parts->at(1)).value_or(0) : 0;
    if (whole > 0) return parse_decimal(parts->at(0)).value_or(-1) / whole;
  }
  return std::nullopt;
}

CheckerReply by_testlib(const RunResult& run) {
  const std::string said = run.errors + "\n" + start_of_output(run);
  // testlib's `_pc(N)` exits with status N, which could mean any verdict. So its message is read
  // before its status.
  if (auto percent = number_after("partially correct (", said, ReplyKind::share)) {
    percent->number /= 100;
    return *percent;
  }
  switch (run.report.exit_status) {
    case 0:
      return {ReplyKind::accepted, gist_of(said)};
    case 1:  // wrong answer
    case 2:  // presentation error
    case 4:  // more output than was wanted
    case 8:  // less
      return {ReplyKind::rejected, gist_of(said)};
    case 3:
      return {ReplyKind::jury_fault};
    case 7:
      if (const std::optional<double> share = fraction_in(said))
        return {ReplyKind::share, "", *share};
      return number_after("points ", said, ReplyKind::points)
          .value_or(CheckerReply{ReplyKind::crashed});
    default:
      return {ReplyKind::crashed};
  }
}

CheckerReply by_cms(const RunResult& run) {
  if (run.report.exit_status != 0) return by_testlib(run);
  // A message that starts with "translate:" is one of CMS's stock phrases, and adds nothing to the
  // score.
  const std::string message = run.errors.starts_with("translate:") ? "" : gist_of(run.errors);
  const std::vector<std::string> words = words_of(start_of_output(run));
  const std::optional<double> score = words.empty() ? std::nullopt : parse_decimal(words.front());
  return score ? CheckerReply{ReplyKind::share, message, *score} : CheckerReply{ReplyKind::crashed};
}

CheckerReply by_kattis(const RunResult& run, std::optional<double> full_score) {
  const auto feedback = [&](const std::string& name) {
    return file_left_by(run, "feedback/" + name, 4'000);
  };
  const int status = run.report.exit_status;
  if (status != kKattisAccepts && status != kKattisRejects) return {ReplyKind::crashed};
  std::string message = gist_of(feedback("teammessage.txt").value_or(""));
  if (message.empty()) message = gist_of(start_of_output(run) + "\n" + run.errors);
  if (status == kKattisRejects) return {ReplyKind::rejected, message};
  const std::optional<std::string> share = feedback("score_multiplier.txt");
  const std::optional<std::string> stated = share ? share : feedback("score.txt");
  if (!stated || full_score.value_or(0) == 0) return {ReplyKind::accepted};
  const std::vector<std::string> words = words_of(*stated);
  const std::optional<double> number = words.size() == 1 ? parse_decimal(words[0]) : std::nullopt;
  if (!number) return {ReplyKind::jury_fault};
  // A test's part of its group's points is seldom a number that a validator can print exactly.
  constexpr double kRounding = 1e-5;
  const double part = share ? *number : *number / full_score.value_or(1);
  return {ReplyKind::share, message, std::abs(part - 1) < kRounding ? 1 : part};
}

}  // namespace

CheckerCall checker_call(CheckerProtocol protocol, const CheckedTest& test,
                         std::string_view output) {
  CheckerCall call{{}, {"input", "output", "answer"}};
  call.request.files = {{"input", test.input}, {"answer", test.answer}};
  if (protocol == CheckerProtocol::kattis) {
    call.request.standard_input = output;
    call.request.output_file = "feedback/judgemessage.txt";
    call.arguments = {"input", "answer", "feedback/"};
  } else {
    call.request.files.push_back({"output", output});
  }
  if (protocol == CheckerProtocol::cms) call.arguments = {"input", "answer", "output"};
  call.arguments.insert(call.arguments.end(), test.arguments.begin(), test.arguments.end());
  return call;
}

CheckerReply read_checker_reply(CheckerProtocol protocol, const RunResult& run,
                                const CheckedTest& test) {
  if (has_crashed(run)) return {ReplyKind::crashed};
  if (protocol == CheckerProtocol::kattis) return by_kattis(run, test.full_score);
  return protocol == CheckerProtocol::cms ? by_cms(run) : by_testlib(run);
}

double credit_in(const CheckerReply& reply, double full_points, const Jury& jury,
                 const JuryProgram& program) {
  if (reply.kind != ReplyKind::share && reply.kind != ReplyKind::points)
    return reply.kind == ReplyKind::accepted ? 1 : 0;
  const double full = reply.kind == ReplyKind::points ? full_points : 1;
  // An output may score more than the jury's answer, unless the checker scores from 0 to 1.
  if (reply.number >= 0 && (reply.number <= 1 || full != 1))
    return std::min(reply.number / full, 1.0);
  jury.fail(program, say({"it gives {0} points, and not a part of the test's points from 0 to 1",
                          "δίνει {0} βαθμούς και όχι μέρος των βαθμών του ελέγχου από 0 έως 1"},
                         decimal(reply.number)));
}

bool mentions_partial_points(const JuryProgram& program, const Layout& layout,
                             CheckerProtocol protocol) {
  const std::string source = program.file.source.value_or("");
  if (protocol == CheckerProtocol::kattis) {
    return any_in(layout.tests, [](const FolderTest& test) { return test.full_score > 0; }) &&
           (program.has_scripts ||
            contains_any(source, {"score.txt", "score_multiplier", "with_score"}));
  }
  return contains_any(source, {"quitp", "_pc(", "quitf(_points", "\"points", "'points",
                               "partially correct", "translate:partial", "\"partial "});
}

CheckResult result_of_reply(const CheckerReply& reply, double credit, const Text& rejection) {
  if (credit == 1) return {};
  const bool has_score = reply.kind == ReplyKind::share || reply.kind == ReplyKind::points;
  if (credit == 0)
    return {reply.message.empty() ? rejection : to_text(reply.message), 0, false, has_score};
  const Text part = say({"partly right, for {0}% of the test's points",
                         "εν μέρει σωστή, για το {0}% των βαθμών του ελέγχου"},
                        points_text(100 * credit));
  return {reply.message.empty() ? part : in_symbols("{0}: {1}", part, reply.message), credit, false,
          true};
}

}  // namespace plegma
