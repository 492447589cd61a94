// Compares an output with its answer as values, and notes how their writing differs.
#include <cmath>
#include <map>
#include <set>

#include "output_analysis/fixes.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kSeparators = " \t\r\n\b,;:";

bool is_in_a_word(char byte) {
  return is_latin_letter(byte) || static_cast<unsigned char>(byte) >= 0x80;
}

/// Splits a text into its numbers, its words and its other signs. Separators are left out.
std::vector<std::string_view> values_in(std::string_view text) {
  std::vector<std::string_view> values;
  const auto has_digit = [&](std::size_t at) { return at < text.size() && is_digit(text[at]); };
  for (std::size_t at = 0;
       (at = text.find_first_not_of(kSeparators, at)) != std::string_view::npos;) {
    std::size_t end = at + 1;
    if (has_digit(at) || (text[at] == '-' && has_digit(end))) {
      while (has_digit(end) || (has_digit(end + 1) && text[end] == '.')) ++end;
    }
    while (is_in_a_word(text[at]) && end < text.size() && is_in_a_word(text[end])) ++end;
    values.push_back(text.substr(at, end - at));
    at = end;
  }
  return values;
}

std::size_t digits_after_point(std::string_view number) {
  return number.size() - std::min(number.find('.'), number.size() - 1) - 1;
}

/// "6" for "06.00".
std::string_view without_needless_zeros(std::string_view number) {
  if (digits_after_point(number) > 0) number = number.substr(0, number.find_last_not_of('0') + 1);
  if (number.ends_with('.')) number.remove_suffix(1);
  while (number.size() > 1 && number[0] == '0' && is_digit(number[1])) number.remove_prefix(1);
  return number;
}

/// True if both numbers have a decimal point, and one of them is the other rounded.
bool is_rounding(std::string_view one, std::string_view other) {
  const std::size_t digits = std::min(digits_after_point(one), digits_after_point(other));
  const std::optional<double> left = parse_decimal(one);
  const std::optional<double> right = parse_decimal(other);
  return left && right && digits > 0 && digits_after_point(one) != digits_after_point(other) &&
         std::abs(*left - *right) <= 0.5001 * std::pow(10.0, -static_cast<double>(digits));
}

/// The word in lower case. Only Latin and Greek are known, as the site's engine has no Unicode
/// library.
std::u32string without_case(std::string_view word) {
  std::u32string letters;
  for (std::size_t at = 0; at < word.size(); at += character_at(word, at).bytes) {
    const char32_t letter = character_at(word, at).code;
    const bool is_capital = (letter >= 'A' && letter <= 'Z') || (letter >= U'Α' && letter <= U'Ω');
    letters += letter == U'ς' ? U'σ' : letter + (is_capital ? 32 : 0);
  }
  return letters;
}

class WritingComparer {
 public:
  explicit WritingComparer(const TestOutputs& test_outputs) : test_outputs_(test_outputs) {
    for (const TestOutput& each : test_outputs) {
      for (const std::string_view value : values_in(each.answer)) jury_values_.insert(value);
    }
  }

  std::optional<WritingFault> compare() && {
    for (; index_ < test_outputs_.size(); ++index_) {
      const TestOutput& each = test_outputs_[index_];
      folded_input_.clear();
      if (!each.accepts(each.output) && !has_same_values(each)) return std::nullopt;
    }
    // A word that does not resemble the answer's counts only if the program has a different one for
    // each answer, as with "1" and "0" for "YES" and "NO".
    if (!fault_ || (has_unlike_word_ && meant_.size() < 2)) return std::nullopt;
    // An answer that only repeats one sign is a picture, such as a triangle of stars. There a wrong
    // layout is a wrong answer.
    if (jury_values_.size() == 1 && jury_values_.begin()->size() == 1 &&
        !is_digit(jury_values_.begin()->front()))
      return std::nullopt;
    fault_->has_other_letters = !fault_->word.empty() && advice_.contains(Difference::word);
    Text advice = say({"Your answers are right, but not in the form that is asked for.",
                       "Οι απαντήσεις σου είναι σωστές, αλλά όχι στη μορφή που ζητείται."});
    for (const auto& [kind, sentence] : advice_) advice = in_symbols("{0} {1}", advice, sentence);
    fault_->advice = advice;
    return fault_;
  }

 private:
  enum class Difference { separators, letter_case, digits, word };

  void note(Difference difference, const Phrase& advice, std::string_view printed,
            std::string_view given, std::string_view right) {
    const auto shown = [](std::string_view text) {
      return "`" + replaced(replaced(abridged(text, 40), "\\x0A", "\\n"), "\\x08", "\\b") + "`";
    };
    advice_.try_emplace(difference, say(advice, shown(given), shown(right)));
    if (fault_) return;
    const std::size_t end = printed.data() + printed.size() - test_outputs_[index_].output.data();
    const bool is_word = difference == Difference::letter_case || difference == Difference::word;
    fault_ = {{},
              index_,
              std::max<std::size_t>(end, 1) - 1,
              std::string(printed),
              std::string(is_word ? printed : "")};
  }

  void note_separators(std::string_view printed, std::string_view given, std::string_view right) {
    note(Difference::separators,
         {"Separate the values as the answer does: you print {0} where it has {1}.",
          "Χώρισε τις τιμές όπως η απάντηση: τυπώνεις {0} εκεί που έχει {1}."},
         printed, given, right);
  }

  bool has_same_values(const TestOutput& each) {
    const std::vector<std::string_view> given = values_in(each.output);
    const std::vector<std::string_view> right = values_in(each.answer);
    if (given.size() != right.size()) return has_same_characters(each);
    const auto gap = [](std::string_view text, const std::vector<std::string_view>& values,
                        std::size_t next) {
      const char* const begin =
          next == 0 ? text.data() : values[next - 1].data() + values[next - 1].size();
      return std::string_view(
          begin, (next == values.size() ? text.data() + text.size() : values[next].data()) - begin);
    };
    for (std::size_t index = 0; index < given.size(); ++index) {
      if (!is_same_value(given[index], right[index])) return false;
      const std::string_view own = gap(each.output, given, index + 1);
      const std::string_view its = gap(each.answer, right, index + 1);
      const bool is_last = index + 1 == given.size();
      const auto shape = [&](std::string_view text) {
        return words_of("x" + std::string(text) + (is_last ? "" : "x"));
      };
      if (shape(own) == shape(its)) continue;
      const auto around = [&](const std::vector<std::string_view>& values,
                              std::string_view between) {
        return std::string(values[index]).append(between).append(is_last ? "" : values[index + 1]);
      };
      const bool is_extra = own.size() > its.size();
      note_separators(is_extra ? own : given[index], around(given, own), around(right, its));
    }
    return true;
  }

  /// True if the output and the answer differ only in their separators, as "1230" and "12 30" do.
  bool has_same_characters(const TestOutput& each) {
    const std::string_view output = each.output;
    const std::string_view answer = each.answer;
    const auto ink = [](std::string_view text) {
      std::string kept(text);
      std::erase_if(kept,
                    [](char byte) { return kSeparators.find(byte) != std::string_view::npos; });
      return kept;
    };
    if (ink(output) != ink(answer)) return false;
    const std::vector<std::string_view> given = values_in(output);
    const std::vector<std::string_view> right = values_in(answer);
    const auto [own, its] = std::mismatch(given.begin(), given.end(), right.begin(), right.end());
    // The message quotes the same stretch of both texts, up to the end of the longer value or of
    // the line.
    constexpr std::size_t kMostShown = 12;
    const std::string_view own_rest = output.substr(own->data() - output.data());
    const std::string_view its_rest = answer.substr(its->data() - answer.data());
    const auto line_in = [&](std::string_view rest) {
      return ink(rest.substr(0, rest.find('\n')));
    };
    const std::size_t count =
        std::min(std::max(line_in(own_rest).size(), line_in(its_rest).size()), kMostShown);
    const auto shown = [&](std::string_view rest) {
      std::size_t end = 0;
      for (std::size_t seen = 0; seen < count; ++seen)
        end = rest.find_first_not_of(kSeparators, end) + 1;
      return rest.substr(0, end);
    };
    note_separators(own->substr(0, its->size()), shown(own_rest), shown(its_rest));
    return true;
  }

  /// True if the word was copied from the input. To change its letter case or its zeros may then be
  /// the task itself.
  bool is_from_input(std::string_view given, std::string_view right) {
    const std::string_view input = test_outputs_[index_].input;
    if (given.starts_with('0') && digits_after_point(given) == 0 && given.size() > right.size())
      return contains_any(input, {given});
    if (!is_in_a_word(right[0]) || meant_.contains(given)) return false;
    if (folded_input_.empty()) folded_input_ = without_case(input);
    return folded_input_.find(without_case(right)) != std::u32string::npos;
  }

  bool is_same_value(std::string_view given, std::string_view right) {
    if (given == right) return true;
    if (is_from_input(given, right)) return false;
    if (is_digit(given.back()) && is_digit(right.back())) {
      if (without_needless_zeros(given) != without_needless_zeros(right) &&
          !is_rounding(given, right))
        return false;
      note(Difference::digits,
           {"Write numbers with the digits that the answer has: {1}, not {0}.",
            "Γράψε τους αριθμούς με όσα ψηφία έχει η απάντηση: {1} και όχι {0}."},
           given, given, right);
      return true;
    }
    if (!is_in_a_word(given[0]) || !is_in_a_word(right[0]) || jury_values_.contains(given) ||
        meant_.try_emplace(given, right).first->second != right)
      return false;
    if (without_case(given) == without_case(right)) {
      note(Difference::letter_case,
           {"Capital and small letters count: write {1}, not {0}.",
            "Τα κεφαλαία και τα πεζά μετράνε: γράψε {1} και όχι {0}."},
           given, given, right);
      return true;
    }
    has_unlike_word_ = has_unlike_word_ || !is_misspelling(given, right);
    note(Difference::word, kWriteInstead, given, given, right);
    return true;
  }

  const TestOutputs& test_outputs_;
  std::set<std::string_view> jury_values_;
  std::size_t index_ = 0;
  std::u32string folded_input_;                         // of that output, once it is needed
  std::map<std::string_view, std::string_view> meant_;  // by each word that no answer has
  bool has_unlike_word_ = false;
  std::map<Difference, Text> advice_;
  std::optional<WritingFault> fault_;
};

}  // namespace

bool is_misspelling(std::string_view given, std::string_view right) {
  std::u32string one = without_case(given);
  std::u32string other = without_case(right);
  const std::size_t shorter = std::min(one.size(), other.size());
  const std::size_t start =
      std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first - one.begin();
  const std::size_t end =
      std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
  const std::size_t same = std::min(start + end, shorter);
  return same >= 2 && same + 2 >= std::max(one.size(), other.size());
}

std::optional<WritingFault> find_writing_fault(const TestOutputs& test_outputs) {
  return WritingComparer(test_outputs).compare();
}

}  // namespace plegma
