#include "diagnosis/steps.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "diagnosis/growth.hpp"
#include "diagnosis/profile.hpp"
#include "diagnosis/source/statements.hpp"
#include "languages/reports/stack.hpp"
#include "model/in_memory.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/quantities.hpp"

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

/// Time in a function that has no loop of its own counts for the loop that calls it.
Share hottest_loop(const Samples& samples, const std::vector<Loop>& loops) {
  return largest_share(samples, [&](const Sample& sample) {
    for (const int line : sample.lines) {
      if (const int loop = loop_around(loops, line, line)) return loop;
    }
    return sample.lines.front();
  });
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

std::optional<int> known(int line) {
  return line > 0 ? std::optional(line) : std::nullopt;
}

std::vector<Finding> never_ends(const DiagnosisContext& context, std::string_view input,
                                bool is_small) {
  const Text unplaced = say(
      {"The program does not end even on a small input: a loop probably never stops.",
       "Το πρόγραμμα δεν τελειώνει ούτε με μικρή είσοδο: μάλλον κάποιος βρόχος δεν σταματά ποτέ."});
  const Profile profile = profile_of(context, input, is_small ? 1 : 2.5, false);
  Samples samples = profile.of_kind(Sample::Kind::time);
  if (is_small && !context.has_source()) return {{code::kEndlessLoop, unplaced}};
  if (samples.empty() || !profile.was_stopped) return {};
  samples.erase(samples.begin(), samples.begin() + std::ssize(samples) * 2 / 3);

  const std::vector<Loop> loops = loops_of(context.code);
  const Share call =
      largest_share(samples, [](const Sample& each) { return repeated_line(each.lines); });
  const bool stays_in_recursion = largest_share(samples, [](const Sample& each) {
                                    return repeated_line(each.lines) > 0 ? 1 : 0;
                                  }).part > 0.97;
  // Of a deep stack only the inner end is known.
  for (Sample& sample : samples) sample.lines.resize(stays_in_recursion ? 1 : sample.lines.size());
  const int loop = loop_never_left(samples, loops);
  if (loop == 0 && stays_in_recursion) {
    Finding finding{
        code::kTooSlow,
        say({"This call branches again and again, so its time explodes even on a small input. "
             "It needs a new idea: never work out the same thing twice.",
             "Αυτή η κλήση διακλαδώνεται ξανά και ξανά, οπότε ο χρόνος εκτοξεύεται ακόμη και "
             "με μικρή είσοδο. Χρειάζεται νέα ιδέα: να μην υπολογίζεις το ίδιο πράγμα δύο "
             "φορές."}),
        call.line};
    finding.is_exponential = true;
    return {finding};
  }
  return {{code::kEndlessLoop,
           say({"The program never gets out of this loop. Check that each round brings it closer "
                "to its end.",
                "Το πρόγραμμα δεν βγαίνει ποτέ από αυτόν τον βρόχο. Έλεγξε ότι κάθε επανάληψη τον "
                "φέρνει πιο κοντά στο τέλος του."}),
           known(loop > 0 ? loop : hottest_loop(samples, loops).line)}};
}

Finding slow_input_output(const SourceCode& source, Share share) {
  const InputOutput kind = input_output_on(source, share.line);
  const LanguageTraits& traits = source.language().traits;
  const std::string remedy =
      as_code(kind == InputOutput::reads ? traits.fast_input : traits.fast_output);
  Text message =
      say({"{0}% of the time goes to printing here, a little at a time. Try {1} before "
           "you change the method.",
           "Το {0}% του χρόνου ξοδεύεται εδώ, στην εκτύπωση λίγο λίγο. Δοκίμασε {1} πριν "
           "αλλάξεις μέθοδο."},
          share.percent(), remedy);
  if (kind == InputOutput::reads) {
    message = say({"{0}% of the time goes to reading here. Try {1} before you change the method.",
                   "Το {0}% του χρόνου ξοδεύεται εδώ, στην ανάγνωση. Δοκίμασε {1} πριν αλλάξεις "
                   "μέθοδο."},
                  share.percent(), remedy);
  } else if (kind == InputOutput::flushes) {
    message =
        say({"{0}% of the time goes to sending the output at once here, as `endl` or a flush "
             "does. End lines with `\"\\n\"` alone.",
             "Το {0}% του χρόνου ξοδεύεται εδώ, γιατί το `endl` ή το flush στέλνει αμέσως την "
             "έξοδο. Άλλαζε γραμμή με σκέτο `\"\\n\"`."},
            share.percent());
  }
  return {code::kSlowIo, message, share.line};
}

Text describe_growth(const Growth& growth, const Scale& scale, double limit, Share loop) {
  constexpr double kWithinATweak = 3;
  constexpr std::array<std::string_view, 6> kPowers{"", "²", "³", "⁴", "⁵", "⁶"};
  const auto power = std::min(static_cast<std::size_t>(growth.power), kPowers.size());
  const double seconds = growth.seconds_at_largest;
  const std::string& name = scale.dimension.name;
  const Text measured =
      say({"The time grows like {0}: {1} = {2} would take about {3}, and the limit is {4} s.",
           "Ο χρόνος μεγαλώνει όπως το {0}: για {1} = {2} θα ήθελε περίπου {3}, με όριο {4} s."},
          name + std::string(kPowers[power - 1]), name, with_thousands(growth.largest),
          rough_duration(seconds), decimal(limit));
  const bool is_near = seconds <= kWithinATweak * limit;
  if (loop.line == 0) {
    return in_symbols("{0} {1}", measured,
                      is_near ? say({"A tweak may do.", "Ίσως αρκεί μια μικρή βελτίωση."})
                              : say({"It needs a new idea.", "Χρειάζεται νέα ιδέα."}));
  }
  return in_symbols(
      "{0} {1}", measured,
      is_near
          ? say({"This loop takes {0}% of it, and a tweak there may do.",
                 "Αυτός ο βρόχος παίρνει το {0}%, και ίσως αρκεί μια μικρή βελτίωση εκεί."},
                loop.percent())
          : say({"This loop takes {0}% of it; no tweak will do, so it needs a new idea.",
                 "Αυτός ο βρόχος παίρνει το {0}%· δεν αρκεί μικρή βελτίωση, χρειάζεται νέα ιδέα."},
                loop.percent()));
}

std::vector<Finding> slow_method(const DiagnosisContext& context,
                                 const std::optional<Growth>& growth, const TestCase* like) {
  const double limit = context.tester.resources.seconds;
  const Samples samples =
      profile_of(context, context.failure->input, 2.5, true).of_kind(Sample::Kind::time);
  const auto io_line = [&](const Sample& sample) {
    const int line = sample.lines.front();
    return sample.value == 1 && input_output_on(context.code, line) != InputOutput::none ? line : 0;
  };
  Samples work = samples;
  std::erase_if(work, io_line);
  const double work_part =
      samples.empty() ? 1 : std::ssize(work) / static_cast<double>(samples.size());
  Share loop = hottest_loop(work, loops_of(context.code));
  loop.part *= work_part;

  std::vector<Finding> findings;
  if (work_part < 0.5)
    findings.push_back(slow_input_output(context.code, largest_share(samples, io_line)));
  // Quick input and output may not be enough.
  if (work_part < 0.5 &&
      (!growth || work_part < 0.2 || growth->seconds_at_largest * work_part < limit))
    return findings;
  if (growth) {
    findings.push_back(
        {code::kTooSlow, describe_growth(*growth, *like->scale, limit, loop), known(loop.line)});

  } else if (loop.line > 0) {
    findings.push_back({code::kTooSlow,
                        say({"The program is too slow on large inputs, and this loop takes {0}% of "
                             "its time.",
                             "Το πρόγραμμα αργεί στις μεγάλες εισόδους, και αυτός ο βρόχος παίρνει "
                             "το {0}% του χρόνου."},
                            loop.percent()),
                        loop.line});
  }
  return findings;
}

/// For an input that is not the suite's: one of the largest tests on which the program is slow too.
const TestCase* slow_test(const DiagnosisContext& context) {
  Resources limits = context.tester.resources;
  limits.seconds /= 4;
  CpuBudget cpu_budget(1);
  for (const TestCase& test : context.suite) {
    if (test.is_small || !test.scale || test.scale->value < test.scale->dimension.values.max)
      continue;
    const TestResult result = context.tester.test(test.make_input(), {limits});
    if (result.verdict == Verdict::time_limit) return &test;
    cpu_budget.spend(result.time_ms + 100);
    if (cpu_budget.is_spent()) break;
  }
  return nullptr;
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

std::vector<Finding> diagnose_time(const DiagnosisContext& context) {
  const Failure& failure = *context.failure;
  const bool is_small = context.has_small_failure();
  if (context.failed_with(Verdict::output_limit))
    return is_small ? never_ends(context, failure.input, true) : std::vector<Finding>();
  // It slept, and its verdict says so.
  if (static_cast<double>(failure.result.time_ms) < 900 * context.tester.resources.seconds)
    return {};

  // A small test that can be scaled is measured too, as a very slow method fails even those.
  const TestCase* like = context.failed_test();
  const bool has_scale = like != nullptr && like->scale && (failure.test || !is_small);
  if (is_small && !has_scale) return never_ends(context, failure.input, true);
  if (!has_scale) like = slow_test(context);
  std::optional<Growth> growth;
  if (like != nullptr)
    growth = measure_growth(context.tester, *like->scale, largest_in_subtask(context, *like));
  if (growth && growth->cliff)
    return never_ends(context, *growth->cliff, growth->cliff->size() < 50'000);
  if (!growth && is_small) return never_ends(context, failure.input, true);
  // An estimate within the limit disagrees with the time-out that was measured.
  if (growth && growth->seconds_at_largest <= context.tester.resources.seconds) growth.reset();
  return slow_method(context, growth, like);
}

}  // namespace plegma
