#include "languages/reach.hpp"

#include <gtest/gtest.h>

namespace plegma {
namespace {

/// The token that could reach outside; empty if there is none.
std::string reaching_token(const std::string& name, const std::string& source) {
  const ProgramFile file{"/nowhere/" + name, source};
  return reach_of(file, *languages_of(file).front()).value_or(Reach()).token;
}

TEST(Reach, TheStreamsAndFilesInTheFolderAreInside) {
  for (const auto& [name, source] : std::vector<std::pair<std::string, std::string>>{
           {"a.cpp", R"(freopen("a.in", "r", stdin); ofstream out("../a.out"); puts("/ ..");)"},
           {"a.cpp", R"(string name = "a"; ifstream in(name + ".in"); cout << "\n";)"},
           {"a.cpp", R"(system("pause"); system("chcp 1253 > nul"); list.remove(3);)"},
           {"a.cpp", "#ifdef LOCAL\nfreopen(\"/home/me/in\", \"r\", stdin);\n#endif\n"},
           {"a.cpp", "#ifndef ONLINE_JUDGE\nfreopen(\"C:/in\", \"r\", stdin);\n#endif\n"},
           {"a.c", R"(int main(int argc, char** argv) { fopen(NAME, "r"); } // system("rm"))"},
           {"a.py", "import sys, heapq\ndata = open(0).read().replace('/', '')\nopen('a.in')"},
           {"a.pas", "uses math; begin assign(input, 'a.in'); reset(input) end."},
           {"A.java", R"(new PrintWriter(System.out); new Scanner(new File("a.in"));)"}})
    EXPECT_EQ(reaching_token(name, source), "") << source;
}

TEST(Reach, PathsElsewhereAndOtherProgramsAreOutside) {
  for (const auto& [name, source, token] : std::vector<std::array<std::string, 3>>{
           {"a.c", R"(fopen("/tmp/a", "r");)", "fopen"},
           {"a.c", R"(fopen("../../a", "r");)", "fopen"},
           {"a.c", R"(freopen("C:\\a.txt", "r", stdin);)", "freopen"},
           {"a.c", R"(system("pause & del a");)", "system"},
           {"a.c", R"(char* home = getenv("HOME"); fopen(home, "w");)", "getenv"},
           {"a.c", "#define LOG fopen(\"/tmp/log\", \"a\")\n", "fopen"},
           {"a.c", "#define LOCAL\n#ifdef LOCAL\nremove(\"/a\");\n#endif\n", "remove"},
           {"a.cpp", R"(const string kLog = "/tmp/log"; ofstream log(kLog);)", R"("/tmp/log")"},
           {"a.cpp", "std::filesystem::remove_all(name);", "filesystem"},
           {"a.py", "import shutil", "shutil"},
           {"a.py", "import os\nos.remove(os.path.dirname(__file__))", "dirname"},
           {"a.pas", "begin assign(f, 'D:\\a.txt') end.", "assign"},
           {"A.java", R"(new FileWriter("/tmp/a");)", "FileWriter"},
           {"A.java", "new ProcessBuilder(words).start();", "ProcessBuilder"}})
    EXPECT_EQ(reaching_token(name, source), token) << source;
}

TEST(Reach, AProgramsOtherFilesCount) {
  const ProgramFile file{
      "/nowhere/a.cpp", "#include \"log.h\"", {{"log.h", "\nofstream log(\"/tmp/log\");"}}};
  const Reach reach = reach_of(file, *languages_of(file).front()).value_or(Reach());
  EXPECT_EQ(std::tie(reach.file, reach.line), std::tuple("log.h", 2));
}

}  // namespace
}  // namespace plegma
