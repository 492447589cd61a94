#include "cli/evaluating.hpp"
#include "platform/helper_thread.hpp"
#include "platform/local_runner.hpp"
#include "report/summary.hpp"
#include "report/trace_report.hpp"
#include "util/memory_streams.hpp"
#include "util/notation.hpp"
#include "util/wrapping.hpp"

namespace plegma::cli {
namespace {

std::optional<OwnInput> read_own_input(const Problem& problem, const CommandLine& line,
                                       Console& console) {
  const std::optional<std::string> path = line.text(kTracedInput);
  if (!path) return std::nullopt;
  UserFile file(console, *path);
  const std::string text = read_all(file.source(), kLongestTracedInput + 1);
  if (text.size() > kLongestTracedInput) {
    throw Error(say(
        {"{0} is too large to trace: the limit is {1} MB. To find a small failing input:\n    {2}",
         "το {0} είναι πολύ μεγάλο για καταγραφή βημάτων: το όριο είναι {1} MB. Για να βρεις μια "
         "μικρή είσοδο όπου αποτυγχάνει:\n    {2}"},
        printable(*path), kLongestTracedInput >> 20, same_call("stress", line)));
  }
  MemorySource source(text, file.source().name());
  return OwnInput(problem, source);
}

void show_trace(const Evaluation& evaluation, const Trace& trace, Console& console) {
  constexpr std::size_t kMostRows = 6;
  const TerminalStyle style = console.style();
  const GradedTest& test = evaluation.grade.tests.front();
  const std::string& input = evaluation.inputs.front();
  std::vector<Column> texts = texts_of(input, test.result.output, evaluation.comparison);
  if (test.result.verdict != Verdict::wrong_answer) texts.resize(2);
  const Text verdict = test.result.verdict == Verdict::accepted
                           ? to_text(code_of(test.result.verdict))
                           : verdict_with_reason(test.result);
  console.write(wrapped(in_symbols("{0}, {1}", printable(test.name), verdict).in(style.language),
                        style.width));
  console.write(side_by_side(texts, kMostRows, style) + "\n" +
                trace_table(trace, evaluation.program->text(), style));
  for (const Text& remark : remarks_on(trace))
    console.write(wrapped(remark.in(style.language), style.width));
}

Exit trace(const CommandLine& line, Console& console) {
  require_room_for_page(line,
                        {line.text(kTracedInput).value_or(""), line.text(kAgainst).value_or("")});
  NamedProblem named(line, console, time_limit_for(line));
  apply_comparison(line, named);
  apply_reference(line, named, console);
  const Problem& problem = named.get();
  const std::optional<OwnInput> input = read_own_input(problem, line, console);
  console.show_notes();
  if (!input) require_part(problem, Part::tests);
  const Cache cache;
  EvaluationOptions options =
      evaluation_options(line, problem.description(), style_of(line, problem.description()), cache);
  options.plan = TracePlan{input ? &*input : nullptr};
  options.threads = std::min(usable_cores(), 4);

  const LocalRunner runner;
  const Evaluation evaluation = evaluate_program(problem, line, console, options, runner, {});
  if (evaluation.trace && !line.has(kJson)) show_trace(evaluation, *evaluation.trace, console);
  show_findings(line, console, evaluation);
  return finish(line, console, evaluation);
}

constexpr std::array kTraceOperands{kProblem, kProgram, kTracedInput};
constexpr std::array kTraceOptions = with_run_options(kAgainst);

}  // namespace

extern constexpr Command kTrace{
    "trace",
    kTraceOperands,
    {"Show each step of a program on a small input, with its values.",
     "Δείχνει κάθε βήμα ενός προγράμματος σε μια μικρή είσοδο, με τις τιμές του."},
    {"Without an INPUT it takes the first small test that fails, or else a sample. With --html it "
     "writes a page that steps both ways. PROGRAM is a source file in C++, C, Python, Java or "
     "Pascal, and runs with all your rights.",
     "Χωρίς INPUT παίρνει το πρώτο μικρό αρχείο ελέγχου όπου αποτυγχάνει το πρόγραμμα, αλλιώς ένα "
     "παράδειγμα. Με --html γράφει μια σελίδα όπου προχωράς βήμα βήμα, μπρος και πίσω. Το PROGRAM "
     "είναι πηγαίος κώδικας σε C++, C, Python, Java ή Pascal, και εκτελείται με όλα τα δικαιώματά "
     "σου."},
    kTraceOptions,
    "plegma trace cars mine.cpp --html steps.html",
    trace};

}  // namespace plegma::cli
