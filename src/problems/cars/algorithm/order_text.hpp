// Writes an order of pushes. No number is formatted twice, and a line is two copies.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "problems/cars/algorithm/runs.hpp"

namespace plegma::cars {

/// Up to seven bytes of text in one word, with their count in the top byte.
using Label = Word;

inline Label label_of(std::string_view text) {
  Label label = Word{text.size()} << 56;
  std::memcpy(&label, text.data(), text.size());
  return label;
}

inline char* append(char* end, Label label) {
  std::memcpy(end, &label, sizeof label);
  return end + (label >> 56);
}

/// Within a run, the same text lies between each position and the next:
///
///     along row 12       (12, 7|)\n(12, |9|)\n(12, |10)\n
///     along column 12    (7|, 12)\n(|9|, 12)\n(|10, 12)\n
inline char* append_run(char* end, Lane lane, Run run, const Label* numbers, Label comma) {
  const auto open = [&](char* at) {
    at = append(at, label_of("("));
    return is_horizontal(run.gate) ? append(append(at, numbers[run.line]), comma) : at;
  };
  const auto close = [&](char* at) {
    if (!is_horizontal(run.gate)) at = append(append(at, comma), numbers[run.line]);
    return append(at, label_of(")\n"));
  };
  std::array<char, 32> text{};
  const std::ptrdiff_t length = open(close(text.data())) - text.data();
  const Bytes16 between = load_bytes(text.data());
  const std::ptrdiff_t opening = open(end) - end;
  end += opening;
  lane.for_each(Only{run.cars}, run.begin, run.end, [&](auto position) {
    const Label number = numbers[position];
    std::memcpy(append(end, number), &between, sizeof between);
    end += (number >> 56) + length;
  });
  return end - opening;
}

/// Calls write(std::string_view) with one block of the answer after another.
template <class Write>
void write_order(const Gates& gates, const Runs& runs, Style style, Write write) {
  constexpr std::ptrdiff_t kBlock = 64 << 10;  // large enough to write, small enough to cache
  /// A block, and the longest run. The kernel copies aligned bytes faster.
  struct alignas(64) Buffer {
    std::array<char, kBlock + 16 * kProductLimits.side.max> bytes;
  };
  std::vector<Label> numbers(std::max(gates.lot().rows(), gates.lot().columns()));
  for (std::size_t number = 0; number < numbers.size(); ++number)
    numbers[number] = label_of(std::to_string(number));
  const Label comma = label_of(style == Style::spaced ? ", " : ",");
  const std::unique_ptr<Buffer> buffer(new Buffer);  // not zeroed, so unused pages cost nothing
  char* const begin = buffer->bytes.data();
  char* end = begin;
  for (auto next = runs.begin(); next != runs.end();) {
    const Run run = *next++;
    if (next != runs.end()) gates.lane({next->gate, next->line}).prefetch(next->begin, next->end);
    end = append_run(end, gates.lane({run.gate, run.line}), run, numbers.data(), comma);
    for (; end - begin >= kBlock; end = std::copy(begin + kBlock, end, begin))
      write(std::string_view(begin, kBlock));
  }
  write(std::string_view(begin, end - begin));
}

}  // namespace plegma::cars
