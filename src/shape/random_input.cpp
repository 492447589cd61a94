// Makes inputs of a shape. helpers.py does the same for the generator that a student can edit.
#include <numeric>
#include <set>

#include "shape/shape.hpp"

namespace plegma {
namespace {

/// How one field's values are drawn in one input. Ties, extremes and a single sign find most
/// faults.
enum class Spread { even, ends, lowest, highest, near_zero };

class InputWriter {
 public:
  InputWriter(const Shape& shape, int size, Rng& rng)
      : shape_(shape), size_(size), rng_(rng), values_(shape.fields.size()) {
    for (std::size_t field = 0; field < shape.fields.size(); ++field)
      spreads_.push_back(rng.percent(40) ? Spread::even : static_cast<Spread>(rng.between(1, 4)));
  }

  std::string write() {
    for (const Block& block : shape_.blocks) write(block, {});
    return text_of(table_);
  }

 private:
  /// The high one is never below the low one.
  std::pair<std::int64_t, std::int64_t> range_of(FieldId id) const {
    const std::int64_t low = shape_.fields[id].low.given(values_);
    return {low, std::max(low, shape_.fields[id].high.given(values_))};
  }

  std::int64_t number(Spread spread, std::int64_t low, std::int64_t high) {
    const std::int64_t zero = std::clamp<std::int64_t>(0, low, high);
    if (spread == Spread::ends) return rng_.pick(std::array{low, zero, high, high});
    if (spread == Spread::even) return rng_.between(low, high);
    std::int64_t centre = zero;
    if (spread == Spread::lowest) centre = low;
    if (spread == Spread::highest) centre = high;
    return rng_.between(std::max(low, centre - 2), std::min(high, centre + 2));
  }

  std::int64_t size(FieldId id) {
    const auto [low, high] = range_of(id);
    const std::int64_t most = std::min(high, low + size_ - 1);
    return rng_.percent(40) ? most : rng_.between(low, most);
  }

  std::string symbol(FieldId id) {
    const Words& symbols = shape_.fields[id].symbols;
    return symbols[number(spreads_[id], 0, std::ssize(symbols) - 1)];
  }

  Words letters(FieldId id, std::int64_t length) {
    Words made;
    while (std::ssize(made) < length) made.push_back(symbol(id));
    return made;
  }

  std::string word(FieldId id) {
    const Field& field = shape_.fields[id];
    if (field.kind == Field::Kind::keyword) return symbol(id);
    if (field.kind == Field::Kind::word) return joined(letters(id, size(id)));
    const auto [low, high] = range_of(id);
    values_[id] = field.kind == Field::Kind::size ? size(id) : number(spreads_[id], low, high);
    return scaled_number_text(values_[id], field.decimals);
  }

  std::int64_t count_of(const Block& block) {
    if (block.is_open) word(block.count.field);
    return std::max<std::int64_t>(block.count.given(values_), 0);
  }

  Words sequence(const Block& block, std::int64_t count) {
    const FieldId id = block.sequence();
    Words words;
    if (block.traits == 0) {
      for (std::int64_t& place = values_[kRowNumber] = 1; place <= count; ++place)
        words.push_back(word(id));
      return words;
    }
    const auto [low, high] = range_of(id);
    const bool is_distinct = (block.traits & trait::kDistinct) != 0;
    std::vector<std::int64_t> numbers;
    for (std::set<std::int64_t> taken; std::ssize(numbers) < count;) {
      const std::int64_t value = is_distinct ? rng_.between(low, std::max(high, low + count - 1))
                                             : number(spreads_[id], low, high);
      if (!is_distinct || taken.insert(value).second) numbers.push_back(value);
    }
    if ((block.traits & trait::kRising) != 0) std::sort(numbers.begin(), numbers.end());
    if ((block.traits & trait::kFalling) != 0) std::sort(numbers.rbegin(), numbers.rend());
    for (const std::int64_t value : numbers)
      words.push_back(scaled_number_text(value, shape_.fields[id].decimals));
    return words;
  }

  /// A spanning tree first, if it must be connected. By its spread that may be a star or a path.
  WordTable edges(const Block& table, std::int64_t count) {
    const auto has = [&](Traits one) { return (table.traits & one) != 0; };
    const auto [low, high] = range_of(table.sequence());
    const std::int64_t last = std::max<std::int64_t>(high - low, 1);
    std::vector<std::pair<std::int64_t, std::int64_t>> pairs;
    for (std::int64_t vertex = 1; has(trait::kConnected) && vertex <= last; ++vertex)
      pairs.emplace_back(number(spreads_[table.sequence()], 0, vertex - 1), vertex);
    if (has(trait::kSimple)) count = std::min(count, last * (last + 1) / 2);
    for (std::set taken(pairs.begin(), pairs.end()); std::ssize(pairs) < count;) {
      const auto from = rng_.between<std::int64_t>(0, last - 1);
      const std::pair pair(from, rng_.between(from + 1, last));
      if (!has(trait::kSimple) || taken.insert(pair).second) pairs.push_back(pair);
    }
    std::vector<std::int64_t> labels(last + 1);
    std::iota(labels.begin(), labels.end(), low);
    const bool is_ordered = has(trait::kLowFirst | trait::kHighFirst);
    if (!is_ordered) rng_.shuffle(labels);
    if (!is_ordered) rng_.shuffle(pairs);
    WordTable rows;
    for (auto [from, to] : pairs) {
      if (is_ordered ? has(trait::kHighFirst) : rng_.percent(50)) std::swap(from, to);
      rows.push_back({std::to_string(labels[from]), std::to_string(labels[to])});
    }
    return rows;
  }

  WordTable marked_grid(FieldId id, std::int64_t height) {
    const std::int64_t width = range_of(id).first;
    const Words& marks = shape_.fields[id].marks;
    Words cells = letters(id, height * width - std::ssize(marks));
    cells.insert(cells.end(), marks.begin(), marks.end());
    rng_.shuffle(cells);
    WordTable rows;
    for (auto start = cells.begin(); std::ssize(rows) < height; start += width)
      rows.push_back({joined({start, start + width})});
    return rows;
  }

  /// The first words of each row, where they depend on those of the other rows.
  WordTable row_starts(const Block& repeat, std::int64_t count) {
    if ((repeat.traits & trait::kOfEdges) != 0) return edges(repeat, count);
    WordTable starts;
    if (repeat.traits != 0) {
      for (const std::string& first : sequence(repeat, count)) starts.push_back({first});
    } else if (repeat.sequence() != kNoField && !shape_.fields[repeat.sequence()].marks.empty()) {
      starts = marked_grid(repeat.sequence(), count);
    }
    starts.resize(count);
    return starts;
  }

  void write(const Block& block, Words start) {
    if (block.kind == Block::Kind::commands) return write(rng_.pick(block.body), {});
    if (block.kind == Block::Kind::repeat) {
      std::int64_t done = 0;
      for (const Words& row : row_starts(block, count_of(block))) {
        values_[kRowNumber] = ++done;
        for (const Block& part : block.body) write(part, row);
      }
      return;
    }
    for (std::size_t at = 0; at < block.fields.size(); ++at) {
      if (at == start.size()) start.push_back(word(block.fields[at]));
      values_[block.fields[at]] = whole_number_in(start[at]).value_or(0);
    }
    if (block.list != kNoField) {
      const Words list = sequence(block, count_of(block));
      start.insert(start.end(), list.begin(), list.end());
    }
    table_.push_back(std::move(start));
  }

  const Shape& shape_;
  const int size_;
  Rng& rng_;
  FieldValues values_;
  std::vector<Spread> spreads_;  // by field
  WordTable table_;
};

}  // namespace

std::string random_input(const Shape& shape, int size, Rng& rng) {
  return InputWriter(shape, size, rng).write();
}

}  // namespace plegma
