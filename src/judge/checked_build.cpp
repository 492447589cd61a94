#include "judge/checked_build.hpp"

#include "util/memory_streams.hpp"

namespace plegma {
namespace {

/// On Windows a report ends with the stack as addresses, which this turns into lines.
void name_the_frames(const Program& build, std::string& errors) {
  constexpr std::string_view kMark = "plegma-frames:\n";
  const std::size_t mark = errors.rfind(kMark);
  const auto addr2line =
      mark == std::string::npos ? std::nullopt : build.runner().find_tool("addr2line");
  if (!addr2line) return;
  errors = errors.substr(0, mark) +
           inspect(build, {Tool{*addr2line}, {"-i", "-e", build.command().executable()}},
                   errors.substr(mark + kMark.size()));
}

}  // namespace

CheckedBuild::CheckedBuild(const Tester& tester, const CheckOptions& options)
    : tester_(tester),
      build_(tester.program.language()->instruments.checked_build(tester.program, options)),
      code_(build_.text(), build_.language()->syntax) {}

CheckedRun CheckedBuild::run(std::string_view input, double seconds) const {
  const SourceLanguage& language = *build_.language();
  CheckedRun checked{run_with_room(tester_, build_, input, seconds), {}};
  name_the_frames(build_, checked.run.errors);
  for (Fault& fault : language.instruments.faults_in(checked.run, build_.source_name())) {
    fault.column = build_.column_in_text(fault.line, fault.column);
    // A crash stops the program, so if the interactor went on to reject it, the rejection was
    // first.
    if (checked.run.is_ruling_final && fault.kind != Fault::Kind::overflow &&
        !checked.run.errors.empty())
      continue;
    if (!language.advice.is_intended(fault, code_)) checked.faults.push_back(std::move(fault));
  }
  return checked;
}

TestRun run_with_room(const Tester& tester, const Program& build, std::string_view input,
                      double seconds) {
  Resources limits = tester.resources;
  limits.seconds = seconds;
  limits.memory_mb = 2 * limits.memory_mb + 256;
  RunRequest request = tester.request_for(input, {limits});
  if (build.language()->is_native())
    request.limits.stack_kb = std::int64_t{tester.resources.memory_mb} << 10;
  return tester.of(build).run(request);
}

std::string inspect(const Program& build, Command command, std::string_view input) {
  constexpr RunLimits kLimits{10, 20, 1 << 20, 16 << 20};
  const RunResult run = build.started_by(std::move(command))
                            .run({.command = {}, .limits = kLimits, .standard_input = input});
  return run.open_output ? read_all(*run.open_output(), kLimits.file_bytes) : "";
}

}  // namespace plegma
