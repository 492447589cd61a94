#include "languages/mingw.hpp"

#include "languages/c_family.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// The 32-bit type itself, and not a part of `long long` or `long double`.
bool is_plain_long(const SourceCode& code, std::size_t token) {
  return code.at(token) == "long" && !is_one_of(code.at(token + 1), {"long", "double"}) &&
         !is_one_of(code.at(token - 1), {"long", "double"}) &&
         !(is_one_of(code.at(token + 1), {"int", "unsigned"}) && code.at(token + 2) == "long") &&
         !(is_one_of(code.at(token - 1), {"int", "unsigned"}) && code.at(token - 2) == "long");
}

}  // namespace

void add_windows_probe(Variant& variant, const std::string& name, std::string_view wrapped) {
  variant.files.insert(variant.files.end(),
                       {probe("windows/" + name), probe("windows/plegma_stack.h")});
  variant.options.insert(variant.options.end(),
                         {"-fno-omit-frame-pointer", "-x", "c", "windows/" + name});
  for (const std::string& function : words_of(wrapped))
    variant.options.push_back("-Wl,--wrap=" + function);
}

void add_quick_printf(RunRequest& compilation) {
  std::vector<std::string>& arguments = compilation.command.arguments;
  arguments.push_back(compilation.files.emplace_back(probe("windows/plegma_printf.c")).name);
  for (const std::string& function : words_of("printf vprintf fprintf vfprintf"))
    arguments.push_back("-Wl,--wrap=__mingw_" + function);
}

// From version 13, GCC would turn the plain spelling of its own path back into the real one, which
// its linker may not be able to open. The program needs no DLL, printf knows %lld and %Lf, and
// testlib.h expects no CR. The <filesystem> of MinGW's GCC 8 does not compile, so its guard keeps
// <bits/stdc++.h> from including it.
std::string_view CFamily::compile_options_on_windows(std::string_view source) const {
  constexpr std::string_view kOptions =
      "-no-canonical-prefixes -static -D__USE_MINGW_ANSI_STDIO=1 -DFOR_LINUX -D_GLIBCXX_FILESYSTEM";
  return contains_any(source, {"filesystem"}) ? kOptions.substr(0, kOptions.rfind(' ')) : kOptions;
}

std::vector<Explanation> CFamilyAdvice::objections_on_windows(const SourceCode& code) const {
  std::vector<Explanation> objections;
  for (const Token& directive : code.directives()) {
    if (directive.text.starts_with("#if") &&
        contains_any(directive.text, {"WIN", "ONLINE_JUDGE", "EVAL"}))
      break;
    if (!contains_any(lower_case(directive.text), {"<conio.h>", "<windows.h>", "<dos.h>"}))
      continue;
    objections.push_back({say(kWindowsHeader), directive.line});
    break;
  }
  for (std::size_t token = 0; token < code.tokens().size(); ++token) {
    if (!is_plain_long(code, token)) continue;
    objections.push_back(
        {say({"`long` has 32 bits on Windows and 64 on a judge, so the answers may differ "
              "there. Write `long long` or `int`.",
              "Ο `long` έχει 32 bit στα Windows και 64 στον κριτή, οπότε εκεί οι απαντήσεις "
              "μπορεί να διαφέρουν. Γράψε `long long` ή `int`."}),
         code.tokens()[token].line, code.tokens()[token].column});
    break;
  }
  return objections;
}

}  // namespace plegma
