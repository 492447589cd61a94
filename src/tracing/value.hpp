// A variable's value at one step of a program, in any language.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plegma {

struct Value {
  /// An array has a fixed size, and a list has not.
  enum class Kind { hidden, unset, scalar, array, list, set, map, tuple, record };

  Kind kind = Kind::hidden;
  std::string text{};  // of a scalar, safe to print
  std::string key{};   // in its parent: an index, a map's key or a field's name
  std::vector<Value> items{};
  bool is_cut = false;    // it has more items than these
  bool has_fill = false;  // the last item stands for all the cells that are not listed

  bool is_sequence() const { return kind == Kind::array || kind == Kind::list; }
  bool operator==(const Value&) const = default;
};

/// From the fields of a line of the log. Whatever is malformed is hidden.
Value parse_value(std::span<const std::string_view> fields);

/// A long array ends at its last cell that was touched, and then has one that stands for the rest.
Value without_untouched_cells(Value value);

/// "[4, 9, 2]"
std::string text_of(const Value& value, std::string_view unset);

/// A part of a variable, and its new value.
struct ChangedPart {
  std::vector<std::string> path;  // the keys that lead to it
  std::string suffix;             // the same as it is written, such as "[2].x"
  const Value* value;
};

/// The smallest parts of `after` that differ. Where many in one place do, that place as a whole.
std::vector<ChangedPart> differences(const Value& before, const Value& after);

}  // namespace plegma
