// What the site's scripts say, by the names that they use.
#pragma once

#include <array>
#include <utility>

#include "statement/hints.hpp"

namespace plegma::site {

constexpr auto kSiteWords = std::to_array<std::pair<const char*, Phrase>>({
    {"tagline", {"Three olympiad problems on a grid", "Τρία προβλήματα ολυμπιάδων πάνω σε πλέγμα"}},
    {"welcome",
     {"Read one, solve it by hand, try inputs of your own, and check what your program prints.",
      "Διάλεξε ένα, λύσε το με το χέρι, δοκίμασε δικές σου εισόδους και έλεγξε τι τυπώνει το "
      "πρόγραμμά σου."}},
    {"privacy",
     {"Everything runs in your browser, which also keeps your progress. Nothing leaves it.",
      "Όλα εκτελούνται στον περιηγητή σου, που κρατά και την πρόοδό σου. Τίποτα δεν φεύγει από "
      "αυτόν."}},
    {"forget", {"Forget my progress", "Σβήσε την πρόοδό μου"}},
    {"problems", {"Problems", "Προβλήματα"}},
    {"read", {"Read", "Διάβασε"}},
    {"play", {"Play", "Παίξε"}},
    {"explore", {"Explore", "Εξερεύνησε"}},
    {"check", {"Check my answer", "Έλεγχος απάντησης"}},

    {"hints", {"Hints", "Υποδείξεις"}},
    {"aboutHints",
     {"Each is a question. Try it on paper before you open its answer.",
      "Καθεμία είναι μια ερώτηση. Δοκίμασέ τη στο χαρτί πριν ανοίξεις την απάντησή της."}},
    {"firstHint", {"Show the first hint", "Δείξε την πρώτη υπόδειξη"}},
    {"nextHint", {"Show the next hint", "Δείξε την επόμενη υπόδειξη"}},
    {"hintAnswer", kHintAnswer},
    {"editorial", {"The whole solution", "Ολόκληρη η λύση"}},
    {"aboutEditorial",
     {"It gives everything away, code included. Try the hints first.",
      "Τα αποκαλύπτει όλα, μαζί με τον κώδικα. Δοκίμασε πρώτα τις υποδείξεις."}},
    {"showEditorial", {"I have tried: show the solution", "Προσπάθησα: δείξε τη λύση"}},

    {"undo", {"Undo", "Αναίρεση"}},
    {"restart", {"Start over", "Από την αρχή"}},
    {"newPuzzle", {"New puzzle", "Νέος γρίφος"}},
    {"level0", {"Small", "Μικρός"}},
    {"level1", {"Medium", "Μεσαίος"}},
    {"level2", {"Large", "Μεγάλος"}},
    {"answerSoFar", {"Your answer so far", "Η απάντησή σου ως τώρα"}},
    {"exploreThis", {"Explore this input", "Εξερεύνησε αυτή την είσοδο"}},
    {"playThis", {"Play this input", "Παίξε αυτή την είσοδο"}},
    {"checkThis", {"Check my own answer", "Έλεγξε την απάντησή μου"}},

    {"input", {"Input", "Είσοδος"}},
    {"aboutInput", {"Type, paste or drop it here.", "Γράψε, επικόλλησε ή σύρε την εδώ."}},
    {"picture", {"Edit by tapping", "Αλλαγή με πάτημα"}},
    {"aTap", {"A tap", "Ένα πάτημα"}},
    {"number", {"Number", "Αριθμός"}},
    {"otherInput", {"Samples and generated inputs", "Παραδείγματα και τυχαίες είσοδοι"}},
    {"sample", {"Sample {0}", "Παράδειγμα {0}"}},
    {"family", {"Kind", "Είδος"}},
    {"size", {"Size, {0} to {1}", "Μέγεθος, {0} έως {1}"}},
    {"seed", {"Seed", "Αρχικός αριθμός (seed)"}},
    {"generate", {"Generate", "Δημιουργία"}},
    {"goToError", {"Go to line {0}, column {1}", "Πήγαινε στη γραμμή {0}, στήλη {1}"}},
    {"copyLink", {"Copy a link", "Αντιγραφή συνδέσμου"}},
    {"tooLongForLink",
     {"A link holds at most {0} of input. Download it, and send the file.",
      "Ένας σύνδεσμος χωρά έως {0} εισόδου. Κατέβασέ την και στείλε το αρχείο."}},

    {"noProgram",
     {"This page runs no program and measures no time. You run yours on your own computer, and "
      "it judges the output.",
      "Αυτή η σελίδα δεν εκτελεί κανένα πρόγραμμα και δεν μετρά χρόνο. Εσύ εκτελείς το δικό σου "
      "στον υπολογιστή σου και εκείνη κρίνει την έξοδο."}},
    {"allAtOnce", {"All the tests at once", "Όλα τα αρχεία ελέγχου μαζί"}},
    {"howToRunAll",
     {"Download them, unzip them, and put your program in that folder. On Windows, double-click "
      "run.bat; elsewhere, run “sh run.sh ./mine”. Then drop the files of “outputs” here.",
      "Κατέβασέ τα, αποσυμπίεσέ τα και βάλε το πρόγραμμά σου σε εκείνον τον φάκελο. Στα Windows "
      "κάνε διπλό κλικ στο run.bat· αλλού εκτέλεσε «sh run.sh ./mine». Μετά σύρε εδώ τα αρχεία του "
      "φακέλου "
      "«outputs»."}},
    {"downloadAll", {"Download all the tests", "Λήψη όλων των αρχείων ελέγχου"}},
    {"openOutputs", {"Open the outputs", "Άνοιγμα των εξόδων"}},
    {"testOf", {"Test {0} of {1}…", "Αρχείο ελέγχου {0} από {1}…"}},
    {"noOutputs",
     {"None of those is the output of a test. Give the files in the folder “outputs”, such as {0}.",
      "Κανένα από αυτά δεν είναι έξοδος αρχείου ελέγχου. Δώσε τα αρχεία του φακέλου «outputs», "
      "όπως το {0}."}},
    {"subtask", {"Subtask {0} ({1}), {2} points", "Υποπρόβλημα {0} ({1}), {2} βαθμοί"}},
    {"rightOf", {"{0} of {1} right.", "σωστά {0} από {1}."}},
    {"unchecked", {"Not checked: {0}.", "Χωρίς έλεγχο: {0}."}},
    {"seeWhy", {"Wrong: {0}. See {1}", "Λάθος: {0}. Δες το {1}"}},
    {"noProgramHere",
     {"Put your .exe or .py file in this folder, or drop it on run.bat.",
      "Βάλε το αρχείο .exe ή .py σε αυτόν τον φάκελο, ή σύρε το πάνω στο run.bat."}},
    {"giveCommand",
     {"Give the command that starts your program, as in:",
      "Δώσε την εντολή που ξεκινά το πρόγραμμά σου, όπως:"}},
    {"ifStuck",
     {"If a test takes too long, press Ctrl-C. The outputs so far can still be checked.",
      "Αν κάποιο αρχείο ελέγχου αργεί πολύ, πάτα Ctrl-C. Οι έξοδοι ως τότε μπορούν να ελεγχθούν."}},
    {"scriptDone",
     {"Done. Now drop the files in outputs on the page.",
      "Έτοιμο. Τώρα σύρε τα αρχεία του φακέλου outputs στη σελίδα."}},
    {"takeTest", {"1. Or take one test", "1. Ή πάρε ένα αρχείο ελέγχου"}},
    {"runIt", {"2. Run your program on it", "2. Εκτέλεσε το πρόγραμμά σου"}},
    {"giveOutput", {"3. Give its output", "3. Δώσε την έξοδό του"}},
    {"test", {"Test", "Αρχείο ελέγχου"}},
    {"style", {"Style", "Μορφή"}},
    {"ownInput", {"The input from Explore", "Η είσοδος από την Εξερεύνηση"}},
    {"samples", {"Samples", "Παραδείγματα"}},
    {"smallTests", {"Small", "Μικρά"}},
    {"largeTests", {"Large", "Μεγάλα"}},
    {"howToRun",
     {"Paste the test into your program's window. Or download it, and in that folder run:",
      "Επικόλλησε το αρχείο ελέγχου στο παράθυρο του προγράμματός σου. Ή κατέβασέ το και "
      "εκτέλεσε σε εκείνον τον φάκελο:"}},
    {"onWindows", {"Windows, in cmd", "Windows, στο cmd"}},
    {"onLinux", {"Linux or macOS", "Linux ή macOS"}},
    {"output", {"Your output", "Η έξοδός σου"}},
    {"aboutOutput", {"Paste or drop it here.", "Επικόλλησε ή σύρε την εδώ."}},
    {"judge", {"Check", "Έλεγχος"}},
    {"nextTest", {"Next test", "Επόμενο αρχείο ελέγχου"}},
    {"passed", {"Passed so far: {0} of {1}.", "Σωστά ως τώρα: {0} από {1}."}},
    {"onThisTest", {"On this test:", "Σε αυτό το αρχείο ελέγχου:"}},

    {"copy", {"Copy", "Αντιγραφή"}},
    {"copied", {"Copied", "Έγινε"}},
    {"download", {"Download", "Λήψη"}},
    {"openFile", {"Open a file", "Άνοιγμα αρχείου"}},
    {"clear", {"Clear", "Καθαρισμός"}},
    {"onlyStart",
     {"It is {0} long, so only its start is shown. All of it is used.",
      "Έχει μέγεθος {0}, οπότε φαίνεται μόνο η αρχή. Χρησιμοποιείται ολόκληρη."}},
    {"tooLarge",
     {"That is {0}, and the limit here is {1}. It was not read.",
      "Αυτό έχει μέγεθος {0}, ενώ το όριο εδώ είναι {1}. Δεν διαβάστηκε."}},
    {"unreadable", {"That could not be read as a file.", "Αυτό δεν διαβάζεται ως αρχείο."}},
    {"working", {"Working…", "Υπολογισμός…"}},
    {"cancel", {"Cancel", "Ακύρωση"}},
    {"cancelled", {"Cancelled.", "Ακυρώθηκε."}},
    {"tryAgain", {"Try again", "Δοκίμασε ξανά"}},
    {"engineFailed",
     {"The browser could not do this: it is out of memory, or too old for this page.",
      "Ο περιηγητής δεν τα κατάφερε: του τελείωσε η μνήμη ή είναι πολύ παλιός για αυτή τη "
      "σελίδα."}},
});

}  // namespace plegma::site
