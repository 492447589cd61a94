#include "jury/added_tests.hpp"

#include "model/in_memory.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"
#include "util/unicode.hpp"

namespace plegma {

WithAddedTests::WithAddedTests(const Problem& problem, const Folder& folder,
                               const std::function<void(const std::string&)>& progress)
    : ForwardingProblem(problem), folder_(folder), files_(sort_test_files(folder.paths())) {
  if (!files_.answers_without_input.empty()) {
    throw Error(
        answer_without_input(printable(folder.open(files_.answers_without_input.front())->name())));
  }
  if (files_.tests.empty()) {
    throw Error(
        say({"{0} has no tests: name an input like 1.in, name.in1, name.in.1a or input0.txt",
             "ο φάκελος {0} δεν έχει αρχεία ελέγχου: ονόμασε μια είσοδο όπως 1.in, name.in1, "
             "name.in.1a ή input0.txt"},
            printable(folder.name())));
  }
  for (const TestFiles& test : files_.tests) {
    progress(test.name);
    const std::string input = legal_input(test);
    for (const std::string& path : test.answers) {
      UnicodeSource answer = folder.open_text(path);
      if (const std::optional<Text> reason = checker_for(problem, input)(answer)) {
        throw JuryFailure(say({"jury failure: the answer {0} is wrong: {1}",
                               "σφάλμα της επιτροπής: η απάντηση {0} είναι λάθος: {1}"},
                              printable(answer.name()), *reason));
      }
    }
  }
}

std::vector<TestCase> WithAddedTests::tests(std::string_view style) const {
  std::vector<TestCase> tests = original().tests(style);
  for (const TestFiles& test : files_.tests) {
    std::string name = printable(test.name);
    while (find_by(tests, &TestCase::name, name) != nullptr) name.insert(0, "own-");
    // An added test may be slow to solve however short it is, so it never counts as small.
    tests.push_back({name, false, [this, &test, style] { return input_of(test, style); }, false});
  }
  return tests;
}

std::string WithAddedTests::input_of(const TestFiles& test, std::string_view style) const {
  constexpr std::size_t kLongest = std::size_t{1} << 28;  // far past any legal test
  UnicodeSource file = folder_.open_text(test.input);
  return original().normalize(read_all(file, kLongest), style);
}

std::string WithAddedTests::legal_input(const TestFiles& test) const {
  try {
    std::string input = input_of(test, "");
    MemorySource strict(input);
    original().validate(strict);
    return input;
  } catch (const InputError& violation) {
    throw Error(
        say({"{0} is not a legal test:\n{1}", "το {0} δεν είναι έγκυρο αρχείο ελέγχου:\n{1}"},
            printable(folder_.open(test.input)->name()), violation.message()));
  }
}

}  // namespace plegma
