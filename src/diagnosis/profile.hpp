// Where a run spends its time and its memory.
#pragma once

#include "diagnosis/context.hpp"
#include "languages/reports/samples.hpp"

namespace plegma {

struct Profile {
  std::vector<Sample> samples;  // in order of time; none if a tool is missing
  bool was_stopped = false;     // by a limit

  std::vector<Sample> of_kind(Sample::Kind kind) const;
};

Profile profile_of(const DiagnosisContext& context, std::string_view input, double seconds,
                   bool is_optimised, Deadline& deadline);

}  // namespace plegma
