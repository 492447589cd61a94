// Finds the prompts, debugging prints or way of writing that spoil right answers.
#include "diagnosis/detectors.hpp"

#include <algorithm>

#include "diagnosis/print_trials.hpp"
#include "syntax/prints.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// Words from a literal of the source, which turn up in an output and in no answer.
struct Label {
  std::string text;
  const Token* literal;
};

/// The first piece of a literal that has more than punctuation. Pieces end at escapes and at
/// placeholders, so `"Sum: %d\n"` gives `Sum: `.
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

std::vector<Label> labels_of(const SourceCode& source, const Cases& trials) {
  std::vector<Label> labels;
  for (const Token* literal : printable_literals(source)) {
    constexpr std::size_t kMostLabels = 32;  // each is another pass over every output
    if (labels.size() >= kMostLabels) break;
    const std::string text = wording_of(literal->text);
    const auto is_in = [&](auto part) {
      return any_in(trials, [&](const Case* trial) { return contains_any(part(*trial), {text}); });
    };
    if (!text.empty() && find_by(labels, &Label::text, text) == nullptr &&
        is_in([](const Case& trial) { return std::string_view(result_on(trial).output); }) &&
        !is_in([](const Case& trial) { return std::string_view(trial.answer); }))
      labels.push_back({text, literal});
  }
  return labels;
}

/// Removes the labels from an output. A label whose bit is set in `whole_lines` is taken for a
/// debugging print, and its whole line goes with it.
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

/// The values of `whole_lines` that are worth trying.
std::vector<unsigned> choices_among(const std::vector<Label>& labels) {
  constexpr std::size_t kMostCombined = 6;
  if (labels.empty()) return {};
  std::vector<unsigned> choices{~0U};
  for (unsigned choice = 0; choice < 1U << std::min(labels.size(), kMostCombined); ++choice)
    choices.push_back(choice);
  return choices;
}

int first_wrong_print(PrintTrials& prints, const Case& trial) {
  const std::string& output = result_on(trial).output;
  const auto same =
      std::mismatch(output.begin(), output.end(), trial.answer.begin(), trial.answer.end());
  return prints.line_that_printed(trial, same.first - output.begin());
}

using Kind = OutputMistake::Kind;
using Mistakes = std::vector<OutputMistake>;

/// It points at the literal that holds the wrong text, or else at the print that wrote it.
OutputMistake mistake_in_writing(const SourceCode& source, PrintTrials& prints, const Case& trial,
                                 const WritingFault& fault) {
  OutputMistake mistake{.kind = Kind::form, .advice = fault.advice};
  const Token* const literal = fault.word.empty() ? nullptr : literal_with(source, fault.word);
  mistake.line = literal != nullptr ? literal->line : prints.line_that_printed(trial, fault.offset);
  mistake.column = literal != nullptr ? literal->column : 0;
  return mistake;
}

OutputMistake mistake_of(Kind kind, const Label& label) {
  // A sign alone would not show which print is meant.
  const std::string text(trimmed(label.text));
  return {kind, label.literal->line, 0, text.size() > 1 ? text : label.literal->text};
}

/// Labels, alone or with a mistake of writing besides.
Mistakes fix_labels(const SourceCode& source, PrintTrials& prints, const Cases& trials,
                    const TestOutputs& printed) {
  const std::vector<Label> labels = labels_of(source, trials);
  std::optional<WritingFault> fault;
  for (const unsigned choice : choices_among(labels)) {
    std::deque<std::string> outputs;
    TestOutputs bare = printed;
    for (TestOutput& each : bare)
      each.output = outputs.emplace_back(without_labels(std::string(each.output), labels, choice));
    if (fixes_all(bare, [](const TestOutput& each) { return each.output; }))
      return {mistake_of(Kind::label, labels.front())};
    if (!fault) fault = find_writing_fault(bare);
  }
  if (!fault) return {};
  const Case& trial = *trials[fault->output];
  fault->offset = result_on(trial).output.rfind(fault->printed);
  return {mistake_of(Kind::label_and_more, labels.front()),
          mistake_in_writing(source, prints, trial, *fault)};
}

/// Prints that are needless, or something else at either end of right answers.
Mistakes fix_surplus(const DiagnosisContext& context, PrintTrials& prints, const Cases& trials,
                     const TestOutputs& outputs) {
  std::size_t longer = 0;
  for (std::size_t index = 0; index < trials.size(); ++index) {
    const bool has_more = is_longer(outputs[index]);
    if (result_on(*trials[index]).failed() && !has_more) return {};
    longer += has_more ? 1 : 0;
  }
  const std::optional<Text> advice = find_surplus(outputs).advice();
  // A wrong method also prints too much now and then, and that is not worth a build.
  if (advice || 4 * longer > 3 * trials.size()) {
    if (std::optional<OutputMistake> needless = prints.find_needless()) return {*needless};
  }
  // No print is needless, so the logic may be at fault, and bare numbers are no label.
  if (!advice || (context.has_source() && !has_words_of_its_own(outputs.front()))) return {};
  return {{.kind = Kind::surplus,
           .line = first_wrong_print(prints, *trials.front()),
           .advice = *advice}};
}

}  // namespace

std::vector<OutputMistake> find_output_mistakes(const DiagnosisContext& context,
                                                FailingProgram& program, const Cases& trials,
                                                Deadline& deadline) {
  PrintTrials prints(context, program, deadline);
  const TrialOutputs outputs(program.pool, trials);
  if (const std::optional<FormFault> form = fix_form(context.tester.problem, outputs.all)) {
    return {{.kind = Kind::form,
             .line = first_wrong_print(prints, *trials.front()),
             .advice = form->advice}};
  }
  // A word that the source does not spell out was worked out, and so is a wrong answer.
  if (const std::optional<WritingFault> fault = find_writing_fault(outputs.all);
      fault && (!fault->has_other_letters || !context.has_source() ||
                contains_any(context.code.text(), {fault->word})))
    return {mistake_in_writing(context.code, prints, *trials[fault->output], *fault)};
  Mistakes labels = fix_labels(context.code, prints, trials, outputs.all);
  return labels.empty() ? fix_surplus(context, prints, trials, outputs.all) : labels;
}

}  // namespace plegma
