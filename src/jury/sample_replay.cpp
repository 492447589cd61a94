#include "jury/sample_replay.hpp"

#include "judge/dialogue.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// The program's own lines, with the jury's where the sample has them. It stops after the first
/// line that is not the sample's, which is then `other`.
struct Replayed {
  Transcript transcript;
  std::optional<std::string> other;
  bool is_short = false;  // the program's lines ran out first
};

Replayed replayed(const Transcript& sample, std::string_view output) {
  std::vector<std::string_view> lines = split(output, '\n');
  std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
  Replayed result;
  auto next = lines.begin();
  std::size_t said = 0;
  std::size_t heard = 0;
  const auto take_line = [&](std::string_view expected) {
    result.is_short = next == lines.end();
    if (result.is_short) return false;
    result.transcript.add(true, std::string(*next) + "\n");
    if (words_of(*next) != words_of(expected)) result.other = trimmed(*next);
    ++next;
    return !result.other;
  };
  for (const auto& [is_programs, end] : sample.turns) {
    const std::size_t start = std::exchange(is_programs ? said : heard, end);
    const std::string words = (is_programs ? sample.said : sample.heard).substr(start, end - start);
    if (!is_programs) result.transcript.add(false, words);
    for (const std::string_view line : split(is_programs ? std::string_view(words) : "", '\n')) {
      if (!line.empty() && !take_line(line)) return result;
    }
  }
  if (next != lines.end()) take_line("");
  return result;
}

}  // namespace

TestRun SampleReplay::play(const Program& program, const RunRequest& request,
                           const TestCase* test) const {
  const Transcript sample =
      transcript_in(request.standard_input, test != nullptr ? test->name : "<input>");
  RunRequest own = request;
  own.standard_input = sample.heard;
  RunResult run = program.run(own);
  const std::string output =
      run.open_output ? read_all(*run.open_output(), 2 * sample.said.size() + 1'000) : "";
  auto [transcript, other, is_short] = replayed(sample, output);
  TestResult ruling{Verdict::accepted};
  if (other) {
    ruling = {Verdict::unchecked,
              say({"the program says {0}, which the sample does not, so the replay ends there",
                   "το πρόγραμμα λέει {0}, που δεν το λέει το παράδειγμα, οπότε η αναπαραγωγή "
                   "σταματά εκεί"},
                  quote(*other))};
  } else if (is_short) {
    ruling = {Verdict::wrong_answer, say({"the program ended before the sample's dialogue did",
                                          "το πρόγραμμα τερμάτισε πριν από τον διάλογο του "
                                          "παραδείγματος"})};
  }
  Dialogue dialogue = dialogue_of({&transcript, 1}, false);
  dialogue.heard = sample.heard;
  ruling.dialogue = std::make_shared<const Dialogue>(std::move(dialogue));
  // Whatever follows another question may be only the effect of a reply that does not fit it.
  return {std::move(run), std::move(ruling), other.has_value()};
}

}  // namespace plegma
