// Reads the pushes of an answer. Clean lines take a fast path; any other goes token by token.
#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <vector>

#include "util/core/byte_vectors.hpp"
#include "model/answer_reader.hpp"
#include "problems/cars/algorithm/lot.hpp"

namespace plegma::cars {

/// Reads a number as if it were well formed, and then compares its bytes with those of that number.
/// One comparison thus stands for all the checks of its digits.
class NumberReader {
 public:
  /// For the numbers below `end`, of up to four digits.
  explicit NumberReader(int end) : spellings_(std::min(end, 10'000)) {
    for (std::size_t number = 0; number < spellings_.size(); ++number) {
      std::string digits = std::to_string(number);
      const auto count = static_cast<unsigned>(digits.size());
      digits.resize(sizeof(Word));
      spellings_[number] = spelling_of(digits.data(), count);
    }
  }

  /// False unless these `count` bytes are one of those numbers. Reads eight bytes.
  bool read(const char* text, unsigned count, int& number) const {
    const Word spelling = spelling_of(text, count);
    // Neighbouring digits are joined in pairs, and then the pairs.
    auto lanes = static_cast<std::uint32_t>(spelling >> 32) & 0x0F0F0F0F;
    lanes = (lanes * (10 << 8 | 1) >> 8) & 0x00FF00FF;
    lanes = lanes * (100 << 16 | 1) >> 16;
    number = static_cast<int>(lanes);
    return lanes < spellings_.size() && spellings_[lanes] == spelling;
  }

 private:
  /// The bytes end at the top of the word, which pads them with zeros. Their count is at the
  /// bottom.
  static Word spelling_of(const char* text, unsigned count) {
    Word bytes = 0;
    std::memcpy(&bytes, text, sizeof bytes);
    return bytes << ((0 - 8 * count) % kWordBits) | count;
  }

  std::vector<Word> spellings_;
};

class PushReader {
 public:
  PushReader(Source& output, const Lot& lot) : reader_(output, "(,)"), lot_(lot) {}

  /// Reads the next few pushes into `pushes`; false at the end. Throws MalformedAnswer.
  /// Parsing and replaying in separate short loops lets the processor overlap many cache misses.
  bool read_some(std::vector<Square>& pushes) {
    constexpr std::size_t kMostAtOnce = 512;
    if (!reader_.has_more()) return false;
    pushes.resize(kMostAtOnce);
    const std::string_view text = reader_.unread();
    std::size_t at = 0;
    std::size_t count = 0;
    for (; count < kMostAtOnce; ++count) {
      const std::size_t length = parse_clean_push(text.data() + at, pushes[count]);
      if (length == 0 || at + length > text.size()) break;
      at += length;
    }
    reader_.consume_lines(at, count);
    pushes.resize(count);
    if (count == 0) pushes.push_back(read_by_tokens());
    return true;
  }

 private:
  /// The length of the line at `text` if it is a push exactly in one of the two styles; else 0.
  /// Reads up to 32 bytes.
  std::size_t parse_clean_push(const char* text, Square& square) const {
    const Bytes16 bytes = load_bytes(text);
    // The length comes first and alone, so that the processor can start on the next line at once.
    const unsigned line_feed = __builtin_ctz(lane_bits(bytes == '\n') | 1U << 16);
    const unsigned comma = __builtin_ctz(lane_bits(bytes == ',') | 1U << 16);
    if (line_feed < 5 || line_feed > 15) return 0;
    const unsigned close = line_feed - (text[line_feed - 1] == '\r' ? 2 : 1);
    const unsigned column = comma + (text[comma + 1] == ' ' ? 2 : 1);
    const bool is_clean = text[0] == '(' && text[close] == ')' &&
                          rows_.read(text + 1, comma - 1, square.row) &&
                          columns_.read(text + column, close - column, square.column);
    return is_clean ? line_feed + 1 : 0;
  }

  Square read_by_tokens() {
    if (const std::string_view first = reader_.token(); first != "(") {
      reader_.fail(say({"expected a push such as (4, 3), found {0}",
                        "αναμενόταν ώθηση όπως (4, 3), αλλά βρέθηκε {0}"},
                       quote(first)));
    }
    Square square;
    square.row = reader_.row({0, static_cast<std::uint64_t>(lot_.rows() - 1)});
    reader_.expect(",");
    square.column = reader_.column({0, static_cast<std::uint64_t>(lot_.columns() - 1)});
    reader_.expect(")");
    return square;
  }

  AnswerReader reader_;
  const Lot& lot_;
  NumberReader rows_{lot_.rows()};
  NumberReader columns_{lot_.columns()};
};

}  // namespace plegma::cars
