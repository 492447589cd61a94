#include "judge/second_run.hpp"

#include "util/unicode.hpp"

namespace plegma {

bool must_run_alone(const Program& program) {
  return program.runner().confinement() != Confinement::always && program.reach();
}

bool may_be_spoilt(const TestResult& result, const Resources& limits) {
  constexpr std::int64_t kMuchMemoryKb = 64 << 10;
  if (!result.failed()) return false;
  if (is_broken_limit(result.verdict)) return result.verdict == Verdict::time_limit;
  // Then it may have stopped early by a clock of its own.
  const bool is_long = static_cast<double>(result.time_ms) >= 1000 * limits.seconds / 4;
  return is_long || result.may_be_the_machine || result.checker_crashed ||
         (result.verdict == Verdict::runtime_error && result.memory_kb >= kMuchMemoryKb);
}

TestResult settled(const Tester& tester, TestResult failure,
                   const std::function<TestResult(const Tester&)>& run) {
  const Program& program = tester.program;
  if (may_be_spoilt(failure, tester.resources)) return run(tester.of(program));
  const Confinement confinement = program.runner().confinement();
  if (program.language() != nullptr || confinement == Confinement::always ||
      is_broken_limit(failure.verdict))
    return failure;
  // An executable has no source to show whether its runs share a file. If it also passes while it
  // cannot write outside its folder, they do not.
  TestResult alone = run(tester.of(program));
  if (alone.failed()) return alone;
  const Program confined = program.confined();
  if (confinement == Confinement::on_request && !run(tester.of(confined)).failed())
    alone = std::move(failure);
  alone.varies = true;
  return alone;
}

void check_if_it_varies(const Tester& tester, std::string_view input, TestResult& failure) {
  if (failure.varies || is_broken_limit(failure.verdict) ||
      may_be_spoilt(failure, tester.resources))
    return;
  failure.varies = contradicts(tester.of(tester.program).test(input), failure);
}

Finding finding_of_disagreement(const TestResult& result, const std::optional<std::string>& test) {
  const Text input = test ? to_text(printable(*test)) : say({"this input", "αυτή την είσοδο"});
  if (!result.failed()) {
    return {code::kVaries,
            say({"The program failed {0} beside its other runs, and passed when it was run again "
                 "alone. Its runs may share a file outside their folders, so the pass counts. If "
                 "they do not, its answers vary, and a real judge may fail it.",
                 "Το πρόγραμμα απέτυχε δίπλα στις άλλες εκτελέσεις του και πέρασε όταν ξανάτρεξε "
                 "μόνο του, με {0}. Οι εκτελέσεις του ίσως μοιράζονται αρχείο έξω από τους "
                 "φακέλους τους, οπότε μετρά η επιτυχία. Αν όχι, οι απαντήσεις του αλλάζουν και "
                 "ένας πραγματικός κριτής ίσως το απορρίψει."},
                input)};
  }
  return {code::kVaries,
          say({"The program's answers vary: of two runs on {0}, one failed and one passed, and the "
               "failure counts. Look for a value that is never set, or for a use of random numbers "
               "or of the clock.",
               "Οι απαντήσεις του προγράμματος αλλάζουν: από δύο εκτελέσεις με {0}, η μία απέτυχε "
               "και η άλλη πέρασε, και μετρά η αποτυχία. Ψάξε για τιμή που δεν αρχικοποιείται ή "
               "για χρήση τυχαίων αριθμών ή του ρολογιού."},
              input),
          std::nullopt, test};
}

}  // namespace plegma
