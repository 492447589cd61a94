#include "diagnosis/leads.hpp"

#include "diagnosis/context.hpp"
#include "diagnosis/leftover_state.hpp"
#include "mutation/failing_program.hpp"
#include "mutation/obstacles.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

/// Calls run(index) for each index in turn, a few at a time, until the deadline. Each call gives
/// the milliseconds that it took.
template <class Run>
void run_until(Deadline deadline, std::size_t count, int threads, Run run) {
  for (std::size_t done = 0; done < count && !deadline.has_passed(); done += threads) {
    side_by_side(deadline, std::min<std::size_t>(threads, count - done), threads,
                 [&](std::size_t index, Deadline& own) { own.spend_on_run(run(done + index)); });
  }
}

/// The program's runs on the failing input, the short tests, and some generated inputs.
class SmallRuns {
 public:
  explicit SmallRuns(const DiagnosisContext& context) : context_(context) {}

  std::vector<SmallRun> runs;
  bool has_guessed_inputs = false;

  void run(const Failure& failure) {
    constexpr std::size_t kMostTests = 60;
    constexpr std::size_t kGenerated = 60;
    const Tester& tester = context_.tester;
    Cases cases{&pool_.add(failure.input, failure.test ? context_.failed_test() : nullptr)};
    cases.front()->result = failure.result;
    const Cases tests = short_tests(pool_, context_.suite, kMostTests);
    // A guessed input may be illegal, so such are used only where the real ones are too few.
    const bool are_guessed = may_generate_illegal_inputs(tester.problem);
    const Cases generated =
        are_guessed && tests.size() >= 10 ? Cases() : pool_.generated(0, kGenerated, 0.5);
    has_guessed_inputs = are_guessed && !generated.empty();
    for (const Cases* more : {&tests, &generated}) {
      std::copy_if(more->begin(), more->end(), std::back_inserter(cases),
                   [&](Case* each) { return count_in(cases, each) == 0; });
    }

    const RunOverrides limits{with_short_time(tester.resources, failure.result.time_ms)};
    run_until(Deadline(1), cases.size(), context_.threads, [&](std::size_t index) {
      Case& each = *cases[index];
      if (!each.result) {
        each.result = each.test != nullptr ? tester.test(*each.test, each.input, limits)
                                           : tester.test(each.input, limits);
      }
      return each.result->time_ms;
    });
    for (const Case* each : cases) {
      if (!each->result || (each->result->verdict != Verdict::accepted &&
                            each->result->verdict != Verdict::wrong_answer))
        continue;
      runs.push_back({each->input, each->result->output, each->answer, !each->result->failed()});
      results_.push_back(&*each->result);
    }
  }

  void add_lines(const Tracer& tracer) {
    const auto passing = static_cast<std::size_t>(
        std::count_if(runs.begin(), runs.end(), std::mem_fn(&SmallRun::has_passed)));
    if (passing < 3 || runs.size() - passing < 3) return;
    run_until(Deadline(1), runs.size(), context_.threads, [&](std::size_t index) {
      auto [lines, milliseconds] = tracer.coverage(runs[index].input, *results_[index]);
      runs[index].lines = std::move(lines);
      return milliseconds;
    });
  }

 private:
  const DiagnosisContext& context_;
  Deadline deadline_{2};
  CasePool pool_{context_.tester, deadline_, context_.threads};
  std::vector<const TestResult*> results_;  // of the runs
};

void add(std::vector<Finding>& leads, std::optional<Finding> lead) {
  if (lead) leads.push_back(std::move(*lead));
}

/// Output that is missing belongs where the trace first goes wrong, so that lead joins the finding.
void take_place_of_output(Finding& missing, std::vector<Finding>& leads) {
  const auto place = std::find_if(leads.begin(), leads.end(), [](const Finding& each) {
    return each.code == lead::kWrongPrint || each.code == lead::kLastStep;
  });
  if (place == leads.end()) return;
  missing.line = place->line;
  missing.message = in_symbols("{0} {1}", missing.message, place->message);
  leads.erase(place);
}

}  // namespace

std::vector<Finding> leads_from(const Tester& tester, const TracedFailure& traced) {
  std::vector<Finding> leads;
  const bool is_plain = tester.problem.referee() == nullptr;
  if (is_plain) add(leads, leftover_state(tester, traced));
  for (Finding& each : leads_in_trace(traced, !tester.program.file().grader.empty()))
    add(leads, std::move(each));
  if (is_plain) add(leads, unread_input(traced));
  return leads;
}

Leads follow_leads(const Evidence& evidence) {
  if (!evidence.failure || evidence.failure->input.size() > kLongestTracedInput) return {};
  const DiagnosisContext context(evidence);
  const Tester& tester = evidence.tester;
  const Failure& failure = *evidence.failure;
  const bool is_wrong = failure.result.verdict == Verdict::wrong_answer &&
                        tester.problem.referee() == nullptr &&
                        tester.problem.can_judge(failure.input);

  std::optional<Tracer> tracer;
  SmallRuns small(context);
  in_parallel(2, evidence.threads, [&](std::size_t job) {
    if (job == 0) tracer.emplace(tester);
    if (job == 1 && is_wrong) small.run(failure);
  });
  Leads result;
  if (std::optional<Text> obstacle = tracer ? tracer->obstacle() : std::nullopt) {
    if (context.has_source()) result.obstacle = std::move(obstacle);
  } else if (tracer) {
    const Comparison comparison = compare(tester, failure.input, failure.result);
    const Trace& trace =
        result.trace.emplace(tracer->trace(failure.input, failure.result, comparison));
    result.leads =
        leads_from(tester, {context.source, trace, failure.input, failure.result, comparison});
    small.add_lines(*tracer);
  }
  std::vector<Finding> together = patterns_in(small.runs, context.code);
  add(together, failing_lines(small.runs));
  if (!together.empty() && small.has_guessed_inputs) {
    together.back().message = say({"{0} The shape of the generated inputs is a guess.",
                                   "{0} Τη μορφή των τυχαίων εισόδων τη μάντεψε το Plegma."},
                                  together.back().message);
  }
  if (!together.empty() && together.front().code == code::kMissingOutput)
    take_place_of_output(together.front(), result.leads);
  result.leads.insert(result.leads.end(), together.begin(), together.end());
  return result;
}

}  // namespace plegma
