// The steps of a diagnosis that end in findings. Each is in the file that its comment names.
#pragma once

#include <set>
#include "diagnosis/cases.hpp"
#include "diagnosis/context.hpp"
#include "diagnosis/memory.hpp"
#include "diagnosis/trials.hpp"
#include "languages/reports/fault.hpp"

namespace plegma {

/// compile_errors.cpp: the first error of a program that does not compile, and what it means.
Finding explain_compile_error(const DiagnosisContext& context);

/// fault_findings.cpp: what a fault is, in the student's own names, with no `test`. `is_small` is
/// said of the input on which it happened.
Finding describe_fault(const Fault& fault, const SourceCode& source, bool is_small);

/// known_bugs.cpp: the mistake of one of the problem's wrong jury solutions.
std::optional<Finding> recognise_known_bug(const DiagnosisContext& context, Trials& trials);

/// known_bugs.cpp: the problem's misreading that explains every output.
std::optional<Finding> recognise_misreading(const DiagnosisContext& context, Trials& trials);

/// reading.cpp: a `scanf` with no `&`, or an array that is sized before its size is read.
std::optional<Finding> mistake_in_reading(const SourceCode& source, const Program& plain);

/// What is wrong with the output, as far as it can be told without changing the program's logic.
struct OutputFaults {
  std::vector<Finding> findings{};
  bool names_the_cause = false;  // so that no edit is looked for
};

/// extra_output.cpp: the prompts, labels, debugging prints or way of writing that spoil right
/// answers.
OutputFaults fix_output(const DiagnosisContext& context, const std::vector<const Trial*>& trials,
                        Cases& cases);

constexpr Phrase kAlsoPrints{
    "You also print {0}. A judge takes all of the output for the answer, so print nothing else.",
    "Τυπώνεις και {0}. Ο κριτής θεωρεί απάντηση όλη την έξοδο, οπότε μην τυπώνεις τίποτε άλλο."};

/// wrong_text.cpp: words of a literal that no answer has. Other faults may remain.
OutputFaults find_wrong_text(const DiagnosisContext& context,
                             const std::vector<const Trial*>& trials);

struct WrongLogic {
  std::vector<Finding> findings{};
  std::optional<Edit> fix{};  // if one edit is enough, and has no rival
};

/// wrong_logic.cpp: an edit with which the program passes, or two.
WrongLogic find_wrong_logic(const DiagnosisContext& context, Cases& cases);

/// "3, 7, 12"
std::string list_of_lines(const std::set<int>& lines);

/// time.cpp: an endless loop, a slow method, or slow input and output.
/// Precondition: the failure is a time-out, or an output past its limit.
std::vector<Finding> diagnose_time(const DiagnosisContext& context);

/// warnings.cpp: a Greek letter in a literal that reads as Latin, in a program that fails.
std::optional<Finding> greek_in_literal(const DiagnosisContext& context);

/// warnings.cpp: the few warnings that nearly always mean a fault. Those that right programs draw
/// too are given only if the program fails.
std::vector<Finding> telling_warnings(const DiagnosisContext& context, const Program& plain);

/// portability.cpp: what passes here, and would or might fail on a real judge.
std::vector<Finding> diagnose_portability(const DiagnosisContext& context,
                                          const std::vector<LargeArray>& arrays);

}  // namespace plegma
