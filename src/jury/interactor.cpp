#include "jury/interactor.hpp"

#include "platform/files.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::string_view kNextInput = "feedback/nextpass.in";

void give_output(RunResult& run, std::string output) {
  run.open_output = [kept = std::make_shared<const std::string>(std::move(output))] {
    struct Owner final : Source {
      explicit Owner(std::shared_ptr<const std::string> text)
          : Source("output"), bytes(std::move(text)) {}
      std::size_t read(char* into, std::size_t most) override { return rest.read(into, most); }

      std::shared_ptr<const std::string> bytes;
      MemorySource rest{*bytes};
    };
    return std::make_unique<Owner>(kept);
  };
}

/// An interactor is called as a checker is, but that the output comes through the joint. Its file
/// for testlib's OUT starts as a copy of the answer, because DMOJ's have the answer in that place.
CheckerCall interactor_call(CheckerProtocol protocol, const CheckedTest& test, const Joint& joint) {
  CheckerCall call = checker_call(protocol, test, test.answer);
  call.request.joint = &joint;
  if (protocol != CheckerProtocol::cms) return call;
  call.request.files = {{"input.txt", test.input}};
  call.request.standard_input = test.input;
  call.arguments = {joint.input.name, joint.output.name};
  return call;
}

std::map<std::string, std::string> feedback_of(const RunResult& run) {
  std::map<std::string, std::string> files;
  std::error_code error;
  std::filesystem::recursive_directory_iterator entry(*run.folder / "feedback", error);
  for (; !error && entry != end(entry); entry.increment(error)) {
    const std::string name = Path(entry->path()).lexically_relative(*run.folder);
    if (std::optional<std::string> bytes = file_left_by(run, name)) files[name] = std::move(*bytes);
  }
  return files;
}

/// An interactor often keeps a log, so its reason for a rejection comes last.
std::string last_words_of(const RunResult& run) {
  for (const std::string& said :
       {file_left_by(run, "feedback/teammessage.txt").value_or(""),
        file_left_by(run, "feedback/judgemessage.txt").value_or(""), run.errors}) {
    const std::size_t end = said.find_last_not_of(" \t\r\n");
    if (end != std::string::npos) return gist_of(said.substr(said.rfind('\n', end) + 1));
  }
  return {};
}

bool lets_the_program_go_on(const CheckerReply& reply) {
  const bool is_nothing = reply.kind == CheckerReply::Kind::rejected ||
                          (reply.kind != CheckerReply::Kind::accepted && reply.number == 0);
  return !reply.is_fault() && !is_nothing;
}

void add_pass(Match& match, JoinedRuns runs) {
  const RunReport earlier = match.program.report;
  runs.program.errors.insert(0, match.program.errors);
  match.program = std::move(runs.program);
  RunReport& report = match.program.report;
  report.cpu_seconds = std::max(report.cpu_seconds, earlier.cpu_seconds);
  report.memory_kb = std::max(report.memory_kb, earlier.memory_kb);
  match.interactor = std::move(runs.partner);
  match.passes.push_back(std::move(runs.transcript));
  match.was_stuck = runs.was_stuck;
  match.program_floods = runs.program_floods;
  give_output(match.program, as_written(match.passes.back().said));
}

}  // namespace

Player scripted_player(std::string words, RunReport ending) {
  return [words = std::move(words), ending](const RunRequest& request) {
    if (request.joint != nullptr) FileSink(request.joint->output.number, "pipe").write(words);
    RunResult run{};
    run.report = ending;
    give_output(run, words);
    return run;
  };
}

RunResult Interactor::run(CheckerCall call, const Feedback& feedback, RunLimits limits) const {
  for (const auto& [name, bytes] : feedback) call.request.files.push_back({name, bytes});
  call.request.limits = limits;
  return jury_.run(program_, call.request, call.arguments);
}

JoinedRuns Interactor::talk(CheckerProtocol protocol, const Player& player,
                            const RunRequest& request, const CheckedTest& test,
                            const Feedback& feedback, RunLimits limits) const {
  const auto rejects = [&](const RunResult& run) {
    return !lets_the_program_go_on(read_checker_reply(protocol, run, test));
  };
  JoinedRuns runs = run_joined(
      [&](const Joint& joint) {
        RunRequest own = request;
        own.joint = &joint;
        return player(own);
      },
      [&](const Joint& joint) {
        CheckerCall call = interactor_call(protocol, test, joint);
        call.request.is_cancelled = request.is_cancelled;
        return run(std::move(call), feedback, limits);
      },
      {.is_partner_by_name = protocol == CheckerProtocol::cms, .settles = rejects});
  // How much more a program says before it is stopped is a matter of chance.
  if (runs.partner.report.broken == RunReport::Limit::none && rejects(runs.partner))
    runs.transcript.take_back(runs.unread);
  return runs;
}

JoinedRuns Interactor::run_and_check(const Player& player, RunRequest request,
                                     const CheckedTest& test, const Feedback& feedback,
                                     RunLimits limits) const {
  request.standard_input = test.input;
  JoinedRuns runs{};
  runs.program = player(request);
  runs.transcript.add(false, test.input);
  if (runs.program.open_output) runs.transcript.add(true, read_all(*runs.program.open_output()));
  runs.partner.report.broken = RunReport::Limit::cancelled;
  if (runs.program.report.ended_well()) {
    runs.partner =
        run(checker_call(CheckerProtocol::kattis, test, runs.transcript.said), feedback, limits);
  }
  return runs;
}

Match Interactor::play(CheckerProtocol protocol, const Player& player, RunRequest request,
                       CheckedTest test, RunLimits limits) const {
  const Description& about = layout_.description;
  jury_.prepare(program_);
  request.standard_input = {};
  Match match{};
  for (Feedback feedback;;) {
    add_pass(match, about.is_interactive ? talk(protocol, player, request, test, feedback, limits)
                                         : run_and_check(player, request, test, feedback, limits));
    match.reply.reset();
    if (match.interactor.report.broken == RunReport::Limit::cancelled) return match;
    CheckerReply& reply = match.reply.emplace(read_checker_reply(protocol, match.interactor, test));
    if (reply.kind == CheckerReply::Kind::rejected) reply.message = last_words_of(match.interactor);
    if (about.most_passes == 1 || !match.program.report.ended_well() ||
        match.interactor.report.exit_status != kKattisAccepts || reply.is_fault())
      return match;
    feedback = feedback_of(match.interactor);
    auto next = feedback.extract(std::string(kNextInput));
    if (!next) return match;
    if (std::ssize(match.passes) == about.most_passes) {
      jury_.fail(program_, say({"it asks for more than {0} passes; raise `validation_passes` under "
                                "`limits` in problem.yaml",
                                "ζητά περισσότερα από {0} περάσματα· αύξησε το `validation_passes` "
                                "κάτω από το `limits` στο problem.yaml"},
                               about.most_passes));
    }
    test.input = as_written(std::move(next.mapped()));
    // Both folders go before the next pass starts, so that it cannot find them.
    match.program.folder.reset();
    match.program.start_of_made_file = nullptr;
    match.interactor = {};
  }
}

Match Interactor::try_on(CheckerProtocol protocol, const Player& stand_in,
                         const CheckedTest& test) const {
  // Some interactors never notice that their input has ended.
  constexpr RunLimits kShort{1.5, 1.5, 2 << 20, 256 << 20};
  return play(protocol, stand_in, {}, test, kShort);
}

CheckerProtocol Interactor::find_protocol(const CheckedTest& test) const {
  using enum CheckerProtocol;
  if (layout_.protocol) return *layout_.protocol;
  if (layout_.description.most_passes > 1) return kattis;
  if (Path(program_.name).stem() == "manager") return cms;
  const auto rejects_nonsense = [&](CheckerProtocol protocol) {
    for (const char* words : {"nonsense\n", ""}) {
      const Match match = try_on(protocol, scripted_player(words), test);
      const RunReport& ending = match.interactor.report;
      if (!match.reply || ending.broken != RunReport::Limit::none) return false;
      if (match.reply->is_fault()) continue;
      return protocol != cms || (ending.exit_status == 0 && match.reply->number < 1);
    }
    return false;
  };
  const std::string source = program_.file.source.value_or("");
  if (contains_any(source, {"registerInteraction"})) return testlib;
  if (rejects_nonsense(kattis)) return kattis;
  if (rejects_nonsense(cms)) return cms;
  if (contains_any(lower_case(source), {"fifo", "translate:"})) return cms;
  const SourceCode code = code_of(program_.file.path, source);
  const bool names_statuses =
      code.find("42") != SourceCode::kNowhere && code.find("43") != SourceCode::kNowhere;
  return names_statuses && !rejects_nonsense(testlib) ? kattis : testlib;
}

}  // namespace plegma
