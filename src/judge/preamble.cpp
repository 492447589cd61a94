#include "judge/preamble.hpp"

#include "base/lookup.hpp"
#include "text/strings.hpp"

namespace plegma {
namespace {

/// `in_comment` says whether a /* is open, before the line and after it.
std::string without_comments(std::string_view line, bool& in_comment) {
  std::string code;
  while (!line.empty() && (in_comment || !line.starts_with("//"))) {
    if (line.starts_with(in_comment ? "*/" : "/*")) {
      in_comment = !in_comment;
      code += ' ';
      line.remove_prefix(2);
      continue;
    }
    if (!in_comment) code += line[0];
    line.remove_prefix(1);
  }
  return code;
}

}  // namespace

std::optional<std::string> preamble_of(std::string_view source) {
  std::string preamble;
  bool in_comment = false;
  bool has_header = false;
  int open_conditions = 0;
  for (const std::string_view line : split(source, '\n')) {
    const std::string code(trimmed(without_comments(line, in_comment)));
    // A continued line, or a comment's sign inside a string, would need a real preprocessor.
    const bool is_tricky = trimmed(line).ends_with('\\') || count_in(code, '"') % 2 != 0;
    if (code.empty() && (in_comment || !is_tricky)) continue;
    const std::string directive = replaced(replaced(code, " ", ""), "\t", "");
    const bool is_own_header =
        directive.starts_with("#include") && !directive.starts_with("#include<");
    if (is_tricky || is_own_header || !directive.starts_with('#')) return std::nullopt;
    if (directive == "#include<bits/stdc++.h>" && open_conditions == 0)
      return preamble + "#include <bits/stdc++.h>\n";
    open_conditions += (directive.starts_with("#if") ? 1 : 0) - (directive == "#endif" ? 1 : 0);
    preamble += code + "\n";
    has_header = has_header || contains_any(code, {"<bits/stdc++.h>"});
    if (open_conditions == 0 && directive == "#endif" && has_header) return preamble;
  }
  return std::nullopt;
}

std::string_view unused_headers_of(std::string_view source) {
  // Every name that they declare has one of these in it. An own header could use any.
  const bool may_use_them = contains_any(replaced(std::string(source), " ", ""),
                                         {"regex", "match", "future", "promise", "async", "launch",
                                          "packaged_task", "filesystem", "include\""});
  return may_use_them ? ""
                      : "#define _GLIBCXX_REGEX 1\n#define _GLIBCXX_FUTURE 1\n#define "
                        "_GLIBCXX_FILESYSTEM 1\n";
}

}  // namespace plegma
