// Reads the pushes of an answer. Clean lines take a fast path; any other goes token by token.
#pragma once

#include <cstring>
#include <vector>

#include "util/core/byte_vectors.hpp"
#include "model/answer_reader.hpp"
#include "problems/cars/algorithm/lot.hpp"

namespace plegma::cars {

/// The value of 1 to 4 digits, with no loop: neighbours are joined in pairs, and then the pairs.
inline int value_of_digits(const char* digits, int count) {
  std::uint32_t lanes = 0;
  std::memcpy(&lanes, digits, sizeof lanes);
  lanes = (lanes & 0x0F0F0F0F) << (32 - 8 * count);  // in effect, pads with leading zeros
  lanes = (lanes * 10 + (lanes >> 8)) & 0x00FF00FF;
  return static_cast<int>((lanes * 100 + (lanes >> 16)) & 0xFFFF);
}

/// The length of the line at `text` if it is a push exactly in one of the two styles; else 0.
/// Reads up to 32 bytes.
inline int parse_clean_push(const char* text, Square& square) {
  const Bytes16 bytes = load_bytes(text);
  // The length comes first and alone, so that the processor can start on the next line at once.
  const int line_feed = __builtin_ctz(lane_bits(bytes == '\n') | 1U << 16);
  const int comma = __builtin_ctz(lane_bits(bytes == ',') | 1U << 16);
  if (line_feed < 5 || line_feed > 15) return 0;
  const int close = line_feed - (text[line_feed - 1] == '\r' ? 2 : 1);
  const int column = comma + (text[comma + 1] == ' ' ? 2 : 1);
  const auto fits = [&](int begin, int end) {
    return end - begin == 1 || (end - begin > 1 && end - begin <= 4 && text[begin] != '0');
  };
  const auto span = [](int begin, int end) { return (1U << end) - (1U << begin); };
  const unsigned digits = lane_bits((bytes >= '0') & (bytes <= '9')) & span(0, close);
  if (text[0] != '(' || text[close] != ')' || !fits(1, comma) || !fits(column, close) ||
      digits != (span(1, comma) | span(column, close))) {
    return 0;
  }
  square = {value_of_digits(text + 1, comma - 1), value_of_digits(text + column, close - column)};
  return line_feed + 1;
}

inline Square read_push(AnswerReader& reader, const Lot& lot) {
  if (const std::string_view first = reader.token(); first != "(") {
    reader.fail(say({"expected a push such as (4, 3), found {0}",
                     "αναμενόταν ώθηση όπως (4, 3), αλλά βρέθηκε {0}"},
                    quote(first)));
  }
  Square square;
  square.row = reader.row({0, static_cast<std::uint64_t>(lot.rows() - 1)});
  reader.expect(",");
  square.column = reader.column({0, static_cast<std::uint64_t>(lot.columns() - 1)});
  reader.expect(")");
  return square;
}

/// Reads the next few pushes into `pushes`; false at the end. Throws MalformedAnswer.
/// Parsing and replaying in separate short loops lets the processor overlap many cache misses.
inline bool read_some_pushes(AnswerReader& reader, const Lot& lot, std::vector<Square>& pushes) {
  constexpr std::size_t kMostAtOnce = 512;
  pushes.clear();
  if (!reader.has_more()) return false;
  const std::string_view text = reader.unread();
  std::size_t at = 0;
  for (Square square; pushes.size() < kMostAtOnce;) {
    const auto length = static_cast<std::size_t>(parse_clean_push(text.data() + at, square));
    if (length == 0 || at + length > text.size() || !lot.contains(square)) break;
    pushes.emplace_back() = square;
    at += length;
  }
  reader.consume_lines(at, pushes.size());
  if (pushes.empty()) pushes.push_back(read_push(reader, lot));
  return true;
}

}  // namespace plegma::cars
