// What is known of a failure that no detector explains. A lead is a fact that was observed, and
// most make no claim to be the cause.
#pragma once

#include "diagnosis/diagnosis.hpp"
#include "syntax/outline.hpp"
#include "tracing/tracer.hpp"

namespace plegma {

/// docs/tracing.md says what each means.
namespace lead {
constexpr std::string_view kWrongPrint = "wrong-print";
constexpr std::string_view kLastStep = "last-step";
constexpr std::string_view kFailedRead = "failed-read";
constexpr std::string_view kUnreadInput = "unread-input";
constexpr std::string_view kPattern = "pattern";
constexpr std::string_view kFailingLines = "failing-lines";
}  // namespace lead

/// The runs that give leads may also show what no right program does. That is a finding.
inline bool is_a_fault(const Finding& lead) {
  return lead.code == code::kBadRead || lead.code == code::kLeftoverState ||
         lead.code == code::kMissingOutput;
}

struct Leads {
  std::vector<Finding> leads;    // the most telling first
  std::optional<Trace> trace;    // of the failing input
  std::optional<Text> obstacle;  // a clause that says why there is none, for a source
};

/// Traces the failure, and tries the program on other small inputs.
Leads follow_leads(const Evidence& evidence);

/// A traced run that has failed.
struct TracedFailure {
  const OutlinedCode& source;
  const Trace& trace;
  std::string_view input;
  const TestResult& result;
  const Comparison& comparison;
};

/// Those that a trace of the failure gives by itself.
std::vector<Finding> leads_from(const Tester& tester, const TracedFailure& traced);

// The parts of those, which run nothing.

/// trace_leads.cpp: a read that failed, and the print that goes wrong or the step that ends the
/// run.
std::vector<Finding> leads_in_trace(const TracedFailure& failure, bool has_grader);
/// trace_leads.cpp
std::optional<Finding> unread_input(const TracedFailure& failure);

/// The program's own run on a small input. It has passed, or has answered wrongly.
struct SmallRun {
  std::string_view input;
  std::string_view output;
  std::string_view answer;
  bool has_passed;
  std::optional<std::set<int>> lines{};  // that ran
};

/// patterns.cpp: what the wrong outputs have in common, and what their inputs have.
std::vector<Finding> patterns_in(std::span<const SmallRun> runs, const SourceCode& code);
/// patterns.cpp: the lines that run on every failing input, and on hardly any other.
std::optional<Finding> failing_lines(std::span<const SmallRun> runs);

}  // namespace plegma
