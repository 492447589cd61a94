#include "languages/program.hpp"

#include <gmock/gmock.h>

#include "fake_runner.hpp"
#include "sum_problem.hpp"

namespace plegma {
namespace {

TEST(Program, IsCompiledOnceAndRunsWithItsRuntimesMemory) {
  std::vector<Command> commands;
  std::int64_t memory_kb = 0;
  const FakeRunner runner([&](const RunRequest& request) {
    commands.push_back(request.command);
    memory_kb = request.limits.memory_kb;
    return printing("3\n");
  });
  const Program program(
      runner, {"/home/mine.java", "public class Adder { public static void main(String[] a) {} }"},
      {64, 20});
  const BareSum problem;
  EXPECT_EQ((Tester{problem, program, {1, 64, 8}, ""}).test("1 2\n").verdict, Verdict::accepted);
  ASSERT_EQ(commands.size(), 2U);
  EXPECT_EQ(commands[0].executable().text() + " " + commands[0].arguments.back(),
            "/tools/javac Adder.java");
  EXPECT_EQ(commands[1].executable().text() + " " + commands[1].arguments.back(),
            "/tools/java Adder");
  EXPECT_EQ(memory_kb, 128 << 10);
}

/// The standards tried, as "20 17 14", if the compiler gives these errors under each and none under
/// the rest.
std::string standards_tried(const std::string& source,
                            const std::map<std::string, std::string>& errors) {
  std::string tried;
  const FakeRunner runner([&](const RunRequest& request) {
    const std::vector<std::string>& words = request.command.arguments;
    const std::string year = std::find(words.begin(), words.end(), "-O2")[1].substr(
        std::string_view("-std=gnu++").size());
    tried += (tried.empty() ? "" : " ") + year;
    RunResult compiler;
    if (errors.contains(year)) compiler.errors = errors.at(year);
    compiler.report.exit_status = compiler.errors.empty() ? 0 : 1;
    return compiler;
  });
  const Program program(runner, {"/a.cpp", source}, {64, 20});
  return tried + (program.compile_error() ? " failed" : "");
}

TEST(Program, PassesOverAStandardThatTheCompilerDoesNotKnow) {
  const std::string unknown = "g++: error: unrecognized command line option '-std=gnu++20'\n";
  EXPECT_EQ(standards_tried("", {{"20", unknown}}), "20 17");
}

TEST(Program, TakesTheNewestStandardThatWorksAndSparesAHopelessErrorTheRest) {
  const std::string bits = "#include <bits/stdc++.h>\n";
  const std::string clash = "a.cpp:4:1: error: reference to 'data' is ambiguous\n";
  const std::string bug = "a.cpp:4:1: error: expected ';' before 'x'\n 4 | x = 1\n";
  const std::string keyword = "a.cpp:4:5: error: expected unqualified-id\n 4 | int concept;\n";
  const std::string misuse = "a.cpp:4:5: error: no match for 'operator<<'\n";
  EXPECT_EQ(standards_tried(bits, {}), "20");
  EXPECT_EQ(standards_tried("", {{"20", clash}, {"17", clash}}), "20 17 14");
  EXPECT_EQ(standards_tried(bits, {{"20", clash}, {"17", clash}, {"98", misuse}}), "20 98 17 14");
  EXPECT_EQ(standards_tried(bits, {{"20", keyword}}), "20 98 17");
  EXPECT_EQ(standards_tried(bits, {{"20", bug}}), "20 failed");
  EXPECT_EQ(standards_tried(bits, {{"20", misuse}, {"98", clash + misuse}}), "20 98 failed");
}

TEST(Java, StartsTheClassThatAJudgeWould) {
  const std::string main = "{ public static void main(String[] a) {} }";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"public class A " + main + " class B " + main, "A"},
      {"class B " + main + " final public class A " + main, "A"},
      {"public class A { void main(int k) {} } class B " + main, "B"},
      {"public class A { void main(String[] a) {} static void main(String a) {} } class B " + main,
       "B"},
      {"class B " + main + " class Own " + main + " class Main " + main, "Own"},
      {"class B " + main + " class Main " + main, "Main"},
      {"class B " + main + " class C " + main, "B"},
      {"package p.q; class A { static public void main(final String... a) throws E {} }", "p.q.A"},
      {"class A { int[] x = {1}; public static void main(java.lang.String a[]) {} }", "A"},
      {"public class A { static class In " + main + " }", "A$In"},
      {"class A { static class In " + main + " } class B " + main, "B"},
      {R"(@Note({"}"}) public class A { String s = """ " } """; /* } */ )" + main.substr(1), "A"}};
  for (const auto& [source, started] : cases) {
    EXPECT_EQ(languages_of("a.java", "").front()->names_for("Own.java", source).main_class, started)
        << source;
  }
}

std::optional<std::string> preamble_of(const std::string& source) {
  return languages_of("a.cpp", "").front()->preamble(source);
}

TEST(Python, NamesEveryModuleThatItImports) {
  const SourceCode code = code_of(
      "a.py", "import a, b as c\nfrom .d import (e,\n f)\n'import g'  # import h\nimport i.j");
  std::string paths;
  for (const NamedFile& file : language_of(code).files_named_by(code)) {
    if (!file.path.ends_with("__init__.py")) paths += file.path + " ";
  }
  EXPECT_EQ(paths, "a.py b.py d.py d.py d/e.py d.py d/f.py i.py i/j.py ");
}

TEST(Preamble, IsOnlyDirectivesUpToTheLargeHeader) {
  const std::string bits = "#include <bits/stdc++.h>\n";
  EXPECT_EQ(preamble_of("/* \"ID\n*/ // x\r\n\r\n# include<bits/stdc++.h> // all\r\nint x;"), bits);
  for (const std::string before : {"#pragma GCC optimize(\"O3\")\n", "#include <cstdio>\n",
                                   "#ifdef LOCAL\n#define _GLIBCXX_DEBUG\n#endif\n"})
    EXPECT_EQ(preamble_of(before + bits + "#define int long long\n"), before + bits);
  EXPECT_EQ(preamble_of("#if 1\n" + bits + "#endif\nint x;"), "#if 1\n" + bits + "#endif\n");
  for (const std::string before : {"int x;\n", "#include \"mine.h\"\n", "#define A \\\n", "// \\\n",
                                   "// ", "/*", "#define U \"a//b\"\n"})
    EXPECT_EQ(preamble_of(before + bits), std::nullopt) << before;
}

TEST(LargeHeader, LosesItsSlowPartsOnlyIfNothingCanNameThem) {
  const SourceLanguage& cpp = *languages_of("a.cpp", "").front();
  const std::string bits = "#include <bits/stdc++.h>\n";
  for (const std::string rest :
       {"int match[9];", "#include <cstdio> // in/out", "#include <ext/pb_ds/tree_policy.hpp>"})
    EXPECT_NE(cpp.options_to_compile_sooner(bits + rest), "") << rest;
  for (const std::string rest : {"std::regex r;", "int launch;", "#include \"mine.h\"",
                                 "#include MINE", "# include <boost/asio.hpp>"})
    EXPECT_EQ(cpp.options_to_compile_sooner(bits + rest), "") << rest;
  EXPECT_EQ(cpp.options_to_compile_sooner("#define path p\n" + bits), "");
}

}  // namespace
}  // namespace plegma
