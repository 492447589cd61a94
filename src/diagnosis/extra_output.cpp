#include "diagnosis/steps.hpp"

#include <algorithm>

#include "diagnosis/prints.hpp"
#include "diagnosis/source/statements.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using TrialList = std::vector<const Trial*>;

/// Words from a literal of the source, which turn up in an output and in no answer.
struct Label {
  std::string text;
  const Token* literal;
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
  for (const Token* literal : printable_literals(source)) {
    constexpr std::size_t kMostLabels = 32;  // each is another pass over every output
    if (labels.size() >= kMostLabels) break;
    const std::string text = wording_of(literal->text);
    const auto is_in = [&](auto part) {
      return any_in(trials, [&](const Trial* trial) { return contains_any(part(*trial), {text}); });
    };
    if (!text.empty() && find_by(labels, &Label::text, text) == nullptr &&
        is_in([](const Trial& trial) { return std::string_view(trial.result.output); }) &&
        !is_in([](const Trial& trial) { return std::string_view(trial.answer); }))
      labels.push_back({text, literal});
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

std::optional<int> first_wrong_print(Prints& prints, const Trial& trial) {
  const std::string& output = trial.result.output;
  const auto same =
      std::mismatch(output.begin(), output.end(), trial.answer.begin(), trial.answer.end());
  return prints.line_that_printed(trial, same.first - output.begin());
}

/// The literal that holds the wrong text, if there is one; otherwise the print that wrote it.
Finding finding_of(const SourceCode& source, Prints& prints, const Trial& trial,
                   const WritingFault& fault) {
  if (const Token* const literal = fault.word.empty() ? nullptr : literal_with(source, fault.word))
    return {code::kOutputForm, fault.advice, literal->line, {}, literal->column};
  return {code::kOutputForm, fault.advice, prints.line_that_printed(trial, fault.offset)};
}

Finding finding_of(const Label& label, const Phrase& advice) {
  // A sign alone would not show which print is meant.
  const std::string_view text = trimmed(label.text);
  return {code::kExtraOutput, say(advice, as_code(text.size() > 1 ? text : label.literal->text)),
          label.literal->line};
}

/// Labels, alone or with a fault of writing besides.
std::vector<Finding> fix_labels(const SourceCode& source, Prints& prints, const TrialList& trials) {
  const std::vector<Label> labels = labels_of(source, trials);
  std::optional<WritingFault> fault;
  for (const unsigned choice : choices_among(labels)) {
    std::deque<std::string> outputs;
    TestOutputs bare = test_outputs_of(trials);
    for (TestOutput& each : bare)
      each.output = outputs.emplace_back(without_labels(std::string(each.output), labels, choice));
    if (fixes_all(bare, [](const TestOutput& each) { return each.output; })) {
      return {
          finding_of(labels.front(),
                     {"Your answers are right, but you also print {0}. A judge takes all of the "
                      "output for the answer, so print nothing else.",
                      "Οι απαντήσεις σου είναι σωστές, αλλά τυπώνεις και {0}. Ο κριτής θεωρεί "
                      "απάντηση όλη την έξοδο, οπότε μην τυπώνεις τίποτε άλλο."})};
    }
    if (!fault) fault = find_writing_fault(bare);
  }
  if (!fault) return {};
  const Trial& trial = *trials[fault->output];
  fault->offset = trial.result.output.rfind(fault->printed);
  return {finding_of(labels.front(), kAlsoPrints), finding_of(source, prints, trial, *fault)};
}

/// Prints that are needless, or something else at either end of right answers.
OutputFaults fix_surplus(const DiagnosisContext& context, Prints& prints, const TrialList& trials,
                         Cases& cases) {
  std::size_t longer = 0;
  for (const Trial* trial : trials) {
    const bool has_more = is_longer(trial->test_output());
    if (trial->result.failed() && !has_more) return {};
    longer += has_more ? 1 : 0;
  }
  const std::optional<Text> advice = find_surplus(test_outputs_of(trials)).advice();
  // A wrong method also prints too much now and then, and that is not worth a build.
  if (advice || 4 * longer > 3 * trials.size()) {
    if (std::optional<Finding> finding = prints.find_needless(cases)) return {{*finding}, true};
  }
  // No print is needless, so the logic may be at fault, and bare numbers are no label.
  if (!advice || (context.has_source() && !has_words_of_its_own(trials.front()->test_output())))
    return {};
  return {{{code::kExtraOutput, *advice, first_wrong_print(prints, *trials.front())}}};
}

}  // namespace

OutputFaults fix_output(const DiagnosisContext& context, const TrialList& trials, Cases& cases) {
  Prints prints(context);
  const TestOutputs outputs = test_outputs_of(trials);
  std::vector<Finding> findings;
  if (const std::optional<FormFault> form = fix_form(context.tester.problem, outputs)) {
    findings = {{code::kOutputForm, form->advice, first_wrong_print(prints, *trials.front())}};
    if (form->is_of_order) return {findings};  // a comparison decides that, and seldom the print
  } else if (const std::optional<WritingFault> fault = find_writing_fault(outputs)) {
    findings = {finding_of(context.code, prints, *trials[fault->output], *fault)};
  } else {
    findings = fix_labels(context.code, prints, trials);
  }
  if (findings.empty()) return fix_surplus(context, prints, trials, cases);
  return {findings, findings.front().line.has_value()};
}

}  // namespace plegma
