#include <gmock/gmock.h>

#include "statement_import/import.hpp"
#include "util/error.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using testing::HasSubstr;
using testing::Not;

ImportedProblem imported(const std::string& text) {
  return import_statement(text, "a.md", Language::english);
}

constexpr const char* kOfTheArchive = R"(---
layout: statement
codename: ferries
---

Τα $$N$$ νησιά συνδέονται με $$M$$ δρομολόγια.

## Αρχεία εισόδου

Η πρώτη γραμμή έχει τους ακέραιους $$N$$ και $$M$$. Οι επόμενες $$M$$ γραμμές έχουν τα νησιά
$$a_i$$ και $$b_i$$ και την τιμή $$c_i$$.

## Παραδείγματα

| **ferries.in** | **ferries.out** |
| :--- | :--- |
| 4 3<br>1 2 50 <br> 2 4 17<br>3 1 9 | 76<br>2 |

## Περιορισμοί

 - $$2 \leq N \leq 100.000$$ και $$1 \leq M \leq 3 \cdot 10^5$$
 - $$1 \leq a_i, b_i \leq N$$, $$1 \leq c_i \leq 10^9$$

## Υποπροβλήματα

1. (20 βαθμοί) $$N \leq 50$$

**Μέγιστος χρόνος εκτέλεσης**: $$1{,}5$$ sec.<br>
**Μέγιστη διαθέσιμη μνήμη**: $$128$$ MB.
)";

constexpr const char* kOfDmoj = R"(Queue at the Bakery

Time limit: 2.0s
Memory limit: 256M

There are ~N~ customers.

Input Specification

The first line contains ~N~ and ~K~ ~(1 \le N \le 5 \times 10^5, 0 \le K \le 10^9)~.
The second line contains ~N~ integers ~t_i~ ~(1 \le t_i \le 1000)~.

Sample Input 1

Copy
3 40
20 50 70

Sample Output 1

Copy
2

Explanation for Sample 1

Two of them leave.

Sample Input 2

2 9
11 12

Sample Output 2

0
)";

TEST(StatementImport, ReadsTheArchivesMarkdown) {
  const ImportedProblem problem = imported(kOfTheArchive);
  EXPECT_EQ(problem.files.at("sample1.in"), "4 3\n1 2 50\n2 4 17\n3 1 9\n");
  EXPECT_EQ(problem.files.at("sample1.ans"), "76\n2\n");
  const std::string& settings = problem.files.at("problem.yaml");
  for (const char* part : {"time_limit: 1.5\n", "memory: 128\n", "ferries.in", "guessed: true",
                           "repeat M: a b c\n", "2 <= N <= 10^5\n", "M <= 3*10^5\n", "c <= 10^9\n"})
    EXPECT_THAT(settings, HasSubstr(part));
  EXPECT_THAT(settings, Not(HasSubstr("<= 50"))) << "which holds for one subtask only";
  EXPECT_THAT(problem.files.at("statement.md"), HasSubstr("Τα $N$ νησιά"));
}

TEST(StatementImport, ReadsTheTextOfADmojPage) {
  const ImportedProblem problem = imported(kOfDmoj);
  EXPECT_EQ(problem.samples, 2U);
  EXPECT_EQ(problem.files.at("sample1.in"), "3 40\n20 50 70\n");
  EXPECT_EQ(problem.files.at("sample1.ans"), "2\n");
  EXPECT_EQ(problem.files.at("sample2.ans"), "0\n");
  for (const char* part : {"time_limit: 2\n", "memory: 256\n", "N K\n  t[N]\n",
                           "1 <= N <= 5*10^5\n", "0 <= K <= 10^9\n", "1 <= t <= 1000\n"})
    EXPECT_THAT(problem.files.at("problem.yaml"), HasSubstr(part));
  EXPECT_TRUE(problem.notes.empty());
}

TEST(StatementImport, TakesNoDescriptionForASample) {
  const std::string text = replaced(
      replaced(kOfTheArchive, "## Αρχεία εισόδου",
               "## Παράδειγμα\n\nΔύο νησιά.\n\n## Αρχεία εισόδου"),
      "## Παραδείγματα", "## Αρχεία εξόδου\n\nΤο $$K$$ και τίποτε άλλο.\n\n## Παραδείγματα");
  EXPECT_EQ(imported(text).samples, 1U);
}

TEST(StatementImport, JoinsTheCasesThatATableShowsInRows) {
  const ImportedProblem problem =
      imported("| a.in | a.out |\n| --- | --- |\n| 2 | |\n| 4 5 | 9 |\n| 1 1 | 2 |\n");
  EXPECT_EQ(problem.files.at("sample1.in"), "2\n4 5\n1 1\n");
  EXPECT_EQ(problem.files.at("sample1.ans"), "9\n2\n");
}

TEST(StatementImport, ALimitInWordsIsOfTheNumbersAndNotOfTheirCount) {
  const std::string text =
      replaced(kOfDmoj, "~t_i~ ~(1 \\le t_i \\le 1000)~", "that do not exceed ~800~");
  const std::string settings = imported(text).files.at("problem.yaml");
  EXPECT_THAT(settings, HasSubstr("1 <= N <= 5*10^5\n"));
  EXPECT_THAT(settings, HasSubstr("A <= 800  # a guess\n"));
}

TEST(StatementImport, EachCaseHasItsOwnFirstLine) {
  const ImportedProblem problem = imported(R"(Input

The first line has ~T~ ~(1 \le T \le 9)~, the number of cases.
The first line of each case has ~N~ and ~M~ ~(1 \le N, M \le 700)~. The next ~N~ lines have ~M~ characters.

input

2
2 3
#..
.#.
1 4
.##.

output

1
)");
  for (const char* part : {"T\n  repeat T:\n    N M\n", "1 <= T <= 9\n", "1 <= N, M <= 700\n"})
    EXPECT_THAT(problem.files.at("problem.yaml"), HasSubstr(part));
}

TEST(StatementImport, DoesNotDependOnLineEnds) {
  for (const char* text : {kOfTheArchive, kOfDmoj})
    EXPECT_EQ(imported(replaced(text, "\n", "\r\n")).files, imported(text).files);
}

TEST(StatementImport, LeavesOutALimitThatASampleBreaks) {
  const ImportedProblem problem = imported(replaced(kOfDmoj, "(1 \\le N", "(3 \\le N"));
  EXPECT_THAT(problem.files.at("problem.yaml"), Not(HasSubstr("3 <= N")));
  ASSERT_EQ(problem.notes.size(), 1U);
  EXPECT_THAT(problem.notes[0].in(Language::english), HasSubstr("3 <= N"));
}

TEST(StatementImport, MakesUpNoLimit) {
  const ImportedProblem problem = imported("input\n\n3 4\n\noutput\n\n7\n");
  EXPECT_THAT(problem.files.at("problem.yaml"), Not(HasSubstr("limit")));
  EXPECT_EQ(problem.notes.size(), 2U);
  EXPECT_THROW(imported("Add two numbers.\n"), Error);
}

}  // namespace
}  // namespace plegma
