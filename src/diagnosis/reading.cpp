// Two mistakes in reading the input. Each leaves a variable unset, and the advice for that, to give
// it a first value, would only hide them.
#include "diagnosis/steps.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

std::optional<Finding> missing_ampersand(const SourceCode& source, const CompilerMessage& message) {
  const auto types =
      match(message.text, "expects argument of type '{}*', but argument {} has type '{}'");
  if (!types || contains_any((*types)[2], {"*", "string"}) ||
      !source.line_has(message.line, {"scanf", "fscanf"}) ||
      source.line_has(message.line, {"printf", "fprintf"}))
    return std::nullopt;
  return Finding{code::kBadPointer,
                 say({"`scanf` needs the address of a variable, and is given its value. Put `&` "
                      "before the variable.",
                      "Η `scanf` θέλει τη διεύθυνση της μεταβλητής, αλλά της δίνεις την τιμή της. "
                      "Βάλε `&` πριν από τη μεταβλητή."}),
                 message.line};
}

/// The line that first reads the variable at this place, if nothing before it has given it a value.
std::optional<int> line_of_late_read(const SourceCode& source, std::size_t place) {
  const std::string_view name = source.at(place);
  const auto next_use = [&](std::size_t from) {
    while (!is_one_of(source.at(++from), {name, ""})) {
    }
    return from;
  };
  std::size_t use = source.find(name);
  const std::size_t end = use + (source.at(use + 1) == "=" && source.at(use + 2) == "0" ? 3 : 1);
  const bool is_declared_empty = is_one_of(source.at(end), {",", ";"}) && source.at(use - 1) != "(";
  if (!is_declared_empty) return std::nullopt;
  // Other arrays may be sized by it too.
  do {
    use = next_use(use);
  } while (source.at(use - 1) == "[" && !source.at(use).empty());
  const bool is_read = (source.at(use - 1) == "&" && source.at(use - 2) == ",") ||
                       (source.at(use - 1) == ">" && source.at(use - 2) == ">" &&
                        source.line_has(source.tokens()[use - 1].line, {"cin", "fin"}));
  return is_read && use > place && source.is_word(use) ? std::optional(source.tokens()[use].line)
                                                       : std::nullopt;
}

std::optional<Finding> array_before_its_size(const SourceCode& source,
                                             const CompilerMessage& message) {
  const auto array = match(message.text, "variable length array '{}'");
  if (!array) return std::nullopt;
  for (const std::size_t place : source.on_line(message.line)) {
    if (source.at(place) != array->front() || source.at(place + 1) != "[" ||
        !source.is_word(place + 2))
      continue;
    const std::optional<int> line = line_of_late_read(source, place + 2);
    if (!line) return std::nullopt;
    return Finding{code::kUninitialised,
                   say({"{0} gets its size here, but {1} is read only later, on line {2}. Declare "
                        "{0} after that.",
                        "Ο πίνακας {0} παίρνει εδώ το μέγεθός του, αλλά το {1} διαβάζεται "
                        "αργότερα, στη γραμμή {2}. Δήλωσε τον {0} μετά την ανάγνωση."},
                       as_code(array->front()), as_code(source.at(place + 2)), *line),
                   message.line,
                   {},
                   source.tokens()[place].column};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Finding> mistake_in_reading(const SourceCode& source, const Program& plain) {
  constexpr std::size_t kMostMessages = 100;  // each may cost a pass over the source
  const std::span messages(plain.messages());
  for (const CompilerMessage& message : messages.first(std::min(messages.size(), kMostMessages))) {
    if (std::optional<Finding> finding = missing_ampersand(source, message)) return finding;
    if (std::optional<Finding> finding = array_before_its_size(source, message)) return finding;
  }
  return std::nullopt;
}

}  // namespace plegma
