// Reads a Cars input. A clean row is converted 16 cells at a time; any other goes value by value.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "kit/reader.hpp"
#include "kit/simd.hpp"
#include "problems/cars/lot.hpp"

namespace plegma::cars {

/// Stores `text`, which has the length of a row in this style. False if it is not exactly one.
/// Reads up to 31 bytes past its end.
template <Style kStyle>
bool store_clean_row(std::string_view text, int row, Lot& lot) {
  const int columns = lot.columns();
  Chunk* const chunks = lot.row(row);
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
      letters =
          PLEGMA_SHUFFLE(low, high, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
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
    chunks[column / kWordBits] = chunk;
  }
  return wrong == 0;
}

/// What was found in place of a cell, with advice if it is a Greek letter.
inline Text describe_bad_cell(std::string_view character) {
  const auto is_one_of = [&](std::string_view letters) {
    return character.size() == 2 && letters.find(character) != std::string_view::npos;
  };
  if (is_one_of("Νν")) {
    return say({"the Greek letter Nu ({0}), which looks like N for north but stands for south in "
                "Greek; write a Latin N for up, or S for down",
                "το ελληνικό γράμμα Νι ({0}), που μοιάζει με το N του βορρά αλλά στα ελληνικά "
                "σημαίνει νότος· γράψτε λατινικό N για πάνω ή S για κάτω"},
               quote(character));
  }
  if (is_one_of("ΑαΒβΔδΕε")) {
    return say({"the Greek letter {0}; write the Latin letters N, S, E, W",
                "το ελληνικό γράμμα {0}· γράψτε τα λατινικά γράμματα N, S, E, W"},
               quote(character));
  }
  return to_text(quote(character));
}

/// Any spelling of a row that the reader allows. Reports what is wrong with any other.
inline void read_row_by_values(Reader& reader, int row, Lot& lot) {
  const bool forgiving = reader.spelling() == Spelling::forgiving;
  const auto fail_length = [&](std::size_t offset, const Text& found) {
    reader.fail(
        offset,
        expected_found(say({"a row of length {0}", "γραμμή μήκους {0}"}, lot.columns()), found));
  };
  int column = 0;
  for (std::string_view value; !(value = reader.next_value()).empty();) {
    for (std::size_t at = 0; at < value.size(); at += character_at(value, at).bytes) {
      auto [code, bytes] = character_at(value, at);
      if (forgiving && (is_zero_width(code) || code == '"')) continue;
      if (forgiving && code >= 'a' && code <= 'z') code -= 'a' - 'A';
      const auto car = code < 0x80 ? facing_named(static_cast<char>(code)) : std::nullopt;
      if (!car && code != '.') {
        reader.fail(reader.value_offset() + at,
                    expected_found(say({"a cell (N, S, E, W or '.')", "κελί (N, S, E, W ή '.')"}),
                                   describe_bad_cell(value.substr(at, bytes))));
      }
      if (column == lot.columns()) {
        fail_length(reader.value_offset() + at, say({"a longer one", "μεγαλύτερη"}));
      }
      lot.set({row, column++}, car);
    }
  }
  if (column < lot.columns()) {
    fail_length(reader.value_offset(), say({"one of length {0}", "γραμμή μήκους {0}"}, column));
  }
}

/// Reads the current line as a row, and returns its style if it is exactly in one.
inline std::optional<Style> read_row(Reader& reader, int row, Lot& lot) {
  std::string_view text = reader.line();
  if (reader.spelling() == Spelling::forgiving)
    text = text.substr(0, text.find_last_not_of(' ') + 1);
  const auto columns = static_cast<std::size_t>(lot.columns());
  const bool compact = text.size() == columns && store_clean_row<Style::compact>(text, row, lot);
  if (compact ||
      (text.size() == 2 * columns - 1 && store_clean_row<Style::spaced>(text, row, lot))) {
    reader.skip_line();
    return compact ? Style::compact : Style::spaced;
  }
  read_row_by_values(reader, row, lot);
  return std::nullopt;
}

/// Points at the first place where the row departs from the style.
[[noreturn]] inline void fail_style(const Reader& reader, Style style) {
  const std::string_view text = reader.line();
  std::size_t at = 0;
  while (at < text.size() && (text[at] == ' ') == (style == Style::spaced && at % 2 == 1)) ++at;
  reader.fail(at, expected_found(say({"the {0} style throughout", "η μορφή {0} σε όλο το αρχείο"},
                                     kStyleNames[static_cast<int>(style)]),
                                 say({"a change of style", "αλλαγή μορφής"})));
}

/// `first_style` becomes the style of the first row, to which an exact reader holds the others.
inline Lot read_lot(Reader& reader, const Limits& limits, Style& first_style) {
  reader.begin_line({{"the line 'N M'", "η γραμμή 'N M'"}});
  const auto rows = reader.number({{"the number of rows N", "το πλήθος γραμμών N"}}, limits.side);
  const auto columns =
      reader.number({{"the number of columns M", "το πλήθος στηλών M"}}, limits.side);
  if (rows * columns > limits.most_cells) {
    reader.fail_at_value(expected_found(
        say({"a lot of at most {0} cells", "χώρος με έως {0} κελιά"}, limits.most_cells),
        say({"one of {0}", "χώρος με {0}"}, rows * columns)));
  }
  reader.end_line();

  Lot lot(static_cast<int>(rows), static_cast<int>(columns));
  for (std::uint64_t row = 0; row < rows; ++row) {
    reader.begin_line({{"row {0} of {1}", "η γραμμή {0} από τις {1} του χώρου"}, row + 1, rows});
    if (row == 0)
      first_style = columns > 1 && reader.line().find(' ') == 1 ? Style::spaced : Style::compact;
    const std::optional<Style> style = read_row(reader, static_cast<int>(row), lot);
    if (reader.spelling() == Spelling::exact && style != first_style)
      fail_style(reader, first_style);
    reader.end_line();
  }
  reader.end_input();
  return lot;
}

}  // namespace plegma::cars
