#include <algorithm>
#include <array>
#include <bit>

#include "output_analysis/fixes.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using Lines = std::vector<std::string>;

Lines filled_lines(std::string_view text) {
  Lines lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!trimmed(line).empty()) lines.emplace_back(trimmed(line));
  }
  return lines;
}

/// A line with two numbers and no letters, such as "(4, 3)".
struct Pair {
  std::array<std::string, 3> marks;  // before, between and after
  std::array<std::int64_t, 2> numbers;

  std::string text() const {
    return marks[0] + std::to_string(numbers[0]) + marks[1] + std::to_string(numbers[1]) + marks[2];
  }
};

std::optional<Pair> pair_in(std::string_view line) {
  constexpr std::int64_t kLargest = 1'000'000'000;
  Pair pair{};
  for (std::size_t part = 0;; ++part) {
    const std::size_t end = std::min(line.find_first_not_of(" ,;:()[]{}"), line.size());
    pair.marks[part] = line.substr(0, end);
    line.remove_prefix(end);
    if (part == 2) return line.empty() ? std::optional(pair) : std::nullopt;
    const std::optional<std::int64_t> number = leading_number(line);
    if (!number || *number > kLargest || *number < -kLargest) return std::nullopt;
    pair.numbers[part] = *number;
    line.remove_prefix(std::min(line.find_first_not_of("0123456789", 1), line.size()));
  }
}

template <class Change>
void change_pairs(Lines& lines, Change change) {
  for (std::string& line : lines) {
    std::optional<Pair> pair = pair_in(line);
    if (!pair) continue;
    change(*pair);
    line = pair->text();
  }
}

template <int kBy>
void shift_pairs(Lines& lines, const Lines& /*answer*/) {
  change_pairs(lines, [](Pair& pair) {
    pair.numbers = {pair.numbers[0] + kBy, pair.numbers[1] + kBy};
  });
}

bool is_count(const std::string& line, const Lines& lines) {
  return line == std::to_string(lines.size() - 1);
}

struct FormStep {
  void (*apply)(Lines& lines, const Lines& answer);
  Phrase advice;
};

/// The changes of form that are tried, in the order in which they are applied.
constexpr std::array<FormStep, 9> kFormSteps{{
    {[](Lines& lines, const Lines&) {
       if (!lines.empty() && is_count(lines.front(), lines)) lines.erase(lines.begin());
     },
     {"Do not print the count.", "Μην τυπώνεις το πλήθος."}},
    {[](Lines& lines, const Lines&) {
       if (!lines.empty() && is_count(lines.back(), lines))
         std::rotate(lines.begin(), lines.end() - 1, lines.end());
     },
     {"Print the count first, not last.", "Τύπωσε το πλήθος στην αρχή, όχι στο τέλος."}},
    {[](Lines& lines, const Lines&) { lines.insert(lines.begin(), std::to_string(lines.size())); },
     {"Print the count before the rest.", "Τύπωσε πρώτα το πλήθος."}},
    {[](Lines& lines, const Lines& answer) {
       const std::optional<Pair> model = answer.empty() ? std::nullopt : pair_in(answer.back());
       if (model) change_pairs(lines, [&](Pair& pair) { pair.marks = model->marks; });
     },
     {"Write each pair exactly as the samples do, with the same brackets and commas.",
      "Γράψε κάθε ζευγάρι ακριβώς όπως στα παραδείγματα, με τις ίδιες παρενθέσεις και τα ίδια "
      "κόμματα."}},
    {[](Lines& lines, const Lines&) {
       change_pairs(lines, [](Pair& pair) { std::swap(pair.numbers[0], pair.numbers[1]); });
     },
     {"Swap the two numbers of each pair: the row comes first, then the column.",
      "Αντιμετάθεσε τους δύο αριθμούς κάθε ζευγαριού: πρώτα η γραμμή, μετά η στήλη."}},
    {shift_pairs<-1>,
     {"Rows and columns are counted from 0 here, and you count from 1.",
      "Οι γραμμές και οι στήλες εδώ αριθμούνται από το 0, ενώ εσύ ξεκινάς από το 1."}},
    {shift_pairs<1>,
     {"Rows and columns are counted from 1 here, and you count from 0.",
      "Οι γραμμές και οι στήλες εδώ αριθμούνται από το 1, ενώ εσύ ξεκινάς από το 0."}},
    {[](Lines& lines, const Lines& answer) {
       const bool has_count = !lines.empty() && !answer.empty() && is_count(answer.front(), answer);
       std::reverse(lines.begin() + (has_count ? 1 : 0), lines.end());
     },
     {"Print them in the opposite order.", "Τύπωσέ τα με την αντίστροφη σειρά."}},
    {[](Lines& lines, const Lines& answer) {
       Lines own = lines;
       Lines right = answer;
       std::sort(own.begin(), own.end());
       std::sort(right.begin(), right.end());
       if (own == right) lines = answer;
     },
     {"Print them in the order that the statement asks for.",
      "Τύπωσέ τα με τη σειρά που ζητά η εκφώνηση."}},
}};

constexpr std::size_t kFirstStepOfOrder = kFormSteps.size() - 2;

/// `steps` has a bit for each of kFormSteps.
std::string reformed(const TestOutput& test_output, unsigned steps) {
  Lines lines = filled_lines(test_output.output);
  const Lines answer = filled_lines(test_output.answer);
  for (std::size_t step = 0; step < kFormSteps.size(); ++step) {
    if ((steps >> step & 1) != 0) kFormSteps[step].apply(lines, answer);
  }
  std::string output;
  for (const std::string& line : lines) output.append(line).append("\n");
  return output;
}

}  // namespace

std::optional<FormFault> fix_form(const Problem& problem, const TestOutputs& test_outputs) {
  constexpr int kMostSteps = 3;
  const TestOutput& first = test_outputs.front();
  const bool has_one_answer = !problem.locate_mistake(first.input, first.output);
  // The last step copies the order of the jury's answer. Where finding an order is the problem
  // itself, as in Cars, that would fix any output, so the step is left out.
  const unsigned all = 1U << (kFormSteps.size() - (has_one_answer ? 0 : 1));

  for (int count = 1; count <= kMostSteps; ++count) {
    for (unsigned steps = 1; steps < all; ++steps) {
      if (std::popcount(steps) != count ||
          !fixes_all(test_outputs,
                     [&](const TestOutput& test_output) { return reformed(test_output, steps); }))
        continue;
      // Sorting may be the task itself, so values in a wrong order are not called right answers.
      Text message =
          has_one_answer && steps >> kFirstStepOfOrder != 0
              ? say({"Your output has the right values, but not as they are asked for.",
                     "Η έξοδός σου έχει τις σωστές τιμές, αλλά όχι όπως ζητούνται."})
              : say({"Your answers are right, but not in the form that is asked for.",
                     "Οι απαντήσεις σου είναι σωστές, αλλά όχι στη μορφή που ζητείται."});
      for (std::size_t step = 0; step < kFormSteps.size(); ++step) {
        if ((steps >> step & 1) != 0)
          message = in_symbols("{0} {1}", message, say(kFormSteps[step].advice));
      }
      return FormFault{message};
    }
  }
  return std::nullopt;
}

}  // namespace plegma
