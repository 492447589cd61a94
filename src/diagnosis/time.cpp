// Finds where the time of a program that is too slow goes.
#include "diagnosis/detectors.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "diagnosis/growth.hpp"
#include "diagnosis/profile.hpp"
#include "languages/reports/stack.hpp"
#include "model/in_memory.hpp"
#include "syntax/loops.hpp"
#include "syntax/prints.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

using Samples = std::vector<Sample>;

/// A line, and the part of all the time that goes to it.
struct Share {
  int line = 0;
  double part = 0;

  long percent() const { return std::lround(part * 100); }
};

/// `line_of` gives the line that a sample counts for, or 0.
template <class LineOf>
Share largest_share(const Samples& samples, LineOf line_of) {
  std::map<int, int> counts;
  for (const Sample& sample : samples) ++counts[line_of(sample)];
  counts.erase(0);
  Share largest;
  for (const auto& [line, count] : counts) {
    const double part = count / static_cast<double>(samples.size());
    if (part > largest.part) largest = {line, part};
  }
  return largest;
}

/// The first line of the innermost loop that holds both lines; 0 if none does.
int loop_around(const std::vector<Loop>& loops, int first, int last) {
  const auto found = std::find_if(loops.rbegin(), loops.rend(), [&](const Loop& loop) {
    return loop.holds(first) && loop.holds(last);
  });
  return found == loops.rend() ? 0 : found->first;
}

/// The innermost loop that contains every stack sample; 0 if there is none. Stacks agree from their
/// outer end up to the function that never returns.
int loop_never_left(const Samples& samples, const std::vector<Loop>& loops) {
  int found = 0;
  for (std::size_t depth = 1;; ++depth) {
    int first = INT32_MAX;
    int last = 0;
    for (const Sample& sample : samples) {
      if (sample.lines.size() < depth) return found;
      const int line = sample.lines[sample.lines.size() - depth];
      first = std::min(first, line);
      last = std::max(last, line);
    }
    if (const int loop = loop_around(loops, first, last)) found = loop;
    if (first != last) return found;
  }
}

/// The part of the samples whose stack has one call several times over.
double part_in_recursion(const Samples& samples) {
  return largest_share(samples,
                       [](const Sample& each) { return repeated_line(each.lines) > 0 ? 1 : 0; })
      .part;
}

Share hottest_call(const Samples& samples) {
  return largest_share(samples, [](const Sample& each) { return repeated_line(each.lines); });
}

/// The loop that takes the most time, where time in a function that has no loop counts for the loop
/// that calls it. If that is no loop, it is the recursion or the single line that does.
TimeUse hottest_code(TimeUse::Kind kind, const Samples& samples, const std::vector<Loop>& loops) {
  const Share share = largest_share(samples, [&](const Sample& sample) {
    for (const int line : sample.lines) {
      if (const int loop = loop_around(loops, line, line)) return loop;
    }
    return sample.lines.front();
  });
  if (find_by(loops, &Loop::first, share.line) != nullptr)
    return {kind, share.line, TimeUse::Code::loop, share.percent()};
  const Share recursion{hottest_call(samples).line, part_in_recursion(samples)};
  if (recursion.part > 0.5)
    return {kind, recursion.line, TimeUse::Code::recursion, recursion.percent()};
  return {kind, share.line, TimeUse::Code::statement, share.percent()};
}

/// The innermost loop that asks for the time, and that holds nearly all of the samples.
std::optional<TimeUse> clock_loop(const OutlinedCode& source, const Samples& samples,
                                  const std::vector<Loop>& loops) {
  const auto found = std::find_if(loops.rbegin(), loops.rend(), [&](const Loop& loop) {
    const Share share = largest_share(samples, [&](const Sample& sample) {
      return any_in(sample.lines, [&](int line) { return loop.holds(line); }) ? loop.first : 0;
    });
    return share.part > 0.9 && reads_the_clock(source, loop);
  });
  if (found == loops.rend()) return std::nullopt;
  return TimeUse{TimeUse::Kind::clock_loop, found->first};
}

Profile profile_for_endless(const DiagnosisContext& context, std::string_view input, bool is_small,
                            Deadline& deadline) {
  return profile_of(context, input, is_small ? 1 : 2.5, false, deadline);
}

/// A long input takes a while to read, and the method starts only then.
Profile profile_for_slow(const DiagnosisContext& context, std::string_view input,
                         Deadline& deadline) {
  constexpr std::size_t kLongInput = 500'000;
  return profile_of(context, input, input.size() > kLongInput ? 2.5 : 1.2, true, deadline);
}

bool has_slept(const DiagnosisContext& context, const TestResult& result) {
  return result.verdict == Verdict::time_limit &&
         static_cast<double>(result.time_ms) < 900 * context.tester.resources.seconds;
}

std::vector<TimeUse> never_ends(const DiagnosisContext& context, const Profile& profile,
                                bool is_small) {
  if (is_small && !context.has_source()) return {{TimeUse::Kind::endless}};
  Samples samples = profile.of_kind(Sample::Kind::time);
  if (samples.empty() || !profile.was_stopped) return {};
  samples.erase(samples.begin(), samples.begin() + std::ssize(samples) * 2 / 3);
  const std::vector<Loop> loops = loops_of(context.source);
  if (const std::optional<TimeUse> timed = clock_loop(context.source, samples, loops))
    return {*timed};
  const int call = hottest_call(samples).line;
  const bool stays_in_recursion = part_in_recursion(samples) > 0.97;
  // Of a deep stack only the inner end is known.
  for (Sample& sample : samples) sample.lines.resize(stays_in_recursion ? 1 : sample.lines.size());
  if (const int loop = loop_never_left(samples, loops)) return {{TimeUse::Kind::endless, loop}};
  if (stays_in_recursion) return {{TimeUse::Kind::branching, call, TimeUse::Code::recursion}};
  return {hottest_code(TimeUse::Kind::endless, samples, loops)};
}

TimeUse slow_input_or_output(const SourceCode& code, Share share) {
  const InputOutput use = input_output_on(code, share.line);
  TimeUse::Kind kind = TimeUse::Kind::printing;
  if (use == InputOutput::reads) kind = TimeUse::Kind::reading;
  if (use == InputOutput::flushes) kind = TimeUse::Kind::flushing;
  return {kind, share.line, TimeUse::Code::statement, share.percent()};
}

std::vector<TimeUse> slow_method(const DiagnosisContext& context, const Profile& profile,
                                 const std::optional<Growth>& growth,
                                 const std::string& dimension) {
  const double limit = context.tester.resources.seconds;
  const Samples samples = profile.of_kind(Sample::Kind::time);
  const std::vector<Loop> loops = loops_of(context.source);
  if (const std::optional<TimeUse> timed = clock_loop(context.source, samples, loops))
    return {*timed};
  const auto io_line = [&](const Sample& sample) {
    const int line = sample.lines.front();
    return sample.value == 1 && input_output_on(context.code, line) != InputOutput::none ? line : 0;
  };
  Samples work = samples;
  std::erase_if(work, io_line);
  const double work_part =
      samples.empty() ? 1 : std::ssize(work) / static_cast<double>(samples.size());
  std::vector<TimeUse> uses;
  if (work_part < 0.5) {
    uses.push_back(slow_input_or_output(context.code, largest_share(samples, io_line)));
    // The method is named too, if it would be too slow even with quick input and output.
    if (!growth || work_part < 0.2 || growth->seconds_at_largest * work_part < limit) return uses;
  }
  TimeUse method = hottest_code(TimeUse::Kind::slow, work, loops);
  method.percent = std::lround(static_cast<double>(method.percent) * work_part);
  method.growth = growth;
  method.dimension = dimension;
  if (growth || method.line > 0) uses.push_back(std::move(method));
  return uses;
}

/// The problem's largest inputs: those of its suite, and those that its description gives.
std::vector<Scale> largest_scales(const DiagnosisContext& context) {
  std::vector<Scale> scales;
  for (const TestCase& test : context.suite) {
    if (!test.is_small && test.scale && test.scale->value >= test.scale->dimension.values.max)
      scales.push_back(*test.scale);
  }
  const Problem& problem = context.tester.problem;
  for (const LargeInput& input : problem.generator().value_or(Generator()).largest) {
    if (!input.dimension.name.empty()) scales.push_back(scale_of(input, 1));
  }
  return scales;
}

/// One of those on which the program is slow too. The growth is measured on it if the failing
/// input cannot be made at other sizes.
std::optional<Scale> slow_scale(const DiagnosisContext& context, Deadline& deadline) {
  Resources limits = context.tester.resources;
  limits.seconds /= 4;
  Deadline step = deadline.within(1);
  for (Scale& scale : largest_scales(context)) {
    std::string input;
    try {
      input = scale.make_input(scale.value);
    } catch (const NoInput&) {
      continue;
    }
    const RunReport run = context.tester.run(context.tester.request_for(input, {limits})).report;
    if (run.broken == RunReport::Limit::time) return std::move(scale);
    step.spend(run.cpu_seconds + 0.1);
    if (step.has_passed()) break;
  }
  return std::nullopt;
}

/// The largest size among the tests of the first subtask that this test is in.
std::uint64_t largest_in_subtask(const DiagnosisContext& context, const TestCase& lost) {
  const Problem& problem = context.tester.problem;
  const std::vector<int> subtasks = subtasks_of(problem, lost.make_input());
  std::uint64_t largest = lost.scale->value;
  std::set<std::uint64_t> tried;
  for (const TestCase& test : context.suite) {
    if (subtasks.empty() || !test.scale || test.scale->value <= largest ||
        !tried.insert(test.scale->value).second)
      continue;
    if (count_in(subtasks_of(problem, test.make_input()), subtasks.front()) > 0)
      largest = test.scale->value;
  }
  return largest;
}

}  // namespace

Profile profile_of_time_out(const DiagnosisContext& context, Deadline& deadline) {
  if (!context.failure || has_slept(context, context.failure->result)) return {};
  if (context.has_small_failure())
    return profile_for_endless(context, context.failure->input, true, deadline);
  if (!context.failed_with(Verdict::time_limit)) return {};
  return profile_for_slow(context, context.failure->input, deadline);
}

std::vector<TimeUse> find_time_use(const DiagnosisContext& context, const Profile& of_failure,
                                   Deadline& deadline) {
  if (!context.failure) return {};
  const Failure& failure = *context.failure;
  const bool is_small = context.has_small_failure();
  if (context.failed_with(Verdict::output_limit))
    return is_small ? never_ends(context, of_failure, true) : std::vector<TimeUse>();
  if (has_slept(context, failure.result)) return {};  // and its verdict says so

  // A small test that can be scaled is measured too, as a very slow method fails even those.
  const TestCase* const like = context.failed_test();
  const bool has_scale = like != nullptr && like->scale && (failure.test || !is_small);
  if (is_small && !has_scale) return never_ends(context, of_failure, true);
  std::optional<Scale> scale = has_scale ? like->scale : failure.scale;
  if (!scale) scale = slow_scale(context, deadline);
  std::optional<Growth> growth;
  if (scale) {
    growth =
        measure_growth(context.tester, *scale,
                       has_scale ? largest_in_subtask(context, *like) : scale->value, deadline);
  }
  if (growth && growth->cliff) {
    const bool is_short = growth->cliff->size() < 50'000;
    return never_ends(context, profile_for_endless(context, *growth->cliff, is_short, deadline),
                      is_short);
  }
  if (!growth && is_small) return never_ends(context, of_failure, true);
  // An estimate within the limit disagrees with the time-out that was measured.
  if (growth && growth->seconds_at_largest <= context.tester.resources.seconds) growth.reset();
  return slow_method(context,
                     is_small ? profile_for_slow(context, failure.input, deadline) : of_failure,
                     growth, growth ? scale->dimension.name : "");
}

}  // namespace plegma
