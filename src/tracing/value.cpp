#include "tracing/value.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using Kind = Value::Kind;

class ValueParser {
 public:
  explicit ValueParser(std::span<const std::string_view> fields) : fields_(fields) {}

  Value parse(int depth) {
    constexpr int kDeepest = 12;
    constexpr std::string_view kMarks = "A[{:(.";  // in the order of the kinds, from `array`
    const std::string_view field = next();
    if (field == "?") return {Kind::unset};
    if (field.starts_with('\'')) return {Kind::scalar, printable(field.substr(1))};
    const std::size_t mark = field.empty() ? std::string_view::npos : kMarks.find(field[0]);
    if (mark == std::string_view::npos || depth > kDeepest) return {};
    Value value{static_cast<Kind>(static_cast<std::size_t>(Kind::array) + mark)};
    auto index =
        static_cast<std::int64_t>(static_cast<int>(leading_number(field.substr(1)).value_or(0)));
    bool has_items = false;
    for (; !fields_.empty() && fields_[0] != "]" && fields_[0] != "~"; has_items = true) {
      const std::string key =
          value.kind == Kind::record ? printable(next()) : std::to_string(index++);
      add(value, parse(depth + 1), key);
    }
    value.is_cut = next() != "]";
    // What holds nothing that can be shown is hidden itself.
    return value.items.empty() && (has_items || value.kind == Kind::record) ? Value() : value;
  }

 private:
  std::string_view next() {
    if (fields_.empty()) return {};
    return std::exchange(fields_, fields_.subspan(1)).front();
  }

  /// A map's items come as pairs.
  static void add(Value& parent, Value item, std::string key) {
    if (parent.kind == Kind::map) {
      if (item.items.size() != 2) return;
      key = text_of(item.items[0], "?");
      item = Value(std::move(item.items[1]));
    }
    if (item.kind == Kind::hidden) return;
    item.key = std::move(key);
    parent.items.push_back(std::move(item));
  }

  std::span<const std::string_view> fields_;
};

bool has_same_content(const Value& one, const Value& other) {
  return one.kind == other.kind && one.text == other.text && one.items == other.items;
}

bool is_character(const Value& value) {
  return value.text.starts_with('\'') &&
         (count_characters(value.text) == 3 || value.text == R"('\0')");
}

/// An array of characters is shown as the text that it holds, if it holds one.
std::optional<std::string> as_text(const Value& array) {
  std::string text;
  for (const Value& item : array.items) {
    if (item.text == R"('\0')" && !text.empty()) return '"' + text + '"';
    if (!is_character(item) || item.text == R"('\0')") break;
    text += item.text.substr(1, item.text.size() - 2);
  }
  return std::nullopt;
}

/// Whether every item of `before` is still in its place, or in a map is still there.
bool has_same_places(const Value& before, const Value& after) {
  if (before.kind != after.kind || before.kind < Kind::array || before.kind == Kind::set ||
      before.kind == Kind::tuple)
    return false;
  if (before.kind != Kind::map) return before.items.size() == after.items.size();
  return std::all_of(before.items.begin(), before.items.end(), [&](const Value& item) {
    return after.is_cut || find_by(after.items, &Value::key, item.key) != nullptr;
  });
}

}  // namespace

Value parse_value(std::span<const std::string_view> fields) {
  return ValueParser(fields).parse(0);
}

Value without_untouched_cells(Value value) {
  constexpr std::size_t kLongestWhole = 8;
  std::vector<Value>& items = value.items;
  const bool is_long = value.is_cut || (value.kind == Kind::array && items.size() > kLongestWhole);
  if (value.is_sequence() && is_long && !items.empty()) {
    std::size_t end = items.size();
    while (end > 1 && has_same_content(items[end - 2], items.back())) --end;
    value.has_fill = items.size() - end >= 3;
    if (value.has_fill) items.resize(end);
  }
  for (Value& item : items) item = without_untouched_cells(std::move(item));
  return value;
}

std::string text_of(const Value& value, std::string_view unset) {
  if (value.kind <= Kind::scalar)
    return value.kind == Kind::unset ? std::string(unset) : value.text;
  if (const auto text = value.kind == Kind::array ? as_text(value) : std::nullopt) return *text;
  std::string_view brackets = value.is_sequence() ? "[]" : "{}";
  if (value.kind == Kind::tuple) brackets = "()";
  std::string text;
  for (const Value& item : value.items) {
    if (!text.empty()) text += ", ";
    if (value.kind == Kind::map || value.kind == Kind::record) text += item.key + ": ";
    text += text_of(item, unset);
  }
  if (value.is_cut || value.has_fill) text += text.empty() ? "..." : ", ...";
  return brackets[0] + text + brackets[1];
}

std::vector<ChangedPart> differences(const Value& before, const Value& after) {
  constexpr std::size_t kMostParts = 8;
  if (has_same_content(before, after)) return {};
  std::vector<ChangedPart> whole{{{}, "", &after}};
  if (!has_same_places(before, after)) return whole;
  const Value absent;
  std::vector<ChangedPart> parts;
  for (std::size_t index = 0; index < after.items.size(); ++index) {
    const Value& item = after.items[index];
    const Value* const old = after.kind == Kind::map ? find_by(before.items, &Value::key, item.key)
                                                     : &before.items[index];
    for (ChangedPart& part : differences(old != nullptr ? *old : absent, item)) {
      part.path.insert(part.path.begin(), item.key);
      part.suffix.insert(0, after.kind == Kind::record ? "." + item.key : "[" + item.key + "]");
      parts.push_back(std::move(part));
    }
  }
  const bool is_text =
      parts.size() > 2 && parts[0].path.size() == 1 && is_character(*parts[0].value);
  return parts.size() > kMostParts || is_text ? whole : parts;
}

}  // namespace plegma
