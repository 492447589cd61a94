// Turns the text of a row into the lot's bits, 16 cells at a time.
#pragma once

#include <algorithm>
#include <cassert>
#include <optional>
#include <string_view>

#include "util/core/byte_vectors.hpp"
#include "problems/cars/algorithm/lot.hpp"

namespace plegma::cars {

/// This many bytes past the end of a row's text may be read.
constexpr std::size_t kRowPadding = 31;

/// Stores `text`, which has the length of a row in this style. False if it is not exactly one.
template <Style kStyle>
bool store_row_in(std::string_view text, int row, Lot& lot) {
  const int columns = lot.columns();
  assert(static_cast<int>(text.size()) == (kStyle == Style::compact ? columns : 2 * columns - 1));
  Chunk chunk;
  unsigned wrong = 0;
  for (int column = 0; column < columns; column += 16) {
    const unsigned inside = (1U << std::min(columns - column, 17)) - 1;
    Bytes16 letters;
    if constexpr (kStyle == Style::compact) {
      letters = load_bytes(text.data() + column);
    } else {
      const char* const pairs = text.data() + std::ptrdiff_t{2} * column;
      const Bytes16 low = load_bytes(pairs);
      const Bytes16 high = load_bytes(pairs + 16);
      letters = even_bytes(low, high);
      const Bytes16 gaps =
          PLEGMA_SHUFFLE(low, high, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
      wrong |= ~lane_bits(gaps == ' ') & inside >> 1;  // no gap follows the last cell
    }
    const Bytes16 horizontal = (letters == 'W') | (letters == 'E');
    const Bytes16 ascending = (letters == 'S') | (letters == 'E');
    const Bytes16 cars = horizontal | ascending | (letters == 'N');
    wrong |= ~lane_bits(cars | (letters == '.')) & inside & 0xFFFF;

    const int shift = column % kWordBits;
    if (shift == 0) chunk = {};
    chunk.cars |= Word{lane_bits(cars) & inside} << shift;
    chunk.horizontal |= Word{lane_bits(horizontal) & inside} << shift;
    chunk.ascending |= Word{lane_bits(ascending) & inside} << shift;
    if (shift + 16 == kWordBits || column + 16 >= columns) lot.chunk_at({row, column}) = chunk;
  }
  return wrong == 0;
}

/// Stores the row and gives its style, if `text` is exactly a row in one of them.
inline std::optional<Style> store_row(std::string_view text, int row, Lot& lot) {
  const auto columns = static_cast<std::size_t>(lot.columns());
  if (text.size() == columns && store_row_in<Style::compact>(text, row, lot)) return Style::compact;
  if (text.size() == 2 * columns - 1 && store_row_in<Style::spaced>(text, row, lot))
    return Style::spaced;
  return std::nullopt;
}

}  // namespace plegma::cars
