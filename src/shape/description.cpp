// "N (2..20), M (N-1..N(N-1)/2) / M lines: an edge of a connected graph on 1..N, (1..9)"
#include "shape/shape.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

class ShapeDescriber {
 public:
  explicit ShapeDescriber(const Shape& shape) : shape_(shape) {}

  Text describe(const std::vector<Block>& blocks, std::string_view pattern = "{0} / {1}") const {
    Text all;
    for (const Block& block : blocks) append(all, pattern, describe(block));
    return all;
  }

 private:
  static void append(Text& all, std::string_view pattern, const Text& more) {
    all = all.empty() ? more : in_symbols(pattern, all, more);
  }

  std::string range_of(const Field& field) const {
    const std::string low = formula_of(shape_, field.low, field.decimals);
    return field.low == field.high ? low
                                   : low + ".." + formula_of(shape_, field.high, field.decimals);
  }

  Text count_of(const Block& block) const {
    if (block.is_open) return to_text(range_of(shape_.fields[block.count.field]));
    if (block.count.field == kRowNumber) return to_text("1, 2, 3, ...");
    return to_text(formula_of(shape_, block.count));
  }

  Text describe(const Field& field) const {
    constexpr std::size_t kLongest = 40;
    if (field.kind == Field::Kind::keyword)
      return to_text(abridged(joined(field.symbols, "|"), kLongest));
    if (field.is_numeric() && field.name.empty()) return to_text(range_of(field));
    if (field.is_numeric()) return in_symbols("{0} ({1})", field.name, range_of(field));
    Text word = say({"{0} letters of {1}", "{0} χαρακτήρες από {1}"}, range_of(field),
                    quote(joined(field.symbols)));
    if (field.marks.empty()) return word;
    return say({"{0}, with {1} once in all",
                "{0}, όπου κάθε χαρακτήρας του {1} εμφανίζεται μόνο μία φορά"},
               word, quote(joined(field.marks)));
  }

  static Text with_order(const Text& items, Traits traits) {
    Text text = items;
    if ((traits & trait::kDistinct) != 0)
      text = say({"{0}, all different", "{0}, χωρίς επαναλήψεις"}, text);
    if ((traits & trait::kRising) != 0) text = say({"{0}, rising", "{0}, σε αύξουσα σειρά"}, text);
    if ((traits & trait::kFalling) != 0)
      text = say({"{0}, falling", "{0}, σε φθίνουσα σειρά"}, text);
    return text;
  }

  Text describe_list(const Block& line) const {
    const Field& items = shape_.fields[line.list];
    if (!items.is_numeric())
      return say({"{0} words ({1})", "{0} λέξεις ({1})"}, count_of(line), describe(items));
    if (items.high.field == kRowNumber) {
      return say(
          {"{0} parents in a tree (the i-th in {1})", "{0} γονείς σε δέντρο (ο i-οστός στο {1})"},
          count_of(line), range_of(items));
    }
    const bool fills_range = items.low.is_constant() && line.count.is_a_field() &&
                             items.high == Amount{line.count.field, items.low.offset - 1};
    if (fills_range && line.traits == trait::kDistinct)
      return say({"a permutation of {0}", "μετάθεση των {0}"}, range_of(items));
    return say({"{0} numbers ({1})", "{0} αριθμοί ({1})"}, count_of(line),
               with_order(describe(items), line.traits));
  }

  Text describe_edge(const Block& table) const {
    const auto has = [&](Traits one) { return (table.traits & one) != 0; };
    Phrase phrase{"two different numbers of {0}", "δύο διαφορετικοί αριθμοί από {0}"};
    if (has(trait::kSimple)) phrase = {"an edge of a graph on {0}", "ακμή γράφου με κορυφές {0}"};
    if (has(trait::kConnected)) {
      phrase = table.count.offset < 0
                   ? Phrase{"an edge of a tree on {0}", "ακμή δέντρου με κορυφές {0}"}
                   : Phrase{"an edge of a connected graph on {0}",
                            "ακμή συνεκτικού γράφου με κορυφές {0}"};
    }
    Text edge = say(phrase, range_of(shape_.fields[table.sequence()]));
    if (has(trait::kLowFirst))
      return say({"{0} (the lower first)", "{0} (πρώτα το μικρότερο)"}, edge);
    if (has(trait::kHighFirst))
      return say({"{0} (the higher first)", "{0} (πρώτα το μεγαλύτερο)"}, edge);
    return edge;
  }

  /// `start` stands for its first fields.
  Text describe_line(const Block& line, Text start = {}, std::size_t fields_done = 0) const {
    for (std::size_t at = fields_done; at < line.fields.size(); ++at)
      append(start, "{0}, {1}", describe(shape_.fields[line.fields[at]]));
    if (line.list != kNoField) append(start, "{0}, {1}", describe_list(line));
    return start.empty() ? say({"an empty line", "κενή γραμμή"}) : start;
  }

  Text describe(const Block& block) const {
    if (block.kind == Block::Kind::line) return describe_line(block);
    if (block.kind == Block::Kind::commands)
      return in_symbols("[{0}]", describe(block.body, "{0}] | [{1}"));
    if (block.body.size() > 1 || block.body.front().kind == Block::Kind::repeat)
      return say({"{0} times [{1}]", "{0} φορές [{1}]"}, count_of(block), describe(block.body));
    Text row = describe(block.body);
    if ((block.traits & trait::kOfEdges) != 0) {
      row = describe_line(block.body.front(), describe_edge(block), 2);
    } else if (block.traits != 0) {
      const Text first = with_order(describe(shape_.fields[block.sequence()]), block.traits);
      row = describe_line(block.body.front(), in_symbols("({0})", first), 1);
    }
    return say({"{0} lines: {1}", "{0} γραμμές: {1}"}, count_of(block), row);
  }

  const Shape& shape_;
};

}  // namespace

std::string formula_of(const Shape& shape, const Amount& amount, int decimals) {
  if (amount.is_constant()) return scaled_number_text(amount.offset, decimals);
  const std::string& name = shape.fields[amount.field].name;
  std::string formula = name;
  if (amount.form == Amount::Form::twice) formula = "2*" + name;
  if (amount.form == Amount::Form::pairs) formula = name + "*(" + name + "-1)/2";
  if (amount.offset != 0) formula += (amount.offset > 0 ? "+" : "") + std::to_string(amount.offset);
  return formula;
}

Text description_of(const Shape& shape) {
  return ShapeDescriber(shape).describe(shape.blocks);
}

}  // namespace plegma
