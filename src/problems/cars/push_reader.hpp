// Reads the pushes of an answer. Clean lines take a fast path; any other goes token by token.
#pragma once

#include <array>
#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include "util/core/byte_vectors.hpp"
#include "model/answer_reader.hpp"
#include "problems/cars/algorithm/lot.hpp"
#include "problems/cars/line_forms.hpp"

namespace plegma::cars {

class PushReader {
 public:
  PushReader(Source& output, const Lot& lot) : reader_(output, "(,)"), lot_(lot) {}

  /// Reads about `most` pushes. It stops sooner at the end, or at a mistake of format.
  void read(std::vector<Square>& pushes, std::size_t most) {
    pushes.clear();
    try {
      while (pushes.size() < most && !error_ && reader_.has_more()) {
        if (!read_clean_lines(pushes)) pushes.push_back(read_by_tokens());
      }
    } catch (const MalformedAnswer& malformed) {
      error_ = malformed.message();
    }
  }

  /// What is wrong with the text after the last push that was read.
  const std::optional<Text>& error() const { return error_; }

 private:
  static constexpr std::size_t kBatch = 512;

  bool read_clean_lines(std::vector<Square>& pushes) {
    std::size_t bytes = 0;
    const std::size_t lines = gather_digits(reader_.unread(), bytes);
    const std::size_t count = convert_digits(lines);
    for (std::size_t line = count; line < lines; ++line)
      bytes = reader_.unread().rfind('(', bytes - 1);
    reader_.consume_lines(bytes, count);
    pushes.insert(pushes.end(), squares_.data(), squares_.data() + count);
    return count > 0;
  }

  /// Of the lines at the start of the text that have a form. Returns how many, and their size.
  /// Any 64 bytes of them hold four whole ones, whose ends are found first, so that the processor
  /// need not finish a line before it starts on the next.
  [[gnu::noinline]] std::size_t gather_digits(std::string_view text, std::size_t& bytes) {
    static const LineForms forms;
    std::size_t count = 0;
    for (std::size_t at = 0; count < kBatch && at + kWordBits <= text.size();) {
      const char* const block = text.data() + at;
      Word line_feeds = Word{1} << 63;  // too far off to end such a line
#pragma GCC unroll 4
      for (int part = 0; part < kWordBits; part += 16)
        line_feeds |= Word{lane_bits(load_bytes(block + part) == '\n')} << part;
      std::size_t begin = 0;
#pragma GCC unroll 4
      for (int line = 0; line < 4; ++line, ++count, line_feeds &= line_feeds - 1) {
        const std::size_t end = __builtin_ctzll(line_feeds) + 1U;
        const Bytes16 line_bytes = load_bytes(block + begin);
        const LineForm* const form =
            end - begin > LineForms::kLongest ? nullptr : &forms.guess(line_bytes, end - begin);
        if (form == nullptr || !form->fits(line_bytes)) {
          bytes = at + begin;
          return count;
        }
        digits_[count] = {form->row_digits(block + begin), form->column_digits(block + begin)};
        begin = end;
      }
      bytes = at += begin;
    }
    return count;
  }

  /// Two lines at a time. Returns how many come before one that is outside the lot.
  std::size_t convert_digits(std::size_t lines) {
    const Numbers4 ends{lot_.rows(), lot_.columns(), lot_.rows(), lot_.columns()};
    Numbers4 is_inside = ~Numbers4{};
    for (std::size_t line = 0; line < lines; line += 2) {
      const Numbers4 values = values_of(load_bytes(reinterpret_cast<const char*>(&digits_[line])));
      std::memcpy(static_cast<void*>(&squares_[line]), &values, sizeof values);
      is_inside &= values < ends;
    }
    if (lane_bits(reinterpret_cast<Bytes16>(is_inside)) == 0xFFFF) return lines;
    std::size_t count = 0;
    while (count < lines && lot_.contains(squares_[count])) ++count;
    return count;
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
  std::array<std::array<std::uint32_t, 2>, kBatch> digits_{};
  std::array<Square, kBatch> squares_;
  std::optional<Text> error_;
};

}  // namespace plegma::cars
