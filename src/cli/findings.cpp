#include "cli/findings.hpp"

#include "cli/next_step.hpp"
#include "cli/page_file.hpp"
#include "judge/summary.hpp"
#include "os/saving.hpp"
#include "problem/in_memory.hpp"
#include "render/report_page.hpp"
#include "text/unicode.hpp"

namespace plegma::cli {

ProgramNotes diagnosed(const CommandLine& line, Console& console, const ReadyProgram& program,
                       const Evidence& evidence) {
  ProgramNotes notes = program.notes();
  if (line.has(kNoDiagnosis)) return notes;
  console.progress_now(say({"looking for faults", "αναζήτηση λαθών"}));
  const Diagnosis diagnosis = diagnose(evidence);
  notes.findings.insert(notes.findings.begin(), diagnosis.findings.begin(),
                        diagnosis.findings.end());
  for (const Text& remark : diagnosis.remarks) console.note(remark);
  return notes;
}

std::string notes_text(const CommandLine& line, const Console& console, const Tester& tester,
                       const ProgramNotes& notes, std::size_t most_lines, bool stands_apart) {
  const Language language = console.language();
  std::string text =
      report_findings(notes.findings, tester.program.file(), console.style(), most_lines - 2);
  // Without --style, the other style was simply taken.
  if (notes.hint && line.has(kStyle)) text += notes.hint->in(language) + "\n";
  if (const std::optional<Text>& error = tester.program.compile_error()) {
    text = say({"Compile error:\n{0}", "Σφάλμα μεταγλώττισης:\n{0}"},
               text.empty() ? *error : to_text(text))
               .in(language);
    if (!text.ends_with('\n')) text += "\n";
  }
  return stands_apart && !text.empty() ? "\n" + text : text;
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

void write_page(const CommandLine& line, Console& console, const Evidence& evidence,
                std::vector<Text> summary, const ProgramNotes& notes) {
  const std::optional<std::string> path = line.text(kReportPage);
  if (!path) return;
  const Tester& tester = evidence.tester;
  const ProgramFile& file = tester.program.file();
  ReportPage page{.problem = tester.problem.description().title,
                  .program = file.path.filename(),
                  .summary = std::move(summary),
                  .source = file.source ? std::string_view(*file.source) : std::string_view()};
  for (const Finding& finding : notes.findings)
    page.notes.push_back({finding.message, finding.line});
  if (page.notes.empty() && tester.program.compile_error())
    page.notes.push_back({*tester.program.compile_error(), std::nullopt});
  if (notes.next_hint) page.next_step = invitation_to_hint(line, *notes.next_hint);
  Comparison comparison;
  if (const std::optional<Failure>& failure = evidence.failure) {
    const auto& [test, input, result, shrunk_from] = *failure;
    comparison = compare(tester, input, result);
    page.failure = verdict_with_reason(result);
    if (test) page.failure = in_symbols("{0}, {1}", printable(*test), *page.failure);
    page.texts = texts_of(input, result.output, comparison);
    const bool is_wrong = result.verdict == Verdict::wrong_answer;
    page.replay =
        trace_of(tester.problem, input,
                 is_wrong ? std::optional<std::string_view>(result.output) : std::nullopt);
  }
  save_page(line, console, *path, report_page({&page, 1}, "", console.language()), is_report_page);
}

}  // namespace plegma::cli
