// Finds out whether a wrong output has the right values in the wrong form. A fix is reported only
// if the checker accepts it on every output. None of this needs the program itself.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/problem.hpp"
#include "model/token_checker.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"

namespace plegma {

/// A longer input or output is left alone, as each fix goes through all of it.
constexpr std::size_t kLongestFixed = 1 << 18;

/// A loose way to compare. An output that fails even this is seldom worth a run of a coach's
/// checker.
constexpr TokenRules kRoughly{.absolute_tolerance = 1e-3, .relative_tolerance = 1e-3};

inline bool accepts(const Checker& checker, std::string_view output) {
  MemorySource source(output);
  return !checker(source);
}

struct TestOutput {
  std::string_view input;
  std::string_view answer;
  std::string_view output;
  const Checker* checker;

  bool accepts(std::string_view fixed) const { return plegma::accepts(*checker, fixed); }
};

/// One program's outputs on several inputs. The first of them is a wrong one.
using TestOutputs = std::vector<TestOutput>;

/// `fix` takes a TestOutput, and gives its output as fixed.
template <class Fix>
bool fixes_all(const TestOutputs& test_outputs, Fix fix) {
  return !any_in(test_outputs, [&](const TestOutput& each) { return !each.accepts(fix(each)); });
}

struct FormFault {
  Text advice;
};

/// Looks for swapped or shifted coordinates, a wrong order, a missing or needless count, and stray
/// punctuation.
std::optional<FormFault> fix_form(const Problem& problem, const TestOutputs& test_outputs);

/// Right values that are not written as the answers have them.
struct WritingFault {
  Text advice;
  std::size_t output;              // the first that shows it
  std::size_t offset;              // of the last byte there that is to blame
  std::string printed;             // the number or the word that ends there
  std::string word{};              // the same, if it is the word itself that is wrong
  bool has_other_letters = false;  // that word has, and not only another letter case
};

/// Looks for wrong separators, letter case or digits of a number, or for one word that always
/// stands in place of another.
std::optional<WritingFault> find_writing_fault(const TestOutputs& test_outputs);

constexpr Phrase kWriteInstead{"Write {1}, not {0}.", "Γράψε {1} και όχι {0}."};

/// Whether at most two letters differ between their common start and their common end.
bool is_misspelling(std::string_view given, std::string_view right);

/// Whether the output has more in it than the answer, white space aside.
bool is_longer(const TestOutput& test_output);

/// Whether the output has a word of letters that neither the input nor the answer has.
bool has_words_of_its_own(const TestOutput& test_output);

/// On which side of right answers something else is printed.
struct Surplus {
  bool is_before;
  bool is_after;

  std::optional<Text> advice() const;
};
Surplus find_surplus(const TestOutputs& test_outputs);

}  // namespace plegma
