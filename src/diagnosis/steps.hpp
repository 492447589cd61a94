// The steps of a diagnosis that end in findings. Each is in the file that its comment names.
#pragma once

#include <set>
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

/// extra_output.cpp: the prompts, labels, debugging prints or way of writing that spoil right
/// answers.
std::vector<Finding> fix_output(const DiagnosisContext& context,
                                const std::vector<const Trial*>& trials);

/// prints.cpp: the fewest prints without which the program passes the trials.
std::optional<Finding> find_needless_prints(const DiagnosisContext& context);

/// prints.cpp: the line of the print that wrote the byte at this offset of the failing output.
std::optional<int> line_that_printed(const DiagnosisContext& context, const Trial& trial,
                                     std::size_t offset);

/// wrong_logic.cpp: an edit with which the program passes, or two.
std::vector<Finding> find_wrong_logic(const DiagnosisContext& context);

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
