#include "judge/languages.hpp"

#include <array>

#include "base/lookup.hpp"
#include "text/strings.hpp"

namespace plegma {
namespace {

constexpr std::array<SourceLanguage, 5> kLanguages{{
    {".cpp .cc .cxx .c++ .C .CPP", "g++",
     "g++ -O2 -std=gnu++20 -iquote {home} -o program -x c++ {source}", "../program", 0},
    {".c", "gcc", "gcc -O2 -std=gnu17 -iquote {home} -o program {source} -lm", "../program", 0},
    {".py", "python3", "python3 -I -m py_compile {source}", "python3 -B ../{source}", 0},
    {".java", "default-jdk", "javac -J-XX:-UsePerfData -J-Xmx1g -encoding UTF-8 -d . {source}",
     "java -XX:+UseSerialGC -XX:-UsePerfData -Xmx{memory}m -Xss{stack}m -cp .. {class}", 64},
    {".pas .pp .PAS", "fp-compiler", "fpc -O2 -l- -oprogram {source}", "../program", 0},
}};

}  // namespace

const SourceLanguage* language_of(const Path& file) {
  for (const SourceLanguage& language : kLanguages) {
    if (count_in(split(language.extensions, ' '), file.extension().native()) > 0) return &language;
  }
  return nullptr;
}

}  // namespace plegma
