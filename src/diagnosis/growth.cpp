#include "diagnosis/growth.hpp"

#include <cmath>

namespace plegma {
namespace {

constexpr double kLongestRun = 2.5;
constexpr double kLongEnough = 0.7;
constexpr double kWithinNoise = 0.015;

struct Timing {
  double size;
  double seconds;         // less the time to start
  double system_seconds;  // of those
};

/// The power by which the time has grown. It is rounded up from .4, since reading the input and
/// warming up a JIT compiler hide some of the growth.
double power_between(double earlier, double later, double size_ratio) {
  const double measured =
      std::log(std::max(later, 0.001) / std::max(earlier, 0.001)) / std::log(size_ratio);
  return std::max(1.0, std::floor(measured + 0.6));
}

/// The kernel's time, for output and for new memory, grows in its own way and can hide the
/// method's.
Growth growth_between(Timing earlier, Timing later, std::uint64_t largest) {
  const double ratio = later.size / earlier.size;
  const double onward = static_cast<double>(largest) / later.size;
  const double whole = power_between(earlier.seconds, later.seconds, ratio);
  const double own_before = earlier.seconds - earlier.system_seconds;
  const double own = later.seconds - later.system_seconds;
  const double power = own_before < 3 * kWithinNoise
                           ? whole
                           : std::max(whole, power_between(own_before, own, ratio));
  return {.power = power,
          .largest = largest,
          .seconds_at_largest =
              own * std::pow(onward, power) + later.system_seconds * std::pow(onward, whole)};
}

}  // namespace

std::optional<Growth> measure_growth(const Tester& tester, const Scale& scale,
                                     std::uint64_t largest, Deadline& deadline) {
  Resources limits = tester.resources;
  limits.seconds = kLongestRun;
  int halvings = 0;
  while (scale.value >> (halvings + 1) >= std::max<std::uint64_t>(scale.dimension.values.min, 2))
    ++halvings;

  std::vector<Timing> timings;
  std::int64_t start_ms = INT64_MAX;
  for (; halvings >= 0 && !deadline.has_passed(); --halvings) {
    const std::uint64_t size = scale.value >> halvings;
    std::string input;
    try {
      input = scale.make_input(size);
    } catch (const NoInput&) {
      continue;
    }
    // The checker is left out: it has nothing to say about time.
    const RunReport run = tester.run(tester.request_for(input, {limits})).report;
    const auto time_ms = static_cast<std::int64_t>(run.cpu_seconds * 1000);
    deadline.spend(run.cpu_seconds);
    const bool timed_out = run.broken == RunReport::Limit::time;
    if (timed_out && (timings.empty() || timings.back().seconds < kWithinNoise))
      return Growth{.cliff = std::move(input)};
    if (!timed_out && (run.broken != RunReport::Limit::none || run.ended_badly())) break;
    start_ms = std::min(start_ms, time_ms);
    const double seconds = static_cast<double>(time_ms - start_ms) / 1000;
    const Timing now{static_cast<double>(size), seconds, std::min(seconds, run.system_seconds)};
    const double before = timings.empty() ? 0 : timings.back().seconds;
    timings.push_back(now);
    const double next = now.seconds * std::max(2.0, now.seconds / std::max(before, kWithinNoise));
    if (timed_out || ((next > kLongestRun || now.seconds > kLongEnough) && before >= kWithinNoise))
      break;
    // Where starting is slow and the time is still nothing, a step can be spared.
    if (start_ms > 20 && now.seconds < kWithinNoise / 4 && halvings > 2) --halvings;
  }
  if (timings.size() < 2 || timings.back().seconds < 4 * kWithinNoise) return std::nullopt;
  return growth_between(timings[timings.size() - 2], timings.back(), largest);
}

}  // namespace plegma
