#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/command.hpp"
#include "problems/registry.hpp"
#include "tools/layout.hpp"

namespace plegma::cli {
namespace {

void describe(const Problem& problem, Console& console) {
  const auto item = [&](const Text& text) { console.print("    " + text); };
  console.print(problem.id + (": " + say(problem.title)) + " (" + say(problem.origin) + ")");
  console.print(say({"  Limits: {0} s, {1} MB", "  Όρια: {0} s, {1} MB"},
                    fmt::to_string(problem.resources.seconds), problem.resources.memory_mb));
  for (const Text& limit : problem.limits()) item(limit);
  console.print(say({"  Subtasks:", "  Υποπροβλήματα:"}));
  for (std::size_t index = 0; index < problem.subtasks.size(); ++index) {
    item(say({"{0}. {1} points: {2}", "{0}. {1} βαθμοί: {2}"}, index + 1,
             problem.subtasks[index].points, problem.subtasks[index].condition()));
  }
  if (!problem.styles.empty()) {
    console.print(
        say({"  Styles: {0}", "  Μορφές: {0}"}, fmt::to_string(fmt::join(problem.styles, ", "))));
  }
  const Testing& testing = problem.testing;
  console.print(say({"  Families (--size is {0}; from {1} to {2}):",
                     "  Οικογένειες (--size: {0}· από {1} έως {2}):"},
                    testing.size_meaning, testing.sizes.min, testing.sizes.max));
  for (const Family& family : testing.families)
    item(padded(family.name, 14) + say(family.description));
}

Exit list(const Call& /*call*/, Console& console) {
  for (const Problem* problem : all_problems()) {
    if (problem != all_problems().front()) console.print({});
    describe(*problem, console);
  }
  return Exit::done;
}

}  // namespace

extern constexpr Command kList{
    "list",
    "",
    {"Show the problems.", "Δείχνει τα προβλήματα."},
    {"Each comes with its limits, its subtasks, and the families of inputs that `generate` knows.",
     "Για το καθένα δίνει τα όρια, τα υποπροβλήματα και τις οικογένειες εισόδων του `generate`."},
    {},
    "plegma list",
    list};

}  // namespace plegma::cli
