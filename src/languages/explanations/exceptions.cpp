// What the exceptions that students meet most often mean.
#include "languages/explanations/explanations.hpp"
#include "util/lookalikes.hpp"

namespace plegma {

std::optional<Text> advice_on_exception(const Fault& fault) {
  const std::string said = fault.name + " " + fault.detail;
  if (fault.name == "EOFError" || (fault.is_in_reading && fault.name == "NoSuchElementException")) {
    return say({"The program reads more than the input has.",
                "Το πρόγραμμα διαβάζει περισσότερα από όσα έχει η είσοδος."});
  }
  if (contains_any(said, {"invalid literal", "NumberFormat", "InputMismatch", "error 106",
                          "Invalid numeric", "invalid_argument"})) {
    return say(
        {"What it read is not one number: compare your reading with the input's format.",
         "Αυτό που διάβασε δεν είναι ένας αριθμός: σύγκρινε την ανάγνωσή σου με τη μορφή της "
         "εισόδου."});
  }
  if (contains_any(said, {"values to unpack"})) {
    return say({"There are not as many values as variables on the left.",
                "Οι τιμές δεν είναι τόσες όσες οι μεταβλητές στα αριστερά."});
  }
  if (contains_any(said, {"KeyError", "map::at"}))
    return say({"That key is not there.", "Αυτό το κλειδί δεν υπάρχει."});
  if (fault.name != "NameError") return std::nullopt;
  if (const std::optional<Lookalike> letter = hidden_greek_in(fault.detail)) {
    return say({"The {0} in that name is a Greek letter, not the Latin {1}.",
                "Το {0} σε αυτό το όνομα είναι ελληνικό γράμμα, όχι το λατινικό {1}."},
               letter->greek, std::string(1, letter->latin));
  }
  return say({"Check how the name is spelled.", "Έλεγξε πώς γράφεται το όνομα."});
}

}  // namespace plegma
