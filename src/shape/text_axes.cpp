#include "shape/text_axes.hpp"

#include <algorithm>

#include "util/notation.hpp"

namespace plegma {
namespace {

constexpr int kMostHeaders = 40;
constexpr int kLongestHeader = 5;  // in words

class AxisGuesser {
 public:
  explicit AxisGuesser(const WordTable& table)
      : table_(table), lines_(static_cast<int>(table.size())) {}

  std::vector<Axis> guess() && {
    int headers = 0;
    for (int line = 0; line < lines_ && headers < kMostHeaders; ++line) {
      if (!may_be_header(line)) continue;
      ++headers;
      for (int word = 0; word < (width(line) > kLongestHeader ? 1 : width(line)); ++word) {
        const std::int64_t value = whole_number_in(table_[line][word]).value_or(0);
        if (value > 0 && value <= INT32_MAX) guess_counted({line, word}, static_cast<int>(value));
      }
    }
    guess_uncounted();
    return std::move(axes_);
  }

 private:
  int width(int line) const { return static_cast<int>(table_[line].size()); }

  /// A line like the two before it is more of the same data.
  bool may_be_header(int line) const {
    return line < 2 || width(line) != width(line - 1) || width(line) != width(line - 2) ||
           (line + 1 < lines_ && width(line) != width(line + 1));
  }

  /// The later lines that have `length` words, or a word of `length` letters.
  std::vector<Run> rows_of(int length, int after) const {
    std::vector<Run> rows;
    for (int line = after + 1; line < lines_; ++line) {
      if (width(line) == 1 && length > 1 && std::ssize(table_[line][0]) == length) {
        rows.push_back({Run::Of::letters, line});
      } else if (width(line) == length) {
        rows.push_back({Run::Of::words, line});
      }
    }
    return rows;
  }

  void guess_counted(WordPlace count, int value) {
    const int next = count.line + 1;
    const int left = lines_ - next;
    const std::vector<Run> rows = rows_of(value, count.line);
    const auto add = [&](int length, std::vector<Run> runs) {
      if (length > 0 && !runs.empty()) axes_.push_back({length, std::move(runs), count});
    };
    if (width(count.line) - count.word - 1 == value)
      add(value, {{Run::Of::words, count.line, count.word + 1}});
    add(value, rows);
    if (rows.size() > 1) add(value, {rows.front()});
    // A square matrix loses a row with each column.
    if (std::ssize(rows) >= value && rows.front().line + value <= lines_) {
      std::vector<Run> square = rows;
      square.push_back({Run::Of::lines, rows.front().line});
      add(value, square);
      square.back().is_reversed = true;
      add(value, square);
    }
    if (value <= left) add(value, {{Run::Of::lines, next}});
    if (value < left) add(value, {{Run::Of::lines, lines_ - value}});
    if (value < left - 1) add(value, {{Run::Of::lines, next + 1}});
    // Cases of several lines each, two lists of one length, and the edges of a tree.
    if (left > value && left % value == 0) {
      add(value, {{Run::Of::lines, next, 0, left / value}});
      if (left == 2 * value) add(value, {{Run::Of::lines, next}, {Run::Of::lines, next + value}});
    }
    if (value - 1 <= left) add(value - 1, {{Run::Of::lines, next}});
    if (const std::vector<Run> shorter = rows_of(value - 1, count.line); !shorter.empty())
      add(value - 1, {shorter.front()});
    if (count.line == 0 && value > 1 && value < left) guess_uneven_cases(count);
  }

  /// Cases of different lengths: any stretch from one header to a later one may be a case.
  void guess_uneven_cases(WordPlace count) {
    constexpr int kMostEnds = 8;
    for (int start = 1; start < std::min(lines_, 2 * kMostHeaders); ++start) {
      if (width(start) != width(1)) continue;
      int ends = 0;
      for (int end = start + 2; end <= lines_ && ends < kMostEnds; ++end) {
        if (end < lines_ && width(end) != width(1)) continue;
        ++ends;
        axes_.push_back({1, {{Run::Of::lines, start, 0, end - start}}, count});
      }
    }
  }

  void guess_uncounted() {
    axes_.push_back({lines_, {{Run::Of::lines, 0}}});
    for (int line = 0; line < std::min(lines_, kMostHeaders); ++line) {
      if (width(line) > 1) axes_.push_back({width(line), {{Run::Of::words, line}}});
      for (int word = 0; word < std::min(width(line), kMostHeaders); ++word) {
        const std::string& text = table_[line][word];
        if (text.size() > 1 && !whole_number_in(text))
          axes_.push_back({static_cast<int>(text.size()), {{Run::Of::letters, line, word}}});
      }
    }
  }

  const WordTable& table_;
  int lines_;
  std::vector<Axis> axes_;
};

}  // namespace

std::vector<Axis> guess_axes(const WordTable& table) {
  return AxisGuesser(table).guess();
}

void drop_items(WordTable& table, const Axis& axis, int begin, int end) {
  if (axis.count) {
    std::string& count = table[axis.count->line][axis.count->word];
    count = std::to_string(whole_number_in(count).value_or(0) - (end - begin));
  }
  for (const auto& [of, line, first_word, stride, is_reversed] : axis.runs) {
    std::vector<std::string>& words = table[line];
    if (of == Run::Of::letters) words[first_word].erase(begin, end - begin);
    if (of == Run::Of::words)
      words.erase(words.begin() + first_word + begin, words.begin() + first_word + end);
  }
  // Whole lines go last, and from the bottom, so that no run has moved by its turn.
  for (auto run = axis.runs.rbegin(); run != axis.runs.rend(); ++run) {
    if (run->of != Run::Of::lines) continue;
    const std::ptrdiff_t stride = run->stride;
    const auto first =
        table.begin() + run->line + stride * (run->is_reversed ? axis.length - end : begin);
    table.erase(first, first + stride * (end - begin));
  }
}

}  // namespace plegma
