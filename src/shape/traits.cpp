// Finds what holds of whole lists and tables. A trait is kept if every sample has it, if chance is
// a poor explanation for that, and if the sizes can be bounded so that it is always possible.
#include <set>

#include "shape/inference.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

constexpr double kUnlikely = 0.1;

/// Bounds the count by how many values there are. False if that cannot be said.
bool make_room_for_distinct(Shape& shape, const Amount& count, const Field& items) {
  if (!count.is_a_field() || !items.low.is_constant()) return false;
  Amount room = items.high;
  room.offset += 1 - items.low.offset;
  Field& size = shape.fields[count.field];
  if (room.field == count.field) return room.offset >= 0;
  if (room.field > count.field || !size.high.is_constant() || !size.low.is_constant()) return false;
  if (room.is_constant()) {
    if (room.offset < size.low.offset) return false;
    size.high.offset = std::min(size.high.offset, room.offset);
  } else {
    raise_low(shape.fields[room.field], size.low.offset - room.offset);
    size.high = room;
  }
  return true;
}

}  // namespace

void infer_order(Shape& shape, Block& block, const std::vector<Observations::Lines>& seen) {
  if (block.sequence() == kNoField) return;
  const Field& items = shape.fields[block.sequence()];
  if (items.kind != Field::Kind::number) return;
  Traits traits = trait::kOfSequence;
  double chance_of_order = 1;
  double chance_of_distinct = 1;
  bool is_permutation = true;
  std::size_t longest = 0;
  for (const auto& [lines, values] : seen) {
    const std::vector<std::int64_t> numbers = sequence_in(shape, block, lines);
    const std::int64_t choices = items.high.given(values) - items.low.given(values) + 1;
    const std::size_t different = std::set(numbers.begin(), numbers.end()).size();
    traits &= traits_of_sequence(numbers);
    // A sample of 1 2 3 4 5 shows only that it was quick to type.
    const bool is_counting =
        std::adjacent_find(numbers.begin(), numbers.end(), [](auto left, auto right) {
          return right != left + 1;
        }) == numbers.end();
    for (std::size_t taken = 1; taken < different && !is_counting; ++taken) {
      chance_of_order /= static_cast<double>(taken + 1);
      chance_of_distinct *=
          1 - static_cast<double>(taken) / static_cast<double>(std::max<std::int64_t>(choices, 1));
    }
    is_permutation = is_permutation && choices == std::ssize(numbers);
    longest = std::max(longest, numbers.size());
  }
  if (chance_of_order > kUnlikely) traits &= trait::kDistinct;
  // A range that was itself taken from these numbers makes a repeat seem likelier than it is.
  const bool is_meant_distinct =
      (traits & ~trait::kDistinct) != 0 ||
      chance_of_distinct < (items.high.is_constant() ? kUnlikely / 20 : kUnlikely) ||
      (is_permutation && longest > 2);
  if ((traits & trait::kDistinct) != 0 &&
      (!is_meant_distinct || !make_room_for_distinct(shape, block.count, items)))
    traits &= ~trait::kDistinct;
  block.traits = traits;
}

bool infer_edges(Shape& shape, Block& table, const std::vector<Observations::Lines>& seen,
                 const Field& vertices) {
  Traits traits = trait::kOfEdges;
  std::size_t edges = 0;
  for (const auto& [lines, values] : seen) {
    traits &= traits_of_edges(lines, vertices.low.given(values), vertices.high.given(values));
    edges += lines.size();
  }
  if ((traits & trait::kNoLoops) == 0 || edges < 2) return false;
  const FieldId order = vertices.high.field;
  // A graph with as many edges as vertices was taken to have one size, twice.
  if (Field& next = shape.fields[order + 1];
      table.count == Amount{order} && next.low == table.count && next.high == next.low) {
    make_size(next);
    table.count = {order + 1};
  }
  Amount all = vertices.high;
  all.offset += 1 - vertices.low.offset;
  const bool has_plain_order = all.is_a_field();
  const bool is_tree =
      has_plain_order && table.count == Amount{order, -1} && (traits & trait::kConnected) != 0;
  const bool has_own_count =
      has_plain_order && table.count.is_a_field() && table.count.field > order &&
      shape.fields[table.count.field].high == Amount::constant(kLargestShapeSize);
  if (!is_tree && (!has_own_count || (traits & trait::kSimple) == 0))
    traits &= ~(trait::kSimple | trait::kConnected);
  if (!is_tree && (traits & trait::kSimple) != 0) {
    Field& count = shape.fields[table.count.field];
    if ((traits & trait::kConnected) != 0) count.low = {order, -1};
    count.high = {order, 0, Amount::Form::pairs};
  }
  make_size(shape.fields[order]);
  raise_low(shape.fields[order], 2);
  for (const int end : {0, 1}) shape.fields[table.body.front().fields[end]] = vertices;
  table.traits = traits;
  return true;
}

}  // namespace plegma
