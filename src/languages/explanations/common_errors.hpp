// The compile errors that beginners meet most, in the words of each compiler.
#pragma once

#include <array>
#include <string_view>

#include "languages/mingw.hpp"
#include "util/message.hpp"

namespace plegma {

struct CommonError {
  std::string_view patterns;  // with "|" between them; the first capture fills {0}
  Phrase meaning;
};

/// An error is explained by the first entry that matches it.
inline constexpr std::array<CommonError, 30> kCommonErrors{{
    {"conio.h: No such|windows.h: No such|Windows.h: No such|dos.h: No such|stdafx.h: No "
     "such|pch.h: No such",
     kWindowsHeader},
    {"iostream.h: No such|fstream.h: No such",
     {"That name is from very old compilers. Drop the `.h`, and add `using namespace std;`.",
      "Αυτό το όνομα είναι από πολύ παλιούς μεταγλωττιστές. Βγάλε το `.h` και πρόσθεσε `using "
      "namespace std;`."}},
    {"{}: No such file",
     {"There is no header {0}. Check its spelling; a folder's name ends with `/`, not `\\`.",
      "Δεν υπάρχει βιβλιοθήκη {0}. Έλεγξε πώς γράφεται· μετά από όνομα φακέλου μπαίνει `/`, όχι "
      "`\\`."}},
    {"expected '}' at end|expected declaration or statement at end|reached end of file|"
     "function-definition is not allowed|but \".\" found|Unexpected end of file",
     {"A block is never closed: a `}` or an `end` is missing somewhere before this point.",
      "Ένα μπλοκ δεν κλείνει ποτέ: κάπου πριν από εδώ λείπει ένα `}` ή ένα `end`."}},
    {"expected declaration before '}'|class, interface, enum, or record expected|"
     "record, method or field expected|compact source file does not have main|unnamed classes "
     "are|implicitly declared classes are|"
     "expected identifier or '(' before '}'|expected unqualified-id before 'return'|"
     "expected unqualified-id before 'for'|expected identifier or '(' before 'return'",
     {"This is outside every function. Is there a `}` too many, or a `{` too few, above it?",
      "Αυτό βρίσκεται έξω από κάθε συνάρτηση. Μήπως πιο πάνω περισσεύει ένα `}` ή λείπει ένα "
      "`{`;"}},
    {"expected ')'|expected ']'|')' expected|']' expected|\")\" expected|\"]\" expected|"
     "was never closed|unmatched '|does not match opening",
     {"The brackets here do not pair up.", "Οι παρενθέσεις ή οι αγκύλες εδώ δεν ταιριάζουν."}},
    {"missing terminating|unclosed string|unterminated string|String exceeds line",
     {"A quotation mark is opened here and never closed.",
      "Εδώ ανοίγουν εισαγωγικά που δεν κλείνουν ποτέ."}},
    {"'else' without|but \"ELSE\" found",
     {"This `else` has no `if`. Look for a `;` too many before it, or for several statements that "
      "need to be one block.",
      "Αυτό το `else` δεν έχει `if`. Ψάξε για ένα `;` που περισσεύει πριν από αυτό ή για πολλές "
      "εντολές που πρέπει να μπουν σε ένα μπλοκ."}},
    {"expected ':'",
     {"This line needs a `:` at its end.", "Αυτή η γραμμή θέλει `:` στο τέλος της."}},
    {"expected an indented block|unexpected indent|unindent does not match|inconsistent use of "
     "tabs",
     {"The indentation is wrong here. The lines of a block start with the same spaces, and with no "
      "tabs among them.",
      "Η εσοχή εδώ είναι λάθος. Οι γραμμές ενός μπλοκ ξεκινούν με τα ίδια κενά, χωρίς tab ανάμεσά "
      "τους."}},
    {"lvalue required as left|Maybe you meant '=='|cannot be converted to boolean",
     {"`=` assigns a value. To compare, write `==`.",
      "Το `=` αναθέτει τιμή. Για σύγκριση γράψε `==`."}},
    {"Missing parentheses in call",
     {"In Python 3, `print` needs brackets.", "Στην Python 3 η `print` θέλει παρενθέσεις."}},
    {"reference to '{}' is ambiguous",
     {"The standard library has a {0} too, and `using namespace std` mixes them up. Rename yours.",
      "Και η τυπική βιβλιοθήκη έχει {0}, και το `using namespace std` τα μπερδεύει. Μετονόμασε το "
      "δικό σου."}},
    {"redeclaration of '{}'|conflicting declaration '{}'|redefinition of '{}'|"
     "conflicting types for '{}'|variable {} is already defined|Duplicate identifier \"{}\"",
     {"{0} is declared a second time here. Rename one of the two.",
      "Το {0} δηλώνεται εδώ για δεύτερη φορά. Μετονόμασε το ένα από τα δύο."}},
    {"'::main' must return",
     {"Write `int main()`, not `void main()`.", "Γράψε `int main()`, όχι `void main()`."}},
    {"undefined reference to `main'|undefined reference to 'main'|undefined reference to `WinMain",
     {"The program has no `main` function. Check how it is spelled.",
      "Το πρόγραμμα δεν έχει συνάρτηση `main`. Έλεγξε πώς την έγραψες."}},
    {"undefined reference to `{}'|undefined reference to '{}'",
     {"{0} is used, but its body is nowhere. Check its name and its parameters.",
      "Χρησιμοποιείς το {0}, αλλά δεν ορίζεται πουθενά. Έλεγξε το όνομα και τις παραμέτρους του."}},
    {"'operator>>' (operand types are 'std::ostream|'operator<<' (operand types are 'std::istream",
     {"The arrows point the wrong way: it is `cin >> x` and `cout << x`.",
      "Τα βέλη είναι ανάποδα: γράφουμε `cin >> x` και `cout << x`."}},
    {"'class std::vector<{}' has no member named 'push'|'class std::vector<{}' has no member named "
     "'append'|'class std::vector<{}' has no member named 'add'",
     {"To add an element at the end of a `vector`, write `push_back`.",
      "Για να προσθέσεις στοιχείο στο τέλος ενός `vector`, γράψε `push_back`."}},
    {"'class std::queue<{}' has no member named 'push_back'|'class std::stack<{}' has no member "
     "named 'push_back'|'class std::priority_queue<{}' has no member named 'push_back'",
     {"To add an element to a queue or a stack, write `push`.",
      "Για να προσθέσεις στοιχείο σε ουρά ή στοίβα, γράψε `push`."}},
    {"has no member named '{}'",
     {"A value of this type has no {0}. Check the name, and the type of what stands before it.",
      "Μια τιμή αυτού του τύπου δεν έχει {0}. Έλεγξε το όνομα, και τον τύπο της τιμής που "
      "προηγείται."}},
    {"no matching function for call to 'max(|no matching function for call to 'min(",
     {"`min` and `max` need two values of the very same type, such as `max(x, 0LL)`.",
      "Οι `min` και `max` θέλουν δύο τιμές του ίδιου ακριβώς τύπου, όπως `max(x, 0LL)`."}},
    {"too few arguments|too many arguments|Wrong number of parameters|cannot be applied to given",
     {"This call does not give the function the values that it takes.",
      "Αυτή η κλήση δεν δίνει στη συνάρτηση τις τιμές που περιμένει."}},
    {"array bound is not an integer constant|is not an integral constant|variably modified '",
     {"The size of a global array must be a constant. Use the largest that the statement allows.",
      "Το μέγεθος ενός καθολικού πίνακα πρέπει να είναι σταθερά. Βάλε το μεγαλύτερο που επιτρέπει "
      "η εκφώνηση."}},
    {"for array subscript|subscripted value is neither|array required, but|Illegal qualifier",
     {"There is an index on something that is no array, or an index that is no whole number.",
      "Βάζεις αγκύλες σε κάτι που δεν είναι πίνακας ή ζητάς θέση που δεν είναι ακέραιος."}},
    {"between pointer and integer|from 'const char*' to 'char'|String cannot be converted to char",
     {"One character goes in single quotes, as `'N'`. Double quotes make a string.",
      "Ένας χαρακτήρας μπαίνει σε μονά εισαγωγικά, όπως `'N'`. Τα διπλά φτιάχνουν συμβολοσειρά."}},
    {"variable {} might not have been initialized",
     {"{0} may have no value here. Give it one where it is declared.",
      "Το {0} μπορεί να μην έχει τιμή εδώ. Δώσε του αρχική τιμή στη δήλωσή του."}},
    {"missing return statement",
     {"This method can reach its end with no `return`. Return a value in every case.",
      "Αυτή η μέθοδος μπορεί να φτάσει στο τέλος της χωρίς `return`. Επίστρεψε τιμή σε κάθε "
      "περίπτωση."}},
    {"unreported exception {};",
     {"Add `throws Exception` to this method, as it may meet {0}.",
      "Πρόσθεσε `throws Exception` σε αυτή τη μέθοδο, γιατί μπορεί να προκύψει {0}."}},
    {"non-static {} cannot be referenced",
     {"`main` is static, so declare {0} `static` too.",
      "Η `main` είναι static, οπότε δήλωσε `static` και το {0}."}},
}};

}  // namespace plegma
