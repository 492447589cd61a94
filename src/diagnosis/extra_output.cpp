#include <algorithm>
#include <cctype>

#include "base/lookup.hpp"
#include "diagnosis/mends.hpp"
#include "diagnosis/source/lean_header.hpp"
#include "diagnosis/source/statements.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "text/windows_1253.hpp"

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
    if (token.kind != Token::Kind::literal) continue;
    for (const std::string& text : {wording_of(token.text), as_utf8(wording_of(token.text))}) {
      const auto is_in = [&](auto part) {
        return any_in(trials,
                      [&](const Trial* trial) { return contains_any(part(*trial), {text}); });
      };
      if (!text.empty() && find_by(labels, &Label::text, text) == nullptr &&
          is_in([](const Trial& trial) { return std::string_view(trial.result.output); }) &&
          !is_in([](const Trial& trial) { return std::string_view(trial.answer); }))
        labels.push_back({text, token.line});
    }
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

std::optional<Label> mending_label(const SourceCode& source, const TrialList& trials) {
  constexpr std::size_t kMostCombined = 6;
  const std::vector<Label> labels = labels_of(source, trials);
  if (labels.empty()) return std::nullopt;
  std::vector<unsigned> choices{~0U};
  for (unsigned choice = 0; choice < 1U << std::min(labels.size(), kMostCombined); ++choice)
    choices.push_back(choice);
  const bool is_mended = any_in(choices, [&](unsigned choice) {
    return mends_all(trials, [&](const Trial& trial) {
      return without_labels(trial.result.output, labels, choice);
    });
  });
  return is_mended ? std::optional(labels.front()) : std::nullopt;
}

/// Where each run of digits, or of letters, starts. Its style changes no answer's count of those.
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
std::string end_of_output(const Trial& trial, bool is_last) {
  const std::string& output = trial.result.output;
  const std::vector<std::size_t> starts = word_starts(output);
  const std::size_t wanted = word_starts(trial.answer).size();
  if (wanted == 0 || starts.size() <= wanted) return wanted == 0 ? "" : output;
  const std::size_t word = starts[is_last ? starts.size() - wanted : wanted];
  const std::size_t cut = word > 0 && output[word - 1] == '(' ? word - 1 : word;
  return is_last ? output.substr(cut) : output.substr(0, cut);
}

/// Builds the program without one print after another, for as long as that is quick.
std::optional<int> needless_print(const Inquiry& inquiry, const TrialList& trials,
                                  bool last_first) {
  const SourceCode& source = inquiry.code;
  std::vector<Print> prints = prints_of(source);
  if (prints.size() < 2) return std::nullopt;
  if (last_first) std::reverse(prints.begin(), prints.end());
  const bool is_cpp = inquiry.is_in(SourceCode::Kind::cpp);
  const std::size_t most = is_cpp || inquiry.is_in(SourceCode::Kind::java) ? 3 : 6;
  const std::string header = lean_header_for(source);
  for (const Print print : std::span(prints).first(std::min(prints.size(), most))) {
    Variant variant{.source = without(source, print)};
    if (is_cpp) variant = {{"-O0", "-Ilean"}, {{"lean/bits/stdc++.h", header}}, variant.source};
    const Program build = inquiry.tester.program.rebuilt(variant);
    const Tester tester = inquiry.tester_for(build);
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

std::optional<Finding> mend_extra_output(const Inquiry& inquiry, const TrialList& trials) {
  if (const std::optional<Label> label = mending_label(inquiry.code, trials)) {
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
    const bool is_longer = ink_in(trial->result.output) > ink_in(trial->answer);
    if (trial->result.failed() && !is_longer) return std::nullopt;
    longer += is_longer ? 1 : 0;
  }
  const bool is_before =
      mends_all(trials, [](const Trial& each) { return end_of_output(each, true); });
  const bool is_after =
      mends_all(trials, [](const Trial& each) { return end_of_output(each, false); });
  // A wrong method also prints too much now and then, and that is not worth several builds.
  const std::optional<int> line = is_before || is_after || 2 * longer > trials.size()
                                      ? needless_print(inquiry, trials, is_after)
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
  if (!is_before && !is_after) return std::nullopt;
  return Finding{code::kExtraOutput,
                 is_before
                     ? say({"Your answers are right, but something else is printed before them. "
                            "Remove every prompt and debugging print.",
                            "Οι απαντήσεις σου είναι σωστές, αλλά πριν από αυτές τυπώνεται και "
                            "κάτι άλλο. Σβήσε κάθε μήνυμα και κάθε δοκιμαστική εκτύπωση."})
                     : say({"Your answers are right, but something else is printed after them.",
                            "Οι απαντήσεις σου είναι σωστές, αλλά μετά από αυτές τυπώνεται και "
                            "κάτι άλλο."})};
}

}  // namespace plegma
