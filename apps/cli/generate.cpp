#include <algorithm>

#include "cli/named_problem.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"

namespace plegma::cli {
namespace {

constexpr Option kFamily{
    "family",
    "F",
    {"the kind of input (default: the first that `plegma list` shows)",
     "το είδος της εισόδου (προεπιλογή: το πρώτο που δείχνει το `plegma list`)"}};
constexpr Option kSize{"size", "N", {"how large (default 6)", "το μέγεθος (προεπιλογή 6)"}};
constexpr Option kTest{
    "test",
    "NAME",
    {"instead, the test of this name from the suite that `judge` runs",
     "αντί για αυτά, το αρχείο ελέγχου με αυτό το όνομα από τη συλλογή του `judge`"}};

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
                        static_cast<int>(size), seed_of(line), style);
}

Exit generate(const CommandLine& line, Console& console) {
  const std::optional<std::string> test = line.text(kTest);
  const NamedProblem named(line, console);
  if (!test && named.get().description().assumed.inputs) {
    console.note(
        say({"The generator is an unedited guess from the samples, so this input may "
             "break a promise of the statement.",
             "Η γεννήτρια είναι εικασία από τα παραδείγματα που δεν έχει διορθωθεί, οπότε "
             "αυτή η είσοδος ίσως παραβιάζει κάτι που υπόσχεται η εκφώνηση."}));
  }
  console.write(test ? suite_test(line, named.get(), *test) : family_member(line, named.get()));
  return Exit::done;
}

constexpr std::array kGenerateOperands{kProblem};
constexpr std::array kGenerateOptions{kFamily, kSize, kSeed, kStyle, kTest};

}  // namespace

extern constexpr Command kGenerate{
    "generate",
    kGenerateOperands,
    {"Write a legal contest input.", "Γράφει μια έγκυρη είσοδο του διαγωνισμού."},
    {"The same family, size and seed give the same bytes on every machine.",
     "Η ίδια οικογένεια, το ίδιο μέγεθος και ο ίδιος αρχικός αριθμός (seed) δίνουν τα ίδια byte σε "
     "κάθε υπολογιστή."},
    kGenerateOptions,
    "plegma generate cars --family spiral --size 8 --seed 3",
    generate};

}  // namespace plegma::cli
