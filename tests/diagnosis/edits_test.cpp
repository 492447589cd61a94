#include <gmock/gmock.h>

#include "languages/language.hpp"
#include "mutation/edit.hpp"
#include "mutation/traps.hpp"

namespace plegma {
namespace {

std::vector<std::string> edited_sources(const SourceCode& code) {
  std::vector<std::string> sources;
  for (const Edit& edit : edits_for(code, outline_of(code)))
    sources.push_back(with_edit(code.text(), edit));
  return sources;
}

TEST(Edits, TakeAWordFromTheAnswer) {
  const SourceCode code = code_of("a.c", R"(int main() { puts("No way out"); printf("%d", 0); })");
  const std::vector<WrongOutput> outputs{{"No way out\n", "No path out\n"}, {"5\n0\n", "5\n-17\n"}};
  std::set<std::string> texts;
  for (const Edit& edit : edits_for(code, outline_of(code), outputs)) texts.insert(edit.text);
  EXPECT_THAT(texts, testing::IsSupersetOf({R"("No path out")", "-17"}));
}

TEST(Edits, HaveATrapForEachBody) {
  const SourceCode code =
      code_of("a.c", "int main() { int n; n++; if (n) n = 1; else { n = 2; n = 3; } }");
  std::vector<std::string> bodies;
  for (const Trap& trap : traps_for(code, outline_of(code), false))
    bodies.push_back(code.text().substr(trap.begin, trap.end - trap.begin));
  EXPECT_THAT(bodies,
              testing::ElementsAre(testing::StartsWith("n++;"), "n = 1;", "n = 2; n = 3; }"));
}

TEST(Edits, HaveATrapAfterEachLoopOfAProgramThatHangs) {
  const SourceCode code = code_of("a.c", "int main() { n++; while (n) m++; int k; k = 1; k++; }");
  std::vector<std::string> parts;
  for (const Trap& trap : traps_for(code, outline_of(code), true))
    parts.push_back(code.text().substr(trap.begin, trap.end - trap.begin));
  EXPECT_THAT(parts,
              testing::UnorderedElementsAre(testing::StartsWith("n++;"), "m++;", "k = 1; k++; }"));
}

TEST(Edits, HoldTheFixOfEachUsualMistake) {
  struct Mistake {
    std::string file;
    std::string wrong;
    std::string right;
  };
  const auto in_main = [](const std::string& wrong, const std::string& right) {
    const std::string start = "int a[9][9], n, m, i; int main() { ";
    return Mistake{"a.cpp", start + wrong + " }", start + right + " }"};
  };
  for (const auto& [file, wrong, right] : std::vector<Mistake>{
           in_main("for (i = 0; i < n; i++) m++;", "for (i = 0; i < n - 1; i++) m++;"),
           in_main("m = a[n][i];", "m = a[i][n];"),
           in_main("m = n - a[0][i];", "m = abs(n - a[0][i]);"),
           in_main("if (i < n) m++; if (m < n) i++;", "if (i <= n) m++; if (m <= n) i++;"),
           in_main("for (i = 0; i < 9; i++) for (n = 0; n < 5; n++) m++;",
                   "for (n = 0; n < 5; n++) for (i = 0; i < 9; i++) m++;"),
           in_main("for (i = m; i < n; i++) m++;", "for (i = n - 1; i >= m; i--) m++;"),
           in_main("cin >> n; while (n) { m++; }", "cin >> n; while (n) { m++; cin >> n; }"),
           in_main("cin >> n; while (i--) { m += n; }", "while (i--) { cin >> n; m += n; }"),
           in_main("while (n) { cin >> n; m += n; }", "while (n) { m += n; cin >> n; }"),
           in_main("while (n--) { if (i) cout << m; }",
                   "while (n--) { if (i) cout << m; } cout << m;"),
           {"a.cpp", "int f(int x, int y) { return x; } int main() { int n; f(n - 1, 2); }",
            "int f(int x, int y) { return x; } int main() { int n; f(2, n - 1); }"},
           {"a.cpp", "set<int> s; void f() { s.insert(1); } int main() { while (cin) { f(); } }",
            "set<int> s; void f() { s.insert(1); } int main() { while (cin) { s.clear(); f(); } }"},
           in_main("if (n = 1) m++;", "if (n == 1) m++;"),
           in_main("if (n); m++;", "if (n) m++;"),
           in_main("if (n) m++; i++;", "if (n) { m++; i++; }"),
           in_main("m = n + i / 2;", "m = (n + i) / 2;"),
           in_main("int s = n; s *= m;", "long long s = n; s *= m;"),
           in_main("int s; s += m;", "int s = 0; s += m;"),
           in_main("while (n--) { m++; }", "while (n--) { m = 0; m++; }"),
           in_main("if (n == 'a') m++;", "if (n == 'A') m++;"),
           in_main("if (n == ' ' && m) i++;", "if ((n == ' ' || n == '\\n') && m) i++;"),
           in_main("while ((n = getchar()) != '\\n') m++;",
                   "while ((n = getchar()) != '\\n' && n != EOF) m++;"),
           in_main("m = \"NSEW\"[i];", "m = \"NSWE\"[i];"),
           {"a.py", "for i in x:\n  s = i\n  print(s)\n", "for i in x:\n  s = i\nprint(s)\n"},
           {"a.pas", "var a, b: integer; begin a := a div b end.",
            "var a, b: integer; begin a := a mod b end."},
           {"A.java", "class A { void f(int a) { if (a < 1 && a > 0) a++; } }",
            "class A { void f(int a) { if (a < 1 || a > 0) a++; } }"}})
    EXPECT_THAT(edited_sources(code_of(file, wrong)), testing::Contains(right)) << wrong;
}

TEST(Edits, StartWithTheLikeliest) {
  const SourceCode code = code_of("a.c", "int x; int main() { if (x != 1 || x != 2) x++; }");
  EXPECT_EQ(edited_sources(code).front(), "int x; int main() { if (x != 1 && x != 2) x++; }");
}

TEST(Edits, LeaveCommentsAndStreamsAlone) {
  const SourceCode code = code_of("a.cpp", "int n; int main() { /* n < 1 */ cout << n; }");
  EXPECT_THAT(edited_sources(code), testing::Each(testing::HasSubstr("/* n < 1 */")));
  EXPECT_THAT(edited_sources(code), testing::Each(testing::Not(testing::HasSubstr(">>"))));
}

TEST(Edits, LeaveOutThoseThatOnlyPassByChance) {
  const SourceCode code = code_of("a.c",
                                  "#define YES 1\nint main() { int n, seen = YES; char c; "
                                  "scanf(\"%d\", &n); if (c == ' ' && seen == YES) n++; }");
  for (const char* nonsense : {"<= ' '", "YES - 1", "\"%f\"", "\"%s\""})
    EXPECT_THAT(edited_sources(code), testing::Each(testing::Not(testing::HasSubstr(nonsense))));
}

TEST(Edits, AreGivenAsALineOnlyIfTheyChangeNoOther) {
  const std::string source = "a = 1\r\nb = 2\r\n";
  const std::optional<LineEdit> one =
      as_line_edit(source, {Edit::Kind::replace, 0, 0, 11, 12, "3"});
  EXPECT_THAT(one, testing::Optional(testing::FieldsAre(2, "b = 3")));
  EXPECT_FALSE(as_line_edit(source, {Edit::Kind::replace, 0, 0, 4, 12, "2\r\nb = 1"}));
}

}  // namespace
}  // namespace plegma
