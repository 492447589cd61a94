#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/common_options.hpp"
#include "problems/registry.hpp"
#include "statement/statement.hpp"
#include "util/quantities.hpp"
#include "util/wrapping.hpp"

namespace plegma::cli {
namespace {

void describe(const Problem& problem, Console& console) {
  const auto print = [&](std::size_t indent, const Text& text) {
    console.write(std::string(indent, ' ') + text.in(console.language()) + "\n");
  };
  const Description& about = problem.description();
  print(0, in_symbols("{0}: {1} ({2})", about.id, about.title, about.origin));
  print(2, say({"Limits: {0} s, {1} MB", "Όρια: {0} s, {1} MB"}, decimal(about.resources.seconds),
               about.resources.memory_mb));
  for (const Text& limit : about.limits) print(4, limit);
  print(2, say({"Subtasks:", "Υποπροβλήματα:"}));
  for (std::size_t index = 0; index < about.subtasks.size(); ++index) {
    print(4,
          say({"{0}. {1} points: {2}", "{0}. {1} βαθμοί: {2}"}, index + 1,
              points_text(about.subtasks[index].points), condition_as_text(about.subtasks[index])));
  }
  if (!about.styles.empty()) {
    print(2, say({"Styles: {0}", "Μορφές: {0}"}, fmt::to_string(fmt::join(about.styles, ", "))));
  }
  const std::optional<Generator> generator = problem.generator();
  if (!generator) return;
  print(2, say({"Families (--size is {0}; from {1} to {2}):",
                "Οικογένειες (--size: {0}· από {1} έως {2}):"},
               generator->size_meaning, generator->sizes.min, generator->sizes.max));
  for (const Family& family : generator->families)
    print(4, in_symbols("{0}{1}", padded(family.name, 14), family.description));
}

Exit list(const CommandLine& /*line*/, Console& console) {
  for (const RegisteredProblem& problem : built_in_problems()) {
    if (problem.id != built_in_problems().front().id) console.write("\n");
    describe(problem.get(), console);
  }
  return Exit::done;
}

}  // namespace

extern constexpr Command kList{
    "list",
    {},
    {"Show the problems.", "Δείχνει τα προβλήματα."},
    {"Each comes with its limits, its subtasks, and the families of inputs that `generate` knows.",
     "Για το καθένα δίνει τα όρια, τα υποπροβλήματα και τις οικογένειες εισόδων του `generate`."},
    {},
    "plegma list",
    list};

}  // namespace plegma::cli
