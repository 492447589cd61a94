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

GivenFile probe(std::string_view name) {
  return {std::string(name), embedded_text(probe_files(), name)};
}

}  // namespace plegma
