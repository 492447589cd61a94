#include <algorithm>

#include "cli/common_options.hpp"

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

std::string suite_test(const CommandLine& line, const std::string& name) {
  if (line.has(kFamily) || line.has(kSize) || line.has(kSeed)) {
    throw Error(say({"--test cannot go with --family, --size or --seed",
                     "η επιλογή --test δεν συνδυάζεται με --family, --size ή --seed"}));
  }
  return test_named(name, problem_of(line), style_of(line)).make_input();
}

std::string family_member(const CommandLine& line) {
  const Generator generator = generator_of(problem_of(line));
  const Range sizes = generator.sizes;
  const std::uint64_t size =
      line.whole_number(kSize, sizes).value_or(std::clamp<std::uint64_t>(6, sizes.min, sizes.max));
  const Family& family = choose_from(
      line.text(kFamily).value_or(generator.families.front().name), generator.families,
      {"expected a family ({0}), found {1}", "αναμενόταν οικογένεια ({0}), αλλά βρέθηκε {1}"},
      &Family::name);
  return generate_input(family, static_cast<int>(size), seed_of(line), style_of(line));
}

Exit generate(const CommandLine& line, Console& console) {
  const std::optional<std::string> test = line.text(kTest);
  console.write(test ? suite_test(line, *test) : family_member(line));
  return Exit::done;
}

constexpr std::array kOperands{kProblem};
constexpr std::array kOptions{kFamily, kSize, kSeed, kStyle, kTest};

}  // namespace

extern constexpr Command kGenerate{
    "generate",
    kOperands,
    {"Write a legal contest input.", "Γράφει μια έγκυρη είσοδο του διαγωνισμού."},
    {"The same family, size and seed give the same bytes on every machine.",
     "Η ίδια οικογένεια, το ίδιο μέγεθος και ο ίδιος σπόρος δίνουν τα ίδια byte σε κάθε "
     "υπολογιστή."},
    kOptions,
    "plegma generate cars --family spiral --size 8 --seed 3",
    generate};

}  // namespace plegma::cli
