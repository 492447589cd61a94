#include "platform/inherited_limits.hpp"

#include <sys/resource.h>

#include <algorithm>

namespace plegma {
namespace {

rlim_t hard_limit(int resource) {
  rlimit limit{};
  getrlimit(resource, &limit);
  return limit.rlim_max;
}

std::optional<std::int64_t> in_units(rlim_t limit, rlim_t unit) {
  if (limit == RLIM_INFINITY) return std::nullopt;
  return static_cast<std::int64_t>(limit / unit);
}

}  // namespace

void lift_inherited_limits() {
  for (const int resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_FSIZE, RLIMIT_CPU}) {
    const rlimit lifted{hard_limit(resource), hard_limit(resource)};
    setrlimit(resource, &lifted);
  }
}

InheritedLimits inherited_limits() {
  return {in_units(hard_limit(RLIMIT_STACK), 1024),
          in_units(std::min(hard_limit(RLIMIT_AS), hard_limit(RLIMIT_DATA)), 1024),
          in_units(hard_limit(RLIMIT_FSIZE), 1), in_units(hard_limit(RLIMIT_CPU), 1)};
}

}  // namespace plegma
