#include "languages/tracing/macro_expansion.hpp"

#include <fmt/format.h>

#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::string_view kPragma = "#pragma plegma ";

bool is_include(const Token& directive) {
  return directive.without_blanks().starts_with("#include");
}

/// A macro such as `NDEBUG` or `_USE_MATH_DEFINES`, which is meant for the headers.
bool is_for_headers(const Token& directive) {
  const std::string text = directive.without_blanks();
  return (text.starts_with("#define_") || text.starts_with("#defineNDEBUG")) &&
         words_of(directive.text).size() <= 3 && !contains_any(text, {"(", ";", "\\"});
}

}  // namespace

bool needs_expansion(const SourceCode& code) {
  const auto has = [&](std::string_view start) {
    return any_in(code.directives(),
                  [&](const Token& each) { return each.without_blanks().starts_with(start); });
  };
  return (has("#define") || has("#if") || has("#pragma")) && !has("#include\"");
}

std::string with_headers_hidden(const SourceCode& code) {
  std::string text;
  std::size_t done = 0;
  for (std::size_t index = 0; index < code.directives().size(); ++index) {
    const Token& directive = code.directives()[index];
    if (!is_include(directive) && !is_for_headers(directive)) continue;
    text.append(code.text(), done, directive.offset - done);
    text += fmt::format("{}{}\n", kPragma, index);
    if (is_for_headers(directive))
      text += fmt::format("#line {}\n{}", directive.line, directive.text);
    done = directive.offset + directive.text.size();
  }
  return text.append(code.text(), done);
}

std::string with_headers_restored(const SourceCode& code, std::string_view preprocessed) {
  std::vector<std::string> lines(count_in(code.text(), '\n') + 1);
  std::size_t number = 0;  // of the source's line that the next one belongs to
  for (const std::string_view line : split(preprocessed, '\n')) {
    if (line.starts_with("# ")) {
      number = leading_number(line.substr(2)).value_or(0);
      continue;
    }
    std::string_view text = line;
    if (line.starts_with(kPragma)) {
      const std::size_t index = leading_number(line.substr(kPragma.size())).value_or(-1);
      text = index < code.directives().size() ? line_of(code.directives()[index].text, 1) : "";
    }
    // Optimising would only make the traced build slow.
    if (line.starts_with("#pragma") && contains_any(line, {"optimize"})) text = "";
    if (number >= 1 && number <= lines.size() && !trimmed(text).empty())
      lines[number - 1].append(text).append(" ");
    ++number;
  }
  return fmt::format("{}\n", fmt::join(lines, "\n"));
}

}  // namespace plegma
