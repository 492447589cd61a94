#include "tracing/trace.hpp"

#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {

bool Step::shows_something() const {
  return any_in(changes, std::mem_fn(&Change::is_shown)) || !words_of(input).empty() ||
         !output.empty() || has_failed_read;
}

bool Trace::is_cut() const {
  return lacks_the_end || any_in(steps, [](const Step& step) { return step.skipped > 0; });
}

}  // namespace plegma
