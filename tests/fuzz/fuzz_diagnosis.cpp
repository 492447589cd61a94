// Fuzzes the readers of tools' output, and of a student's source. A case is any text: it is given
// to every reader, and is also the source that the faults found in it point into.
#include <cstdint>
#include <cstdlib>

#include "diagnosis/wording.hpp"
#include "languages/language.hpp"
#include "languages/reports/compiler_messages.hpp"
#include "languages/reports/samples.hpp"
#include "languages/tracing/instrumenter.hpp"
#include "mutation/schema.hpp"
#include "render/source_excerpt.hpp"
#include "syntax/loops.hpp"
#include "syntax/names.hpp"
#include "syntax/prints.hpp"
#include "tracing/log_reader.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kSourceName = "mine";

void require(bool holds) {
  if (!holds) std::abort();
}

void exercise_source(const OutlinedCode& source) {
  const SourceCode& code = source.code;
  for (const Loop& loop : loops_of(source)) require(loop.first <= loop.last);
  for (const Function& function : source.outline.functions) {
    require(function.tokens.first < function.tokens.end &&
            function.tokens.end <= code.tokens().size());
  }

  const int line = code.tokens().empty() ? 1 : code.tokens()[code.tokens().size() * 2 / 3].line;
  for (const Indexed& each : indexed_on(code, line)) require(!each.expression.empty());
  require(variable_filled_on(code, line).size() <= code.text().size());
}

void exercise_edits(const SourceCode& code) {
  const Outline outline = outline_of(code);
  require(declared_without_value({code, outline}, 1).size() <= outline.variables.size());
  std::vector<Edit> edits = edits_for(code, outline);
  for (const Edit& removal : removals_of_prints(code, outline)) edits.push_back(removal);
  for (const Edit& edit : edits) {
    require(edit.begin <= edit.end && edit.end <= code.text().size() &&
            edit.token < code.tokens().size());
  }
  require(Schema(code, outline, edits).write().size() > code.text().size());
}

void exercise_tracing(const OutlinedCode& source) {
  const std::string& text = source.code.text();
  for (const auto instrument : {instrument_c, instrument_cpp, instrument_java, instrument_pascal})
    require(count_in(instrument(source).write(), '\n') >= count_in(text, '\n'));
  for (const Step& step : read_trace_log(text, text, text).trace.steps) {
    require(step.input_end <= text.size() && step.output_end <= text.size());
    for (const Change& change : step.changes)
      require(!contains_any(change.name + text_of(change.value, "?"), {"\x1B"}));
  }
}

void exercise(std::string_view text) {
  const SourceLanguage& language = *all_languages()[text.size() % all_languages().size()];
  const OutlinedCode source{SourceCode(std::string(text), language.syntax)};
  language.files_named_by(source.code);
  language.names_for("a", text);
  language.preamble(text);
  exercise_source(source);
  // A source has thousands of edits, so only its start is taken.
  exercise_edits({std::string(text.substr(0, 200)), language.syntax});
  exercise_tracing({{std::string(text.substr(0, 400)), language.syntax}});
  std::vector<Fault> faults = read_sanitizer_reports(text, kSourceName);
  for (const auto read :
       {read_valgrind_report, read_python_report, read_java_report, read_pascal_report}) {
    if (const std::optional<Fault> fault = read(text, kSourceName)) faults.push_back(*fault);
  }
  for (const Fault& fault : faults) {
    const Finding finding = worded(SeenFault{.fault = fault, .has_small_input = true}, {source});
    const std::string& message = finding.message.in(Language::greek);
    require(printable(message) == message && finding.line.value_or(1) >= 1);
    const std::string shown = source_excerpt(text, finding.line.value_or(1), finding.column, 1,
                                             {Language::english, 40, false});
    require(shown.find('\x1B') == std::string::npos);
  }
  for (const CompilerMessage& message : read_compiler_messages(text, kSourceName))
    require(message.line >= 0 && message.column >= 0);
  require(addresses_in(text).size() <= text.size());
  for (const Sample& sample : read_samples(text, read_line_table(text, kSourceName)))
    require(!sample.lines.empty() && sample.value >= 0);
}

}  // namespace
}  // namespace plegma

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  plegma::exercise({reinterpret_cast<const char*>(data), size});
  return 0;
}
