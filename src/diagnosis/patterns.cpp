// The leads that many small runs give together.
#include <cmath>

#include "diagnosis/leads.hpp"
#include "diagnosis/wording.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using Runs = std::vector<const SmallRun*>;

/// The number of ways to choose `some` of `all`. One over it is the chance that a rule picks out
/// just the failing inputs by luck.
double choices(std::size_t all, std::size_t some) {
  double ways = 1;
  for (std::size_t chosen = 1; chosen <= some; ++chosen)
    ways = ways * static_cast<double>(all - some + chosen) / static_cast<double>(chosen);
  return ways;
}

/// Of a whole number or a plain decimal that is short enough to be exact.
std::optional<long double> number_in(const std::string& word) {
  constexpr std::size_t kLongest = 19;
  char* end = nullptr;
  const long double number = std::strtold(word.c_str(), &end);
  const bool is_plain = !word.empty() && word.size() <= kLongest &&
                        word.find_first_not_of("-.0123456789") == std::string::npos;
  return is_plain && *end == 0 ? std::optional(number) : std::nullopt;
}

struct WrongNumber {
  long double given;
  long double right;
};

/// Every number that differs from the answer's. Empty if the runs differ in any other way too.
std::vector<WrongNumber> wrong_numbers(const Runs& failing) {
  std::vector<WrongNumber> numbers;
  for (const SmallRun* run : failing) {
    const std::vector<std::string> output = words_of(run->output);
    const std::vector<std::string> answer = words_of(run->answer);
    if (output.size() != answer.size()) return {};
    for (std::size_t index = 0; index < output.size(); ++index) {
      if (output[index] == answer[index]) continue;
      const std::optional<long double> given = number_in(output[index]);
      const std::optional<long double> right = number_in(answer[index]);
      if (!given || !right) return {};
      if (*given != *right) numbers.push_back({*given, *right});
    }
  }
  return numbers;
}

std::optional<Text> pattern_of_numbers(const Runs& failing) {
  constexpr std::size_t kEnoughForASide = 8;
  const std::vector<WrongNumber> numbers = wrong_numbers(failing);
  if (numbers.empty() || failing.size() < 3) return std::nullopt;
  const auto always = [&](auto holds) {
    return std::all_of(numbers.begin(), numbers.end(), holds);
  };
  const long double excess = numbers[0].given - numbers[0].right;
  // If the right number is always the same, any rule would fit.
  if (always([&](WrongNumber each) { return each.right == numbers[0].right; })) return std::nullopt;
  if (always([](WrongNumber each) { return each.given == -each.right; })) {
    return say({"On all {0} inputs that were seen to fail, only the sign is wrong.",
                "Και στις {0} εισόδους όπου φάνηκε να αποτυγχάνει, μόνο το πρόσημο είναι λάθος."},
               failing.size());
  }
  if (excess == std::round(excess) && std::abs(excess) < 1e15L &&
      always([&](WrongNumber each) { return each.given - each.right == excess; })) {
    return say(
        excess > 0
            ? Phrase{"On all {0} inputs that were seen to fail, the wrong number is {1} too many.",
                     "Και στις {0} εισόδους όπου φάνηκε να αποτυγχάνει, ο λάθος αριθμός είναι κατά "
                     "{1} μεγαλύτερος."}
            : Phrase{"On all {0} inputs that were seen to fail, the wrong number is {1} too few.",
                     "Και στις {0} εισόδους όπου φάνηκε να αποτυγχάνει, ο λάθος αριθμός είναι κατά "
                     "{1} μικρότερος."},
        failing.size(), std::llround(std::abs(excess)));
  }
  if (failing.size() < kEnoughForASide ||
      !always([&](WrongNumber each) { return (each.given > each.right) == (excess > 0); }))
    return std::nullopt;
  return say(
      excess > 0
          ? Phrase{"On all {0} inputs that were seen to fail, the wrong number is too large.",
                   "Και στις {0} εισόδους όπου φάνηκε να αποτυγχάνει, ο λάθος αριθμός είναι "
                   "μεγαλύτερος από τον σωστό."}
          : Phrase{"On all {0} inputs that were seen to fail, the wrong number is too small.",
                   "Και στις {0} εισόδους όπου φάνηκε να αποτυγχάνει, ο λάθος αριθμός είναι "
                   "μικρότερος από τον σωστό."},
      failing.size());
}

std::optional<Text> same_output(std::span<const SmallRun> runs) {
  const std::vector<std::string> output = words_of(runs.front().output);
  if (runs.size() < 4 ||
      any_in(runs, [&](const SmallRun& run) { return words_of(run.output) != output; }) ||
      !any_in(runs, [&](const SmallRun& run) {
        return words_of(run.answer) != words_of(runs.front().answer);
      }))
    return std::nullopt;
  return say(
      output.empty()
          ? Phrase{"The program prints nothing on any of the {0} inputs that were tried.",
                   "Το πρόγραμμα δεν τυπώνει τίποτα σε καμία από τις {0} εισόδους που "
                   "δοκιμάστηκαν."}
          : Phrase{"The program prints the same output on all {0} inputs that were tried.",
                   "Το πρόγραμμα τυπώνει την ίδια έξοδο και στις {0} εισόδους που δοκιμάστηκαν."},
      runs.size());
}

/// False if the program works out some word that it prints, and so may be able to print any.
bool prints_only_fixed_words(std::span<const SmallRun> runs, const SourceCode& code) {
  return !any_in(runs, [&](const SmallRun& run) {
    return any_in(words_of(run.output.substr(0, 200)), [&](const std::string& word) {
      return !any_in(word, is_digit) && !contains_any(code.text(), {word});
    });
  });
}

/// A word that several answers have, and that the program has no way to print.
std::optional<Text> missing_word(std::span<const SmallRun> runs, const Runs& failing,
                                 const SourceCode& code) {
  constexpr std::size_t kMostWordsTried = 20;
  if (!prints_only_fixed_words(runs, code)) return std::nullopt;
  std::vector<std::string> words = words_of(failing.front()->answer);
  words.resize(std::min(words.size(), kMostWordsTried));
  for (const std::string& word : words) {
    const auto needs_it = [&](const SmallRun* run) {
      return count_in(words_of(run->answer), word) > 0;
    };
    const auto has_it = [&](const SmallRun& run) {
      return contains_any(run.output, {word}) || contains_any(run.input, {word});
    };
    const bool is_a_word = count_characters(word) >= 2 && !any_in(word, is_digit) &&
                           (is_latin_letter(word[0]) || has_greek(word));
    if (!is_a_word || contains_any(code.text(), {word}) ||
        std::count_if(failing.begin(), failing.end(), needs_it) < 2 || any_in(runs, has_it))
      continue;
    return say({"Several answers have the word {0}, which is nowhere in the program.",
                "Αρκετές απαντήσεις έχουν τη λέξη {0}, που δεν υπάρχει πουθενά στο πρόγραμμα."},
               as_code(abridged(word, 30)));
  }
  return std::nullopt;
}

/// A way to describe a run, and the sentence for a description that only the failures have.
struct Trait {
  std::function<std::string(const SmallRun&)> of;
  Phrase sentence;
};

std::string word_of_first_line(const SmallRun& run, std::size_t index) {
  std::vector<std::string> words = words_of(line_of(run.input, 1));
  words.resize(index + 1);
  return number_in(words.back()) ? words.back() : "";
}

std::optional<Text> when_it_fails(const Runs& failing, const Runs& passing) {
  constexpr double kUnlikely = 50;
  if (failing.size() < 2 || choices(failing.size() + passing.size(), failing.size()) < kUnlikely)
    return std::nullopt;
  const auto parity = [](const SmallRun& run) {
    const std::optional<std::int64_t> number = leading_number(word_of_first_line(run, 0));
    return number ? std::to_string(*number & 1) : "";
  };
  const std::array<Trait, 4> traits{{
      {[](const SmallRun& run) { return word_of_first_line(run, 0); },
       {"It fails exactly when the input's first number is {0}: on those {1} of {2} inputs.",
        "Αποτυγχάνει ακριβώς όταν ο πρώτος αριθμός της εισόδου είναι {0}: σε αυτές τις {1} από {2} "
        "εισόδους."}},
      {[](const SmallRun& run) { return word_of_first_line(run, 1); },
       {"It fails exactly when the input's second number is {0}: on those {1} of {2} inputs.",
        "Αποτυγχάνει ακριβώς όταν ο δεύτερος αριθμός της εισόδου είναι {0}: σε αυτές τις {1} από "
        "{2} εισόδους."}},
      {[](const SmallRun& run) {
         return count_in(run.answer, '\n') > 1 ? "" : std::string(trimmed(line_of(run.answer, 1)));
       },
       {"It fails exactly when the answer is {0}: on those {1} of {2} inputs.",
        "Αποτυγχάνει ακριβώς όταν η απάντηση είναι {0}: σε αυτές τις {1} από {2} εισόδους."}},
      {parity,
       {"It fails exactly when the input's first number leaves {0} when divided by 2: on those {1} "
        "of {2} inputs.",
        "Αποτυγχάνει ακριβώς όταν ο πρώτος αριθμός της εισόδου αφήνει υπόλοιπο {0} με το 2: σε "
        "αυτές τις {1} από {2} εισόδους."}},
  }};
  for (const Trait& trait : traits) {
    const std::string value = trait.of(*failing.front());
    const auto has_value = [&](const SmallRun* run) { return trait.of(*run) == value; };
    if (!value.empty() && std::all_of(failing.begin(), failing.end(), has_value) &&
        !any_in(passing, has_value)) {
      return say(trait.sentence, as_code(abridged(value, 30)), failing.size(),
                 failing.size() + passing.size());
    }
  }
  return std::nullopt;
}

/// The failing runs, and then the passing ones.
std::pair<Runs, Runs> by_result(std::span<const SmallRun> runs, bool needs_lines) {
  std::pair<Runs, Runs> both;
  for (const SmallRun& run : runs) {
    if (run.lines || !needs_lines) (run.has_passed ? both.second : both.first).push_back(&run);
  }
  return both;
}

std::size_t runs_with_line(const Runs& runs, int line) {
  return std::count_if(runs.begin(), runs.end(), [&](const SmallRun* run) {
    return run->lines && run->lines->contains(line);
  });
}

}  // namespace

std::vector<Finding> patterns_in(std::span<const SmallRun> runs, const SourceCode& code) {
  const auto [failing, passing] = by_result(runs, false);
  if (failing.empty()) return {};
  const std::optional<Text> same = same_output(runs);
  if (same && words_of(runs.front().output).empty()) return {{code::kMissingOutput, *same}};
  if (const std::optional<Text> word = missing_word(runs, failing, code))
    return {{code::kMissingOutput, *word}};
  if (same) return {{lead::kPattern, *same}};
  std::vector<Finding> leads;
  for (const std::optional<Text>& pattern :
       {pattern_of_numbers(failing), when_it_fails(failing, passing)}) {
    if (pattern) leads.push_back({lead::kPattern, *pattern});
  }
  return leads;
}

std::optional<Finding> failing_lines(std::span<const SmallRun> runs) {
  constexpr double kUnlikely = 200;  // as each of the program's lines has its chance
  constexpr std::size_t kMostLines = 4;
  const auto [failing, passing] = by_result(runs, true);
  if (failing.size() < 3) return std::nullopt;
  std::set<int> lines;
  std::size_t fewest = passing.size() / 10;  // passing runs that have such a line
  for (const int line : failing.front()->lines.value_or(std::set<int>())) {
    const std::size_t count = runs_with_line(passing, line);
    if (runs_with_line(failing, line) < failing.size() || count > fewest) continue;
    if (count < std::exchange(fewest, count)) lines.clear();
    if (lines.size() < kMostLines) lines.insert(line);
  }
  if (lines.empty() || choices(failing.size() + passing.size(), failing.size()) <
                           kUnlikely * choices(failing.size() + fewest, fewest))
    return std::nullopt;
  return Finding{
      lead::kFailingLines,
      say(by_count(lines.size(),
                   {"Line {0} runs on all {1} failing inputs, and on {2} of {3} passing ones. That "
                    "is a clue, and may not be the cause.",
                    "Η γραμμή {0} εκτελείται και στις {1} εισόδους που αποτυγχάνουν, και σε {2} "
                    "από τις {3} που περνούν. Είναι ένδειξη, και ίσως όχι η αιτία."},
                   {"Lines {0} run on all {1} failing inputs, and on {2} of {3} passing ones. That "
                    "is a clue, and may not be the cause.",
                    "Οι γραμμές {0} εκτελούνται και στις {1} εισόδους που αποτυγχάνουν, και σε {2} "
                    "από τις {3} που περνούν. Είναι ένδειξη, και ίσως όχι η αιτία."}),
          list_of_lines(lines), failing.size(), fewest, passing.size()),
      *lines.begin()};
}

}  // namespace plegma
