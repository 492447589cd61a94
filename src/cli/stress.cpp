#include <fmt/format.h>

#include "cli/run_options.hpp"
#include "judge/json_report.hpp"
#include "judge/text_report.hpp"
#include "os/saving.hpp"
#include "text/unicode.hpp"

namespace plegma::cli {
namespace {

constexpr double kUsualSeconds = 10;
constexpr Option kSeconds{"seconds",
                          "N",
                          {"how long to look for a failure (default 10)",
                           "για πόσα δευτερόλεπτα αναζητείται αποτυχία (προεπιλογή 10)"}};
constexpr Option kSave{"save",
                       "FILE",
                       {"write the failing input to FILE",
                        "γράφει στο FILE την είσοδο όπου αποτυγχάνει το πρόγραμμα"}};

/// A program that reads another style fails everywhere, and its counterexample would only mislead.
std::optional<Text> hint_from_samples(const Tester& tester) {
  if (tester.problem.description().styles.empty()) return std::nullopt;
  const std::string sample = tester.problem.tests(tester.style).front().make_input();
  return tester.test(sample).failed() ? style_hint(tester, tester.passing_style(sample))
                                      : std::nullopt;
}

void show(const Tester& tester, const Counterexample& example, const Origin& origin,
          std::uint64_t seed, Console& console) {
  console.print(example.fully_shrunk
                    ? say({"The program fails on this input, which no step could shrink further.",
                           "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο, που δεν μικραίνει άλλο."})
                    : say({"The program fails on this input. Time ran out while shrinking it.",
                           "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο. Ο χρόνος τελείωσε πριν "
                           "μικρύνει όσο γίνεται."}));
  console.write(report_failure(tester, example.input, example.result, console.style()));
  console.print_apart(say({"Seed {0}. Before shrinking, the input was:\n    {1}",
                           "Σπόρος {0}. Πριν από τη σμίκρυνση, η είσοδος ήταν:\n    {1}"},
                          seed,
                          fmt::format("plegma generate {} --family {} --size {} --seed {}{}",
                                      tester.problem.description().id, origin.family, origin.size,
                                      origin.seed, style_flag(tester))));
}

Exit stress(const CommandLine& line, Console& console) {
  const SearchOptions options{seed_of(line), line.seconds(kSeconds).value_or(kUsualSeconds),
                              usable_cores()};
  const std::optional<std::string> save_path = line.text(kSave);
  if (save_path) require_room_for_file(*save_path, line.has(kForce));
  const ReadyProgram program(line, console);
  const Tester& tester = program.tester();
  if (const auto& compile_error = tester.program.compile_error()) {
    throw Error(
        say({"the program does not compile:\n{0}", "το πρόγραμμα δεν μεταγλωττίζεται:\n{0}"},
            *compile_error));
  }

  SearchResult search = search_for_failure(tester, options, [&](std::uint64_t inputs, int size) {
    console.progress(say({"trying input {0}, of size {1}", "δοκιμή της εισόδου {0}, μεγέθους {1}"},
                         inputs, size));
  });
  std::optional<Text> hint;
  if (search.found) {
    shrink(tester, *search.found, std::max(options.seconds, kUsualSeconds), [&](std::size_t bytes) {
      console.progress(say({"shrinking: {0} bytes", "σμίκρυνση: {0} byte"}, bytes));
    });
    hint = hint_from_samples(tester);
  }

  if (line.has(kJson)) {
    console.write(search_json(tester, search, options.seed, hint, console.language()));
  } else if (search.found) {
    show(tester, *search.found, search.origin, options.seed, console);
    if (hint) console.print_apart(*hint);
  } else {
    console.print(say({"No failure found. Inputs tried: {0}. Seed {1}.",
                       "Δεν βρέθηκε αποτυχία. Είσοδοι που δοκιμάστηκαν: {0}. Σπόρος {1}."},
                      search.inputs_tried, options.seed));
  }
  if (search.found && save_path) {
    save_file(*save_path, search.found->input, line.has(kForce));
    console.note(say({"The input is saved in {0}.", "Η είσοδος αποθηκεύτηκε στο {0}."},
                     printable(*save_path)));
  }
  return search.found ? Exit::no : Exit::done;
}

constexpr std::array kOperands{kProblem, kProgram};
constexpr std::array kOptions{kStyle, kSeed, kSeconds,   kSave,        kForce,
                              kIo,    kJson, kTimeLimit, kMemoryLimit, kCompileLimit};

}  // namespace

extern constexpr Command kStress{"stress",
                                 kOperands,
                                 {"Find a small input on which a program fails.",
                                  "Βρίσκει μια μικρή είσοδο στην οποία ένα πρόγραμμα αποτυγχάνει."},
                                 kAboutPrograms,
                                 kOptions,
                                 "plegma stress cars mine.cpp --save small.in",
                                 stress};

}  // namespace plegma::cli
