#include "mutation/obstacles.hpp"

namespace plegma {

bool is_too_long_to_edit(const SourceCode& code) {
  constexpr std::size_t kMostTokens = 6'000;
  return code.tokens().size() > kMostTokens;
}

std::optional<Text> why_no_changed_copies(const Tester& tester, std::string_view input,
                                          const TestResult& result) {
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
  const Program confined = tester.program.confined();
  const std::int64_t usual_ms = result.verdict == Verdict::time_limit ? 0 : result.time_ms;
  if (tester.of(confined).test(input, {with_short_time(tester.resources, usual_ms)}).verdict ==
      result.verdict)
    return std::nullopt;
  return say(
      {"the program writes outside its own folder, which a changed copy may not do (see {0})",
       "το πρόγραμμα γράφει έξω από τον φάκελό του, κάτι που δεν επιτρέπεται σε αλλαγμένο "
       "αντίγραφο (δες {0})"},
      where);
}

}  // namespace plegma
