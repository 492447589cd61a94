#include <algorithm>

#include "cli/command.hpp"
#include "model/suite.hpp"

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

std::string suite_test(const Call& call, const std::string& name) {
  if (call.has(kFamily) || call.has(kSize) || call.has(kSeed)) {
    throw Error(say({"--test cannot go with --family, --size or --seed",
                     "η επιλογή --test δεν συνδυάζεται με --family, --size ή --seed"}));
  }
  const std::vector<TestCase> tests = test_suite(call.problem(), call.style());
  return choose_from(tests, &TestCase::name, {"a test", "αρχείο ελέγχου"}, name).make_input();
}

std::string family_member(const Call& call) {
  const Testing& testing = call.problem().testing;
  const std::string name = call.text(kFamily).value_or(std::string(testing.families.front().name));
  const std::uint64_t size =
      call.whole_number(kSize, testing.sizes)
          .value_or(std::clamp<std::uint64_t>(6, testing.sizes.min, testing.sizes.max));
  return generate_input(
      choose_from(testing.families, &Family::name, {"a family", "οικογένεια"}, name),
      static_cast<int>(size), seed_of(call), call.style());
}

Exit generate(const Call& call, Console& console) {
  const std::optional<std::string> test = call.text(kTest);
  console.results().write(test ? suite_test(call, *test) : family_member(call));
  return Exit::done;
}

constexpr std::array kOptions{kFamily, kSize, kSeed, kStyle, kTest};

}  // namespace

extern constexpr Command kGenerate{
    "generate",
    "PROBLEM",
    {"Write a legal contest input.", "Γράφει μια έγκυρη είσοδο του διαγωνισμού."},
    {"The same family, size and seed give the same bytes on every machine.",
     "Η ίδια οικογένεια, το ίδιο μέγεθος και ο ίδιος σπόρος δίνουν τα ίδια byte σε κάθε "
     "υπολογιστή."},
    kOptions,
    "plegma generate cars --family spiral --size 8 --seed 3",
    generate};

}  // namespace plegma::cli
