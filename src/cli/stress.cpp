#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/contest.hpp"
#include "model/suite.hpp"
#include "tools/destination.hpp"
#include "tools/judging/hunt.hpp"

namespace plegma::cli {
namespace {

using Json = nlohmann::ordered_json;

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
std::optional<Text> hint_from_samples(const Contestant& contestant) {
  if (contestant.problem.styles.empty()) return std::nullopt;
  const std::string sample = test_suite(contestant.problem, contestant.style).front().make_input();
  return contestant.attempt(sample).failed() ? contestant.style_hint(sample) : std::nullopt;
}

Json to_json(const Contestant& contestant, const Counterexample& example, Language language) {
  return {{"verdict", code_of(example.trial.outcome)},
          {"message", example.trial.message.in(language)},
          {"input", example.input},
          {"output", example.trial.output},
          {"answer", answer_to(contestant.problem, example.input, contestant.style)},
          {"fully_shrunk", example.fully_shrunk},
          {"origin",
           {{"family", example.origin.family->name},
            {"size", example.origin.size},
            {"seed", example.origin.seed}}}};
}

void show(const Contestant& contestant, const Counterexample& example, std::uint64_t seed,
          Console& console) {
  console.print(example.fully_shrunk
                    ? say({"The program fails on this input, which no step could shrink further.",
                           "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο, που δεν μικραίνει άλλο."})
                    : say({"The program fails on this input. Time ran out while shrinking it.",
                           "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο. Ο χρόνος τελείωσε πριν "
                           "μικρύνει όσο γίνεται."}));
  show_failure(contestant, example.input, example.trial, console);
  const Origin& origin = example.origin;
  console.print(
      say({"\nSeed {0}. Before shrinking, the input was:\n    {1}",
           "\nΣπόρος {0}. Πριν από τη σμίκρυνση, η είσοδος ήταν:\n    {1}"},
          seed,
          fmt::format("plegma generate {} --family {} --size {} --seed {}{}", contestant.problem.id,
                      origin.family->name, origin.size, origin.seed, style_flag(contestant))));
}

Exit stress(const Call& call, Console& console) {
  const std::uint64_t seed = seed_of(call);
  const double seconds = call.seconds(kSeconds).value_or(kUsualSeconds);
  const std::optional<std::string> save_path = call.text(kSave);
  if (save_path) require_room_for_file(*save_path, call.has(kForce));
  const Entry entry(call, console);
  const Contestant& contestant = entry.contestant();
  if (const auto& compile_error = contestant.program.compile_error()) {
    throw Error(
        say({"the program does not compile:\n{0}", "το πρόγραμμα δεν μεταγλωττίζεται:\n{0}"},
            *compile_error));
  }

  auto [tried, found] = hunt(contestant, seed, seconds, [&](std::uint64_t inputs, int size) {
    console.progress(say({"trying input {0}, of size {1}", "δοκιμή της εισόδου {0}, μεγέθους {1}"},
                         inputs, size));
  });
  std::optional<Text> hint;
  if (found) {
    shrink(contestant, *found, std::max(seconds, kUsualSeconds), [&](std::size_t bytes) {
      console.progress(say({"shrinking: {0} bytes", "σμίκρυνση: {0} byte"}, bytes));
    });
    hint = hint_from_samples(contestant);
  }

  if (call.has(kJson)) {
    Json document{{"problem", call.problem().id},
                  {"found", found.has_value()},
                  {"seed", seed},
                  {"inputs_tried", tried},
                  {"hint", hint ? Json(hint->in(console.language())) : Json()}};
    if (found) document.update(to_json(contestant, *found, console.language()));
    print_json(document, console);
  } else if (found) {
    show(contestant, *found, seed, console);
    if (hint) console.print("\n" + *hint);
  } else {
    console.print(say({"No failure found. Inputs tried: {0}. Seed {1}.",
                       "Δεν βρέθηκε αποτυχία. Είσοδοι που δοκιμάστηκαν: {0}. Σπόρος {1}."},
                      tried, seed));
  }
  if (found && save_path) {
    save_file(*save_path, found->input, call.has(kForce));
    console.note(say({"The input is saved in {0}.", "Η είσοδος αποθηκεύτηκε στο {0}."},
                     printable(*save_path)));
  }
  return found ? Exit::no : Exit::done;
}

constexpr std::array kOptions{kStyle, kSeed, kSeconds,   kSave,        kForce,
                              kIo,    kJson, kTimeLimit, kMemoryLimit, kCompileLimit};

}  // namespace

extern constexpr Command kStress{"stress",
                                 "PROBLEM PROGRAM",
                                 {"Find a small input on which a program fails.",
                                  "Βρίσκει μια μικρή είσοδο στην οποία ένα πρόγραμμα αποτυγχάνει."},
                                 kAboutPrograms,
                                 kOptions,
                                 "plegma stress cars mine.cpp --save small.in",
                                 stress};

}  // namespace plegma::cli
