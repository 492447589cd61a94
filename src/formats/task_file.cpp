#include "formats/task_file.hpp"

#include "formats/names.hpp"
#include "languages/language.hpp"
#include "model/token_checker.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// It is written as a call in Python, and so is read with that lexer.
class TaskReader {
 public:
  explicit TaskReader(const Contents& contents)
      : contents_(contents),
        code_(contents.prose(kTaskName), *languages_of("TASK.py", "").front(),
              SourceCode::Operators::joined) {}

  TaskFile read() const {
    TaskFile task{{file_name("input_file"), file_name("output_file")},
                  number("time_limit", 0.001, 3'600),
                  {}};
    task.files.is_required = task.files.has_any();
    if (const std::optional<double> memory = number("mem_limit", 1, 1 << 20))
      task.memory_mb = static_cast<int>(*memory);
    return task;
  }

 private:
  /// The first token of its value, or null.
  const Token* value_of(std::string_view key) const {
    const std::size_t place = code_.find(key);
    const bool has_value =
        place != SourceCode::kNowhere && code_.at(place + 1) == "=" && !code_.at(place + 2).empty();
    return has_value ? &code_.tokens()[place + 2] : nullptr;
  }

  std::optional<std::string> file_name(std::string_view key) const {
    const Token* const value = value_of(key);
    if (value == nullptr) return std::nullopt;
    std::string name = value->text.substr(1, value->text.size() - 2);
    if (value->kind == Token::Kind::literal && is_plain_file_name(name)) return name;
    fail(*value, say({"a file's name in quotes", "όνομα αρχείου σε εισαγωγικά"}));
  }

  std::optional<double> number(std::string_view key, double least, double most) const {
    const Token* const value = value_of(key);
    if (value == nullptr) return std::nullopt;
    const std::optional<double> number = parse_decimal(value->text);
    if (number && *number >= least && *number <= most) return number;
    fail(*value, say({"a number from {0} to {1}", "αριθμός από {0} έως {1}"}, decimal(least),
                     decimal(most)));
  }

  [[noreturn]] void fail(const Token& value, const Text& expected) const {
    throw Error(say({"{0}, line {1}: expected {2}, found {3}",
                     "{0}, γραμμή {1}: αναμενόταν {2}, αλλά βρέθηκε {3}"},
                    contents_.shown(kTaskName), value.line, expected, quote(value.text)));
  }

  const Contents& contents_;
  const SourceCode code_;
};

}  // namespace

TaskFile read_task_file(const Contents& contents) {
  return contents.has(kTaskName) ? TaskReader(contents).read() : TaskFile();
}

}  // namespace plegma
