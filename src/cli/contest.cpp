#include "cli/contest.hpp"

#include <nlohmann/json.hpp>

#include "model/memory_streams.hpp"
#include "model/suite.hpp"
#include "tools/layout.hpp"

namespace plegma::cli {
namespace {

/// Checks every option before it spends any time on compiling.
Contestant enter(const Call& call, Console& console, std::optional<Program>& program) {
  Resources resources = call.problem().resources;
  resources.seconds = call.seconds(kTimeLimit).value_or(resources.seconds);
  resources.memory_mb =
      static_cast<int>(call.whole_number(kMemoryLimit, {1, 1 << 20}).value_or(resources.memory_mb));
  const std::string_view style = call.style();
  const std::optional<std::string> io_name = call.text(kIo);
  if (io_name && (io_name->empty() || io_name->find('/') != std::string::npos)) {
    throw Error("--io: " +
                expected_found(say({"a file name without a folder", "όνομα αρχείου χωρίς φάκελο"}),
                               to_text(quote(*io_name))));
  }
  console.progress(say({"compiling", "μεταγλώττιση"}));
  program.emplace(call.operand(1).value(), resources.memory_mb,
                  call.seconds(kCompileLimit).value_or(20));
  return {call.problem(), *program, resources, style, io_name};
}

void show_excerpt(const Phrase& title, std::string_view text, Console& console) {
  constexpr std::size_t kMostLines = 24;
  constexpr std::size_t kMostCharacters = 120;
  console.print("\n" + say(title));
  if (text.empty()) console.print(say({"    (nothing)", "    (τίποτα)"}));
  for (std::size_t shown = 0; !text.empty() && shown < kMostLines; ++shown) {
    const std::string_view line = text.substr(0, text.find('\n'));
    console.print(to_text("    " + abridged(line, kMostCharacters)));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  if (!text.empty())
    console.print(say({"    ... (the rest is left out)", "    ... (τα υπόλοιπα παραλείπονται)"}));
}

void show_picture(const Problem& problem, std::string_view input, std::string_view output,
                  Console& console) {
  MemorySource input_source(input);
  MemorySource output_source(output);
  Budget budget;
  const trace::Trace story = problem.explain(input_source, &output_source, budget);
  if (story.mistake) console.results().write("\n" + draw_last_frame(story, console.style()));
}

}  // namespace

Entry::Entry(const Call& call, Console& console) : contestant_(enter(call, console, program_)) {}

std::string style_flag(const Contestant& contestant) {
  return contestant.style == contestant.problem.default_style()
             ? ""
             : " --style " + std::string(contestant.style);
}

std::string shell_word(std::string_view text) {
  const bool is_plain = text.find_first_of(" !\"#$&'()*;<>?[\\]^`{|}~") == std::string_view::npos;
  return is_plain ? printable(text) : "'" + replaced(printable(text), "'", "'\\''") + "'";
}

std::string verdict_label(Outcome outcome, std::size_t width) {
  std::string code = padded(code_of(outcome), width);
  if (!Console::has_colour() || outcome == Outcome::skipped) return code;
  return (outcome == Outcome::accepted ? "\x1B[32m" : "\x1B[1;31m") + code + "\x1B[0m";
}

void show_failure(const Contestant& contestant, std::string_view input, const Trial& trial,
                  Console& console) {
  constexpr std::size_t kLargestShown = 4'000;
  if (input.size() <= kLargestShown) {
    show_excerpt({"Input:", "Είσοδος:"}, input, console);
    show_excerpt({"The program's output:", "Η έξοδος του προγράμματος:"}, trial.output, console);
    show_excerpt({"A right answer:", "Μια σωστή απάντηση:"},
                 answer_to(contestant.problem, input, contestant.style), console);
    if (trial.outcome == Outcome::wrong_answer && trial.output.size() < Trial::kKeptOutput) {
      show_picture(contestant.problem, input, trial.output, console);
    }
  } else {
    console.print(say({"\nThe input is too large to show: {0} bytes, starting {1}.",
                       "\nΗ είσοδος είναι πολύ μεγάλη για να εμφανιστεί: {0} byte, με αρχή {1}."},
                      input.size(), quote(input.substr(0, input.find('\n')))));
  }
  if (!trial.errors.empty()) {
    show_excerpt({"The program's standard error:", "Η έξοδος σφαλμάτων του προγράμματος:"},
                 trial.errors, console);
  }
  console.print("\n" + (verdict_label(trial.outcome) + (": " + trial.message)));
}

void print_json(const nlohmann::ordered_json& document, Console& console) {
  // All in ASCII, so that nothing which a program wrote can reach a terminal unescaped.
  console.print(
      to_text(document.dump(2, ' ', true, nlohmann::ordered_json::error_handler_t::replace)));
}

}  // namespace plegma::cli
