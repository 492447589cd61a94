#include "diagnosis/steps.hpp"

#include <algorithm>

#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using TrialList = std::vector<const Trial*>;

/// Words from a literal of the source, which turn up in an output and in no answer.
struct Label {
  std::string text;
  int line;
};

/// Its first piece with more than punctuation, between escapes and placeholders such as %d and {x}.
std::string wording_of(std::string_view literal) {
  std::string_view rest = literal.substr(1, std::max<std::size_t>(literal.size(), 2) - 2);
  while (!rest.empty()) {
    const std::size_t end = std::min(rest.find_first_of("\\%{"), rest.size());
    if (rest.substr(0, end).find_first_not_of(" ,()\"") != std::string_view::npos)
      return std::string(rest.substr(0, end));
    const std::size_t last =
        rest.substr(end).starts_with('\\') ? end + 1 : rest.find_first_of("}cdfisu", end);
    rest.remove_prefix(std::min(last, rest.size() - 1) + 1);
  }
  return {};
}

std::vector<Label> labels_of(const SourceCode& source, const TrialList& trials) {
  std::vector<Label> labels;
  for (const Token& token : source.tokens()) {
    constexpr std::size_t kMostLabels = 32;  // each is another pass over every output
    if (token.kind != Token::Kind::literal || labels.size() >= kMostLabels) continue;
    const std::string text = wording_of(token.text);
    const auto is_in = [&](auto part) {
      return any_in(trials, [&](const Trial* trial) { return contains_any(part(*trial), {text}); });
    };
    if (!text.empty() && find_by(labels, &Label::text, text) == nullptr &&
        is_in([](const Trial& trial) { return std::string_view(trial.result.output); }) &&
        !is_in([](const Trial& trial) { return std::string_view(trial.answer); }))
      labels.push_back({text, token.line});
  }
  return labels;
}

/// A prompt goes alone. A debugging print, which has its bit in `whole_lines`, takes its line
/// along.
std::string without_labels(std::string output, const std::vector<Label>& labels,
                           unsigned whole_lines) {
  for (const bool takes_line : {false, true}) {
    for (std::size_t index = 0; index < labels.size(); ++index) {
      if (((whole_lines >> std::min<std::size_t>(index, 31) & 1) != 0) != takes_line) continue;
      std::string kept;
      for (const std::string_view line : split(output, '\n')) {
        if (!takes_line || !contains_any(line, {labels[index].text}))
          kept += replaced(std::string(line), labels[index].text, "") + "\n";
      }
      output = std::move(kept);
    }
  }
  return output;
}

/// Each is a set of the labels that take their lines along.
std::vector<unsigned> choices_among(const std::vector<Label>& labels) {
  constexpr std::size_t kMostCombined = 6;
  if (labels.empty()) return {};
  std::vector<unsigned> choices{~0U};
  for (unsigned choice = 0; choice < 1U << std::min(labels.size(), kMostCombined); ++choice)
    choices.push_back(choice);
  return choices;
}

/// The literal that holds the wrong text, if there is one; otherwise the print that wrote it.
Finding finding_of(const DiagnosisContext& context, const Trial& trial, const WritingFault& fault) {
  Finding finding{code::kOutputForm, fault.advice};
  for (const Token& token : context.code.tokens()) {
    if (token.kind != Token::Kind::literal || fault.word.empty() ||
        !contains_any(token.text, {fault.word}))
      continue;
    finding.line = token.line;
    finding.column = token.column;
    return finding;
  }
  finding.line = line_that_printed(context, trial, fault.offset);
  return finding;
}

/// Labels, alone or with a fault of writing besides.
std::vector<Finding> fix_labels(const DiagnosisContext& context, const TrialList& trials) {
  const std::vector<Label> labels = labels_of(context.code, trials);
  const auto label_finding = [&](const Phrase& advice) {
    return Finding{code::kExtraOutput, say(advice, as_code(trimmed(labels.front().text))),
                   labels.front().line};
  };
  for (const bool may_be_miswritten : {false, true}) {
    for (const unsigned choice : choices_among(labels)) {
      std::deque<std::string> outputs;
      TestOutputs bare = test_outputs_of(trials);
      for (TestOutput& each : bare) {
        each.output =
            outputs.emplace_back(without_labels(std::string(each.output), labels, choice));
      }
      if (!may_be_miswritten &&
          fixes_all(bare, [](const TestOutput& each) { return each.output; })) {
        return {label_finding(
            {"Your answers are right, but you also print {0}. A judge takes all of the "
             "output for the answer, so print nothing else.",
             "Οι απαντήσεις σου είναι σωστές, αλλά τυπώνεις και {0}. Ο κριτής θεωρεί "
             "απάντηση όλη την έξοδο, οπότε μην τυπώνεις τίποτε άλλο."})};
      }
      std::optional<WritingFault> fault =
          may_be_miswritten ? find_writing_fault(bare) : std::nullopt;
      if (!fault) continue;
      fault->offset = trials[fault->output]->result.output.rfind(fault->printed);
      return {label_finding({"You also print {0}. A judge takes all of the output for the answer, "
                             "so print nothing else.",
                             "Τυπώνεις και {0}. Ο κριτής θεωρεί απάντηση όλη την έξοδο, οπότε μην "
                             "τυπώνεις τίποτε άλλο."}),
              finding_of(context, *trials[fault->output], *fault)};
    }
  }
  return {};
}

}  // namespace

std::vector<Finding> fix_output(const DiagnosisContext& context, const TrialList& trials) {
  const Trial& failure = *trials.front();
  const auto first_wrong_print = [&] {
    const std::string& output = failure.result.output;
    const std::size_t same =
        std::mismatch(output.begin(), output.end(), failure.answer.begin(), failure.answer.end())
            .first -
        output.begin();
    return line_that_printed(context, failure, same);
  };
  if (std::optional<Text> advice = fix_form(context.tester.problem, test_outputs_of(trials)))
    return {{code::kOutputForm, std::move(*advice), first_wrong_print()}};
  if (const std::optional<WritingFault> fault = find_writing_fault(test_outputs_of(trials)))
    return {finding_of(context, *trials[fault->output], *fault)};
  if (std::vector<Finding> findings = fix_labels(context, trials); !findings.empty())
    return findings;
  std::size_t longer = 0;
  for (const Trial* trial : trials) {
    const bool has_more = is_longer(trial->test_output());
    if (trial->result.failed() && !has_more) return {};
    longer += has_more ? 1 : 0;
  }
  const std::optional<Text> advice = find_surplus(test_outputs_of(trials)).advice();
  // A wrong method also prints too much now and then, and that is not worth a build.
  if (advice || 4 * longer > 3 * trials.size()) {
    if (const std::optional<Finding> finding = find_needless_prints(context)) return {*finding};
  }
  if (!advice) return {};
  if (!context.has_source()) return {{code::kExtraOutput, *advice}};
  // No print is needless, so bare numbers are more likely a wrong answer than a label.
  if (!has_words_of_its_own(failure.test_output())) return {};
  return {{code::kExtraOutput, *advice, first_wrong_print()}};
}

}  // namespace plegma
