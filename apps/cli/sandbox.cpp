#include "cli/sandbox.hpp"

#include "platform/sandbox.hpp"

namespace plegma::cli {

std::unique_ptr<Runner> runner_for_students(const Runner& outside, const std::vector<Path>& secrets,
                                            bool is_trusted) {
  if (is_trusted) return std::make_unique<LocalRunner>();
  try {
    return sandboxed_runner(outside, secrets);
  } catch (const NoSandbox& failure) {
    throw Error(say({"there is no sandbox for the students' programs: {0}\n{1}\nOr, if you trust "
                     "every program, add --no-sandbox.",
                     "δεν υπάρχει απομόνωση (sandbox) για τα προγράμματα των μαθητών: {0}\n{1}\nΉ, "
                     "αν εμπιστεύεσαι όλα τα προγράμματα, πρόσθεσε --no-sandbox."},
                    failure.message(), remedy_for(failure)));
  }
}

}  // namespace plegma::cli
