#include "model/problem.hpp"

#include "model/in_memory.hpp"
#include "util/memory_streams.hpp"
#include "util/unicode.hpp"

namespace plegma {

bool Problem::is_legal(std::string_view input) const {
  return !subtasks_of(*this, input).empty();
}

std::optional<Text> why_no_answers(const Problem& problem) {
  return problem.needs_solution() ? problem.lack_of(Part::solution) : std::nullopt;
}

std::optional<Text> why_no_shrinking(const Problem& problem, bool needs_answers) {
  const std::optional<Text> lack = needs_answers ? why_no_answers(problem) : std::nullopt;
  return lack ? lack : problem.lack_of(Part::validator);
}

std::optional<Text> why_no_generating(const Problem& problem) {
  const std::optional<Text> lack = why_no_answers(problem);
  return lack ? lack : problem.lack_of(Part::generator);
}

std::optional<Text> why_no_score(const Problem& problem) {
  const Description& about = problem.description();
  if (!about.compares_outputs) {
    return say({"{0} has `compare: none`, so nothing tells a right output: state another rule, or "
                "add a checker",
                "το {0} έχει `compare: none`, οπότε τίποτα δεν ξεχωρίζει τη σωστή έξοδο: όρισε "
                "άλλον κανόνα ή πρόσθεσε ελεγκτή"},
               about.id);
  }
  if (!about.has_only_samples) return std::nullopt;
  return say({"{0} has only samples, which give no score: add tests such as tests/1.in and "
              "tests/1.ans",
              "το {0} έχει μόνο παραδείγματα, που δεν δίνουν βαθμούς: πρόσθεσε αρχεία ελέγχου όπως "
              "tests/1.in και tests/1.ans"},
             about.id);
}

std::vector<bool> Problem::sift(std::span<const Printed> attempts,
                                const std::function<bool()>& is_cancelled) const {
  std::vector<bool> are_right;
  for (const auto& [input, output] : attempts) {
    MemorySource source(output);
    are_right.push_back(!is_cancelled() && is_legal(*input) && !checker_for(*this, *input)(source));
  }
  return are_right;
}

std::vector<Assumption> assumed_limits(const Description& about) {
  std::vector<Assumption> limits;
  if (about.assumed.points) limits.push_back(assumed_points());
  if (about.assumed.time_limit) limits.push_back(assumed_time_limit(about.resources.seconds));
  if (about.assumed.memory_limit) limits.push_back(assumed_memory_limit(about.resources.memory_mb));
  return limits;
}

bool may_generate_illegal_inputs(const Problem& problem) {
  return problem.description().assumed.inputs && !problem.has_validator();
}

void require_part(const Problem& problem, Part part) {
  if (const std::optional<Text> lack = problem.lack_of(part)) throw Error(*lack);
}

Generator generator_of(const Problem& problem) {
  require_part(problem, Part::generator);
  if (std::optional<Generator> generator = problem.generator()) return std::move(*generator);
  throw Error(say({"{0} has no generator of inputs", "το {0} δεν έχει γεννήτρια εισόδων"},
                  printable(problem.description().id)));
}

std::string file_of(const Problem& problem, std::string_view path) {
  if (std::optional<std::string> text = problem.file(path)) return std::move(*text);
  throw Error(say({"{0} has no file {1}", "το {0} δεν έχει αρχείο {1}"},
                  printable(problem.description().id), printable(path)));
}

std::vector<std::string> paths_matching(const Problem& problem, std::string_view prefix,
                                        std::string_view suffix) {
  std::vector<std::string> paths = problem.file_paths();
  std::erase_if(paths, [&](const std::string& path) {
    return !path.starts_with(prefix) || !path.ends_with(suffix);
  });
  return paths;
}

}  // namespace plegma
