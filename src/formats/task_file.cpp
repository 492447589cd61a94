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
        code_(contents.prose(kTaskName), languages_of("TASK.py", "").front()->syntax) {}

  TaskFile read() const {
    TaskFile task{{file_name("input_file"), file_name("output_file")},
                  number("time_limit", 0.001, 3'600),
                  {}};
    task.files.is_required = task.files.has_any();
    // It still names the files then, as they are also the names of its tests.
    if (has_flag("uses_stdio")) task.files = {.is_required = true};
    if (const std::optional<double> memory = number("mem_limit", 1, 1 << 20))
      task.memory_mb = static_cast<int>(*memory);
    return task;
  }

 private:
  /// The index of the key's token, or kNowhere.
  std::size_t find_key(std::string_view key) const {
    const std::size_t first = code_.find(key);
    for (std::size_t other = first + 1; other > first && other < code_.tokens().size(); ++other) {
      if (code_.at(other) != key) continue;
      throw Error(say({"{0}, line {1}: {2}", "{0}, γραμμή {1}: {2}"}, contents_.shown(kTaskName),
                      code_.tokens()[other].line, given_twice(key, code_.tokens()[first].line)));
    }
    return first;
  }

  /// Nothing if the key is not there. A value of several tokens, such as `1,5`, becomes one.
  std::optional<Token> value_of(std::string_view key) const {
    const std::size_t place = find_key(key);
    if (place == SourceCode::kNowhere) return std::nullopt;
    const std::size_t first = place + 2;
    if (code_.at(place + 1) != "=" || code_.at(first).empty())
      fail(code_.tokens()[place], in_symbols("`{0} = ...`", key));
    const auto goes_on = [&](std::size_t next) {
      if (next >= code_.tokens().size() || code_.at(next) == ")" ||
          code_.tokens()[next].line != code_.tokens()[first].line)
        return false;
      return code_.at(next) != "," ||
             (!code_.at(next + 1).empty() && is_digit(code_.at(next + 1).front()));
    };
    std::size_t last = first;
    while (goes_on(last + 1)) ++last;
    Token value = code_.tokens()[first];
    value.text = code_.text_between(first, last);
    return value;
  }

  bool has_flag(std::string_view key) const {
    const std::size_t place = find_key(key);
    if (place == SourceCode::kNowhere || code_.at(place + 1) != "=")
      return place != SourceCode::kNowhere;
    const Token value = value_of(key).value_or(Token());
    if (!is_listed(lower_case(value.text), "true false 1 0")) fail(value, to_text("`True`"));
    return is_listed(lower_case(value.text), "true 1");
  }

  std::optional<std::string> file_name(std::string_view key) const {
    const std::optional<Token> value = value_of(key);
    if (!value) return std::nullopt;
    std::string name = value->text.substr(1, value->text.size() - 2);
    if (value->kind == Token::Kind::literal && is_plain_file_name(name)) return name;
    fail(*value, say({"a file's name in quotes", "όνομα αρχείου σε εισαγωγικά"}));
  }

  std::optional<double> number(std::string_view key, double least, double most) const {
    const std::optional<Token> value = value_of(key);
    if (!value) return std::nullopt;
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
