// Reads an input by a shape's lines and counts. What the values may be is the listener's concern.
#pragma once

#include <functional>
#include <span>

#include "shape/shape.hpp"

namespace plegma {

using TableLines = std::span<const Words>;

/// Either function may refuse the input.
struct ShapeListener {
  std::function<bool(FieldId, const std::string& word, const FieldValues&)> on_word{};
  std::function<bool(const Block&, TableLines, const FieldValues&)> on_block{};  // at its end
};

struct ShapeCursor {
  TableLines rest;
  FieldValues values{};

  /// It points into the table, and leaves out the empty lines at its end.
  static ShapeCursor at_start_of(const WordTable& table);

  /// Past the end, every line is empty.
  const Words& next_line() const;

  /// Commands that have no body yet take any short line.
  bool read(const Shape& shape, const Block& block, const ShapeListener& listener = {});
};

bool read_whole(const Shape& shape, const WordTable& table, const ShapeListener& listener);

/// Of the block's `sequence()`, in the lines that it has read.
std::vector<std::int64_t> sequence_in(const Shape& shape, const Block& block, TableLines lines);

Traits traits_of_sequence(std::vector<std::int64_t> numbers);

/// Each line starts with two of the vertices, which are numbered from `low` to `high`.
Traits traits_of_edges(TableLines lines, std::int64_t low, std::int64_t high);

/// The letters that the lines' first words have exactly once among them, in order.
Words marks_in(TableLines lines);

}  // namespace plegma
