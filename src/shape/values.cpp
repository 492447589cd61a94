// Gives each field its kind and its range. Where the samples allow two readings it takes the
// narrower, as an input that breaks the statement's promises misleads, and one that is missed does
// not.
#include <set>

#include "input_format/observing.hpp"
#include "shape/inference.hpp"
#include "util/lookup.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using SeenWords = std::vector<Observations::Word>;

constexpr std::int64_t kMostCases = 3;

struct Span {
  std::int64_t least = INT64_MAX;
  std::int64_t most = INT64_MIN;

  void add(std::int64_t value) {
    least = std::min(least, value);
    most = std::max(most, value);
  }
};

std::int64_t length_of(const std::string& word) {
  return static_cast<std::int64_t>(count_characters(word));
}

class ValueInference {
 public:
  ValueInference(Shape& shape, const std::vector<WordTable>& samples)
      : shape_(shape), seen_(shape, samples) {}

  void run() {
    find_counts(shape_.blocks, false);
    visit(shape_.blocks, {}, nullptr);
  }

 private:
  using Scope = std::vector<FieldId>;

  Field& field(FieldId id) { return shape_.fields[id]; }

  static Span span_of(const SeenWords& words, int decimals) {
    Span span;
    for (const auto& word : words) span.add(scaled_number_in(word.text, decimals).value_or(0));
    return span;
  }

  void find_counts(const std::vector<Block>& blocks, bool is_row) {
    for (const Block& block : blocks) {
      const FieldId id = block.count.field;
      if (id > kRowNumber && field(id).kind != Field::Kind::size) {
        const Span span = span_of(seen_.words[id], 0);
        field(id).low = Amount::constant(span.least);
        make_size(field(id));
        if (block.is_open && block.end_mark.empty() && span.least == span.most)
          field(id).low = field(id).high = Amount::constant(span.most);
      }
      if (id > kRowNumber) {
        // An empty list is an empty line, which the samples may never show.
        raise_low(field(id), block.count.offset < 0 ? 2 : 0);
        if (is_row) widths_.insert(id);
        if (block.body.size() > 1 && any_in(block.body, std::mem_fn(&Block::has_count)) &&
            field(id).low != field(id).high)
          field(id).high = Amount::constant(kMostCases);
      }
      find_counts(block.body, block.row() != nullptr);
    }
  }

  static FieldId own_count_of(const Block& block) {
    return block.count.is_a_field() ? block.count.field : kNoField;
  }

  /// `repeat` is the one that the blocks are the body of, or null.
  void visit(std::vector<Block>& blocks, Scope scope, const Block* repeat) {
    for (Block& block : blocks) {
      if (block.kind == Block::Kind::line) {
        visit_line(block, scope, repeat);
      } else if (block.kind == Block::Kind::commands) {
        for (Block& line : block.body) {
          Scope own = scope;
          visit_line(line, own, repeat);
          infer_intervals(line, 0);
        }
      } else {
        visit(block.body, scope, &block);
        if (block.row() != nullptr) visit_table(block, scope);
      }
    }
  }

  void visit_line(Block& line, Scope& scope, const Block* repeat) {
    const Scope outside = scope;
    const bool is_row = repeat != nullptr && repeat->body.size() == 1;
    Place place{is_row ? own_count_of(*repeat) : kNoField, kNoField,
                line.fields.size() == 1 && line.list == kNoField};
    for (const FieldId id : line.fields) {
      infer_field(id, is_row ? outside : scope, place);
      if (place.is_alone && &line == shape_.blocks.data() && shape_.blocks.size() > 1)
        hold_if_unused(id);
      if (field(id).is_numeric() && field(id).decimals == 0) scope.push_back(id);
      place.before = id;
    }
    if (line.list == kNoField) return;
    infer_field(line.list, scope, {own_count_of(line)});
    if (!infer_parents(line)) infer_order(shape_, line, seen_.blocks[&line]);
  }

  bool is_whole(FieldId id) {
    return field(id).kind == Field::Kind::number && field(id).decimals == 0;
  }

  void visit_table(Block& table, const Scope& scope) {
    const Block& row = *table.row();
    // After a grid, two numbers are more likely a cell.
    if (row.fields.size() > 1 && is_whole(row.fields[0]) && is_whole(row.fields[1]) &&
        !any_in(scope, [&](FieldId id) { return widths_.contains(id); })) {
      SeenWords ends = seen_.words[row.fields[0]];
      ends.insert(ends.end(), seen_.words[row.fields[1]].begin(), seen_.words[row.fields[1]].end());
      Field vertices;
      if (bound_by_field(vertices, ends, scope, {own_count_of(table)}) &&
          infer_edges(shape_, table, seen_.blocks[&table], vertices))
        return infer_intervals(row, 2);
    }
    if (infer_parents(table)) return;
    infer_intervals(row, 0);
    if (row.fields.size() == 1 && row.list == kNoField) infer_marks(table);
    infer_order(shape_, table, seen_.blocks[&table]);
  }

  struct Place {
    FieldId own_count = kNoField;
    FieldId before = kNoField;  // in its line
    bool is_alone = false;
  };

  void infer_field(FieldId id, const Scope& scope, const Place& place) {
    Field& own = field(id);
    const SeenWords& words = seen_.words[id];
    if (own.kind == Field::Kind::size || own.kind == Field::Kind::keyword) return;
    if (words.empty()) {
      own = {.low = Amount::constant(1), .high = Amount::constant(1)};
      return;
    }
    for (const auto& word : words) own.decimals = std::max(own.decimals, decimals_in(word.text));
    const FieldId length = field_with_length_of(words, scope);
    if (own.kind == Field::Kind::word || is_made_of_digits(own, words, length, place.is_alone))
      return infer_word(own, words, length, place);
    if (own.decimals > 0 || !bound_by_field(own, words, scope, place))
      bound_by_constants(own, words);
    if (own.high.is_a_field()) raise_low(field(own.high.field), own.low.offset);
    // Either of two equal neighbours may be the count, so they stay equal.
    const FieldId before = id - 1;
    const bool is_in_header =
        place.is_alone && place.own_count == kNoField && count_in(scope, before) > 0;
    if ((place.before == before || is_in_header) && field(before).kind == Field::Kind::size &&
        !any_in(words, [&](const auto& word) { return word.values[id] != word.values[before]; }))
      own.low = own.high = {before};
  }

  /// A lone first number that counts nothing is often that of a subtask, or of a single case.
  void hold_if_unused(FieldId id) {
    if (field(id).kind != Field::Kind::number) return;
    const Span span = span_of(seen_.words[id], field(id).decimals);
    if (span.most > 10) return;
    field(id).low = Amount::constant(span.least);
    field(id).high = Amount::constant(span.most);
  }

  static void bound_by_constants(Field& own, const SeenWords& words) {
    constexpr std::size_t kEnoughToTrust = 6;
    const auto [least, most] = span_of(words, own.decimals);
    const bool is_trusted =
        words.size() >= kEnoughToTrust || (least == 0 && most <= 1 && words.size() > 2);
    std::int64_t high = std::max<std::int64_t>(input_format::rounded_up(std::max(most, -least)),
                                               is_trusted ? 0 : 10);
    std::int64_t low = std::clamp<std::int64_t>(least, -1, 1);
    if (least < -1) low = -high;
    if (is_trusted && least > most / 2) low = least;
    if (least == most && is_trusted) low = high = most;
    own.low = Amount::constant(low);
    own.high = Amount::constant(high);
  }

  /// How well a field would do as the words' upper bound. 0 if not at all.
  int merit_of_bound(FieldId bound, const SeenWords& words, const Place& place) {
    constexpr std::size_t kEnoughToDoubt = 8;
    bool is_reached = false;
    bool is_near = false;
    for (const auto& [text, values] : words) {
      const std::int64_t value = whole_number_in(text).value_or(-1);
      if (value < 0 || value > values[bound]) return 0;
      is_reached = is_reached || value == values[bound];
      is_near = is_near || 2 * value >= values[bound];
    }
    if (field(bound).low.is_a_field() && field(bound).low == field(bound).high)
      return 0;  // it only repeats another
    const bool is_size = field(bound).kind == Field::Kind::size;
    if (is_size && field(bound).high == Amount::constant(kMostCases)) return 0;
    if (is_size ? !is_near && words.size() >= kEnoughToDoubt : !is_near || words.size() < 3)
      return 0;
    const bool is_column_of_cell = place.before != kNoField && widths_.contains(bound) &&
                                   field(place.before).high.field == bound - 1;
    if (is_column_of_cell) return 4;
    if (bound == place.own_count) return 1;
    return is_reached && words.size() > 3 ? 3 : 2;
  }

  bool bound_by_field(Field& own, const SeenWords& words, const Scope& scope, const Place& place) {
    const auto [least, most] = span_of(words, 0);
    if (words.empty() || (most <= 1 && words.size() > 2) || most == 0) return false;
    FieldId best = kNoField;
    int best_merit = 0;
    for (const FieldId bound : scope) {
      const int merit = merit_of_bound(bound, words, place);
      if (merit > best_merit) best = bound;
      best_merit = std::max(best_merit, merit);
    }
    if (best == kNoField) return false;
    const bool counts_from_zero = least == 0 && !any_in(words, [&](const auto& word) {
                                    return whole_number_in(word.text) == word.values[best];
                                  });
    own.low = Amount::constant(least == 0 ? 0 : 1);
    own.high = {best, counts_from_zero ? -1 : 0};
    raise_low(field(best), 1);
    return true;
  }

  /// A tree as the parent of each vertex but the first, where a parent comes before its child.
  bool infer_parents(const Block& block) {
    const FieldId id = block.sequence();
    if (id == kNoField || block.count.offset != -1 || !is_whole(id)) return false;
    if (!field(id).high.is_constant() && field(id).high.field != block.count.field) return false;
    const SeenWords& words = seen_.words[id];
    const std::int64_t root = span_of(words, 0).least;
    if (words.size() < 3 || root < 0 || root > 1 || any_in(words, [&](const auto& word) {
          return word.values[id] >= word.values[kRowNumber] + root;
        }))
      return false;
    field(id).low = Amount::constant(root);
    field(id).high = {kRowNumber, root - 1};
    return true;
  }

  void infer_intervals(const Block& row, std::size_t from) {
    for (std::size_t at = from; at + 1 < row.fields.size(); ++at)
      at += infer_interval(row.fields[at], row.fields[at + 1]) ? 1 : 0;
  }

  /// If they are an interval's two ends, the second then starts from the first.
  bool infer_interval(FieldId start, FieldId end) {
    const SeenWords& words = seen_.words[end];
    if (words.size() < 3 || !is_whole(start) || !is_whole(end)) return false;
    Span gap;
    for (const auto& word : words) gap.add(word.values[end] - word.values[start]);
    // If no end is below another's start, they are more likely of different kinds.
    if (gap.least < 0 || gap.most == 0 ||
        span_of(words, 0).least > span_of(seen_.words[start], 0).most)
      return false;
    Field& first = field(start);
    Field& second = field(end);
    const std::int64_t step = gap.least > 0 && second.high.is_constant() ? 1 : 0;
    first.high = second.high;
    first.high.offset -= step;
    second.low = {start, step};
    return true;
  }

  /// One that is not yet a size, if there is a choice.
  FieldId field_with_length_of(const SeenWords& words, const Scope& scope) {
    FieldId found = kNoField;
    for (const FieldId id : scope) {
      const bool differs =
          any_in(words, [&](const auto& word) { return length_of(word.text) != word.values[id]; });
      if (!differs && (found == kNoField || field(found).kind == Field::Kind::size)) found = id;
    }
    return found;
  }

  /// Whether numbers are really strings, such as the rows of a grid of 0 and 1.
  bool is_made_of_digits(const Field& own, const SeenWords& words, FieldId length, bool is_alone) {
    Span lengths;
    std::string all;
    for (const auto& [text, values] : words) {
      if (!scaled_number_in(text, own.decimals)) return true;
      if (text.size() > 1 && text[0] == '0' && text[1] != '.') return true;
      lengths.add(std::ssize(text));
      all += text;
    }
    if (!is_alone || all.find_first_of("-.") != std::string::npos) return false;
    const bool is_binary =
        all.find_first_not_of("01") == std::string::npos && count_in(all, '1') > std::ssize(words);
    if (length == kNoField) return is_binary && lengths.most > 3;
    return lengths.most > (is_binary || field(length).kind != Field::Kind::size ? 2 : 3);
  }

  void infer_word(Field& own, const SeenWords& words, FieldId length, const Place& place) {
    constexpr std::size_t kMostKeywords = 6;
    std::set<std::string> distinct;
    std::set<std::string> letters;
    Span lengths;
    for (const auto& word : words) {
      distinct.insert(word.text);
      lengths.add(length_of(word.text));
      for (const std::string& letter : letters_of(word.text)) letters.insert(letter);
    }
    if (letters.size() > 4 && *letters.begin() >= "0" && *letters.rbegin() <= "9") {
      for (const std::string& digit : letters_of("0123456789")) letters.insert(digit);
    }
    const bool has_length = length != kNoField && lengths.most > 1;
    const bool is_keyword =
        lengths.most == 1 || (!place.is_alone && !has_length && distinct.size() <= kMostKeywords &&
                              distinct.size() < words.size());
    if (is_keyword) {
      own = {.kind = Field::Kind::keyword, .symbols = {distinct.begin(), distinct.end()}};
      return;
    }
    own = {.kind = Field::Kind::word,
           .low = Amount::constant(1),
           .high = Amount::constant(
               std::clamp<std::int64_t>(lengths.most, place.is_alone ? 10 : 1, kLargestShapeSize)),
           .symbols = {letters.begin(), letters.end()}};
    if (lengths.least == lengths.most && words.size() > 1)
      own.low = own.high = Amount::constant(lengths.most);
    if (!has_length) return;
    own.low = own.high = {length};
    make_size(field(length));
    raise_low(field(length), 1);
    if (place.own_count != kNoField) widths_.insert(length);
  }

  void infer_marks(const Block& grid) {
    constexpr std::size_t kMostLetters = 8;
    Field& cells = field(grid.sequence());
    if (cells.kind != Field::Kind::word || cells.low != cells.high ||
        cells.symbols.size() > kMostLetters)
      return;
    Words marks = cells.symbols;
    for (const Observations::Lines& each : seen_.blocks[&grid]) {
      const Words once = marks_in(each.lines);
      std::erase_if(marks, [&](const std::string& mark) { return count_in(once, mark) == 0; });
    }
    const bool has_room = !cells.low.is_constant() || std::ssize(marks) <= cells.low.offset;
    if (marks.empty() || marks.size() == cells.symbols.size() || !has_room) return;
    std::erase_if(cells.symbols,
                  [&](const std::string& each) { return count_in(marks, each) > 0; });
    if (!cells.low.is_constant()) raise_low(field(cells.low.field), std::ssize(marks));
    cells.marks = marks;
  }

  Shape& shape_;
  Observations seen_;
  std::set<FieldId> widths_;  // the sizes that count a grid's columns
};

}  // namespace

void infer_values(Shape& shape, const std::vector<WordTable>& samples) {
  // Only a graph's edges show which field counts its vertices, and so bounds those before them.
  Shape trial = shape;
  ValueInference(trial, samples).run();
  for (const Block& block : trial.blocks) {
    if ((block.traits & trait::kOfEdges) == 0) continue;
    Field& order = shape.fields[trial.fields[block.sequence()].high.field];
    order.low = Amount::constant(2);
    make_size(order);
  }
  ValueInference(shape, samples).run();
}

}  // namespace plegma
