// The ways in which a push is usually written, for reading a line with no branch on its digits.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string>

#include "util/core/byte_vectors.hpp"

namespace plegma::cars {

/// One way to write a push, such as "(dd, ddd)\r\n". Each of its bytes lies in a range.
struct alignas(64) LineForm {
  using Unsigned16 = unsigned char __attribute__((vector_size(16)));

  Unsigned16 least{};
  Unsigned16 spread = ~Unsigned16{};  // past the line's end, any byte will do
  std::uint32_t row_scale = 0;        // moves the digits to the top of four bytes
  std::uint32_t column_scale = 0;
  std::size_t column_at = 0;

  bool fits(Bytes16 line) const {
    return lane_bits(reinterpret_cast<Unsigned16>(line) - least <= spread) == 0xFFFF;
  }

  /// Each number's digits, with zero bytes before them.
  std::uint32_t row_digits(const char* line) const { return four_bytes(line + 1) * row_scale; }
  std::uint32_t column_digits(const char* line) const {
    return four_bytes(line + column_at) * column_scale;
  }

 private:
  static std::uint32_t four_bytes(const char* text) {
    std::uint32_t bytes = 0;
    std::memcpy(&bytes, text, sizeof bytes);
    return bytes;
  }
};

/// Those of both styles, with numbers of up to four digits and either line end.
class LineForms {
 public:
  static constexpr unsigned kLongest = 14;

  LineForms() {
    for (const char* const comma : {", ", ","}) {
      for (const char* const end : {")\n", ")\r\n"}) {
        for (int row_digits = 1; row_digits <= 4; ++row_digits) {
          for (int column_digits = 1; column_digits <= 4; ++column_digits)
            add(row_digits, comma, column_digits, end);
        }
      }
    }
  }

  /// If the line has a form, it is this one: the places of its punctuation tell.
  const LineForm& guess(Bytes16 line, std::size_t length) const {
    return forms_[by_punctuation_[lane_bits(line < '0') & ((1U << length) - 1)]];
  }

 private:
  void add(int row_digits, const std::string& comma, int column_digits, const char* end) {
    const auto least = [](int digits) {
      return digits == 1 ? "0" : "1" + std::string(digits - 1, '0');
    };
    const std::string line = "(" + least(row_digits) + comma + least(column_digits) + end;
    LineForm& form = forms_[count_];
    unsigned punctuation = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
      form.least[at] = line[at];
      form.spread[at] = line[at] < '0' ? 0 : '9' - line[at];
      punctuation |= line[at] < '0' ? 1U << at : 0;
    }
    form.row_scale = 1U << 8 * (4 - row_digits);
    form.column_scale = 1U << 8 * (4 - column_digits);
    form.column_at = 1 + row_digits + comma.size();
    by_punctuation_[punctuation] = count_++;
  }

  std::array<LineForm, 64> forms_{};
  std::array<std::uint8_t, 1 << kLongest> by_punctuation_{};
  std::uint8_t count_ = 0;
};

using Numbers4 = std::int32_t __attribute__((vector_size(16)));

/// Reads four numbers at once. Neighbouring digits are joined in pairs, and then the pairs.
inline Numbers4 values_of(Bytes16 digits) {
  const Shorts8 pairs = reinterpret_cast<Shorts8>(digits & 0x0F) * (10 << 8 | 1) >> 8;
  const auto halves = reinterpret_cast<Numbers4>(pairs * Shorts8{100, 1, 100, 1, 100, 1, 100, 1});
  return (halves & 0xFFFF) + (halves >> 16);
}

}  // namespace plegma::cars
