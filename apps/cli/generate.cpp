#include <algorithm>

#include "cli/named_problem.hpp"
#include "platform/cache.hpp"
#include "platform/helper_thread.hpp"
#include "platform/local_runner.hpp"
#include "platform/saving.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "verification/saved_tests.hpp"

namespace plegma::cli {
namespace {

constexpr Option kFamily{
    "family",
    "F",
    {"the kind of input, such as sorted; `plegma list` shows those of the built-in problems",
     "το είδος της εισόδου, όπως sorted· το `plegma list` δείχνει εκείνα των ενσωματωμένων "
     "προβλημάτων"}};
constexpr Option kSize{"size", "N", {"how large (default 6)", "το μέγεθος (προεπιλογή 6)"}};
constexpr Option kTest{
    "test",
    "NAME",
    {"instead, the test of this name from the suite that `judge` runs",
     "αντί για αυτά, το αρχείο ελέγχου με αυτό το όνομα από τη συλλογή του `judge`"}};

constexpr Option kSaveTests{
    "save-tests",
    "",
    {"instead, write the tests of each subtask, and their answers, into the problem's folder",
     "αντί για αυτά, γράφει στον φάκελο του προβλήματος τα αρχεία ελέγχου κάθε υποπροβλήματος, με "
     "τις απαντήσεις τους"}};

std::string suite_test(const CommandLine& line, const Problem& problem, const std::string& name) {
  if (line.has(kFamily) || line.has(kSize) || line.has(kSeed)) {
    throw Error(say({"--test cannot go with --family, --size or --seed",
                     "η επιλογή --test δεν συνδυάζεται με --family, --size ή --seed"}));
  }
  return test_named(name, problem, style_of(line, problem.description())).make_input();
}

/// "dense", or with its second dimension fixed, "dense:T=3".
Family family_named(std::string_view name, const Generator& generator) {
  const std::size_t colon = name.find(':');
  const Family& family = choose_from(
      name.substr(0, colon), generator.families,
      {"expected a family ({0}), found {1}", "αναμενόταν οικογένεια ({0}), αλλά βρέθηκε {1}"},
      &Family::name);
  if (colon == std::string_view::npos) return family;
  if (!generator.second || !family.generate_with) {
    throw Error(say({"the family {0} has no second dimension to set",
                     "η οικογένεια {0} δεν έχει δεύτερη διάσταση που να ορίζεται"},
                    family.name));
  }
  const auto& [dimension, values] = *generator.second;
  const std::string lead = family.name + ":" + dimension + "=";
  const auto value = name.starts_with(lead) ? parse_digits(name.substr(lead.size())) : std::nullopt;
  if (value && values.contains(*value)) return with_second(family, *generator.second, *value);
  throw Error(say({"expected {0} and a whole number from {1} to {2}, found {3}",
                   "αναμενόταν {0} και ακέραιος από {1} έως {2}, αλλά βρέθηκε {3}"},
                  lead, values.min, values.max, quote(name)));
}

std::string family_member(const CommandLine& line, const Problem& problem) {
  const std::string_view style = style_of(line, problem.description());
  const std::optional<std::string> name = line.text(kFamily);
  const Generator generator = generator_of(problem);
  const Range sizes = generator.sizes;
  const std::uint64_t size =
      line.whole_number(kSize, sizes).value_or(std::clamp<std::uint64_t>(6, sizes.min, sizes.max));
  return generate_input(name ? family_named(*name, generator) : generator.families.front(),
                        static_cast<std::int64_t>(size), seed_of(line), style);
}

Exit save_tests(NamedProblem& named, const CommandLine& line, Console& console) {
  if (line.has(kFamily) || line.has(kSize) || line.has(kTest)) {
    throw Error(say({"--save-tests cannot go with --family, --size or --test",
                     "η επιλογή --save-tests δεν συνδυάζεται με --family, --size ή --test"}));
  }
  const std::optional<Path> place = named.place();
  if (!place || named.layout()->subtask_homes.empty()) {
    throw Error(
        say({"--save-tests is for a plain folder, and not a built-in problem, an archive or a "
             "judge's package",
             "το --save-tests είναι για απλό φάκελο, και όχι για ενσωματωμένο πρόβλημα, "
             "συμπιεσμένο αρχείο ή πακέτο από κριτή"}));
  }
  SavedTests saved(*place);
  named.change([&](Layout& layout) { saved.take_from(layout); });
  const LocalRunner runner;
  const Cache cache;
  const NewTests made = make_tests(*folder_of(named.get()), seed_of(line),
                                   [&](const std::string& path) { return saved.is_taken(path); },
                                   {place->text(),
                                    runner,
                                    cache,
                                    std::min(usable_cores(), 4),
                                    [&](const Text& state) { console.progress(state); },
                                    {}});
  try {
    saved.save(made.tests, line.has(kForce));
  } catch (const PathTaken& taken) {
    throw Error(say(
        {"{0}; add --force to replace them. Those that you wrote or edited are kept",
         "{0}· πρόσθεσε --force για να αντικατασταθούν. Όσα έγραψες ή άλλαξες εσύ διατηρούνται"},
        taken.message()));
  }
  for (const Text& note : made.notes) console.note(note);
  console.print(say(
      {"Tests written: {0}. Of those, added to catch a slightly wrong solution: {1}.",
       "Αρχεία ελέγχου που γράφτηκαν: {0}. Από αυτά, για να πιάνουν μια ελαφρώς λάθος λύση: {1}."},
      made.tests.size(), made.for_weak_spots));
  for (std::size_t index = 0; made.in_subtask.size() > 1 && index < made.in_subtask.size(); ++index)
    console.print(
        say({"Subtask {0} takes {1} of them.", "Το υποπρόβλημα {0} παίρνει {1} από αυτά."},
            index + 1, made.in_subtask[index]));
  console.print(say({"Next, to check the whole problem:\n    plegma verify {0}{1}",
                     "Στη συνέχεια, για να ελέγξεις όλο το πρόβλημα:\n    plegma verify {0}{1}"},
                    problem_word(line), language_flag(line)));
  return Exit::done;
}

Exit generate(const CommandLine& line, Console& console) {
  const std::optional<std::string> test = line.text(kTest);
  NamedProblem named(line, console);
  if (line.has(kSaveTests)) return save_tests(named, line, console);
  if (!test && named.get().lack_of(Part::generator)) named.guess_inputs_unless_known();
  if (!test && named.get().description().assumed.inputs) {
    console.note(
        say({"The input's format is a guess, so this input may break a promise of the statement.",
             "Η μορφή της εισόδου είναι εικασία, οπότε αυτή η είσοδος ίσως παραβιάζει κάτι που "
             "υπόσχεται η εκφώνηση."}));
  }
  console.write(test ? suite_test(line, named.get(), *test) : family_member(line, named.get()));
  return Exit::done;
}

constexpr std::array kGenerateOperands{kProblem};
constexpr std::array kGenerateOptions{kFamily, kSize, kSeed, kStyle, kTest, kSaveTests, kForce};

}  // namespace

extern constexpr Command kGenerate{
    "generate",
    kGenerateOperands,
    {"Write a legal input, or all of a problem's tests.",
     "Γράφει μια έγκυρη είσοδο ή όλα τα αρχεία ελέγχου ενός προβλήματος."},
    {"The same family, size and seed give the same bytes on every machine.",
     "Η ίδια οικογένεια, το ίδιο μέγεθος και ο ίδιος αρχικός αριθμός (seed) δίνουν τα ίδια byte σε "
     "κάθε υπολογιστή."},
    kGenerateOptions,
    "plegma generate cars --family spiral --size 8 --seed 3",
    generate};

}  // namespace plegma::cli
