#include <algorithm>
#include <cctype>
#include <set>

#include "output_analysis/fixes.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// The offset at which each run of digits, or of letters, starts. An answer has as many of those
/// however it is punctuated.
std::vector<std::size_t> word_starts(std::string_view text) {
  const auto sort_of = [&](std::size_t at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    return is_digit(text[at]) ? 1 : 2 * static_cast<int>(std::isalpha(byte) != 0 || byte >= 0x80);
  };
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (sort_of(at) != 0 && (at == 0 || sort_of(at - 1) != sort_of(at))) starts.push_back(at);
  }
  return starts;
}

std::ptrdiff_t ink_in(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](unsigned char byte) { return byte > ' '; });
}

/// As many words as the answer has, from one end of the output.
std::string_view end_of_output(const TestOutput& test_output, bool is_last) {
  const std::string_view output = test_output.output;
  const std::vector<std::size_t> starts = word_starts(output);
  const std::size_t wanted = word_starts(test_output.answer).size();
  if (wanted == 0 || starts.size() <= wanted) return wanted == 0 ? std::string_view() : output;
  const std::size_t word = starts[is_last ? starts.size() - wanted : wanted];
  const std::size_t cut = word > 0 && output[word - 1] == '(' ? word - 1 : word;
  return is_last ? output.substr(cut) : output.substr(0, cut);
}

/// The words of the text that are made of letters.
std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words = words_of(text);
  std::erase_if(words, [](const std::string& word) {
    return !any_in(word,
                   [](unsigned char byte) { return std::isalpha(byte) != 0 || byte >= 0x80; });
  });
  return words;
}

/// True if the answers are right once one end of each output is cut off. What is cut must have no
/// word of the jury's answers: the "not" of "not prime" is a wrong answer, and no label.
bool is_surplus(const TestOutputs& test_outputs, const std::set<std::string>& jury_words,
                bool keeps_last) {
  return !any_in(test_outputs, [&](const TestOutput& each) {
    const std::string_view kept = end_of_output(each, keeps_last);
    const std::string_view cut =
        each.output.substr(keeps_last ? 0 : kept.size(), each.output.size() - kept.size());
    return !each.accepts(kept) || any_in(words_in(cut), [&](const std::string& word) {
      return jury_words.contains(word);
    });
  });
}

}  // namespace

bool is_longer(const TestOutput& test_output) {
  return ink_in(test_output.output) > ink_in(test_output.answer);
}

bool has_words_of_its_own(const TestOutput& test_output) {
  constexpr std::size_t kMostLookedAt = 50;  // each is a pass over the input
  std::vector<std::string> words = words_in(test_output.output);
  words.resize(std::min(words.size(), kMostLookedAt));
  return any_in(words, [&](const std::string& word) {
    return !contains_any(test_output.input, {word}) && !contains_any(test_output.answer, {word});
  });
}

Surplus find_surplus(const TestOutputs& test_outputs) {
  std::set<std::string> jury_words;
  for (const TestOutput& each : test_outputs) {
    for (std::string& word : words_in(each.answer)) jury_words.insert(std::move(word));
  }
  return {is_surplus(test_outputs, jury_words, true), is_surplus(test_outputs, jury_words, false)};
}

std::optional<Text> Surplus::advice() const {
  if (is_before) {
    return say(
        {"Your answers are right, but something else is printed before them. "
         "Remove every prompt and debugging print.",
         "Οι απαντήσεις σου είναι σωστές, αλλά πριν από αυτές τυπώνεται και "
         "κάτι άλλο. Σβήσε κάθε μήνυμα και κάθε δοκιμαστική εκτύπωση."});
  }
  if (!is_after) return std::nullopt;
  return say({"Your answers are right, but something else is printed after them.",
              "Οι απαντήσεις σου είναι σωστές, αλλά μετά από αυτές τυπώνεται και κάτι άλλο."});
}

}  // namespace plegma
