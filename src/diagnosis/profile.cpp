#include "diagnosis/profile.hpp"
#include "judge/checked_build.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace plegma {

std::vector<Sample> Profile::of_kind(Sample::Kind kind) const {
  std::vector<Sample> chosen = samples;
  std::erase_if(chosen, [kind](const Sample& sample) { return sample.kind != kind; });
  return chosen;
}

Profile profile_of(const DiagnosisContext& context, std::string_view input, double seconds,
                   bool is_optimised, Deadline& deadline) {
  constexpr std::size_t kMostBytes = 32 << 20;
  if (!context.has_source() || deadline.has_passed()) return {};
  std::optional<Path> addr2line;
  if (context.is_native()) {
    if (kIsWindows && !context.language().traits.uses_c_library)
      return {};  // Pascal has no probe there
    addr2line =
        context.tool("addr2line", "binutils",
                     {"To find the lines that take the time or the memory: sudo apt install {0}",
                      "Για να εντοπίζονται οι γραμμές που ξοδεύουν τον χρόνο ή τη μνήμη: "
                      "sudo apt install {0}"});
    if (!addr2line) return {};
  }
  const Program build =
      context.language().instruments.sampled_build(context.tester.program, is_optimised);
  if (build.compile_error()) return {};
  Resources limits = context.tester.resources;
  limits.seconds = seconds;
  const RunResult run = context.tester.of(build).run(context.tester.request_for(input, {limits}));
  deadline.spend(build.compile_seconds() + run.report.cpu_seconds);
  const std::string text = file_left_by(run, kSamplesFile, kMostBytes).value_or("");
  if (text.empty()) return {};

  LinesByAddress table;
  if (addr2line) {
    table = read_line_table(
        inspect(build, {Tool{*addr2line}, {"-a", "-i", "-e", build.command().executable()}},
                addresses_in(text)),
        build.source_name());
  }
  Profile profile{read_samples(text, table), run.report.broken != RunReport::Limit::none};
  // A library that is linked in cannot be told from the program, so the line alone must decide.
  for (Sample& sample : profile.samples) {
    if (context.is_native() && (kIsWindows || !context.language().traits.uses_c_library) &&
        sample.kind == Sample::Kind::time)
      sample.value = 1;
  }
  return profile;
}

}  // namespace plegma
