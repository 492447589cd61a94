#include "diagnosis/profile.hpp"

#include "diagnosis/builds.hpp"

namespace plegma {

std::vector<Sample> Profile::of_kind(Sample::Kind kind) const {
  std::vector<Sample> chosen = samples;
  std::erase_if(chosen, [kind](const Sample& sample) { return sample.kind != kind; });
  return chosen;
}

Profile profile_of(const Inquiry& inquiry, std::string_view input, double seconds,
                   bool is_optimised) {
  constexpr std::size_t kMostBytes = 32 << 20;
  if (!inquiry.has_source()) return {};
  std::optional<Path> addr2line;
  if (inquiry.is_native()) {
    addr2line =
        inquiry.tool("addr2line", "binutils",
                     {"To find the lines that take the time or the memory: sudo apt install {0}",
                      "Για να εντοπίζονται οι γραμμές που ξοδεύουν τον χρόνο ή τη μνήμη: "
                      "sudo apt install {0}"});
    if (!addr2line) return {};
  }
  const Program build = sampled_build(inquiry, is_optimised);
  if (build.compile_error()) return {};
  Resources limits = inquiry.tester.resources;
  limits.seconds = seconds;
  RunRequest request = inquiry.tester.request_for(input, {limits});
  request.output_file = kSamplesFile;
  const RunResult run = build.run(request);
  if (!run.open_output) return {};

  const std::string text = read_all(*run.open_output(), kMostBytes);
  LinesByAddress table;
  if (addr2line) {
    table = read_line_table(
        inspect(build, {*addr2line, "-a", "-i", "-e", build.command().front()}, addresses_in(text)),
        build.source_name());
  }
  Profile profile{read_samples(text, table), run.report.broken != RunReport::Limit::none};
  // Pascal's probe cannot tell its own library from the program, so the line alone must decide.
  for (Sample& sample : profile.samples) {
    if (inquiry.is_in(SourceCode::Kind::pascal) && sample.kind == Sample::Kind::time)
      sample.value = 1;
  }
  return profile;
}

}  // namespace plegma
