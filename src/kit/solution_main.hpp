// The `main` of a solution to submit.
#pragma once

#include "kit/solving.hpp"
#include "kit/stdio_streams.hpp"

namespace plegma {

inline int solution_main(SolveFunction solve, std::string_view style) {
  return report_errors(2, [&] {
    StdioSource input;
    StandardOutput output;
    SolveOptions options{style, Budget()};
    const NoAnswer reason = solve(input, output, options);
    if (reason) std::fprintf(stderr, "%s\n", reason->in(Language::english).c_str());
    return reason ? 1 : 0;
  });
}

}  // namespace plegma
