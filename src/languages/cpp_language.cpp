// C++, with GCC.
#include "languages/c_family.hpp"
#include "languages/mingw.hpp"
#include "languages/program.hpp"
#include "languages/tracing/instrumenter.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// Whether the directive includes a header of the student's, or of another library.
bool may_include_anything(const Token& directive) {
  const std::string bare = directive.without_blanks();
  const std::string header = bare.substr(0, bare.find('>'));
  return header.starts_with("#include") && !contains_any(header, {"<bits/", "<ext/"}) &&
         (!header.starts_with("#include<") || contains_any(header, {"/"}));
}

class CppInstruments final : public GccInstruments {
 public:
  // It refuses the usual multiset of pb_ds, which is ordered by `less_equal`.
  bool has_debug_mode(const Program& program) const override {
    return !contains_any(program.text(), {"pb_ds", "pbds"});
  }

  Program traced_build(const Program& program) const override {
    return traced_with(program, "plegma_trace.hpp", instrument_cpp);
  }
};

class CppAdvice final : public CFamilyAdvice {
 public:
  std::optional<Text> advice_on_unknown_name(std::string_view name,
                                             std::string_view said) const override {
    if (!contains_any(said, {"did you mean 'std::"}) &&
        !is_listed(name, "cin cout endl string vector map set pair queue sort"))
      return std::nullopt;
    return say(
        {"{0} is part of the standard library: include its header, and add `using namespace "
         "std;`.",
         "Το {0} ανήκει στην τυπική βιβλιοθήκη: κάνε το σωστό `#include` και πρόσθεσε `using "
         "namespace std;`."},
        as_code(name));
  }
};

class CppLanguage final : public CFamily {
 public:
  CppLanguage()
      : CFamily({.extensions = ".cpp .cc .cxx .c++",
                 .package = "g++",
                 .windows_package = kWinLibs,
                 .compile = "g++ -O2 -std={standard} -DONLINE_JUDGE -DEVAL -iquote {home} -o "
                            "program -x c++ {entry}",
                 .run = "",
                 .version_option = "--version",
                 .standards = "gnu++20 gnu++17 gnu++14 gnu++11 gnu++98",
                 .newest_standard = "gnu++23",
                 .define = "-D",
                 .preprocess = "-E -w -x c++ -",
                 .empty_program = "#include <cstdio>\nint main() {}\n",
                 .takes_units = true},
                {.blocks = Syntax::Blocks::braces,
                 .line_comment = "//",
                 .block_comments = "/* */",
                 .has_directives = true,
                 .has_digit_separators = true},
                {.fast_input = kUntie,
                 .fast_output = kUntie,
                 .flush = "cout.flush();",
                 .read_file = kReadFile,
                 .write_file = kWriteFile,
                 .uses_c_library = true},
                kCEditRules, kCFileRules, the_only<CppInstruments>(), the_only<CppAdvice>()) {}

  // To Unix ".C" is C++, and to Windows it is C.
  int likelihood(const Path& file, std::string_view source) const override {
    if (file.extension() != ".C") return CFamily::likelihood(file, source);
    return contains_any(source, {"using namespace", "std::", "<iostream>", "<cstdio>", "stdc++"})
               ? 3
               : 1;
  }

  // The directives up to <bits/stdc++.h>, if no code and no header of the student's comes first.
  // Reading them a second time changes nothing, so they can go in front of the whole source.
  std::optional<std::string> preamble(std::string_view source) const override {
    const SourceCode code(std::string(source), syntax);
    const std::size_t first_code =
        code.tokens().empty() ? source.size() : code.tokens().front().offset;
    std::string preamble;
    bool has_header = false;
    int open_conditions = 0;
    for (Token directive : code.directives()) {
      std::string& line = directive.text;
      line = std::string(trimmed(line.substr(0, std::min(line.find("//"), line.find('\n')))));
      const std::string bare = directive.without_blanks();
      // A continued line, or a comment's sign inside a string, would need a real preprocessor.
      if (directive.offset > first_code || contains_any(bare, {"/*", "#include\""}) ||
          count_in(line, '"') % 2 != 0)
        break;
      preamble += (bare == "#include<bits/stdc++.h>" ? "#include <bits/stdc++.h>" : line) + "\n";
      has_header = has_header || bare == "#include<bits/stdc++.h>";
      open_conditions += (bare.starts_with("#if") ? 1 : 0) - (bare == "#endif" ? 1 : 0);
      if (!has_header || open_conditions > 0) continue;
      if (contains_any(source.substr(0, directive.offset), {"\\\n", "\\\r"})) break;
      return preamble;
    }
    return std::nullopt;
  }

  // Three parts of <bits/stdc++.h> that contests have no use for take a quarter of the time, even
  // when precompiled. Their guards keep them out, unless the source could name something in them,
  // or has a macro that could break them.
  std::string_view options_to_compile_sooner(std::string_view source) const override {
    const std::size_t header = source.find("stdc++.h");
    if (header == std::string_view::npos || contains_any(source.substr(0, header), {"define"}) ||
        contains_any(source, {"regex", "smatch", "cmatch", "sub_match", "match_results", "future",
                              "promise", "async", "launch", "packaged_task", "filesystem"}) ||
        any_in(SourceCode(std::string(source), syntax).directives(), may_include_anything))
      return "";
    return "-D_GLIBCXX_REGEX -D_GLIBCXX_FUTURE -D_GLIBCXX_FILESYSTEM";
  }

 private:
  static constexpr std::string_view kUntie = "ios::sync_with_stdio(false); cin.tie(nullptr);";
};

}  // namespace

const SourceLanguage& cpp_language() {  // NOLINT(misc-use-internal-linkage): the build lists it
  static const CppLanguage language;
  return language;
}

}  // namespace plegma
