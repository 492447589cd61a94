#include "cli/run_options.hpp"
#include "formats/example.hpp"
#include "platform/saving.hpp"
#include "platform/signals.hpp"
#include "statement_import/import.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"
#include "verification/saved_tests.hpp"

namespace plegma::cli {
namespace {

constexpr Operand kFolder{"FOLDER"};
constexpr Option kFrom{
    "from",
    "STATEMENT",
    {"make it from a statement that you have saved as text or Markdown",
     "το φτιάχνει από μια εκφώνηση που έχεις αποθηκεύσει ως κείμενο ή Markdown"}};

using Files = std::map<std::string, std::string>;

/// Of a file in two languages, the user's one gets the plain name. Its tests were made by
/// `generate --save-tests`, and are recorded as such, so that the same command may replace them.
Files example(Language language) {
  const bool is_greek = language == Language::greek;
  Files files;
  std::map<std::string, std::string_view> tests;
  for (const auto& [path, text] : example_files()) {
    if (contains_any(path, {is_greek ? ".en." : ".el."})) continue;
    files[replaced(std::string(path), is_greek ? ".el." : ".en.", ".")] = text;
    if (path.starts_with("tests/")) tests.emplace(path, text);
  }
  files[kSavedTestsName] = format_hashes(hashes_of(tests));
  return files;
}

void write_folder(const Path& given, const Files& files) {
  const Path target = resolved(given);
  const auto write_into = [&](const Path& folder) {
    for (const auto& [path, text] : files) write_file(folder / path, text);
  };
  const InterruptionGuard guard;
  if (!is_there(target)) {
    require_writable_parent(target, given);
    const TempFolder stage(target.parent_path());
    write_into(stage.path() / "new");
    move_into_place(stage.path() / "new", target, given);
  } else if (std::filesystem::is_directory(target) && std::filesystem::is_empty(target)) {
    write_into(target);
  } else {
    throw Error(say({"{0} already exists, and is not an empty folder; choose another name",
                     "το {0} υπάρχει ήδη και δεν είναι άδειος φάκελος· διάλεξε άλλο όνομα"},
                    printable(given.text())));
  }
}

ImportedProblem imported(const std::string& path, Console& console) {
  constexpr std::size_t kLargestMb = 1;
  UserFile file(console, path);
  const std::string name = printable(file.source().name());
  const std::string bytes = read_all(file.source(), (kLargestMb << 20) + 1);
  if (bytes.starts_with("%PDF") || bytes.starts_with("PK\3\4") ||
      contains_any(lower_case(bytes.substr(0, 500)), {"<!doctype html", "<html"})) {
    throw Error(
        say({"{0} is not plain text: open it, copy all its text, and save that in a new file",
             "το {0} δεν είναι απλό κείμενο: άνοιξέ το, αντίγραψε όλο το κείμενό του και "
             "αποθήκευσέ το σε νέο αρχείο"},
            name));
  }
  if (bytes.size() > kLargestMb << 20) throw Error(say(kTooLarge, name, kLargestMb));
  const std::string text = decoded(bytes);
  if (!is_utf8(text)) throw Error(unknown_encoding(name));
  return import_statement(text, name, console.language());
}

Exit create(const CommandLine& line, Console& console) {
  const Path given = line.required(kFolder);
  // With "./", a folder named cars is not taken for the built-in problem.
  const std::string problem =
      shell_word((given.has_parent_path() || given == "." ? given : "." / given).text());
  const std::optional<std::string> statement = line.text(kFrom);
  if (!statement) {
    write_folder(given, example(console.language()));
    console.print(
        say({"{0} holds a small working problem. Try it, and then change it into your own:\n"
             "    plegma statement {1}\n    plegma verify {1}\n    plegma stress {1} {2}",
             "Το {0} περιέχει ένα μικρό έτοιμο πρόβλημα. Δοκίμασέ το και έπειτα άλλαξέ το στο δικό "
             "σου:\n"
             "    plegma statement {1}\n    plegma verify {1}\n    plegma stress {1} {2}"},
            printable(given.text()), problem, shell_word((given / "wrong.cpp").text())));
    return Exit::done;
  }
  const ImportedProblem read = imported(*statement, console);
  write_folder(given, read.files);
  console.print(say({"Samples found: {0}. This is {1}:\n",
                     "Παραδείγματα που βρέθηκαν: {0}. Αυτό είναι το {1}:\n"},
                    read.samples, printable((given / "problem.yaml").lexically_normal().text())));
  console.write(printable_lines(read.files.at("problem.yaml")));
  for (const Text& note : read.notes) console.note(note);
  const std::string operands = problem + " mine.cpp" + language_flag(line);
  console.print_apart(say({"Write your program, and then:\n    plegma run {0}{1}",
                           "Γράψε το πρόγραμμά σου και έπειτα:\n    plegma run {0}{1}"},
                          operands, read.is_interactive ? "" : "\n    plegma stress " + operands));
  return Exit::done;
}

constexpr std::array kNewOperands{kFolder};
constexpr std::array kNewOptions{kFrom};

}  // namespace

extern constexpr Command kNew{
    "new",
    kNewOperands,
    {"Start a problem's folder, from an example or from a statement.",
     "Ξεκινά τον φάκελο ενός προβλήματος, από παράδειγμα ή από εκφώνηση."},
    {"With --from, it reads a statement's samples, limits and input format. Without, it writes a "
     "small working example for a coach to change. Give the folder's path to any other command as "
     "its PROBLEM.",
     "Με το --from διαβάζει από μια εκφώνηση τα παραδείγματα, τα όρια και τη μορφή της εισόδου. "
     "Χωρίς αυτό γράφει ένα μικρό έτοιμο παράδειγμα, για να το αλλάξει ένας εκπαιδευτής. Δώσε τη "
     "διαδρομή του φακέλου ως PROBLEM σε οποιαδήποτε άλλη εντολή."},
    kNewOptions,
    "plegma new books --from books.txt",
    create};

}  // namespace plegma::cli
