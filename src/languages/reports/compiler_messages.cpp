#include "languages/reports/compiler_messages.hpp"

#include <optional>

#include "languages/reports/stack.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// "NAME:3:7: error: ...", from GCC or javac. `last_own_line` is the latest that was named.
std::optional<CompilerMessage> with_colons(std::string_view line, std::string_view source_name,
                                           int last_own_line) {
  if (const auto missing = match(line, "undefined reference to {}"))
    return CompilerMessage{true, 0, 0, "undefined reference to " + std::string((*missing)[0]), {}};
  if (contains_any(line, {"relocation truncated", "relocation overflow", "relocation out of"}))
    return CompilerMessage{true, 0, 0, "relocation truncated to fit", {}};
  const auto error = match(line, "{}error: {}");
  const auto warning = match(line, "{}warning: {}");
  if (!error && !warning) return std::nullopt;
  const bool is_error = error && (!warning || (*error)[0].size() < (*warning)[0].size());
  const Captures& parts = is_error ? *error : *warning;
  CompilerMessage message{
      is_error, own_line_in(parts[0], source_name), 0, std::string(parts[1]), {}};
  if (message.line == 0) {
    message.line = is_error && !parts[0].starts_with("collect2") ? last_own_line : 0;
  } else if (const auto column = match(parts[0].substr(source_name.size()), ":{}:{}:")) {
    message.column = place_number((*column)[1]);
  }
  return message;
}

/// "NAME(3,7) Error: ...", from Free Pascal.
std::optional<CompilerMessage> with_brackets(std::string_view line, std::string_view source_name) {
  const auto parts = line.starts_with(source_name)
                         ? match(line.substr(source_name.size()), "({}) {}: {}")
                         : std::nullopt;
  if (!parts || !contains_any((*parts)[1], {"Error", "Fatal", "Warning"})) return std::nullopt;
  const auto column = match((*parts)[0], ",{}");
  return CompilerMessage{(*parts)[1] != "Warning",
                         place_number((*parts)[0]),
                         column ? place_number((*column)[0]) : 0,
                         std::string((*parts)[2]),
                         {}};
}

/// Python names the line before its message, or else after it.
std::optional<CompilerMessage> from_python(std::string_view line, int last_own_line) {
  if (const auto parts = match(line, "Sorry: {}Error: {}")) {
    const std::string_view text = (*parts)[1].substr(0, (*parts)[1].rfind(" ("));
    const auto place = match((*parts)[1].substr(text.size()), ", line {})");
    return CompilerMessage{true, place ? place_number((*place)[0]) : 0, 0, std::string(text), {}};
  }
  const auto parts = match(line, "{}Error: {}");
  if (!parts || !contains_any((*parts)[0], {"Syntax", "Indentation", "Tab"})) return std::nullopt;
  return CompilerMessage{true, last_own_line, 0, std::string((*parts)[1]), {}};
}

}  // namespace

std::vector<CompilerMessage> read_compiler_messages(std::string_view output,
                                                    std::string_view source_name) {
  const std::string plain = replaced(replaced(std::string(output), "‘", "'"), "’", "'");
  std::vector<CompilerMessage> messages;
  int last_own_line = 0;
  for (const std::string_view line : split(plain, '\n')) {
    std::optional<CompilerMessage> message;
    // The others quote the source, or continue a message.
    if (!line.starts_with(' ') && !line.starts_with('\t')) {
      message = with_brackets(line, source_name);
      if (!message) message = from_python(line, last_own_line);
      if (!message) message = with_colons(line, source_name, last_own_line);
    }
    if (message) {
      messages.push_back(std::move(*message));
      continue;
    }
    if (!messages.empty()) messages.back().rest.append(line).append("\n");
    if (line.starts_with(source_name)) last_own_line = own_line_in(line, source_name);
    if (line.starts_with("  File \"")) {
      if (const auto place = match(line, "\", line {}")) last_own_line = place_number((*place)[0]);
    }
  }
  return messages;
}

}  // namespace plegma
