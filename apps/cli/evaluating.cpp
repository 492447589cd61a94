#include "cli/evaluating.hpp"

#include "cli/next_step.hpp"
#include "cli/page_file.hpp"
#include "report/json_report.hpp"
#include "util/lookup.hpp"
#include "util/wrapping.hpp"

namespace plegma::cli {
namespace {

void require_options_to_fit(const CommandLine& line, const ProgramFile& file) {
  const std::vector<const SourceLanguage*> languages = languages_of(file);
  const std::optional<std::string> standard = line.text(kStandard);
  const std::string name = printable(file.path.filename().text());
  if (standard && !has_standard(languages, *standard)) {
    throw Error(
        say({"--std {0} does not fit {1}: it takes a name such as c++17 for C++, or c11 for C",
             "το --std {0} δεν ταιριάζει στο {1}: δέχεται όνομα όπως c++17 για C++ ή c11 για C"},
            printable(*standard), name));
  }
  if (line.has(kPython) && !any_in(languages, std::mem_fn(&SourceLanguage::is_interpreted))) {
    throw Error(say({"--python does not fit {0}, which is not a Python source file",
                     "το --python δεν ταιριάζει στο {0}, που δεν είναι πηγαίος κώδικας Python"},
                    name));
  }
}

}  // namespace

Evaluation evaluate_program(const Problem& problem, const CommandLine& line, Console& console,
                            const EvaluationOptions& options, const Runner& runner,
                            Observer observer) {
  ProgramFile file = open_program(line.required(kProgram));
  require_options_to_fit(line, file);
  observer.on_stage = [&](const Text& stage) { console.progress_now(stage); };
  observer.on_progress = [&](const Text& state) { console.progress(state); };
  observer.on_verdicts = [&, show_verdicts = observer.on_verdicts](const Evaluation& so_far) {
    show_verdicts(so_far);
    if (!line.has(kJson)) return console.write(assumptions_text(so_far, console.style()));
    for (const Assumption& assumption : so_far.assumptions) console.note(assumption.message);
  };
  Evaluation evaluation = evaluate(problem, std::move(file), options, runner, observer);
  if (evaluation.search_note) console.note(*evaluation.search_note);
  for (const Text& remark : evaluation.remarks) console.note(remark);
  // A search that could not start is an error, and has no JSON.
  const bool has_result =
      !std::holds_alternative<StressPlan>(options.plan) || !evaluation.program->compile_error();
  if (line.has(kJson) && has_result) console.write(json_of(evaluation, console.language()));
  return evaluation;
}

std::string assumptions_text(const Evaluation& evaluation, const TerminalStyle& style) {
  std::string text;
  for (const auto& [part, message] : evaluation.assumptions) {
    const std::string option = "--" + replaced(std::string(part), "_", "-");
    const Text whole =
        part == assumed_part::kInputs
            ? message
            : say({"{0} For one run, there is {1}.", "{0} Για μία εκτέλεση υπάρχει το {1}."},
                  message, option);
    text += "\n" + wrapped(whole.in(style.language), style.width);
  }
  return text;
}

std::string style_advice(const Evaluation& evaluation, Language language) {
  if (!evaluation.adaptation.better_style) return {};
  return say({"To judge it in that style, give --style {0}\n",
              "Για να κριθεί σε εκείνη τη μορφή, δώσε --style {0}\n"},
             *evaluation.adaptation.better_style)
      .in(language);
}

void show_findings(const CommandLine& line, Console& console, const Evaluation& evaluation,
                   const std::optional<std::string>& input_file) {
  if (line.has(kJson)) return;
  const std::string text =
      findings_text(evaluation, console.style()) + style_advice(evaluation, console.language());
  console.write(text.empty() || evaluation.program->compile_error() ? text : "\n" + text);
  const std::string leads = leads_text(evaluation, console.style());
  console.write(leads.empty() ? leads : "\n" + leads);
  if (!std::holds_alternative<TracePlan>(evaluation.plan))
    console.write(invitation_to_trace(line, evaluation, input_file, console.language()));
}

void require_room_for_page(const CommandLine& line, std::vector<std::string> other_files) {
  const std::optional<std::string> page = line.text(kReportPage);
  if (!page) return;
  other_files.push_back(line.required(kProgram));
  for (const std::string& other : other_files) {
    if (other != *page && !is_same_file(*page, other)) continue;
    throw Error(
        say({"--html {0} is a file that this command uses; choose another name",
             "το --html {0} είναι αρχείο που χρησιμοποιεί αυτή η εντολή· διάλεξε άλλο όνομα"},
            printable(*page)));
  }
  require_room_for_file(*page, may_replace(line, *page, is_report_page));
}

Exit finish(const CommandLine& line, Console& console, const Evaluation& evaluation) {
  if (const std::optional<std::string> path = line.text(kReportPage)) {
    const Text hint =
        evaluation.next_hint ? invitation_to_hint(line, *evaluation.next_hint) : Text();
    save_page(line, console, *path, page_of(evaluation, hint, console.language()), is_report_page);
  }
  return evaluation.is_success() ? Exit::done : Exit::no;
}

}  // namespace plegma::cli
