#include "languages/instruments.hpp"

#include "languages/program.hpp"
#include "util/embedded.hpp"

namespace plegma {

EmbeddedFiles probe_files();  // the build supplies it

std::optional<Program> Instruments::cured_build(const Program& /*program*/,
                                                const Fault& /*fault*/) const {
  return std::nullopt;
}

Program Instruments::plain_build(const Program& program) const {
  return program;
}

Program Instruments::edited_build(const Program& program, std::string source) const {
  return program.rebuilt({.source = std::move(source)});
}

std::optional<BatchBuild> Instruments::judged_batch_build(const Program& program) const {
  return BatchBuild{batch_build(program, program.text())};
}

Program build_with(Insertions insertions, const std::function<Program(std::string source)>& build) {
  constexpr int kMostBuilds = 5;
  for (int builds = 1;; ++builds) {
    Program result = build(insertions.write());
    if (!result.compile_error() || builds == kMostBuilds ||
        !insertions.leave_out(result.error_lines()))
      return result;
  }
}

GivenFile probe(std::string_view name) {
  return {std::string(name), embedded_text(probe_files(), name)};
}

}  // namespace plegma
