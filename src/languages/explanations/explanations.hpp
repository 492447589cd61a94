// Reads meaning into what a compiler says of a source. This is where a diagnosis gets all that
// depends on one compiler's or one library's own words. It runs nothing.
#pragma once

#include "languages/language.hpp"
#include "languages/reports/compiler_messages.hpp"
#include "syntax/outline.hpp"

namespace plegma {

using Messages = std::vector<CompilerMessage>;

// compile_errors.cpp

/// In plain words if it is a common error, and otherwise in the compiler's own.
Explanation explain_error(const SourceCode& source, const CompilerMessage& error);
/// Whether the error says that an array is too large to compile or to link.
bool refuses_an_array(const CompilerMessage& error);

// signature.cpp

/// If a compiler's or a runtime's words show that the source does not fit the problem's grader:
/// what the grader expects, beside what the source has.
std::optional<Explanation> mismatch_with_grader(const SourceCode& source, const SourceFiles& grader,
                                                std::string_view said);

// warnings.cpp

enum class Ending { passed, failed, crashed };

struct Warning {
  Explanation explanation;
  bool is_of_unset_value = false;
};

/// Right programs draw some of these too, so those are given only for a program that has failed.
std::vector<Warning> telling_warnings(const SourceCode& source, const Messages& messages,
                                      Ending ending);
/// A Greek letter in a literal that reads as Latin, such as the Ν of "ΝO".
std::optional<Explanation> greek_in_literal(const SourceCode& source);

// reading.cpp

/// A `scanf` with no `&`, or else an array that is sized before its size is read.
struct ReadingMistake {
  Explanation explanation;
  bool lacks_address = false;
};

std::optional<ReadingMistake> mistake_in_reading(const SourceCode& source, const Messages& all);

// unset_variable.cpp

/// The local variables of the function around this line which are declared with no value, and may
/// be used before they get one.
std::vector<const Variable*> declared_without_value(const OutlinedCode& source, int line);
/// Fills in the fault's name, and makes its `origin` the declaration, if the variable can be told.
void name_unset_variable(const OutlinedCode& source, const Messages& messages, Fault& fault);
/// For where there is no Valgrind: an unset value or a missing `return` that the compiler is sure
/// of. With `is_suspect`, a run has hinted at an unset value, so the compiler's doubts count too.
std::optional<Fault> fault_in_warnings(const OutlinedCode& source, const Messages& messages,
                                       bool is_suspect);

// missing_return.cpp

/// C lets a function end with no value unless that value is used, so no sanitizer checks it. This
/// puts a trap at the end of each function that the compiler doubts. Nothing if there is none.
std::optional<std::string> with_traps_at_ends(const OutlinedCode& source, const Messages& messages);

// arrays.cpp

struct LargeArray {
  std::string name;
  int line;
  std::int64_t bytes;
};

/// The arrays of a fixed size of a megabyte or more: from GCC's warnings, or from the symbols that
/// `nm -S` lists for a Pascal program.
std::vector<LargeArray> arrays_in_warnings(const Messages& messages);
std::vector<LargeArray> arrays_in_symbols(const SourceCode& source, std::string_view symbols);
/// Of the arrays whose size is known only as the program runs, the one with the most dimensions.
std::optional<LargeArray> variable_array(const SourceCode& source, const Messages& messages);

// exceptions.cpp

std::optional<Text> advice_on_exception(const Fault& fault);

}  // namespace plegma
