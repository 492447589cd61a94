#include "diagnosis/context.hpp"

#include <algorithm>

#include "platform/system.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

SourceCode code_of(const Program& program) {
  const SourceLanguage* const language = program.language();
  return language != nullptr ? SourceCode(program.text(), *language) : plegma::code_of("", "");
}

std::optional<OutlinedCode> outlined(const SourceCode& code) {
  constexpr std::size_t kMostTokens = 6'000;
  constexpr std::size_t kMostBytes = 100'000;
  if (code.tokens().empty() || code.tokens().size() > kMostTokens ||
      code.text().size() > kMostBytes)
    return std::nullopt;
  SourceCode joined(code.text(), code.language(), SourceCode::Operators::joined);
  Outline outline = outline_of(joined);
  return OutlinedCode{std::move(joined), std::move(outline)};
}

}  // namespace

DiagnosisContext::DiagnosisContext(const Evidence& evidence)
    : tester(evidence.tester),
      failure(evidence.failure),
      passed(evidence.passed),
      on_progress(evidence.on_progress),
      suite(tester.problem.tests(tester.style)),
      own_inputs(evidence.own_inputs),
      code(code_of(tester.program)),
      editable(outlined(code)) {}

const TestCase* DiagnosisContext::failed_test() const {
  if (!failure) return nullptr;
  return find_by(suite, &TestCase::name, failure->test.value_or(failure->shrunk_from.value_or("")));
}

bool DiagnosisContext::has_small_failure() const {
  constexpr std::uint64_t kSmallNumber = 200;
  if (!failure) return false;
  if (const TestCase* const test = failed_test(); test != nullptr && failure->test)
    return test->is_small;
  // A short input can still ask for much work, by the sizes on its first line.
  const std::string_view input = failure->input;
  return input.size() <= kShortInput &&
         !has_number_above(input.substr(0, input.find('\n')), kSmallNumber);
}

std::vector<const TestCase*> DiagnosisContext::quick_tests() const {
  constexpr std::int64_t kQuickMs = 20;
  std::vector<const TestCase*> tests;
  std::vector<std::pair<std::size_t, const TestCase*>> small;  // by the input's length
  for (const TestCase& test : own_inputs) tests.push_back(&test);
  for (const TestCase& test : suite) {
    if (test.is_sample) tests.push_back(&test);
    if (!test.is_sample && test.is_small) small.emplace_back(test.make_input().size(), &test);
  }
  std::sort(small.begin(), small.end());
  for (std::size_t turn = 0; turn < small.size(); ++turn)
    tests.push_back(small[turn % 2 == 0 ? small.size() - 1 - turn / 2 : turn / 2].second);
  for (std::size_t place = suite.size(); place-- > 0;) {
    const auto time = passed.find(suite[place].name);
    if (!suite[place].is_small && time != passed.end() && time->second <= kQuickMs)
      tests.push_back(&suite[place]);
  }
  return tests;
}

std::optional<Text> DiagnosisContext::obstacle_to_changed_copies() const {
  const std::optional<Reach> reach = tester.program.reach();
  const Confinement confinement = tester.program.runner().confinement();
  if (!reach || confinement == Confinement::always) return std::nullopt;
  const Text where = say({"{0} on line {1} of {2}", "το {0} στη γραμμή {1} του {2}"},
                         as_code(reach->token), reach->line, printable(reach->file));
  if (confinement == Confinement::none) {
    return say({"{0} could reach outside the program's folder, and this system cannot keep a "
                "changed copy inside it",
                "{0} μπορεί να φτάσει έξω από τον φάκελο του προγράμματος, και αυτό το σύστημα δεν "
                "μπορεί να κρατήσει μέσα του ένα αλλαγμένο αντίγραφο"},
               where);
  }
  // If being confined is enough to change the verdict, the copies would show only that.
  if (!failure && suite.empty()) return std::nullopt;
  const std::string input = failure ? failure->input : suite.front().make_input();
  const TestResult usual = failure ? failure->result : tester.test(input);
  const Program confined = tester.program.confined();
  const std::int64_t usual_ms = usual.verdict == Verdict::time_limit ? 0 : usual.time_ms;
  if (tester.of(confined).test(input, {with_short_time(tester.resources, usual_ms)}).verdict ==
      usual.verdict)
    return std::nullopt;
  return say(
      {"the program writes outside its own folder, which a changed copy may not do (see {0})",
       "το πρόγραμμα γράφει έξω από τον φάκελό του, κάτι που δεν επιτρέπεται σε αλλαγμένο "
       "αντίγραφο (δες {0})"},
      where);
}

const std::optional<Text>& DiagnosisContext::why_no_changed_copies() const {
  const std::lock_guard lock(seeking_obstacle_);
  if (!has_sought_obstacle_) obstacle_ = obstacle_to_changed_copies();
  has_sought_obstacle_ = true;
  return obstacle_;
}

bool DiagnosisContext::may_run_changed_copies() const {
  const std::optional<Text>& obstacle = why_no_changed_copies();
  if (obstacle) {
    remark(say({"No change to the program was tried, as {0}.",
                "Δεν δοκιμάστηκε καμία αλλαγή στο πρόγραμμα, γιατί {0}."},
               *obstacle));
  }
  return !obstacle;
}

std::optional<Path> DiagnosisContext::tool(std::string_view name, std::string_view package,
                                           const Phrase& loss) const {
  std::optional<Path> path = tester.program.runner().find_tool(name);
  if (!path && !kIsWindows) remark(say(loss, package));
  return path;
}

void DiagnosisContext::remark(const Text& text) const {
  const std::lock_guard lock(mutex_);
  const auto is_same = [&](const Text& other) {
    return other.in(Language::english) == text.in(Language::english);
  };
  if (!any_in(remarks_, is_same)) remarks_.push_back(text);
}

std::vector<Text> DiagnosisContext::remarks() const {
  const std::lock_guard lock(mutex_);
  return remarks_;
}

std::string inspect(const Program& build, Command command, std::string_view input) {
  constexpr RunLimits kLimits{10, 20, 1 << 20, 16 << 20};
  const RunResult run = build.started_by(std::move(command))
                            .run({.command = {}, .limits = kLimits, .standard_input = input});
  return run.open_output ? read_all(*run.open_output(), kLimits.file_bytes) : "";
}

}  // namespace plegma
