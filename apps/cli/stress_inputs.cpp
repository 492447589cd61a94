#include "cli/stress_inputs.hpp"

#include "formats/comparison.hpp"
#include "jury/folder_problem.hpp"
#include "platform/saving.hpp"
#include "report/evaluation_report.hpp"
#include "shape/script.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {
namespace {

constexpr Phrase kEdit{"edit {0}", "άλλαξε το {0}"};

JuryProgram reference_of(const CommandLine& line) {
  const std::string path = line.required(kAgainst);
  if (is_same_file(path, line.required(kProgram))) {
    throw Error(say({"--against {0} is the program itself; name a second one",
                     "το --against {0} είναι το ίδιο το πρόγραμμα· δώσε ένα δεύτερο"},
                    printable(path)));
  }
  return {.name = path, .file = open_program(path), .is_users = true};
}

}  // namespace

StressInputs::StressInputs(NamedProblem& named, const CommandLine& line, Console& console)
    : named_(named), console_(console), remedy_(say({"add {0}", "πρόσθεσε {0}"}, kScriptName)) {
  const std::optional<JuryProgram> reference =
      line.has(kAgainst) ? std::optional(reference_of(line)) : std::nullopt;
  if (named.layout() == nullptr) {
    if (reference) {
      console.note(say({"{0} has an exact solution built in, so {1} is not needed.",
                        "Το {0} έχει ενσωματωμένη ακριβή λύση, οπότε το {1} δεν χρειάζεται."},
                       named.get().description().id, printable(reference->name)));
    }
    return;
  }
  named.forget_solution_if(line.required(kProgram));
  const Layout& layout = *named.layout();
  if (layout.generator) {
    const Path path = Path(line.required(kProblem)) / layout.generator->name;
    remedy_ = say(kEdit, printable(path.lexically_normal().text()));
  }
  // An earlier guess is made anew, as the samples may have changed since.
  const bool guesses =
      (!layout.generator || layout.description.assumed.inputs) && !layout.tests.empty();
  named.change([&](Layout& own) {
    if (reference) own.solutions = {*reference};
    if (reference) assume_comparison_unless_stated(own);
    own.reference_may_fail = reference || guesses;
    if (guesses) own.generator.reset();
  });
  if (guesses && !layout.solutions.empty()) guess_inputs(reference.has_value());
  // Now, so that compiling it takes none of the search's time.
  if (reference) folder_of(named.get())->require_sound_solution();
}

void StressInputs::guess_inputs(bool writes_script) {
  const std::vector<std::string> samples = short_inputs_of(named_.get());
  const Language language = console_.language();
  if (std::optional<Shape> shape = infer_shape(samples)) {
    if (writes_script) write_script(script_of(*shape, language));
    console_.note(say(kAssumedShape, description_of(*shape)));
    shaped_.emplace(named_.get(), std::move(*shape));
    return;
  }
  if (!writes_script) return;
  const bool is_written =
      write_script(starting_script(samples.empty() ? "" : samples.front(), language));
  throw Error(
      say(is_written
              ? Phrase{"the input's shape cannot be told from the samples, so a generator is "
                       "written as a starting point: {0}, and run this again",
                       "η μορφή της εισόδου δεν προκύπτει από τα παραδείγματα, οπότε γράφτηκε μια "
                       "γεννήτρια ως αφετηρία: {0} και ξανατρέξε την εντολή"}
              : Phrase{"the input's shape cannot be told from the samples: {0}, and run this again",
                       "η μορφή της εισόδου δεν προκύπτει από τα παραδείγματα: {0} και ξανατρέξε "
                       "την εντολή"},
          remedy_));
}

bool StressInputs::write_script(const std::string& text) {
  const std::optional<Path> folder = named_.place();
  if (!folder) return false;
  const Path path = (*folder / kScriptName).lexically_normal();
  try {
    const std::string old = is_there(path) ? read_file(path) : "";
    if (old != text) save_file(path, text, is_unedited_script(old));
  } catch (const Error& error) {
    console_.note(error.message());  // the search needs no such file
    return false;
  }
  remedy_ = say(kEdit, printable(path.text()));
  return true;
}

std::optional<Text> StressInputs::shape() const {
  return shaped_ ? std::optional(description_of(shaped_->shape())) : std::nullopt;
}

}  // namespace plegma::cli
