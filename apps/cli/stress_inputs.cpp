#include "cli/stress_inputs.hpp"

#include "input_format/description.hpp"
#include "input_format/printing.hpp"
#include "jury/folder_problem.hpp"
#include "util/strings.hpp"

namespace plegma::cli {
namespace {

std::string shown_path(const CommandLine& line, const std::string& file) {
  return printable((Path(line.required(kProblem)) / file).lexically_normal().text());
}

Text remedy_for(const Layout& layout, const CommandLine& line) {
  if (layout.generator)
    return say({"edit {0}", "άλλαξε το {0}"}, shown_path(line, layout.generator->name));
  return say(layout.inputs && layout.inputs->is_inferred
                 ? Phrase{"paste the format into {0} and correct it there",
                          "επικόλλησε τη μορφή στο {0} και διόρθωσέ την εκεί"}
                 : Phrase{"correct the format in {0}", "διόρθωσε τη μορφή στο {0}"},
             shown_path(line, "problem.yaml"));
}

[[noreturn]] void refuse_unknown_format(const CommandLine& line) {
  throw Error(
      say({"the input's format cannot be told from the samples. State it in {0}, as in:\n{1}",
           "η μορφή της εισόδου δεν προκύπτει από τα παραδείγματα. Δήλωσέ την στο {0}, όπως "
           "εδώ:\n{1}"},
          shown_path(line, "problem.yaml"),
          "input: |\n  N M\n  A[N]\n  repeat M: U V\nconstraints:\n  - 1 <= N, M <= 10^5\n"
          "  - 1 <= A <= 10^9\n  - 1 <= U, V <= N"));
}

}  // namespace

StressPlan prepare_inputs(NamedProblem& named, const CommandLine& line, Console& console) {
  StressPlan plan{seed_of(line), line.seconds(kSeconds)};
  const std::optional<std::string> constraints = line.text(kConstraints);
  apply_reference(line, named, console);
  if (named.layout() == nullptr) {
    if (!constraints) return plan;
    throw Error(say({"--constraints is for a problem in a folder; {0} knows its own limits",
                     "το --constraints είναι για πρόβλημα σε φάκελο· το {0} ξέρει τα όριά του"},
                    named.get().description().id));
  }
  const Layout& layout = *named.layout();
  named.guess_inputs_unless_known(constraints.has_value());
  const bool lacks_inputs = constraints
                                ? !layout.inputs
                                : line.has(kAgainst) && !layout.inputs && !layout.tests.empty() &&
                                      (!layout.generator || layout.description.assumed.inputs);
  if (lacks_inputs) refuse_unknown_format(line);
  if (constraints) named.override_constraints(kConstraints, *constraints);
  // Even a folder's own solution may be too slow for the largest inputs.
  named.change([&](Layout& own) { own.reference_may_fail = line.has(kAgainst) || own.inputs; });
  plan.remedy = remedy_for(layout, line);
  if (layout.inputs && layout.inputs->is_guess)
    plan.guessed_format = as_yaml(layout.inputs->format);
  if (layout.inputs && layout.inputs->is_inferred) {
    console.note(say(
        {"The input's format is a guess from the samples. To correct it, paste it into {0}:\n{1}",
         "Η μορφή της εισόδου είναι εικασία από τα παραδείγματα. Για να τη διορθώσεις, "
         "επικόλλησέ την στο {0}:\n{1}"},
        shown_path(line, "problem.yaml"), printable_lines(*plan.guessed_format)));
  }
  // Now, so that compiling it takes none of the search's time.
  if (line.has(kAgainst)) folder_of(named.get())->require_sound_solution();
  return plan;
}

}  // namespace plegma::cli
