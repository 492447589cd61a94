#include "diagnosis/steps.hpp"

#include <algorithm>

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

std::optional<Label> fixing_label(const SourceCode& source, const TrialList& trials) {
  constexpr std::size_t kMostCombined = 6;
  const std::vector<Label> labels = labels_of(source, trials);
  if (labels.empty()) return std::nullopt;
  std::vector<unsigned> choices{~0U};
  for (unsigned choice = 0; choice < 1U << std::min(labels.size(), kMostCombined); ++choice)
    choices.push_back(choice);
  const bool is_fixed = any_in(choices, [&](unsigned choice) {
    return fixes_all(test_outputs_of(trials), [&](const TestOutput& test_output) {
      return without_labels(std::string(test_output.output), labels, choice);
    });
  });
  return is_fixed ? std::optional(labels.front()) : std::nullopt;
}

/// Builds the program without one print after another, for as long as that is quick.
std::optional<int> needless_print(const DiagnosisContext& context, const TrialList& trials,
                                  bool last_first) {
  const SourceCode& source = context.code;
  std::vector<Print> prints = prints_of(source);
  if (prints.size() < 2) return std::nullopt;
  if (last_first) std::reverse(prints.begin(), prints.end());
  const std::size_t most = context.language().traits.compiles_slowly ? 3 : 6;
  for (const Print print : std::span(prints).first(std::min(prints.size(), most))) {
    const Program build =
        context.language().quick_build(context.tester.program, without(source, print));
    const Tester tester = context.tester_for(build);
    const auto fails = [&](const Trial* trial) {
      const Resources limits = with_short_time(tester.resources, trial->result.time_ms);
      return tester.test(trial->input, {limits}).failed();
    };
    if (!build.compile_error() &&
        !any_in(std::span(trials).first(std::min<std::size_t>(trials.size(), 8)), fails))
      return source.tokens()[print.first].line;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Finding> fix_extra_output(const DiagnosisContext& context, const TrialList& trials) {
  if (const std::optional<Label> label = fixing_label(context.code, trials)) {
    return Finding{code::kExtraOutput,
                   say({"Your answers are right, but you also print {0}. A judge takes all of the "
                        "output for the answer, so print nothing else.",
                        "Οι απαντήσεις σου είναι σωστές, αλλά τυπώνεις και {0}. Ο κριτής θεωρεί "
                        "απάντηση όλη την έξοδο, οπότε μην τυπώνεις τίποτε άλλο."},
                       as_code(trimmed(label->text))),
                   label->line};
  }
  std::size_t longer = 0;
  for (const Trial* trial : trials) {
    const bool has_more = is_longer(trial->test_output());
    if (trial->result.failed() && !has_more) return std::nullopt;
    longer += has_more ? 1 : 0;
  }
  const Surplus surplus = find_surplus(test_outputs_of(trials));
  // A wrong method also prints too much now and then, and that is not worth several builds.
  const std::optional<int> line =
      surplus.is_before || surplus.is_after || 2 * longer > trials.size()
          ? needless_print(context, trials, surplus.is_after)
          : std::nullopt;
  if (line) {
    return Finding{
        code::kExtraOutput,
        say({"Your answers are right once this print is removed. A judge takes all of the "
             "output for the answer.",
             "Οι απαντήσεις σου γίνονται σωστές αν σβήσεις αυτή την εκτύπωση. Ο κριτής "
             "θεωρεί απάντηση όλη την έξοδο."}),
        line};
  }
  const std::optional<Text> advice = surplus.advice();
  return advice ? std::optional(Finding{code::kExtraOutput, *advice}) : std::nullopt;
}

}  // namespace plegma
