#include "shape/notation.hpp"

#include <set>

#include "input_format/observing.hpp"
#include "input_format/validator.hpp"
#include "shape/inference.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using input_format::Format;
using input_format::in_quotes;

class FieldNamer {
 public:
  explicit FieldNamer(Shape& shape) : shape_(shape) {
    for (const Field& field : shape.fields) taken_.insert(lower_case(field.name));
  }

  void name(const std::vector<Block>& blocks, const Block* table) {
    for (const Block& block : blocks) {
      const bool has_edges = table != nullptr && (table->traits & trait::kOfEdges) != 0;
      for (const FieldId id : block.fields) {
        const bool is_end = has_edges && (id == block.fields[0] || id == block.fields[1]);
        if (is_end) name(id, "UVXY");
        if (has_edges) name(id, "W");
        name(id, letters_for(id, table != nullptr));
      }
      if (block.list != kNoField) name(block.list, letters_for(block.list, true));
      if (block.kind == Block::Kind::commands) {
        for (const Block& line : block.body) shape_.fields[line.fields.front()].name = kKeyword;
      }
      name(block.body,
           block.row() != nullptr || block.kind == Block::Kind::commands ? &block : nullptr);
    }
  }

 private:
  static constexpr const char* kKeyword = "-";  // which is written as itself, and needs no name

  std::string letters_for(FieldId id, bool is_repeated) const {
    const Field& field = shape_.fields[id];
    const std::string others = "ABCDEFGHXYZ";
    if (!field.is_numeric()) return "STP" + others;
    if (field.kind == Field::Kind::size || shape_.fields.size() == 2) return "NMQPR" + others;
    const bool has_counts = any_in(shape_.blocks, std::mem_fn(&Block::has_count));
    return is_repeated || !has_counts ? others : "KXYZ" + others;
  }

  /// The first of the letters that is free, and after those a numbered one.
  void name(FieldId id, std::string_view letters) {
    std::string& name = shape_.fields[id].name;
    for (const char letter : letters) {
      if (name.empty() && taken_.insert(lower_case({letter})).second) name = {letter};
    }
    if (name.empty() && letters.size() > 4) name = "X" + std::to_string(id);
  }

  Shape& shape_;
  std::set<std::string> taken_;
};

class NotationWriter {
 public:
  explicit NotationWriter(const Shape& shape) : shape_(shape) { write(shape.blocks, ""); }

  std::string input;
  std::vector<std::string> constraints;  // one comparison or trait in each

 private:
  std::string formula(const Amount& amount, int decimals = 0) const {
    if (amount.is_constant()) {
      // With three decimals it would be read as thousands.
      return input_format::units_text(amount.offset, decimals) + (decimals == 3 ? "0" : "");
    }
    const std::string& name = shape_.fields[amount.field].name;
    std::string text = name;
    if (amount.form == Amount::Form::twice) text = "2*" + name;
    if (amount.form == Amount::Form::pairs) text = name + "*(" + name + "-1)/2";
    if (amount.offset != 0) text += (amount.offset > 0 ? "+" : "") + std::to_string(amount.offset);
    return text;
  }

  void add_bounds(const Field& field, const std::string& subject) {
    const std::string low = formula(field.low, field.decimals);
    if (field.low == field.high) return constraints.push_back(subject + " = " + low);
    constraints.push_back(low + " <= " + subject);
    constraints.push_back(subject + " <= " + formula(field.high, field.decimals));
  }

  /// As arguments in quotes. A dash comes first, where it makes no range.
  static std::string quoted_letters(Words letters) {
    std::sort(letters.begin(), letters.end());
    std::stable_partition(letters.begin(), letters.end(),
                          [](const std::string& letter) { return letter == "-"; });
    const bool has_quote = std::erase(letters, "\"") > 0;
    std::string text = joined(letters);
    for (const auto& [all, range] :
         {std::pair("abcdefghijklmnopqrstuvwxyz", "a-z"), std::pair("0123456789", "0-9")})
      text = replaced(text, all, range);
    return (text.empty() ? "" : ", " + in_quotes(text)) + (has_quote ? ", '\"'" : "");
  }

  std::string value(FieldId id) {
    const Field& field = shape_.fields[id];
    if (field.kind == Field::Kind::keyword) {
      std::string words;
      for (const std::string& word : field.symbols) words += ", " + in_quotes(word);
      constraints.push_back("one_of(" + field.name + words + ")");
    } else if (field.kind == Field::Kind::word) {
      Words letters = field.symbols;
      letters.insert(letters.end(), field.marks.begin(), field.marks.end());
      constraints.push_back("letters(" + field.name + quoted_letters(letters) + ")");
      if (!field.marks.empty())
        constraints.push_back("once(" + field.name + quoted_letters(field.marks) + ")");
      add_bounds(field, "len(" + field.name + ")");
    } else {
      if (field.decimals > 0) {
        constraints.push_back("decimals(" + field.name + ", " + std::to_string(field.decimals) +
                              ")");
      }
      add_bounds(field, field.name);
    }
    return field.name;
  }

  const Field& first_field_in(const Block& block) const {
    if (block.kind == Block::Kind::line)
      return shape_.fields[block.fields.empty() ? std::max(block.list, 0) : block.fields.front()];
    for (const Block& line : block.body) {
      if (block.kind == Block::Kind::commands && line.fields.size() > 1)
        return shape_.fields[line.fields[1]];
    }
    return first_field_in(block.body.front());
  }

  /// Empty if it is open.
  std::string count(const Block& block) {
    if (!block.is_open) return formula(block.count);
    const Field& length = shape_.fields[block.count.field];
    if (length.low == length.high && block.end_mark.empty()) return formula(length.low);
    const Field& first = block.list != kNoField ? shape_.fields[block.list] : first_field_in(block);
    add_bounds(length, "count(" + first.name + ")");
    return "";
  }

  std::string line(const Block& block, bool is_command) {
    Words items;
    for (const FieldId id : block.fields) {
      const bool is_keyword = is_command && items.empty();
      items.push_back(is_keyword ? in_quotes(shape_.fields[id].symbols.front()) : value(id));
    }
    if (block.list != kNoField) {
      const std::string length = count(block);
      items.push_back(value(block.list) + "[" + length + "]");
      add_traits(block);
    }
    return items.empty() ? "\"\"" : joined(items, " ");
  }

  void add_traits(const Block& block) {
    if (block.traits == 0) return;
    const auto has = [&](Traits all) { return (block.traits & all) == all; };
    const Field& first = shape_.fields[block.sequence()];
    if ((block.traits & trait::kOfEdges) != 0)
      return add_graph(block, first.name, shape_.fields[block.row()->fields[1]].name);
    const bool is_distinct = has(trait::kDistinct);
    const bool fills_range = first.low.is_constant() && block.count.is_a_field() &&
                             first.high == Amount{block.count.field, first.low.offset - 1};
    std::string function = fills_range ? "permutation" : "distinct";
    if (has(trait::kRising)) function = is_distinct ? "increasing" : "sorted";
    if (has(trait::kFalling)) function = is_distinct ? "decreasing" : "reverse_sorted";
    constraints.push_back(function + "(" + first.name + ")");
  }

  void add_graph(const Block& table, const std::string& from, const std::string& to) {
    const auto has = [&](Traits one) { return (table.traits & one) != 0; };
    const std::string ends = "(" + from + ", " + to + ")";
    const bool is_tree = has(trait::kConnected) && table.count.offset < 0;
    if (has(trait::kLowFirst | trait::kHighFirst)) {
      constraints.push_back(from + (has(trait::kLowFirst) ? " < " : " > ") + to);
    } else if (!has(trait::kSimple)) {
      constraints.push_back(from + " != " + to);
    }
    if (is_tree) return constraints.push_back("tree" + ends);
    if (has(trait::kSimple)) constraints.push_back("simple" + ends);
    if (has(trait::kConnected)) constraints.push_back("connected" + ends);
  }

  void write(const std::vector<Block>& blocks, const std::string& indent) {
    for (const Block& block : blocks) {
      input += indent;
      write(block, indent);
    }
  }

  void write(const Block& block, const std::string& indent) {
    if (block.kind == Block::Kind::line) {
      input += line(block, false) + "\n";
      return;
    }
    if (block.kind == Block::Kind::commands) {
      Words lines;
      for (const Block& each : block.body) lines.push_back(line(each, true));
      input += joined(lines, " | ") + "\n";
      return;
    }
    std::string times = count(block);
    if (times.empty())
      times = "until " + (block.end_mark.empty() ? "end" : joined(block.end_mark, " "));
    input += "repeat " + times + (block.body.size() == 1 ? ": " : ":\n");
    if (block.body.size() == 1) write(block.body.front(), indent);
    if (block.body.size() > 1) write(block.body, indent + "  ");
    add_traits(block);
  }

  const Shape& shape_;
};

/// Raises the soft limits to what the samples hold, so that the format can be pasted as it is.
void cover_samples(Shape& shape, const Format& format, const std::vector<std::string>& samples) {
  const std::vector<input_format::Observed> seen = input_format::observe(format, samples);
  for (std::size_t id = 0; id < seen.size(); ++id) {
    const input_format::Variable& variable = format.variables[id];
    for (Field& field : shape.fields) {
      if (field.name != variable.name || !seen[id].bounds || field.low == field.high) continue;
      const auto [least, most] = *seen[id].bounds;
      if (field.high.is_constant() && most > field.high.offset)
        field.high.offset = input_format::rounded_up(most);
      if (field.low.is_constant() && field.low.offset < -1 && least < field.low.offset)
        field.low.offset = -input_format::rounded_up(-std::max(least, -kLargestNumber));
    }
  }
}

}  // namespace

void name_fields(Shape& shape) {
  FieldNamer(shape).name(shape.blocks, nullptr);
}

std::optional<Format> format_of(const Shape& shape, const std::vector<std::string>& samples) {
  const NotationWriter notation(shape);
  Format format;
  try {
    format = input_format::parse_input({notation.input});
    // Until a word is declared as one, no sample can be read.
    for (const std::string& constraint : notation.constraints) {
      if (constraint.starts_with("letters(") || constraint.starts_with("one_of(") ||
          constraint.starts_with("decimals("))
        add_constraints(format, {{constraint}}, input_format::Standing::guessed);
    }
  } catch (const InputError&) {
    return std::nullopt;
  }
  // A test that has another structure is malformed, and says nothing of the values.
  std::vector<std::string> readable = samples;
  std::erase_if(readable,
                [&](const auto& each) { return first_violation(format, each).has_value(); });
  if (readable.empty()) return std::nullopt;
  for (const std::string& constraint : notation.constraints)
    add_if_samples_agree(format, constraint, input_format::Standing::guessed, readable);
  return format;
}

std::optional<input_format::Description> guess_description(
    const std::vector<std::string>& samples) {
  // Stray bytes are no letters: in another order they could join into a character.
  if (!std::all_of(samples.begin(), samples.end(), is_utf8)) return std::nullopt;
  std::optional<Shape> shape = infer_shape(samples);
  if (!shape) return std::nullopt;
  name_fields(*shape);
  std::optional<Format> format = format_of(*shape, samples);
  if (!format) return std::nullopt;
  cover_samples(*shape, *format, samples);
  input_format::Description description{.format = format_of(*shape, samples).value_or(*format),
                                        .samples = samples,
                                        .is_guess = true,
                                        .is_inferred = true,
                                        .has_limits = false};
  for (const auto& [wider, departure] : wider_shapes(*shape)) {
    if (std::optional<Format> other = format_of(wider, samples))
      description.wider.push_back({std::move(*other), departure});
  }
  return description;
}

}  // namespace plegma
