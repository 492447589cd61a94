// Spoils right outputs in several ways. Any one spoilt output may happen to be right too, so the
// checker must reject each way on only one test.
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"
#include "util/strings.hpp"
#include "verification/checks.hpp"

namespace plegma {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n";

/// A number stays one, so that the checker can read it, and is moved past any tolerance.
std::vector<std::string> with_word_changed(std::string_view output, std::size_t start) {
  const std::size_t end = std::min(output.find_first_of(kWhiteSpace, start), output.size());
  const std::string word(output.substr(start, end - start));
  std::vector<std::string> words{word + "x", std::string(word.size(), word[0] == 'x' ? 'y' : 'x')};
  if (parse_decimal(word)) {
    const std::string digits = word.substr(word[0] == '-' || word[0] == '+' ? 1 : 0);
    words = {"7654" + digits, "-7654" + digits};
  }
  for (std::string& each : words)
    each = std::string(output.substr(0, start)).append(each).append(output.substr(end));
  return words;
}

std::size_t start_of_last_word(std::string_view output) {
  return output.find_last_of(kWhiteSpace, output.find_last_not_of(kWhiteSpace)) + 1;
}

struct Spoiling {
  Phrase name;
  std::vector<std::string> (*apply)(std::string_view output);  // which has a word
  bool is_surely_wrong = true;
};

using Outputs = std::vector<std::string>;

constexpr std::array<Spoiling, 6> kSpoilings{
    {{{"an empty output", "κενή έξοδο"}, [](std::string_view) { return Outputs{""}; }},
     {{"nonsense", "ασυναρτησίες"}, [](std::string_view) { return Outputs{"q$z\x01 (?\n"}; }},
     {{"an output whose first word is changed", "έξοδο με αλλαγμένη την πρώτη λέξη"},
      [](std::string_view output) {
        return with_word_changed(output, output.find_first_not_of(kWhiteSpace));
      }},
     {{"an output whose last word is changed", "έξοδο με αλλαγμένη την τελευταία λέξη"},
      [](std::string_view output) {
        return with_word_changed(output, start_of_last_word(output));
      }},
     {{"an output without its last word", "έξοδο χωρίς την τελευταία λέξη"},
      [](std::string_view output) {
        const std::string start(output.substr(0, start_of_last_word(output)));
        return words_of(start).empty() ? Outputs() : Outputs{start};
      }},
     {{"more words after a right output", "επιπλέον λέξεις μετά από σωστή έξοδο"},
      [](std::string_view output) { return Outputs{std::string(output) + "\n7654\n"}; },
      false}}};

class CheckerTrial {
 public:
  /// Returns why the checker rejects the answer itself, if it does.
  std::optional<Text> try_on(const std::string& answer, const TestChecker& checker) {
    constexpr int kMostTests = 20;
    const auto objection_to = [&](std::string_view output) {
      MemorySource source(output);
      return checker(source).reason;
    };
    if (std::optional<Text> objection = objection_to(answer)) return objection;
    if (answer.find_first_not_of(kWhiteSpace) == std::string::npos) return std::nullopt;
    for (std::size_t way = 0; way < kSpoilings.size(); ++way) {
      if (is_rejected_.at(way) || tries_.at(way) >= kMostTests) continue;
      const Outputs outputs = kSpoilings.at(way).apply(answer);
      tries_.at(way) += outputs.empty() ? 0 : 1;
      is_rejected_.at(way) = any_in(outputs, objection_to);
    }
    return std::nullopt;
  }

  void add_to(ProblemCheck& result) const {
    for (std::size_t way = 0; way < kSpoilings.size(); ++way) {
      if (is_rejected_.at(way) || tries_.at(way) == 0) continue;
      result.status =
          std::max(result.status,
                   kSpoilings.at(way).is_surely_wrong ? CheckStatus::failed : CheckStatus::warning);
      result.details.push_back(
          say({"it accepts {0}", "δέχεται {0}"}, say(kSpoilings.at(way).name)));
    }
    result.summary = say({"kinds of wrong output that it rejects: {0} of {1}",
                          "είδη λάθος εξόδου που απορρίπτει: {0} από {1}"},
                         count_in(is_rejected_, true), std::ssize(tries_) - count_in(tries_, 0));
  }

 private:
  std::array<bool, kSpoilings.size()> is_rejected_{};
  std::array<int, kSpoilings.size()> tries_{};
};

}  // namespace

ProblemCheck check_checker(const CheckedProblem& checked) {
  checked.options.on_progress(say({"trying the checker", "δοκιμή του ελεγκτή"}));
  // In Kattis's format an answer need not be an output.
  const bool may_reject_answers =
      checked.folder != nullptr && checked.folder->layout().format == Layout::Format::kattis;
  ProblemCheck result{CheckStatus::passed, {}};
  CheckerTrial trial;
  for (std::size_t index = 0; index < checked.tests.size(); ++index) {
    const std::optional<StoredTest>& stored = checked.tests[index].stored;
    if (!stored) continue;
    const std::optional<Text> objection = trial.try_on(stored->answer(), stored->checker());
    if (!objection || may_reject_answers) continue;
    result.status = CheckStatus::failed;
    result.details.push_back(
        say({"it rejects the answer to {0}: {1}", "απορρίπτει την απάντηση στο {0}: {1}"},
            checked.name_of(index), *objection));
  }
  trial.add_to(result);
  return result;
}

}  // namespace plegma
