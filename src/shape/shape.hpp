// The shape of a problem's inputs, as far as its samples show it: the lines, what counts them, and
// the values that they hold. It is what the inference works on, and notation.hpp then puts it into
// the notation of problem.yaml. It is a guess, which docs/input-format.md explains.
//
//     4 3       a line of two sizes, N and M
//     5 1 9 2   a line with a list of N numbers
//     1 2       M times a line of two numbers, which are the edges of a connected graph on 1..N
//     2 3
//     2 4
#pragma once

#include <algorithm>

#include "shape/words.hpp"
#include "util/message.hpp"

namespace plegma {

constexpr int kLargestShapeSize = 20;
constexpr std::size_t kMostSampleBytes = 40'000;  // that a shape is inferred from

/// An index into Shape::fields.
using FieldId = int;
constexpr FieldId kNoField = -1;
constexpr FieldId kRowNumber = 0;  // in the innermost repetition or list, from 1

/// By field, the whole number that it last held.
using FieldValues = std::vector<std::int64_t>;

/// A constant, or a number that follows from an earlier field, such as N - 1.
struct Amount {
  enum class Form { plain, twice, pairs };

  FieldId field = kNoField;
  std::int64_t offset = 0;
  Form form = Form::plain;

  static Amount constant(std::int64_t value) { return {kNoField, value}; }
  bool is_constant() const { return field == kNoField; }
  bool is_a_field() const { return field > kRowNumber && *this == Amount{field}; }
  bool operator==(const Amount&) const = default;

  std::int64_t given(const FieldValues& values) const {
    if (is_constant()) return offset;
    const std::int64_t value = values[field];
    if (form != Form::pairs) return (form == Form::twice ? 2 * value : value) + offset;
    const std::int64_t items = std::clamp<std::int64_t>(value, 0, 1'000'000'000);
    return items * (items - 1) / 2 + offset;
  }
};

/// One place in the input, which may be filled many times.
struct Field {
  /// A size is a number that makes the input larger. A keyword is one of a few whole words.
  enum class Kind { number, size, word, keyword };

  Kind kind = Kind::number;
  Amount low{};  // of a number, in units of its last decimal place; of a word, its length
  Amount high{};
  int decimals = 0;
  Words symbols{};  // a word's letters, or the keywords
  Words marks{};    // letters that a grid has exactly once, such as a start and a goal
  std::string name{};

  bool is_numeric() const { return kind == Kind::number || kind == Kind::size; }
};

/// What holds of a whole list, of a first column, or of the pairs in the first two columns.
using Traits = unsigned;
namespace trait {
constexpr Traits kDistinct = 1, kRising = 2, kFalling = 4;
constexpr Traits kNoLoops = 8, kSimple = 16, kConnected = 32, kLowFirst = 64, kHighFirst = 128;
constexpr Traits kOfSequence = kDistinct | kRising | kFalling;
constexpr Traits kOfEdges = kNoLoops | kSimple | kConnected | kLowFirst | kHighFirst;
}  // namespace trait

struct Block {
  enum class Kind {
    line,      // `fields`, and then `list`, if there is one, `count` times
    repeat,    // `body`, `count` times
    commands,  // one of the lines in `body`, each of which starts with its own keyword
  };

  Kind kind = Kind::line;
  std::vector<FieldId> fields{};
  FieldId list = kNoField;
  Amount count{};
  /// The count is not in the input. A list then ends with its line, and a repetition with the input
  /// or at its `end_mark`, a line such as 0 0.
  bool is_open = false;
  Words end_mark{};
  std::vector<Block> body{};
  Traits traits = 0;

  bool has_count() const { return kind == Kind::repeat || list != kNoField; }

  /// The line that it repeats, if that is all that it does.
  const Block* row() const {
    const bool is_table =
        kind == Kind::repeat && body.size() == 1 && body.front().kind == Kind::line;
    return is_table ? &body.front() : nullptr;
  }

  /// The field whose values the traits of a sequence are about.
  FieldId sequence() const {
    if (kind == Kind::line) return list;
    return row() != nullptr && !row()->fields.empty() ? row()->fields.front() : kNoField;
  }
};

struct Shape {
  std::vector<Field> fields{Field{.name = "i"}};
  std::vector<Block> blocks{};

  FieldId add(Field field) {
    fields.push_back(std::move(field));
    return static_cast<FieldId>(fields.size()) - 1;
  }
};

/// Nothing if no shape explains them all. Only the shortest few are read. Its fields have no names.
std::optional<Shape> infer_shape(std::vector<std::string> samples);

}  // namespace plegma
