// Looks at how a program works with the jury's code: with an interactor, or with a grader.
#include "diagnosis/detectors.hpp"
#include "tracing/tracer.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

/// The line that prints this byte of the output; 0 if it is not known.
int line_that_prints(const Tracer& tracer, const Failure& failure, std::size_t byte) {
  const Trace trace = tracer.trace(failure.input, failure.result,
                                   {.answer = {}, .in_output = {byte}, .in_answer = {}});
  return trace.wrong_step ? trace.steps[*trace.wrong_step].line : 0;
}

Breach missing_flush(const DiagnosisContext& context, int line, bool passes_with_it) {
  const bool is_by_stdio = context.language().traits.uses_c_library &&
                           context.code.line_has(line, {"printf", "puts", "putchar", "fprintf"});
  const Text message =
      say({"What is printed here stays in a buffer, so the interactor never gets it. Call {0} "
           "before you read the reply.",
           "Ό,τι τυπώνεται εδώ μένει σε ενδιάμεση μνήμη (buffer), οπότε δεν φτάνει ποτέ στον "
           "interactor. Κάλεσε {0} πριν διαβάσεις την απάντηση."},
          as_code(is_by_stdio ? "fflush(stdout);" : context.language().traits.flush));
  return {code::kMissingFlush,
          {say(passes_with_it
                   ? Phrase{"{0} With its output unbuffered, the program passes this test.",
                            "{0} Χωρίς ενδιάμεση μνήμη στην έξοδο, το πρόγραμμα περνά αυτόν τον "
                            "έλεγχο."}
                   : Phrase{"{0} With its output unbuffered, the dialogue goes further.",
                            "{0} Χωρίς ενδιάμεση μνήμη στην έξοδο, ο διάλογος προχωρά."},
               message),
           line}};
}

Breach waiting_read(const SourceCode& code, int line) {
  const auto ends_in_a_blank = [&](std::size_t token) {
    const std::string_view format = code.at(token + 2);
    return code.at(token) == "scanf" && (format.ends_with("\\n\"") || format.ends_with(" \""));
  };
  if (any_in(code.on_line(line), ends_in_a_blank)) {
    return {
        code::kBadRead,
        {say({"The program waits here. A space or `\\n` at the end of a `scanf` format makes it "
              "wait for the start of the next reply too, so remove that.",
              "Το πρόγραμμα περιμένει εδώ. Ένα κενό ή `\\n` στο τέλος της μορφής της `scanf` την "
              "κάνει να περιμένει και την αρχή της επόμενης απάντησης, οπότε σβήσε το."}),
         line}};
  }
  return {code::kBadRead,
          {say({"The program waits here for more than the interactor has said, while the "
                "interactor waits for it to speak or to end.",
                "Το πρόγραμμα περιμένει εδώ περισσότερα από όσα έχει πει ο interactor, ενώ εκείνος "
                "το περιμένει να μιλήσει ή να τερματίσει."}),
           line}};
}

}  // namespace

std::optional<Breach> find_cause_of_wait(const DiagnosisContext& context) {
  const Tracer tracer(context.tester);
  if (!context.failure || tracer.obstacle()) return std::nullopt;
  const Failure& failure = *context.failure;
  const auto [unbuffered, last_line] = tracer.talk(failure.input);
  const std::size_t said = failure.result.output.size();
  const bool goes_further = !unbuffered.is_stuck() ||
                            text_read("", unbuffered).size() > text_read("", failure.result).size();
  if (goes_further) {
    // Only so much of an output is kept.
    const bool was_held = unbuffered.output.size() > said;
    const int line = was_held ? line_that_prints(tracer, failure, said) : 0;
    if (line == 0) return std::nullopt;
    return missing_flush(context, line, unbuffered.verdict == Verdict::accepted);
  }
  const std::string& output = unbuffered.output;
  if (!output.empty() && output.size() < TestResult::kKeptOutput && !output.ends_with('\n')) {
    return Breach{
        code::kOutputForm,
        {say({"What is printed here has no line end, and the interactor is still waiting.",
              "Ό,τι τυπώνεται εδώ δεν έχει αλλαγή γραμμής, και ο interactor ακόμη "
              "περιμένει."}),
         line_that_prints(tracer, failure, output.size() - 1)}};
  }
  return last_line > 0 ? std::optional(waiting_read(context.code, last_line)) : std::nullopt;
}

std::optional<Breach> find_wrong_signature(const DiagnosisContext& context) {
  const Program& program = context.tester.program;
  const SourceFiles& grader = program.file().grader;
  if (grader.empty() || !context.failure) return std::nullopt;
  std::string said = context.failure->result.errors;
  // A linker matches little more than names, so the compiler is shown the headers that it lacked.
  Variant with_headers{{"-fsyntax-only", "-w"}};
  for (const SourceFile& each : grader) {
    if (!is_source_file(each.name) && !contains_any(program.text(), {each.name + '"'}))
      with_headers.options.insert(with_headers.options.end(), {"-include", each.name});
  }
  if (context.language().traits.uses_c_library && with_headers.options.size() > 2)
    said = program.rebuilt(with_headers).compiler_output();
  const std::optional<Explanation> mismatch = mismatch_with_grader(context.code, grader, said);
  return mismatch ? std::optional(Breach{code::kWrongSignature, *mismatch}) : std::nullopt;
}

}  // namespace plegma
