// Reads a Cars input. A clean row is converted 16 cells at a time; any other goes value by value.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "model/forgiving_reader.hpp"
#include "problems/cars/algorithm/row_text.hpp"

namespace plegma::cars {

static_assert(kRowPadding <= TextWindow::kPadding);

constexpr Phrase kNoSize{"expected the line 'N M', found the end of the input",
                         "αναμενόταν η γραμμή 'N M', αλλά βρέθηκε το τέλος της εισόδου"};
constexpr Phrase kBadRowCount{
    "expected the number of rows N (a whole number from {0} to {1}), found {2}",
    "αναμενόταν το πλήθος γραμμών N (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};
constexpr Phrase kBadColumnCount{
    "expected the number of columns M (a whole number from {0} to {1}), found {2}",
    "αναμενόταν το πλήθος στηλών M (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};
constexpr Phrase kTooManyCells{"expected a lot of at most {0} cells, found one of {1}",
                               "αναμενόταν χώρος με έως {0} κελιά, αλλά βρέθηκε χώρος με {1}"};
constexpr Phrase kNoRow{
    "expected row {0} of {1}, found the end of the input",
    "αναμενόταν η γραμμή {0} από τις {1} του χώρου, αλλά βρέθηκε το τέλος της εισόδου"};
constexpr Phrase kLongRow{"expected a row of length {0}, found a longer one",
                          "αναμενόταν γραμμή μήκους {0}, αλλά βρέθηκε μεγαλύτερη"};
constexpr Phrase kShortRow{"expected a row of length {0}, found one of length {1}",
                           "αναμενόταν γραμμή μήκους {0}, αλλά βρέθηκε γραμμή μήκους {1}"};
constexpr Phrase kChangeOfStyle{
    "expected the {0} style throughout, found a change of style",
    "αναμενόταν η μορφή {0} σε όλο το αρχείο, αλλά βρέθηκε αλλαγή μορφής"};

/// With advice, if the character is a Greek letter.
inline Text describe_bad_cell(std::string_view character) {
  const auto is_one_of = [&](std::string_view letters) {
    return character.size() == 2 && letters.find(character) != std::string_view::npos;
  };
  if (is_one_of("Νν")) {
    return say(
        {"expected a cell (N, S, E, W or '.'), found the Greek letter Nu ({0}), which looks like N "
         "for north but stands for south in Greek; write a Latin N for up, or S for down",
         "αναμενόταν κελί (N, S, E, W ή '.'), αλλά βρέθηκε το ελληνικό γράμμα Νι ({0}), που "
         "μοιάζει με το N του βορρά αλλά στα ελληνικά σημαίνει νότος· γράψε λατινικό N για πάνω ή "
         "S για κάτω"},
        quote(character));
  }
  if (is_one_of("ΑαΒβΔδΕε")) {
    return say({"expected a cell (N, S, E, W or '.'), found the Greek letter {0}; write the Latin "
                "letters N, S, E, W",
                "αναμενόταν κελί (N, S, E, W ή '.'), αλλά βρέθηκε το ελληνικό γράμμα {0}· γράψε τα "
                "λατινικά γράμματα N, S, E, W"},
               quote(character));
  }
  return say({"expected a cell (N, S, E, W or '.'), found {0}",
              "αναμενόταν κελί (N, S, E, W ή '.'), αλλά βρέθηκε {0}"},
             quote(character));
}

/// Any formatting of a row that the reader allows. Reports what is wrong with any other.
inline void read_row_by_values(Reader& reader, int row, Lot& lot) {
  const bool forgiving = reader.formatting() == Formatting::forgiving;
  int column = 0;
  for (std::string_view value; !(value = reader.next_value()).empty();) {
    for (std::size_t at = 0; at < value.size(); at += character_at(value, at).bytes) {
      auto [code, bytes] = character_at(value, at);
      if (forgiving && (is_zero_width(code) || code == '"')) continue;
      if (forgiving && code >= 'a' && code <= 'z') code -= 'a' - 'A';
      const auto car = code < 0x80 ? facing_named(static_cast<char>(code)) : std::nullopt;
      const std::size_t offset = reader.value_offset() + at;
      if (!car && code != '.') reader.fail(offset, describe_bad_cell(value.substr(at, bytes)));
      if (column == lot.columns()) reader.fail(offset, say(kLongRow, lot.columns()));
      lot.set({row, column++}, car);
    }
  }
  if (column < lot.columns()) reader.fail_at_value(say(kShortRow, lot.columns(), column));
}

/// Reads the current line as a row, and returns its style if it is exactly in one.
inline std::optional<Style> read_row(Reader& reader, int row, Lot& lot) {
  std::string_view text = reader.line();
  if (reader.formatting() == Formatting::forgiving)
    text = text.substr(0, text.find_last_not_of(' ') + 1);
  if (const std::optional<Style> style = store_row(text, row, lot)) {
    reader.skip_line();
    return style;
  }
  read_row_by_values(reader, row, lot);
  return std::nullopt;
}

/// Points at the first place where the row departs from the style.
[[noreturn]] inline void fail_style(const Reader& reader, Style style) {
  const std::string_view text = reader.line();
  std::size_t at = 0;
  while (at < text.size() && (text[at] == ' ') == (style == Style::spaced && at % 2 == 1)) ++at;
  reader.fail(at, say(kChangeOfStyle, kStyleNames[static_cast<int>(style)]));
}

/// `first_style` becomes the style of the first row, to which an exact reader holds the others.
inline Lot read_lot(Reader& reader, const Limits& limits, Style& first_style) {
  reader.begin_line({kNoSize});
  const auto rows = reader.number({kBadRowCount}, limits.side);
  const auto columns = reader.number({kBadColumnCount}, limits.side);
  if (rows * columns > limits.most_cells)
    reader.fail_at_value(say(kTooManyCells, limits.most_cells, rows * columns));
  reader.end_line();

  Lot lot(static_cast<int>(rows), static_cast<int>(columns));
  for (std::uint64_t row = 0; row < rows; ++row) {
    reader.begin_line({kNoRow, row + 1, rows});
    if (row == 0)
      first_style = columns > 1 && reader.line().find(' ') == 1 ? Style::spaced : Style::compact;
    const std::optional<Style> style = read_row(reader, static_cast<int>(row), lot);
    if (reader.formatting() == Formatting::exact && style != first_style)
      fail_style(reader, first_style);
    reader.end_line();
  }
  reader.end_input();
  return lot;
}

inline Lot read_lot(Source& input) {
  ForgivingReader reader(input);
  Style style = Style::spaced;
  return read_lot(reader, kProductLimits, style);
}

}  // namespace plegma::cars
