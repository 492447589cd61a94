#include "judge/adaptation.hpp"

#include <algorithm>

#include "judge/file_guesses.hpp"
#include "judge/named_files.hpp"
#include "model/in_memory.hpp"
#include "platform/system.hpp"
#include "util/lookup.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// Where outputs are not compared, a program must at least print something.
bool does_well(const TestResult& result) {
  return !result.failed() && (result.verdict != Verdict::unchecked || !result.output.empty());
}

/// How the program does on the samples, under one choice of style and files.
struct SampleRun {
  std::string_view style;
  IoFiles files;
  std::vector<std::pair<std::string, TestResult>> results{};  // by input, in the samples' order
  std::size_t passed = 0;
  std::vector<std::string> made_files{};
  bool read_standard_input = false;

  bool is_perfect() const { return passed == results.size(); }
  bool printed_nothing() const {
    return !any_in(results, [](const auto& each) { return !each.second.output.empty(); });
  }
  bool ever_got(Verdict verdict) const {
    return any_in(results, [&](const auto& each) { return each.second.verdict == verdict; });
  }
  bool acts_like(const SampleRun& other) const {
    return std::equal(results.begin(), results.end(), other.results.begin(), other.results.end(),
                      [](const auto& left, const auto& right) {
                        return left.second.verdict == right.second.verdict &&
                               left.second.output == right.second.output;
                      });
  }
};

class Adapter {
 public:
  Adapter(const Tester& tester, bool guesses_files)
      : tester_(tester), guesses_files_(guesses_files) {}

  /// The best that the program does in this style, starting from these files.
  SampleRun best_in(std::string_view style, const IoFiles& files) const {
    SampleRun plain = run_samples(style, files);
    if (plain.is_perfect() || !guesses_files_ || files.output) return plain;
    const FileGuesses guesses = files.input ? FileGuesses()
                                            : guess_files(tester_, first_failure(plain),
                                                          plain.ever_got(Verdict::time_limit));
    SampleRun best = with_output_file(plain, guesses);
    for (const std::string& name : guesses.inputs) {
      if (best.is_perfect()) break;
      SampleRun other = with_output_file(run_samples(style, {name, {}}), guesses);
      // A wrong program needs its file too, to be shown its real mistake. One that read nothing
      // passed only by luck. But one that does the same on standard input as with the file is left
      // as it is.
      const bool was_opened =
          !best.files.input && (count_in(guesses.opened, name) > 0 ||
                                (count_in(guesses.named, name) > 0 && !other.acts_like(best)));
      const bool needs_it =
          !plain.read_standard_input || (other.passed == best.passed && !other.acts_like(best));
      if (other.passed > best.passed || (was_opened && needs_it)) best = std::move(other);
    }
    return best;
  }

  /// The same for a problem that names its files. If the program uses others, that is a finding.
  SampleRun with_named_files(const IoFiles& named, Adaptation& adaptation) const {
    const Program& program = tester_.program;
    SampleRun strict = run_samples(tester_.style, named);
    if (strict.is_perfect()) {
      if (const auto finding = kIsWindows ? name_in_wrong_case(program, named) : std::nullopt)
        adaptation.findings.push_back(*finding);
      return strict;
    }
    const SampleRun own = best_in(tester_.style, {});
    // One that crashes may never get as far as a file. That alone is not held against it.
    const bool shows_input = own.files.input || own.read_standard_input;
    const bool shows_output = own.files.output || !own.printed_nothing();
    const bool differs = (shows_input && own.files.input != named.input) ||
                         (shows_output && own.files.output != named.output);
    const bool takes_both_ways =
        strict.passed > own.passed || (strict.acts_like(own) && may_open(program, named.input) &&
                                       may_open(program, named.output));
    if (differs && !takes_both_ways) {
      IoFiles used = own.files;
      if (!shows_input && may_open(program, named.input)) used.input = named.input;
      if (!shows_output && may_open(program, named.output)) used.output = named.output;
      adaptation.findings.push_back(wrong_files(program, named, used));
      adaptation.lacks_required_files = true;
    }
    return strict;
  }

  /// Whether the program needs the style of `other`, and not that of `chosen`.
  bool needs_style_of(const SampleRun& other, const SampleRun& chosen) const {
    // A fault may fail the samples in either style. If the style changes what the program does,
    // the small tests decide.
    if (other.passed + chosen.passed == 0) {
      const std::optional<int> own = other.acts_like(chosen) ? std::nullopt : merit_of(chosen);
      return own && merit_of(other).value_or(0) > *own;
    }
    // A program that passes some samples may well read this style, and just have a fault.
    return other.passed > chosen.passed && (chosen.passed == 0 || is_confirmed(chosen, other));
  }

 private:
  /// The first few, without the samples.
  std::vector<TestCase> small_tests(std::string_view style) const {
    constexpr std::size_t kMostTests = 12;
    std::vector<TestCase> tests = tester_.problem.tests(style);
    tests.resize(std::min(tests.size(), kMostTests));
    std::erase_if(tests, [](const TestCase& test) { return test.is_sample || !test.is_small; });
    return tests;
  }

  TestResult result_on(const TestCase& test, const SampleRun& way) const {
    return tester_for(way.style, way.files).test(test.make_input());
  }

  /// Two for each small test that it passes, and one for each wrong output that has as many lines
  /// as the answer: a program that misreads its input seldom gets even that right. Nothing if it
  /// breaks a limit, as the other tests would then take too long to try.
  std::optional<int> merit_of(const SampleRun& way) const {
    if (way.ever_got(Verdict::time_limit)) return std::nullopt;
    int merit = 0;
    for (const TestCase& test : small_tests(way.style)) {
      const TestResult result = result_on(test, way);
      if (is_broken_limit(result.verdict)) return std::nullopt;
      if (!result.failed()) merit += 2;
      if (result.verdict != Verdict::wrong_answer) continue;
      const std::string answer = answer_to(tester_.problem, test.make_input(), way.style);
      if (split(result.output, '\n').size() == split(answer, '\n').size()) ++merit;
    }
    return merit;
  }

  /// Whether the first small test that fails in `worse` passes in `better`.
  bool is_confirmed(const SampleRun& worse, const SampleRun& better) const {
    const std::vector<TestCase> tests = small_tests(worse.style);
    for (std::size_t index = 0; index < tests.size(); ++index) {
      if (result_on(tests[index], worse).failed())
        return !result_on(small_tests(better.style)[index], better).failed();
    }
    return false;
  }

  Tester tester_for(std::string_view style, const IoFiles& files) const {
    return {tester_.problem, tester_.program, tester_.resources, style, files};
  }

  static const std::string& first_failure(const SampleRun& sample_run) {
    return std::find_if(sample_run.results.begin(), sample_run.results.end(),
                        [](const auto& each) { return !does_well(each.second); })
        ->first;
  }

  SampleRun run_samples(std::string_view style, const IoFiles& files) const {
    const Tester tester = tester_for(style, files);
    SampleRun sample_run{style, files};
    for (const TestCase& test : trial_tests(tester.problem, style)) {
      const std::string input = test.make_input();
      const TestRun run = tester.run(tester.request_for(input));
      const TestResult& result =
          sample_run.results.emplace_back(input, tester.result_of(input, run)).second;
      sample_run.passed += does_well(result) ? 1 : 0;
      sample_run.read_standard_input =
          sample_run.read_standard_input || run.report.read_standard_input;
      sample_run.made_files.insert(sample_run.made_files.end(), run.made_files.begin(),
                                   run.made_files.end());
      if (is_broken_limit(result.verdict)) break;
    }
    return sample_run;
  }

  /// A file that it writes may be its answer, or only a log.
  SampleRun with_output_file(const SampleRun& on_screen, const FileGuesses& guesses) const {
    SampleRun best = on_screen;
    for (const std::string& name : likely_outputs(on_screen.made_files, guesses)) {
      if (best.is_perfect()) break;
      if (is_log(tester_.program, name, on_screen.files, on_screen.printed_nothing())) continue;
      SampleRun other = run_samples(on_screen.style, {on_screen.files.input, name});
      const bool has_no_other_answer =
          on_screen.printed_nothing() && on_screen.ever_got(Verdict::wrong_answer);
      const bool is_named_so =
          is_named_like_output(name) && (on_screen.files.input || on_screen.printed_nothing());
      if (other.passed > best.passed || (other.passed == best.passed && !best.files.output &&
                                         (has_no_other_answer || is_named_so)))
        best = std::move(other);
    }
    return best;
  }

  const Tester& tester_;
  bool guesses_files_;
};

Text describe(const IoFiles& files) {
  const std::string input = printable(files.input.value_or(""));
  const std::string output = printable(files.output.value_or(""));
  if (!files.output) {
    return say({"The program reads {0}, and was judged so; most real judges need it to read "
                "standard input.",
                "Το πρόγραμμα διαβάζει το {0} και κρίθηκε έτσι· οι περισσότεροι πραγματικοί κριτές "
                "θέλουν να διαβάζει την τυπική είσοδο."},
               input);
  }
  if (!files.input) {
    return say({"The program writes {0}, and was judged so; most real judges need it to write "
                "standard output.",
                "Το πρόγραμμα γράφει στο {0} και κρίθηκε έτσι· οι περισσότεροι πραγματικοί κριτές "
                "θέλουν να γράφει στην τυπική έξοδο."},
               output);
  }
  return say({"The program reads {0} and writes {1}, and was judged so; most real judges need "
              "standard input and output.",
              "Το πρόγραμμα διαβάζει το {0} και γράφει στο {1}, και κρίθηκε έτσι· οι περισσότεροι "
              "πραγματικοί κριτές θέλουν τυπική είσοδο και έξοδο."},
             input, output);
}

}  // namespace

Adaptation adapt(Tester& tester, AutoDetection auto_detection) {
  Adaptation adaptation{tester.program.findings(), {}};
  if (tester.program.compile_error() || tester.problem.referee() != nullptr) return adaptation;
  const Adapter adapter(tester, auto_detection.files);
  const IoFiles& named = tester.problem.description().files;
  const bool has_named =
      auto_detection.files && auto_detection.minds_named_files && named.is_required;
  SampleRun chosen = has_named ? adapter.with_named_files(named, adaptation)
                               : adapter.best_in(tester.style, tester.files);
  for (const std::string& style : tester.problem.description().styles) {
    if (chosen.is_perfect() || style == tester.style) continue;
    SampleRun other = adapter.best_in(style, chosen.files);
    if (!adapter.needs_style_of(other, chosen)) continue;
    if (auto_detection.style) {
      chosen = std::move(other);
    } else {
      adaptation.better_style = style;
    }
  }
  if (const std::optional<std::string_view> better = adaptation.better_style) {
    adaptation.findings.push_back(
        {code::kAdapted,
         say({"The program fails a test in the {0} style, but passes it in the {1} style.",
              "Το πρόγραμμα αποτυγχάνει σε αρχείο ελέγχου στη μορφή {0}, αλλά το περνά στη μορφή "
              "{1}."},
             tester.style, *better)});
  }

  if (auto_detection.files && !has_named && chosen.files.has_any())
    adaptation.findings.push_back({code::kAdapted, describe(chosen.files)});
  if (chosen.style != tester.style) {
    adaptation.findings.push_back(
        {code::kAdapted,
         say({"The program needs the {0} style of input, and was judged in it; a real "
              "judge must use that style too, not {1}.",
              "Το πρόγραμμα χρειάζεται είσοδο στη μορφή {0} και κρίθηκε σε αυτήν· την "
              "ίδια μορφή πρέπει να έχει και ο πραγματικός κριτής, όχι τη {1}."},
             chosen.style, tester.style)});
  }
  adaptation.passes_a_sample = chosen.passed > 0;
  tester.style = chosen.style;
  tester.files = chosen.files;
  tester.known = {chosen.results.begin(), chosen.results.end()};
  return adaptation;
}

}  // namespace plegma
