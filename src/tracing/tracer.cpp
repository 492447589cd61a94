#include "tracing/tracer.hpp"

#include <fmt/format.h>

#include "languages/grader.hpp"
#include "platform/files.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {

struct Tracer::Plan {
  std::int64_t first_steps;
  std::int64_t window_start;
  std::int64_t last_step;
  double seconds;
};

namespace {

constexpr std::int64_t kMostSteps = 100'000'000;
constexpr std::int64_t kStepsOfAnEndlessRun = 200'000;
constexpr int kLogMb = 64;

bool is_endless(const TestResult& plain) {
  return plain.verdict == Verdict::time_limit || plain.verdict == Verdict::output_limit;
}

std::string log_left_by(const RunResult& run) {
  return file_left_by(run, kTraceLog, std::size_t{kLogMb} << 20).value_or("");
}

/// When it is told again what it heard, a program goes on past the place where the dialogue ended.
void cut_where_it_ended(Trace& trace, const TestResult& plain, std::size_t bytes_heard) {
  if (plain.verdict != Verdict::wrong_answer && !plain.is_stuck()) return;
  for (std::size_t index = trace.wrong_step.value_or(0); index < trace.steps.size(); ++index) {
    Step& step = trace.steps[index];
    const bool is_past_the_output = plain.verdict == Verdict::wrong_answer && trace.wrong_step &&
                                    step.output_end >= plain.output.size();
    if (!is_past_the_output && !(step.has_failed_read && step.input_end + 2 >= bytes_heard))
      continue;
    step.has_failed_read = false;
    trace.steps.resize(index + 1);
    trace.lacks_the_end = false;
    return;
  }
}

Trace::Agreement agreement_of(const RunResult& traced, const TraceLog& log,
                              const std::string& output, const TestResult& plain) {
  const bool was_cut_short = log.was_stopped || traced.report.broken != RunReport::Limit::none;
  if (was_cut_short || is_broken_limit(plain.verdict)) return Trace::Agreement::unknown;
  // The plain run may have been stopped in the middle.
  if (plain.dialogue && plain.verdict == Verdict::wrong_answer)
    return output.starts_with(plain.output) ? Trace::Agreement::same : Trace::Agreement::different;
  const bool has_crashed = plain.verdict == Verdict::runtime_error;
  // A crash loses what was still in a buffer, and only a wrong output is kept whole.
  const bool is_whole =
      !has_crashed && (plain.failed() || plain.output.size() < TestResult::kKeptOutput);
  const bool is_same = is_whole ? output == plain.output : output.starts_with(plain.output);
  return is_same && traced.report.ended_badly() == has_crashed ? Trace::Agreement::same
                                                               : Trace::Agreement::different;
}

std::optional<std::size_t> step_that_printed(const Trace& trace, std::optional<std::size_t> byte) {
  const auto step = std::find_if(trace.steps.begin(), trace.steps.end(),
                                 [&](const Step& each) { return byte && each.output_end > *byte; });
  if (step == trace.steps.end() || step->output.empty() ||
      (step->skipped > 0 && step->output_end - step->output.size() > byte))
    return std::nullopt;
  return step - trace.steps.begin();
}

}  // namespace

std::optional<Program> foreseen_traced_build(const Runner& runner, const ProgramFile& file,
                                             const BuildOptions& options) {
  try {
    const Program foreseen = Program::foreseen(runner, file, options);
    return foreseen.language()->instruments.traced_build(foreseen);
  } catch (const Error&) {
    return std::nullopt;
  }
}

Tracer::Tracer(const Tester& tester, std::optional<Program> foreseen) : tester_(tester) {
  const Program& program = tester.program;
  if (foreseen && foreseen->is_built_like(program)) {
    build_.emplace(std::move(*foreseen));
  } else if (program.language() != nullptr) {
    build_.emplace(program.language()->instruments.traced_build(program));
  }
}

std::optional<Text> Tracer::obstacle() const {
  if (!build_) {
    return say(
        {"it is an executable, and not a source", "είναι εκτελέσιμο και όχι πηγαίος κώδικας"});
  }
  if (!build_->compile_error()) return std::nullopt;
  if (build_->messages().empty() && tester_.program.reach()) return build_->compile_error();
  return say({"a copy that records its steps does not compile",
              "ένα αντίγραφο που καταγράφει τα βήματά του δεν μεταγλωττίζεται"});
}

Program Tracer::build_for(const Plan& plan) const {
  const Program& build = build_.value();  // NOLINT(bugprone-unchecked-optional-access)
  Command command = build.command();
  command.environment.push_back(
      fmt::format("PLEGMA_TRACE={} {} {}", plan.first_steps, plan.window_start, plan.last_step));
  if (tester_.files.input) command.environment.push_back("PLEGMA_INPUT=" + *tester_.files.input);
  if (tester_.files.output) command.environment.push_back("PLEGMA_OUTPUT=" + *tester_.files.output);
  return build.started_by(command);
}

RunRequest Tracer::request_for(std::string_view input, const Plan& plan) const {
  constexpr int kSpareMb = 128;  // as unoptimised calls take more of the stack
  const Resources& usual = tester_.resources;
  RunRequest request = tester_.request_for(
      input,
      {Resources{plan.seconds, usual.memory_mb + kSpareMb, std::max(usual.output_mb, kLogMb)}});
  request.has_binary_output = true;
  return request;
}

Tracer::Run Tracer::run(std::string_view input, const TestResult& plain, const Plan& plan) const {
  const RunResult result =
      build_for(plan).run(request_for(input, plan), arguments_for_grader(tester_.program.file()));
  const std::string output =
      result.open_output ? read_all(*result.open_output(), std::size_t{kLogMb} << 20) : "";
  TraceLog log = read_trace_log(log_left_by(result), input, output);
  log.trace.agreement = agreement_of(result, log, decoded(as_written(output)), plain);
  const bool is_out_of_time = result.report.broken == RunReport::Limit::time ||
                              result.report.broken == RunReport::Limit::sleep;
  log.was_stopped = log.was_stopped || is_out_of_time;
  log.trace.lacks_the_end = log.trace.lacks_the_end || log.was_stopped;
  return {std::move(log), std::lround(result.report.cpu_seconds * 1000)};
}

Trace Tracer::trace(std::string_view input, const TestResult& plain,
                    const Comparison& comparison) const {
  const std::optional<std::size_t> wrong = first_wrong_byte(comparison, plain.output);
  if (!plain.dialogue)
    return record(input, plain, wrong, is_endless(plain) ? kStepsOfAnEndlessRun : kMostSteps);
  if (!plain.dialogue->heard) return {.variables = {}, .steps = {}, .lacks_the_end = true};
  // At the end of what it heard, it may well loop for ever.
  constexpr std::int64_t kStepsForAByte = 50;
  const std::string_view heard = text_read(input, plain);
  Trace trace =
      record(heard, plain, wrong, kStepsOfAnEndlessRun + kStepsForAByte * std::ssize(heard));
  cut_where_it_ended(trace, plain, heard.size());
  return trace;
}

Tracer::Talk Tracer::talk(std::string_view input) const {
  const Plan plan{10 * kStepsKept, kMostSteps, kMostSteps, 2};
  const Program build = build_for(plan);
  const TestRun run = tester_.of(build).run(request_for(input, plan));
  const TraceLog log = read_trace_log(log_left_by(run), "", "");
  const bool is_whole = log.counts.empty() && !log.trace.steps.empty();
  return {tester_.result_of(input, run), is_whole ? log.trace.steps.back().line : 0};
}

Trace Tracer::record(std::string_view input, const TestResult& plain,
                     std::optional<std::size_t> wrong, std::int64_t most) const {
  constexpr double kSeconds = 4;
  TraceLog log = run(input, plain, {kStepsKept, most, most, kSeconds}).log;
  if (log.trace.agreement == Trace::Agreement::different) wrong.reset();
  log.trace.wrong_step = step_that_printed(log.trace, wrong);
  if (log.counts.empty() || log.trace.wrong_step) return std::move(log.trace);

  const auto past_wrong =
      std::find_if(log.counts.begin(), log.counts.end(),
                   [&](const TraceLog::Count& count) { return wrong && count.printed > *wrong; });
  const bool reaches_the_end = past_wrong == log.counts.end();
  if (reaches_the_end && log.was_stopped && !is_endless(plain)) return std::move(log.trace);
  const std::int64_t last =
      reaches_the_end ? log.counts.back().steps + kStepsBetweenCounts : past_wrong->steps;
  Trace trace =
      run(input, plain, {kStepsKept, std::max(last - kStepsKept, kStepsKept), last, 2 * kSeconds})
          .log.trace;
  trace.agreement = log.trace.agreement;
  trace.input_end = log.trace.input_end;
  trace.wrong_step = step_that_printed(trace, wrong);
  return trace;
}

Tracer::Coverage Tracer::coverage(std::string_view input, const TestResult& plain) const {
  constexpr double kSeconds = 0.5;
  auto [log, milliseconds] = run(input, plain, {0, kMostSteps, kMostSteps, kSeconds});
  if (log.trace.agreement != Trace::Agreement::same) return {std::nullopt, milliseconds};
  return {std::move(log.lines_run), milliseconds};
}

std::string_view text_read(std::string_view input, const TestResult& result) {
  if (!result.dialogue) return input;
  return result.dialogue->heard ? std::string_view(*result.dialogue->heard) : "";
}

std::optional<std::size_t> first_wrong_byte(const Comparison& comparison, std::string_view output) {
  if (comparison.in_output.empty()) return std::nullopt;
  std::size_t byte = comparison.in_output.front();
  if (comparison.in_answer.empty()) return byte;
  // A word may be printed a letter at a time, as a grid's row often is.
  const std::string_view answer =
      std::string_view(comparison.answer).substr(comparison.in_answer.front());
  for (std::size_t at = 0; at < answer.size() && byte + 1 < output.size() &&
                           output[byte] == answer[at] && output[byte + 1] > ' ';
       ++at)
    ++byte;
  return byte;
}

}  // namespace plegma
