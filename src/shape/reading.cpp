#include "shape/reading.hpp"

#include <map>
#include <numeric>
#include <set>

#include "util/lookup.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

class BlockReader {
 public:
  BlockReader(const Shape& shape, ShapeCursor& cursor, const ShapeListener& listener)
      : shape_(shape), cursor_(cursor), listener_(listener) {}

  bool read(const Block& block) {
    const TableLines start = cursor_.rest;
    bool is_read = false;
    if (block.kind == Block::Kind::line) is_read = read_line(block);
    if (block.kind == Block::Kind::repeat) is_read = read_repeat(block);
    if (block.kind == Block::Kind::commands) is_read = read_command(block);
    const TableLines lines = start.first(start.size() - cursor_.rest.size());
    if (!block.end_mark.empty()) is_read = is_read && take_line() == block.end_mark;
    return is_read && (!listener_.on_block || listener_.on_block(block, lines, cursor_.values));
  }

 private:
  const Words& take_line() {
    const Words& words = cursor_.next_line();
    if (!cursor_.rest.empty()) cursor_.rest = cursor_.rest.subspan(1);
    return words;
  }

  bool read_word(FieldId field, const std::string& word) {
    if (shape_.fields[field].is_numeric() && !scaled_number_in(word, decimals_in(word)))
      return false;
    cursor_.values[field] = whole_number_in(word).value_or(-1);
    return !listener_.on_word || listener_.on_word(field, word, cursor_.values);
  }

  bool read_line(const Block& line) {
    const Words& words = take_line();
    const std::ptrdiff_t listed = std::ssize(words) - std::ssize(line.fields);
    if (listed < 0 || (line.list == kNoField && listed > 0)) return false;
    for (std::size_t at = 0; at < line.fields.size(); ++at) {
      if (!read_word(line.fields[at], words[at])) return false;
    }
    if (line.list == kNoField) return true;
    if (line.is_open && !read_word(line.count.field, std::to_string(listed))) return false;
    if (listed != line.count.given(cursor_.values)) return false;
    cursor_.values[kRowNumber] = 0;
    return std::all_of(words.end() - listed, words.end(), [&](const std::string& word) {
      ++cursor_.values[kRowNumber];
      return read_word(line.list, word);
    });
  }

  bool is_at_end_of(const Block& repeat) const {
    return cursor_.rest.empty() ||
           (!repeat.end_mark.empty() && cursor_.next_line() == repeat.end_mark);
  }

  bool read_repeat(const Block& repeat) {
    const std::int64_t count = repeat.is_open ? 0 : repeat.count.given(cursor_.values);
    if (count < 0 || count > std::ssize(cursor_.rest)) return false;
    std::int64_t done = 0;
    while (repeat.is_open ? !is_at_end_of(repeat) : done < count) {
      const std::size_t before = cursor_.rest.size();
      cursor_.values[kRowNumber] = ++done;
      for (const Block& block : repeat.body) {
        if (!read(block)) return false;
      }
      if (cursor_.rest.size() == before) return false;
    }
    return !repeat.is_open || read_word(repeat.count.field, std::to_string(done));
  }

  bool read_command(const Block& commands) {
    constexpr std::size_t kLongest = 6;
    const Words& words = cursor_.next_line();
    if (words.empty()) return false;
    if (commands.body.empty()) return take_line().size() <= kLongest;
    for (const Block& line : commands.body) {
      if (shape_.fields[line.fields.front()].symbols.front() == words.front()) return read(line);
    }
    return false;
  }

  const Shape& shape_;
  ShapeCursor& cursor_;
  const ShapeListener& listener_;
};

using EdgeSet = std::set<std::pair<std::int64_t, std::int64_t>>;

bool connects_all(const EdgeSet& edges, std::int64_t low, std::int64_t high) {
  std::int64_t parts = high - low + 1;
  if (parts < 1 || parts > std::ssize(edges) + 1) return false;
  std::vector<std::int64_t> leaders(parts);
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](std::int64_t vertex) {
    while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
  };
  for (const auto& [from, to] : edges) {
    if (from < low || to > high) return false;
    const std::int64_t first = leader_of(from - low);
    const std::int64_t second = leader_of(to - low);
    parts -= first != second ? 1 : 0;
    leaders[first] = second;
  }
  return parts == 1;
}

}  // namespace

ShapeCursor ShapeCursor::at_start_of(const WordTable& table) {
  TableLines lines = table;
  while (!lines.empty() && lines.back().empty()) lines = lines.first(lines.size() - 1);
  return {lines};
}

const Words& ShapeCursor::next_line() const {
  static const Words kEmpty;
  return rest.empty() ? kEmpty : rest.front();
}

bool ShapeCursor::read(const Shape& shape, const Block& block, const ShapeListener& listener) {
  values.resize(shape.fields.size());
  return BlockReader(shape, *this, listener).read(block);
}

bool read_whole(const Shape& shape, const WordTable& table, const ShapeListener& listener) {
  ShapeCursor cursor = ShapeCursor::at_start_of(table);
  return !any_in(shape.blocks, [&](const Block& block) {
    return !cursor.read(shape, block, listener);
  }) && cursor.rest.empty();
}

std::vector<std::int64_t> sequence_in(const Shape& shape, const Block& block, TableLines lines) {
  std::vector<std::int64_t> numbers;
  const int decimals = shape.fields[block.sequence()].decimals;
  for (const Words& words : lines) {
    const std::size_t end = block.kind == Block::Kind::line ? words.size() : 1;
    for (std::size_t at = block.fields.size(); at < end; ++at)
      numbers.push_back(scaled_number_in(words[at], decimals).value_or(0));
  }
  return numbers;
}

Traits traits_of_sequence(std::vector<std::int64_t> numbers) {
  Traits traits = 0;
  if (std::is_sorted(numbers.begin(), numbers.end())) traits |= trait::kRising;
  if (std::is_sorted(numbers.rbegin(), numbers.rend())) traits |= trait::kFalling;
  std::sort(numbers.begin(), numbers.end());
  if (std::adjacent_find(numbers.begin(), numbers.end()) == numbers.end())
    traits |= trait::kDistinct;
  return traits;
}

Traits traits_of_edges(TableLines lines, std::int64_t low, std::int64_t high) {
  Traits traits = trait::kOfEdges;
  EdgeSet edges;
  for (const Words& words : lines) {
    const std::int64_t from = whole_number_in(words[0]).value_or(0);
    const std::int64_t to = whole_number_in(words[1]).value_or(0);
    if (from == to) traits &= ~trait::kNoLoops;
    if (from > to) traits &= ~trait::kLowFirst;
    if (from < to) traits &= ~trait::kHighFirst;
    if (!edges.insert(std::minmax(from, to)).second) traits &= ~trait::kSimple;
  }
  return connects_all(edges, low, high) ? traits : traits & ~trait::kConnected;
}

Words marks_in(TableLines lines) {
  std::map<std::string, int> counts;
  for (const Words& words : lines) {
    for (const std::string& letter : letters_of(words.front())) ++counts[letter];
  }
  Words marks;
  for (const auto& [letter, count] : counts) {
    if (count == 1) marks.push_back(letter);
  }
  return marks;
}

}  // namespace plegma
