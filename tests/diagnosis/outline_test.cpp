#include <gmock/gmock.h>

#include "languages/explanations/explanations.hpp"
#include "syntax/loops.hpp"

namespace plegma {
namespace {

/// The name of the function around each line, with "-" for none.
std::vector<std::string> function_by_line(const Path& file, const std::string& text) {
  const OutlinedCode source{code_of(file, text)};
  std::vector<std::string> names;
  for (int line = 1; line <= source.code.tokens().back().line; ++line) {
    const Function* const function = source.function_around(line);
    names.push_back(function == nullptr ? "-" : function->name);
  }
  return names;
}

TEST(Outline, KnowsOperatorsMethodsLambdasAndWhereEachEnds) {
  EXPECT_THAT(function_by_line("a.cpp",
                               "int twice(int x) { return 2 * x; }\n"
                               "int count = 0;\n"
                               "struct Point { int x;\n"
                               "  bool operator<(const Point& other) const {\n"
                               "    return x < other.x; }\n"
                               "  int operator()(int y) { return y; }\n"
                               "  int size() const { return x; }\n"
                               "};\n"
                               "int main() {\n"
                               "  auto half = [&](int x) -> int {\n"
                               "    return x / 2; };\n"
                               "  return half(twice(1)); }\n"),
              testing::ElementsAre("twice", "-", "-", "operator<", "operator<", "operator()",
                                   "size", "-", "main", "half", "half", "main"));
}

TEST(Outline, KnowsWhereAFunctionEndsInTheOtherLanguages) {
  EXPECT_THAT(function_by_line("a.py", "def f(x):\n  def g():\n    pass\n  return x\nf(1)\n"),
              testing::ElementsAre("f", "g", "g", "f", "-"));
  EXPECT_THAT(function_by_line("a.pas",
                               "function f: integer;\nbegin f := 1 end;\n"
                               "var n: integer;\nbegin n := f end.\n"),
              testing::ElementsAre("f", "f", "-", "-"));
  EXPECT_THAT(function_by_line("A.java", "class A {\n int f() {\n return 1; }\n int n;\n}\n"),
              testing::ElementsAre("-", "f", "f", "-", "-"));
}

TEST(Outline, SeesTheVariablesThatAMacroDeclares) {
  const OutlinedCode source{code_of("a.cpp",
                                    "#define INTS(...) int __VA_ARGS__; read(__VA_ARGS__)\n"
                                    "#define REAL(x) double x; cin >> x\n"
                                    "int main() { INTS(n, k); REAL(r); return n + k + r; }\n")};
  const std::size_t use = source.code.find("return");
  for (const auto& [name, type] : {std::pair("n", Variable::Type::integer),
                                   {"k", Variable::Type::integer},
                                   {"r", Variable::Type::real}}) {
    EXPECT_THAT(source.outline.find(name, use),
                testing::Pointee(testing::Field(&Variable::type, type)))
        << name;
  }
}

TEST(Outline, AVariableThatIsReadOrAssignedFirstIsNotUnset) {
  const OutlinedCode source{
      code_of("a.cpp",
              "int main() {\n int a, b = 1, c[2], d, s;\n long long e, g;\n vector<int> v;\n"
              " cin >> a; d = b; s = s + a;\n if (a) g = 1;\n return c[0] + e + g + v[0]; }")};
  std::string names;
  for (const Variable* each : declared_without_value(source, 1)) names += each->name;
  EXPECT_EQ(names, "cseg");
}

std::string loops_in(const Path& file, const std::string& text) {
  std::string spans;
  for (const Loop& loop : loops_of({code_of(file, text)}))
    spans += std::to_string(loop.first) + "-" + std::to_string(loop.last) + " ";
  return spans;
}

TEST(Loops, EndWhereTheirBodiesDo) {
  EXPECT_EQ(loops_in("a.cpp",
                     "#define rep(i) for (;;)\nint main() { for (;;) // for\n if (a) b(\"}\");\n"
                     " else {\n rep(i) c; }\nd; }"),
            "2-5 5-5 ");
  EXPECT_EQ(loops_in("a.py", "while a:\n  b = [c for c in\n      d]\n\n  e()\nf()"), "1-5 2-3 ");
  EXPECT_EQ(
      loops_in("a.pas", "BEGIN REPEAT {for}\nFOR i := 1 TO 2 DO BEGIN a;\nb END\nUNTIL c;\nd END."),
      "1-4 2-3 ");
}

TEST(Loops, MayReadTheClockThroughAFunction) {
  const OutlinedCode source{code_of("a.cpp",
                                    "double elapsed() { return clock() / 1e6; }\n"
                                    "int main() { int time = 0;\n"
                                    "  while (elapsed() < 2) time++;\n"
                                    "  while (time < 2) time++; }\n")};
  const std::vector<Loop> loops = loops_of(source);
  ASSERT_EQ(loops.size(), 2U);
  EXPECT_TRUE(reads_the_clock(source, loops[0]));
  EXPECT_FALSE(reads_the_clock(source, loops[1]));
}

}  // namespace
}  // namespace plegma
