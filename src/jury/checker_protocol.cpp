#include "jury/checker_protocol.hpp"

#include "jury/jury.hpp"
#include "util/lookup.hpp"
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

CheckerReply by_kattis(const RunResult& run) {
  if (run.report.exit_status == kKattisAccepts) return {ReplyKind::accepted};
  if (run.report.exit_status != kKattisRejects) return {ReplyKind::crashed};
  const std::string for_team = "feedback/teammessage.txt";
  const std::string first =
      count_in(run.made_files, for_team) > 0 ? run.start_of_made_file(for_team) : "";
  const std::string team = gist_of(first);
  const std::string judge = gist_of(start_of_output(run) + "\n" + run.errors);
  return {ReplyKind::rejected, team.empty() ? judge : team};
}

}  // namespace

CheckerCall checker_call(CheckerProtocol protocol, std::string_view input, std::string_view output,
                         std::string_view answer) {
  RunRequest request{};
  request.files = {{"input", input}, {"answer", answer}};
  if (protocol == CheckerProtocol::kattis) {
    request.standard_input = output;
    request.output_file = "feedback/judgemessage.txt";
    return {request, {"input", "answer", "feedback/"}};
  }
  request.files.push_back({"output", output});
  if (protocol == CheckerProtocol::cms) return {request, {"input", "answer", "output"}};
  return {request, {"input", "output", "answer"}};
}

CheckerReply read_checker_reply(CheckerProtocol protocol, const RunResult& run) {
  if (has_crashed(run)) return {ReplyKind::crashed};
  if (protocol == CheckerProtocol::kattis) return by_kattis(run);
  return protocol == CheckerProtocol::cms ? by_cms(run) : by_testlib(run);
}

}  // namespace plegma
