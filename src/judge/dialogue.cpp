#include "judge/dialogue.hpp"

#include <array>

#include "platform/encoding.hpp"
#include "util/error.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kFromProgram = "→ ";
constexpr std::string_view kFromJury = "← ";
constexpr std::string_view kGap = "...\n";
constexpr std::string_view kNextPass = "---";

/// Whole lines of one side.
struct Speech {
  bool is_programs;
  std::string_view words;
};

/// A line belongs to the turn in which it starts, as its line end may come after the reply.
std::vector<Speech> speeches_in(const Transcript& transcript) {
  std::vector<Speech> speeches;
  std::array<std::size_t, 2> taken{};  // of each side's text
  for (const auto& [is_programs, turn_end] : transcript.turns) {
    const std::string_view text = is_programs ? transcript.said : transcript.heard;
    std::size_t& start = taken[is_programs ? 1 : 0];
    if (turn_end <= start) continue;
    const std::size_t end = std::min(text.find('\n', turn_end - 1), text.size() - 1) + 1;
    if (!speeches.empty() && speeches.back().is_programs == is_programs) {
      start -= speeches.back().words.size();
      speeches.pop_back();
    }
    speeches.push_back({is_programs, text.substr(start, end - start)});
    start = end;
  }
  return speeches;
}

std::string lines_of(Speech speech) {
  constexpr int kMostLines = 40;
  constexpr std::size_t kLongestLine = 300;
  std::string text;
  std::string_view rest = speech.words;
  for (int count = 0; count < kMostLines && !rest.empty(); ++count) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    const std::string whole = decoded(std::string(line.substr(0, 4 * kLongestLine + 1)));
    const std::string_view shown = first_characters(whole, kLongestLine);
    text.append(speech.is_programs ? kFromProgram : kFromJury).append(shown);
    text += shown.size() < whole.size() ? "...\n" : "\n";
  }
  return as_written(rest.empty() ? text : text.append(kGap));
}

/// Adds the first speeches and the last ones. Returns where the program's last one starts.
std::optional<std::size_t> write_down(const std::vector<Speech>& speeches, std::string& text) {
  constexpr std::size_t kAtEachEnd = 100;
  std::optional<std::size_t> last_turn;
  for (std::size_t index = 0; index < speeches.size(); ++index) {
    if (index == kAtEachEnd && speeches.size() > 2 * kAtEachEnd) {
      index = speeches.size() - kAtEachEnd;
      text += kGap;
    }
    if (speeches[index].is_programs) last_turn = text.size();
    text += lines_of(speeches[index]);
  }
  return last_turn;
}

}  // namespace

Dialogue dialogue_of(std::span<const Transcript> passes, bool is_rejected) {
  constexpr std::size_t kLongestKept = 1 << 20;
  Dialogue dialogue;
  std::vector<Speech> speeches;
  std::optional<std::size_t> last_turn;
  for (const Transcript& pass : passes) {
    if (&pass != passes.data()) dialogue.text.append(kNextPass).append("\n");
    speeches = speeches_in(pass);
    last_turn = write_down(speeches, dialogue.text);
  }
  const Transcript& last = passes.back();
  if (last.heard.size() <= kLongestKept) dialogue.heard = as_written(last.heard);
  if (!is_rejected || !last_turn) return dialogue;
  const Speech& words = speeches[speeches.size() - (speeches.back().is_programs ? 1 : 2)];
  dialogue.mistake_in_text = *last_turn + kFromProgram.size();
  dialogue.mistake_in_output =
      as_written(last.said.substr(0, words.words.data() - last.said.data())).size();
  return dialogue;
}

Transcript transcript_in(std::string_view text, const std::string& name) {
  Transcript transcript;
  std::size_t number = 0;
  for (const std::string_view whole : split(text, '\n')) {
    ++number;
    const std::string_view line = trimmed(whole);
    if (line == kNextPass) transcript = {};
    if (line.empty() || line == kNextPass) continue;
    if (line[0] != '<' && line[0] != '>') {
      throw InputError(say({"{0}:{1}: expected `<` before a line of the jury's, or `>` before one "
                            "of the program's",
                            "{0}:{1}: αναμενόταν `<` πριν από σειρά της επιτροπής ή `>` πριν από "
                            "σειρά του προγράμματος"},
                           name, number));
    }
    transcript.add(line[0] == '>', std::string(trimmed(line.substr(1))) + "\n");
  }
  return transcript;
}

}  // namespace plegma
