// Proves a folder's validator: it must refuse legal inputs once they are spoilt, and tell the
// subtasks apart.
#include "input_format/description.hpp"
#include "input_format/generating.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "verification/checks.hpp"
#include "verification/spoiling.hpp"

namespace plegma {
namespace {

/// Past every limit, unless the problem is about long numbers.
std::vector<std::string> with_huge_last_number(std::string_view input) {
  const std::size_t start = start_of_last_word(input);
  if (!parse_decimal(words_of(input.substr(start)).front())) return {};
  return {std::string(input.substr(0, start)) + std::string(30, '7') + "\n"};
}

constexpr std::array<Spoiling, 5> kInputSpoilings{
    {{{"an empty input", "κενή είσοδο"}, emptied},
     {{"nonsense", "ασυναρτησίες"}, made_nonsense},
     {{"an input without its last word", "είσοδο χωρίς την τελευταία λέξη"}, without_last_word},
     {{"more words after a legal input", "επιπλέον λέξεις μετά από έγκυρη είσοδο"},
      with_more_words},
     {{"a number of 30 digits", "αριθμό 30 ψηφίων"}, with_huge_last_number}}};

/// Whether some test is refused under the limits of a subtask that it is not in. True too if every
/// test is in them all, as there is then nothing to tell apart.
bool tells_subtasks_apart(const FolderProblem& folder) {
  constexpr int kMostTries = 10;  // for each subtask
  const Layout& layout = folder.layout();
  bool has_outsider = false;
  // The largest tests tend to come last, and the tightest subtask first.
  for (std::size_t subtask = 0; subtask < layout.validations.size(); ++subtask) {
    int tries = 0;
    for (auto test = layout.tests.rbegin(); test != layout.tests.rend() && tries < kMostTries;
         ++test) {
      if (test->validations.empty() || test->validations.contains(subtask)) continue;
      FolderTest outsider = *test;
      outsider.validations = {subtask};
      if (folder.inputs().objection_to_test(outsider)) return true;
      has_outsider = true;
      ++tries;
    }
  }
  return !has_outsider;
}

}  // namespace

ValidatorProof prove_validator(const CheckedProblem& checked) {
  constexpr std::size_t kLongestSpoilt = 1 << 20;
  const FolderProblem* const folder = folder_of(checked.problem);
  if (folder == nullptr) return {};
  ValidatorProof proof;
  if (!folder->is_external(Part::validator)) {
    // Plegma's own reader needs no trial, but the description may leave a value open.
    const std::string names = generator_for(folder->layout().inputs->format, {}).unlimited;
    if (names.empty()) return proof;
    proof.doubts.push_back(
        say({"`constraints` lacks a limit for: {0}", "από το `constraints` λείπει όριο για: {0}"},
            names));
    return proof;
  }
  checked.options.on_progress(say({"trying the validator", "δοκιμή του validator"}));
  const auto refuses = [&](const std::string& input) { return !folder->is_legal(input); };
  SpoilingTrial trial(kInputSpoilings);
  for (const TestCase& test : checked.tests) {
    if (const std::string input = test.make_input(); input.size() <= kLongestSpoilt)
      trial.try_on(input, refuses);
  }
  for (const Spoiling* way : trial.accepted()) {
    proof.doubts.push_back(
        say({"the validator accepts {0}", "ο validator δέχεται {0}"}, say(way->name)));
    proof.accepts_anything = proof.accepts_anything || way->apply == made_nonsense;
  }
  if (!proof.accepts_anything && !tells_subtasks_apart(*folder)) {
    proof.doubts.push_back(say(
        {"the subtasks' own limits are not checked: under each group's arguments, the validator "
         "also accepts the other groups' tests",
         "τα όρια του κάθε υποπροβλήματος δεν ελέγχονται: με τα ορίσματα κάθε ομάδας, ο "
         "validator δέχεται και τα αρχεία ελέγχου των άλλων ομάδων"}));
  }
  for (const std::string& name : folder->layout().unknown_validators) {
    proof.doubts.push_back(say({"the validator {0} is not run, as its language is not known",
                                "ο validator {0} δεν εκτελείται, γιατί η γλώσσα του είναι άγνωστη"},
                               printable(name)));
  }
  return proof;
}

}  // namespace plegma
