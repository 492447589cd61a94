// Every way of saving an input keeps its answer, and `validate` takes only the exact one.
#include <functional>
#include <map>

#include "every_problem.hpp"
#include "platform/encoding.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using Formattings = EveryProblem;
PLEGMA_FOR_EVERY_PROBLEM(Formattings);

using Reformat = std::function<std::string(const std::string&)>;

std::string utf16(const std::string& text, bool big_endian) {
  return converted(text, kUtf8, big_endian ? "UTF-16BE" : "UTF-16LE");
}

Reformat swapping(const std::string& from, const std::string& to) {
  return [=](const std::string& text) { return replaced(text, from, to); };
}

Reformat prefixing(const std::string& prefix) {
  return [=](const std::string& text) { return prefix + text; };
}

Reformat spreadsheet(const std::string& delimiter) {
  return [=](const std::string& text) {
    const std::string padding = delimiter + delimiter;
    return padding + "\n" + delimiter +
           replaced(replaced(text, " ", delimiter), "\n", padding + "\n" + delimiter);
  };
}

// A reformatting is one choice from each layer, in this order.
const std::vector<std::map<std::string, Reformat>>& layers() {
  static const std::vector<std::map<std::string, Reformat>> all{
      {{"tabs", swapping(" ", "\t")},
       {"aligned", swapping(" ", "   ")},
       {"comma-space", swapping(" ", ", ")},
       {"no-break", swapping(" ", "\u00A0")},
       {"thin", swapping(" ", "\u2009\u3000")},
       {"zero-width", swapping(" ", "\u200B \u2060")},
       {"csv", spreadsheet(",")},
       {"greek-csv", spreadsheet(";")},
       {"tsv", spreadsheet("\t")}},
      {{"trailing", swapping("\n", "  \n")},
       {"indented", swapping("\n", "\n\t ")},
       {"blank-lines", swapping("\n", "\n \n\n")},
       {"zero-width-edges", swapping("\n", "\u200E\n\uFEFF")},
       {"no-final-newline",
        [](const std::string& text) { return text.substr(0, text.size() - 1); }}},
      {{"title", prefixing("Sample input 1:\n")},
       {"greek-title", prefixing("\n1ο παράδειγμα\n")},
       {"fence", prefixing("```\n")}},
      {{"crlf", swapping("\n", "\r\n")},
       {"cr", swapping("\n", "\r")},
       {"crcrlf", swapping("\n", "\r\r\n")},
       {"next-line", swapping("\n", "\xC2\x85")},
       {"line-separator", swapping("\n", "\u2028")}},
      {{"bom", prefixing("\uFEFF")},
       {"utf16le", [](const std::string& text) { return utf16("\uFEFF" + text, false); }},
       {"utf16be", [](const std::string& text) { return utf16("\uFEFF" + text, true); }}}};
  return all;
}

// Hands over a few bytes at a time, so that every character and line end gets cut somewhere.
class Trickle final : public Source {
 public:
  Trickle(std::string_view bytes, Rng& rng) : Source("trickle"), bytes_(bytes), rng_(rng) {}
  std::size_t read(char* into, std::size_t most) override {
    return bytes_.read(into, std::min(most, rng_.between<std::size_t>(1, 5)));
  }

 private:
  MemorySource bytes_;
  Rng& rng_;
};

TEST_P(Formattings, EachFormatKeepsTheAnswerAndFailsValidation) {
  for (const std::string& input : small_inputs(4)) {
    for (const auto& layer : layers()) {
      for (const auto& [name, reformat] : layer) {
        const std::string saved = reformat(input);
        UnicodeSource source(std::make_unique<MemorySource>(saved));
        ASSERT_EQ(answer_to(problem, read_all(source), ""), answer_to(problem, input, "")) << name;
        ASSERT_TRUE(subtasks_of(problem, saved).empty()) << name;
      }
    }
  }
}

TEST_P(Formattings, CombinedFormatsKeepTheAnswerHoweverTheBytesArrive) {
  Rng rng(1);
  for (const std::string& input : small_inputs(60)) {
    std::string text = input;
    std::string applied;
    for (const auto& layer : layers()) {
      if (rng.percent(30)) continue;
      const auto choice = std::next(layer.begin(), rng.below(std::ssize(layer)));
      text = choice->second(text);
      applied += choice->first + " ";
    }
    UnicodeSource source(std::make_unique<Trickle>(text, rng));
    StringSink answer;
    Budget budget;
    ASSERT_FALSE(problem.solve(source, answer, "", budget));
    ASSERT_EQ(answer.take(), answer_to(problem, input, "")) << applied;
    ASSERT_EQ(source.notes().size(), applied.find("title") != std::string::npos ||
                                             applied.find("fence") != std::string::npos
                                         ? 1U
                                         : 0U);
  }
}

// Reformatting is canonical, so a file that validates must already be its own reformatting.
TEST_P(Formattings, ValidatorAcceptsOnlyCanonicalFiles) {
  Rng rng(2);
  std::array<int, 2> outcomes{};
  for (const std::string& input : small_inputs(10)) {
    for (int round = 0; round < 40; ++round) {
      std::string text = input;
      const std::size_t at = rng.below(text.size());
      const auto removed = rng.below<std::size_t>(2);
      const auto inserted = rng.below<std::size_t>(2);
      text.replace(at, removed, inserted, rng.pick(std::string_view(" \n\r\t0019+-,.NEn")));
      const bool is_legal = !subtasks_of(problem, text).empty();
      ++outcomes[is_legal ? 1 : 0];
      ASSERT_TRUE(!is_legal || any_in(styles(), [&](std::string_view style) {
        return problem.normalize(text, style) == text;
      })) << text;
    }
  }
  EXPECT_GT(std::min(outcomes[0], outcomes[1]), 100);
}

TEST_P(Formattings, EveryCutOrLengthenedFileIsRefused) {
  for (const std::string& input : small_inputs(2)) {
    for (std::size_t end = 0; end < input.size() - 1; end = input.find('\n', end) + 1) {
      EXPECT_THROW(answer_to(problem, input.substr(0, end), ""), InputError);
      if (input[end] >= 'a') continue;  // a longer name is still a name
      EXPECT_THROW(answer_to(problem, std::string(input).insert(input.find('\n', end), " 7"), ""),
                   InputError);
    }
    EXPECT_THROW(answer_to(problem, input + "0\n", ""), InputError);
  }
}

}  // namespace
}  // namespace plegma
