#include "shape/script.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "util/strings.hpp"
#include "util/wrapping.hpp"

namespace plegma {
namespace {

/// A string in JSON is one in Python too.
std::string python_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

class ScriptWriter {
 public:
  explicit ScriptWriter(const Shape& shape) : shape_(shape) {}

  std::string write() {
    for (const Block& block : shape_.blocks) write(block, "");
    return script_;
  }

 private:
  void add(const std::string& indent, const std::string& line) { script_ += indent + line + "\n"; }

  std::string formula(const Amount& amount) const {
    std::string text = lower_case(formula_of(shape_, amount));
    if (amount.is_constant()) return text;
    for (const char* sign : {"+", "-", "*"}) text = replaced(text, sign, fmt::format(" {} ", sign));
    return replaced(text, "/", " // ");
  }

  std::string range(const Field& field) const {
    return formula(field.low) + ", " + formula(field.high);
  }

  std::string drawn(std::string_view helper, const Field& field) const {
    return field.low == field.high ? formula(field.low)
                                   : fmt::format("{}({})", helper, range(field));
  }

  static std::string as_written(const Field& field, const std::string& units) {
    return field.decimals == 0 ? units : fmt::format("decimal({}, {})", units, field.decimals);
  }

  std::string value(const Field& field) const {
    if (field.kind == Field::Kind::number) return as_written(field, drawn("number", field));
    if (field.kind == Field::Kind::size) return drawn("size", field);
    if (field.kind == Field::Kind::word) {
      return fmt::format("word({}, {})", drawn("size", field),
                         python_string(joined(field.symbols)));
    }
    Words keywords;
    for (const std::string& keyword : field.symbols) keywords.push_back(python_string(keyword));
    return keywords.size() == 1 ? keywords.front()
                                : "random.choice([" + joined(keywords, ", ") + "])";
  }

  std::string count(const Block& block) const {
    return block.is_open ? value(shape_.fields[block.count.field]) : formula(block.count);
  }

  std::string loop(const Block& block, bool is_numbered) const {
    return is_numbered
               ? "for i in range(1, " + replaced(count(block) + " + 1", " - 1 + 1", "") + ")"
               : "for _ in range(" + count(block) + ")";
  }

  std::string sequence(const Block& block) const {
    const Field& items = shape_.fields[block.sequence()];
    const auto many = [&](const std::string& item) {
      return fmt::format("[{} {}]", item, loop(block, items.high.field == kRowNumber));
    };
    if (block.traits == 0) return many(value(items));
    std::string list = (block.traits & trait::kDistinct) != 0
                           ? fmt::format("distinct({}, {})", count(block), range(items))
                           : many(drawn("number", items));
    if ((block.traits & trait::kRising) != 0) list = "sorted(" + list + ")";
    if ((block.traits & trait::kFalling) != 0) list = "sorted(" + list + ", reverse=True)";
    if (items.decimals == 0) return list;
    return fmt::format("[{} for units in {}]", as_written(items, "units"), list);
  }

  std::string edges(const Block& table) const {
    const auto has = [&](Traits one) { return (table.traits & one) != 0; };
    const char* kind = has(trait::kSimple) ? "simple" : "any";
    const char* first = has(trait::kHighFirst) ? R"(, "higher")" : "";
    return fmt::format(R"(edges({}, {}, "{}"{}))", count(table),
                       range(shape_.fields[table.sequence()]),
                       has(trait::kConnected) ? "connected" : kind,
                       has(trait::kLowFirst) ? R"(, "lower")" : first);
  }

  /// `words` are the variables that already hold its first fields.
  void write_line(const Block& line, const std::string& indent, Words words = {}) {
    for (std::size_t at = words.size(); at < line.fields.size(); ++at) {
      const Field& field = shape_.fields[line.fields[at]];
      words.push_back(field.name.empty() ? value(field) : lower_case(field.name));
      if (!field.name.empty()) add(indent, words.back() + " = " + value(field));
    }
    if (line.list != kNoField) words.push_back("*" + sequence(line));
    add(indent, "print(" + joined(words, ", ") + ")");
  }

  void write_repeat(const Block& repeat, const std::string& indent) {
    const Block& line = repeat.body.front();
    const Field first = repeat.sequence() == kNoField ? Field() : shape_.fields[repeat.sequence()];
    Words variables{first.name.empty() ? "item" : lower_case(first.name)};
    const bool counts_rows = line.count.field == kRowNumber;
    std::string items;
    if ((repeat.traits & trait::kOfEdges) != 0) {
      variables = {"start", "end"};
      items = edges(repeat);
    } else if (repeat.traits != 0) {
      items = sequence(repeat);
    } else if (!first.marks.empty()) {
      items = fmt::format("grid({}, {}, {}, {})", count(repeat), formula(first.low),
                          python_string(joined(first.symbols)), python_string(joined(first.marks)));
    } else {
      add(indent, loop(repeat, counts_rows || first.high.field == kRowNumber) + ":");
      for (const Block& block : repeat.body) write(block, indent + "    ");
      return;
    }
    add(indent, fmt::format(fmt::runtime(counts_rows ? "for i, ({}) in enumerate({}, 1):"
                                                     : "for {} in {}:"),
                            joined(variables, ", "), items));
    write_line(line, indent + "    ", variables);
  }

  void write(const Block& block, const std::string& indent) {
    if (block.kind == Block::Kind::line) return write_line(block, indent);
    if (block.kind == Block::Kind::repeat) return write_repeat(block, indent);
    add(indent, fmt::format("command = random.randrange({})", block.body.size()));
    for (std::size_t index = 0; index < block.body.size(); ++index) {
      add(indent, fmt::format("if command == {}:", index));
      write_line(block.body[index], indent + "    ");
    }
  }

  const Shape& shape_;
  std::string script_;
};

/// The file's start and those of its functions that `body` needs, with comments in one language.
std::string helpers_for(std::string body, Language language) {
  const std::string parted =
      replaced(std::string(embedded_text(script_helpers(), "helpers.py")), "\n\n\n", "\n\f");
  const std::vector<std::string_view> parts = split(parted, '\f');
  std::string helpers;
  // A function uses only those above it.
  for (std::size_t index = parts.size(); index-- > 0;) {
    const std::string_view part = parts[index];
    if (index > 0 && !contains_any(body, {part.substr(4, part.find('(') - 3)})) continue;
    std::string kept;
    for (const std::string_view line : split(part, '\n')) {
      if (!trimmed(line).starts_with('#') || has_greek(line) == (language == Language::greek))
        kept.append(line).append("\n");
    }
    helpers.insert(0, kept + "\n\n");
    body += kept;
  }
  return helpers;
}

std::string first_line_for(std::string_view rest) {
  return "# plegma " + hex_hash(rest) + "\n";
}

std::string whole_script(const Text& advice, const std::string& body, Language language) {
  const Text head = say(
      {"generator.py SEED SIZE prints one input. {0} Once you change this file, `plegma stress` "
       "uses it, with sizes from 1 to 100.",
       "Το generator.py SEED SIZE τυπώνει μία είσοδο. {0} Μόλις αλλάξεις αυτό το αρχείο, το "
       "`plegma stress` θα το χρησιμοποιεί, με μεγέθη από 1 έως 100."},
      advice);
  std::string rest;
  const std::string lines = wrapped(head.in(language), 96);
  for (const std::string_view line : split(lines, '\n'))
    rest.append("# ").append(line).append("\n");
  // Without it, a Python before 3.9 would stop at the annotations.
  rest += "from __future__ import annotations\n\n" + helpers_for(body, language) + body;
  return first_line_for(rest) + rest;
}

}  // namespace

std::string script_of(const Shape& shape, Language language) {
  return whole_script(
      say({"Its last lines are a guess from the samples: make them keep the statement's promises.",
           "Οι τελευταίες γραμμές του είναι εικασία από τα παραδείγματα: κάνε τες να τηρούν όσα "
           "υπόσχεται η εκφώνηση."}),
      ScriptWriter(shape).write(), language);
}

std::string starting_script(std::string_view sample, Language language) {
  constexpr std::size_t kMostLines = 30;
  constexpr std::size_t kLongestLine = 1'000;
  std::string body = "# n = size(1, 20)\n# print(n)\n# print(*[number(-9, 9) for _ in range(n)])\n";
  std::vector<std::string_view> lines = split(sample, '\n');
  lines.resize(std::min(lines.size(), kMostLines));
  for (const std::string_view line : lines)
    body += "print(" + python_string(line.substr(0, kLongestLine)) + ")\n";
  return whole_script(
      say({"Its last lines only print a sample: replace them with random values, as in the comment "
           "above them.",
           "Οι τελευταίες γραμμές του τυπώνουν απλώς ένα παράδειγμα: βάλε στη θέση τους τυχαίες "
           "τιμές, όπως στο σχόλιο πάνω από αυτές."}),
      body, language);
}

bool is_unedited_script(std::string_view text) {
  const std::string plain = with_plain_line_ends(std::string(text));
  return plain.starts_with(first_line_for(std::string_view(plain).substr(plain.find('\n') + 1)));
}

}  // namespace plegma
