// Whether the inputs are legal, and whether any two are the same.
#include "formats/names.hpp"
#include "shape/reading.hpp"
#include "util/hash.hpp"
#include "util/parallel.hpp"
#include "util/strings.hpp"
#include "verification/checks.hpp"

namespace plegma {
namespace {

/// The shapes of a few groups of the short tests, which have no test in common.
std::vector<Shape> shapes_of_groups(const std::vector<TestCase>& tests) {
  constexpr std::size_t kGroups = 4;
  constexpr std::size_t kInEach = 3;
  std::vector<std::vector<std::string>> groups(kGroups);
  for (std::size_t index = 0, taken = 0; index < tests.size() && taken < kGroups * kInEach;
       ++index) {
    if (std::string input = tests[index].make_input(); input.size() <= kMostSampleBytes / kInEach)
      groups[taken++ % kGroups].push_back(std::move(input));
  }
  std::vector<Shape> shapes;
  for (const std::vector<std::string>& group : groups) {
    if (std::optional<Shape> shape = infer_shape(group)) shapes.push_back(std::move(*shape));
  }
  return shapes;
}

/// With no validator: the tests whose lines and counts are not those of nearly all the others. A
/// malformed test spoils the shape of its own group, so it takes two groups to accuse one.
std::vector<Text> odd_inputs(const CheckedProblem& checked) {
  constexpr std::size_t kLongestRead = 4 << 20;
  const std::vector<Shape> shapes = shapes_of_groups(checked.tests);
  std::vector<std::vector<std::size_t>> misfits(shapes.size());
  for (std::size_t test = 0; test < checked.tests.size() && shapes.size() > 1; ++test) {
    const std::string input = checked.tests[test].make_input();
    if (input.size() > kLongestRead) continue;
    const WordTable table = table_of(input);
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
      if (!read_whole(shapes[shape], table, {})) misfits[shape].push_back(test);
    }
  }
  std::erase_if(misfits,
                [&](const auto& tests) { return 4 * tests.size() > checked.tests.size(); });
  std::map<std::size_t, std::size_t> accusers;
  for (const std::vector<std::size_t>& tests : misfits) {
    for (const std::size_t test : tests) ++accusers[test];
  }
  std::vector<Text> details;
  for (const auto& [test, count] : accusers) {
    if (count < 2 || count + 1 < misfits.size()) continue;
    details.push_back(
        say({"{0} has other lines or counts than the rest, and may be malformed",
             "το {0} έχει άλλες σειρές ή άλλα πλήθη από τα υπόλοιπα, και ίσως έχει λάθος μορφή"},
            checked.name_of(test)));
  }
  return details;
}

std::optional<Text> objection_to_input(const CheckedProblem& checked, std::size_t test) {
  if (const std::optional<StoredTest>& stored = checked.tests[test].stored;
      stored && stored->objection)
    return stored->objection();
  if (checked.problem.is_legal(checked.tests[test].make_input())) return std::nullopt;
  return say({"it is past the problem's limits", "ξεπερνά τα όρια του προβλήματος"});
}

}  // namespace

ProblemCheck check_inputs(const CheckedProblem& checked, ValidatorProof& proof) {
  if (!checked.problem.has_validator()) {
    ProblemCheck result = not_checked(
        checked.problem.lack_of(Part::validator)
            .value_or(
                say({"the input's format is only a guess: state `input` and `constraints` in "
                     "problem.yaml, with "
                     "no `guessed`; or add a program such as validator.py",
                     "η μορφή της εισόδου είναι μόνο εικασία: δήλωσε `input` και `constraints` στο "
                     "problem.yaml, χωρίς `guessed`· ή πρόσθεσε πρόγραμμα όπως validator.py"})));
    result.details = odd_inputs(checked);
    return result;
  }
  checked.options.on_progress(say({"validating the inputs", "έλεγχος των εισόδων"}));
  std::vector<std::optional<Text>> objections(checked.tests.size());
  in_parallel(objections.size(), checked.options.threads,
              [&](std::size_t test) { objections[test] = objection_to_input(checked, test); });
  std::vector<Text> details;
  for (std::size_t test = 0; test < objections.size(); ++test) {
    if (const std::optional<Text>& objection = objections[test])
      details.push_back(in_symbols("{0}: {1}", checked.name_of(test), *objection));
  }
  const std::size_t legal = objections.size() - details.size();
  const Text count = say({"legal: {0} of {1}", "έγκυρες: {0} από {1}"}, legal, objections.size());
  if (!details.empty()) return {CheckStatus::failed, count, details};
  proof = prove_validator(checked);
  if (proof.doubts.empty()) return {CheckStatus::passed, count};
  return {CheckStatus::warning,
          say({"the validator accepts all {0}, but that does not prove them legal",
               "ο validator δέχεται και τις {0}, αλλά αυτό δεν αποδεικνύει ότι είναι έγκυρες"},
              legal),
          proof.doubts};
}

ProblemCheck check_duplicates(const CheckedProblem& checked) {
  std::map<std::uint64_t, std::vector<std::string>> names;  // by a hash of the input's words
  std::vector<std::uint64_t> repeated;
  for (std::size_t test = 0; test < checked.tests.size(); ++test) {
    std::string input = checked.tests[test].make_input();
    std::replace_if(
        input.begin(), input.end(),
        [](char byte) { return byte == '\n' || byte == '\r' || byte == '\t'; }, ' ');
    input.erase(std::unique(input.begin(), input.end(),
                            [](char left, char right) { return left == ' ' && right == ' '; }),
                input.end());
    const std::uint64_t hash = stable_hash(trimmed(input));
    names[hash].push_back(checked.name_of(test));
    if (names[hash].size() == 2) repeated.push_back(hash);
  }
  if (repeated.empty()) return {CheckStatus::passed, say({"none", "κανένα"})};
  ProblemCheck result{CheckStatus::warning, say({"some tests have the same input",
                                                 "κάποια αρχεία ελέγχου έχουν την ίδια είσοδο"})};
  for (const std::uint64_t hash : repeated)
    result.details.push_back(to_text(list_of_names(names[hash], 6)));
  return result;
}

}  // namespace plegma
