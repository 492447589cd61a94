#include "judge/languages.hpp"

#include <array>

#include "base/lookup.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace plegma {
namespace {

using Kind = SourceLanguage::Kind;

constexpr std::array<SourceLanguage, 5> kLanguages{{
    {Kind::cpp, ".cpp .cc .cxx .c++", "g++",
     "g++ -O2 -std={standard} -DONLINE_JUDGE -DEVAL -iquote {home} -o program -x c++ {source}",
     "../../program", "--version", "gnu++20 gnu++17 gnu++14 gnu++11 gnu++98"},
    // Without -fpermissive, GCC 14 refuses C that earlier versions only warn of.
    {Kind::c, ".c", "gcc",
     "gcc -O2 -std={standard} -fpermissive -DONLINE_JUDGE -DEVAL -iquote {home} -o program -x c "
     "{source} -lm",
     "../../program", "--version", "gnu17 gnu99 gnu89"},
    {Kind::python, ".py .py3", "python3", "{python} -I -m py_compile {source}",
     "{python} -B ../../{source}", "--version"},
    {Kind::java, ".java", "default-jdk",
     "javac -J-XX:-UsePerfData -J-Xmx1g -encoding UTF-8 -d . {source}",
     "java -XX:+UseSerialGC -XX:-UsePerfData -Xmx{memory}m -Xss{stack}m -DONLINE_JUDGE=true "
     "-DEVAL=true -cp ../.. {class}",
     "-version"},
    {Kind::pascal, ".pas .pp", "fp-compiler",
     "fpc -O2 -l- -dONLINE_JUDGE -dEVAL -oprogram {source}", "../../program", "-iW"},
}};

const SourceLanguage* language_with(const std::string& extension) {
  for (const SourceLanguage& language : kLanguages) {
    if (count_in(split(language.extensions, ' '), lower_case(extension)) > 0) return &language;
  }
  return nullptr;
}

}  // namespace

std::vector<std::string> other_units_of(const ProgramFile& file) {
  const SourceLanguage* const language = language_with(file.path.extension());
  std::vector<std::string> units;
  if (language == nullptr || language->kind == Kind::python || language->kind == Kind::pascal)
    return units;
  for (const SourceFile& companion : file.companions) {
    const std::string quoted = Path(companion.name).filename().native() + '"';
    const auto includes_it = [&](const SourceFile& other) {
      return contains_any(other.text, {quoted});
    };
    if (language_with(Path(companion.name).extension()) == language &&
        !includes_it({"", file.source.value_or("")}) && !any_in(file.companions, includes_it))
      units.push_back("./" + companion.name);
  }
  return units;
}

bool is_source_file(const Path& file) {
  return language_with(file.extension()) != nullptr;
}

bool is_pypy(const Path& interpreter) {
  return contains_any(interpreter.filename().native(), {"pypy"});
}

std::vector<const SourceLanguage*> languages_of(const ProgramFile& file) {
  if (!file.source) return {};
  const SourceLanguage* const named = language_with(file.path.extension());
  if (file.path.extension() != ".C") return {named};
  // To Unix that is C++, and to Windows it is C.
  const SourceLanguage* const cpp = language_with(".cpp");
  const bool looks_like_cpp =
      contains_any(*file.source, {"using namespace", "std::", "<iostream>", "<cstdio>", "stdc++"});
  return looks_like_cpp ? std::vector{cpp, named} : std::vector{named, cpp};
}

std::optional<std::string> standard_named(std::string_view name, const SourceLanguage& language) {
  if (language.standards.empty() || name.size() < 2) return std::nullopt;
  const std::string pluses = language.kind == Kind::cpp ? "++" : "";
  const std::string whole =
      lower_case((name.size() == 2 ? "gnu" + pluses : "") + std::string(name));
  const std::string dialect = whole.substr(0, whole.size() - 2);
  const bool is_name =
      is_digit(whole[dialect.size()]) && (dialect == "c" + pluses || dialect == "gnu" + pluses);
  return is_name ? std::optional(whole) : std::nullopt;
}

std::string title_of_standard(std::string_view standard) {
  return replaced(std::string(standard), "gnu", "C");
}

Path real_python(const Runner& runner, const Path& python) {
  constexpr RunLimits kLimits{20, 20, 1 << 20, 1 << 20};
  const RunResult run =
      runner.run({{python, "-c", "import sys; print(sys.executable, end='')"}, kLimits});
  const std::string real = run.open_output ? read_all(*run.open_output()) : "";
  return real.starts_with('/') && runner.find_tool(real) ? Path(real) : python;
}

}  // namespace plegma
