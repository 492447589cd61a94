#include "cli/named_problem.hpp"
#include "statement/statement.hpp"
#include "util/lookup.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {
namespace {

constexpr Option kSubtask{"subtask",
                          "N",
                          {"also demand that the input belongs to subtask N",
                           "απαιτεί επιπλέον να ανήκει η είσοδος στο υποπρόβλημα N"}};

Exit validate(const CommandLine& line, Console& console) {
  const NamedProblem named(line, console);
  const Problem& problem = named.get();
  require_part(problem, Part::validator);
  if (!problem.has_validator()) {
    console.note(say({"The format in problem.yaml is still marked as a guess.",
                      "Η μορφή στο problem.yaml είναι ακόμη σημειωμένη ως εικασία."}));
  }
  const auto demanded = line.whole_number(kSubtask, {1, problem.description().subtasks.size()});
  FileSource input(line.text(kOptionalInput).value_or("-"));
  std::vector<int> subtasks;
  try {
    subtasks = problem.validate(input);
  } catch (const InputError& violation) {
    console.note(violation.message());
    return Exit::no;
  }
  std::string listed;
  for (const int subtask : subtasks) listed += " " + std::to_string(subtask);
  if (demanded && count_in(subtasks, static_cast<int>(*demanded)) == 0) {
    console.note(say({"{0}: not in subtask {1} ({2}); its subtasks are:{3}",
                      "{0}: δεν ανήκει στο υποπρόβλημα {1} ({2})· τα υποπροβλήματά της είναι:{3}"},
                     printable(input.name()), *demanded,
                     condition_as_text(problem.description().subtasks[*demanded - 1]), listed));
    return Exit::no;
  }
  console.print(say({"valid; subtasks:{0}", "έγκυρη είσοδος· υποπροβλήματα:{0}"}, listed));
  return Exit::done;
}

constexpr std::array kValidateOperands{kProblem, kOptionalInput};
constexpr std::array kValidateOptions{kSubtask};

}  // namespace

extern constexpr Command kValidate{
    "validate",
    kValidateOperands,
    {"Prove that a file is exactly a legal contest input.",
     "Ελέγχει ότι ένα αρχείο είναι απολύτως έγκυρη είσοδος του διαγωνισμού."},
    {"It demands exact white space, LF line ends, plain numbers, and every limit and promise of "
     "the contest. It prints the input's subtasks, or the first violation with exit status 1.",
     "Απαιτεί ακριβή κενά, αλλαγές γραμμής LF, απλούς αριθμούς και κάθε όριο και εγγύηση του "
     "διαγωνισμού. Τυπώνει τα υποπροβλήματα της εισόδου, ή την πρώτη παράβαση με κωδικό εξόδου 1."},
    kValidateOptions,
    "plegma validate skakac test7.in --subtask 1",
    validate};

}  // namespace plegma::cli
