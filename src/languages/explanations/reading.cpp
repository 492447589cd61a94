// Two mistakes in reading the input. Each leaves a variable unset, and the advice for that, to give
// it a first value, would only hide them.
#include "languages/explanations/explanations.hpp"
#include "util/pattern.hpp"

namespace plegma {
namespace {

std::optional<ReadingMistake> missing_ampersand(const SourceCode& source,
                                                const CompilerMessage& message) {
  const auto types =
      match(message.text, "expects argument of type '{}*', but argument {} has type '{}'");
  if (!types || contains_any((*types)[2], {"*", "string"}) ||
      !source.line_has(message.line, {"scanf", "fscanf"}) ||
      source.line_has(message.line, {"printf", "fprintf"}))
    return std::nullopt;
  return ReadingMistake{
      {say({"`scanf` needs the address of a variable, and is given its value. Put `&` "
            "before the variable.",
            "Η `scanf` θέλει τη διεύθυνση της μεταβλητής, αλλά της δίνεις την τιμή της. "
            "Βάλε `&` πριν από τη μεταβλητή."}),
       message.line},
      true};
}

/// The line that first reads the variable at this token, if nothing before it has given it a value.
std::optional<int> line_of_late_read(const SourceCode& source, std::size_t token) {
  const std::string_view name = source.at(token);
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
                       (source.at(use - 1) == ">>" &&
                        source.line_has(source.tokens()[use - 1].line, {"cin", "fin"}));
  return is_read && use > token && source.is_word(use) ? std::optional(source.tokens()[use].line)
                                                       : std::nullopt;
}

std::optional<ReadingMistake> array_before_its_size(const SourceCode& source,
                                                    const CompilerMessage& message) {
  const auto array = match(message.text, "variable length array '{}'");
  if (!array) return std::nullopt;
  for (const std::size_t token : source.on_line(message.line)) {
    if (source.at(token) != array->front() || source.at(token + 1) != "[" ||
        !source.is_word(token + 2))
      continue;
    const std::optional<int> line = line_of_late_read(source, token + 2);
    if (!line) return std::nullopt;
    return ReadingMistake{
        {say({"{0} gets its size here, but {1} is read only later, on line {2}. Declare "
              "{0} after that.",
              "Ο πίνακας {0} παίρνει εδώ το μέγεθός του, αλλά το {1} διαβάζεται "
              "αργότερα, στη γραμμή {2}. Δήλωσε τον {0} μετά την ανάγνωση."},
             as_code(array->front()), as_code(source.at(token + 2)), *line),
         message.line, source.tokens()[token].column},
        false};
  }
  return std::nullopt;
}

}  // namespace

std::optional<ReadingMistake> mistake_in_reading(const SourceCode& source, const Messages& all) {
  constexpr std::size_t kMostMessages = 100;  // each may cost a pass over the source
  const std::span messages(all);
  for (const CompilerMessage& message : messages.first(std::min(messages.size(), kMostMessages))) {
    if (std::optional<ReadingMistake> mistake = missing_ampersand(source, message)) return mistake;
    if (std::optional<ReadingMistake> mistake = array_before_its_size(source, message))
      return mistake;
  }
  return std::nullopt;
}

}  // namespace plegma
