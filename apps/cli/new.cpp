#include "cli/run_options.hpp"
#include "formats/example.hpp"
#include "platform/saving.hpp"
#include "platform/signals.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {
namespace {

constexpr Operand kFolder{"FOLDER"};

/// Of a file in two languages, the user's one is written under the plain name.
void write_example(const Path& folder, Language language) {
  const bool is_greek = language == Language::greek;
  for (const auto& [path, text] : example_files()) {
    if (contains_any(path, {is_greek ? ".en." : ".el."})) continue;
    write_file(folder / replaced(std::string(path), is_greek ? ".el." : ".en.", "."), text);
  }
}

Exit create(const CommandLine& line, Console& console) {
  const Path given = line.required(kFolder);
  const Path target = resolved(given);
  const InterruptionGuard guard;
  if (!is_there(target)) {
    require_writable_parent(target, given);
    const TempFolder stage(target.parent_path());
    write_example(stage.path() / "new", console.language());
    move_into_place(stage.path() / "new", target, given);
  } else if (std::filesystem::is_directory(target) && std::filesystem::is_empty(target)) {
    write_example(target, console.language());
  } else {
    throw Error(say({"{0} already exists, and is not an empty folder; choose another name",
                     "το {0} υπάρχει ήδη και δεν είναι άδειος φάκελος· διάλεξε άλλο όνομα"},
                    printable(given.text())));
  }
  // With "./", a folder named cars is not taken for the built-in problem.
  const Path path = given.has_parent_path() || given == "." ? given : "." / given;
  console.print(say(
      {"{0} holds a small working problem. Try it, and then change it into your own:\n"
       "    plegma statement {1}\n    plegma verify {1}\n    plegma stress {1} {2}",
       "Το {0} περιέχει ένα μικρό έτοιμο πρόβλημα. Δοκίμασέ το και έπειτα άλλαξέ το στο δικό σου:\n"
       "    plegma statement {1}\n    plegma verify {1}\n    plegma stress {1} {2}"},
      printable(given.text()), shell_word(path.text()), shell_word((given / "wrong.cpp").text())));
  return Exit::done;
}

constexpr std::array kNewOperands{kFolder};

}  // namespace

extern constexpr Command kNew{
    "new",
    kNewOperands,
    {"Start a problem of your own.", "Ξεκινά ένα δικό σου πρόβλημα."},
    {"It writes a small working example: tests in two subtasks, a statement, a solution, wrong "
     "programs, a generator, a "
     "validator and a checker. Only the tests are needed. Give the folder's path to any other "
     "command as its PROBLEM.",
     "Γράφει ένα μικρό έτοιμο παράδειγμα: αρχεία ελέγχου σε δύο υποπροβλήματα, εκφώνηση, λύση, "
     "λάθος προγράμματα, γεννήτρια, "
     "validator και ελεγκτή. Μόνο τα αρχεία ελέγχου είναι απαραίτητα. Δώσε τη διαδρομή του φακέλου "
     "ως PROBLEM σε οποιαδήποτε άλλη εντολή."},
    {},
    "plegma new sums",
    create};

}  // namespace plegma::cli
