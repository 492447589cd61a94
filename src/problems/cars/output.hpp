// Writes an order of pushes. No number is formatted twice: a line is two copies from tables.
#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <vector>

#include "kit/stream.hpp"
#include "problems/cars/clearing.hpp"

namespace plegma::cars {

/// Half of a line, "(12, " or "345)\n", padded so that copying it is one eight-byte move.
struct Label {
  Word bytes;
  std::size_t length;
};
static_assert(kProductLimits.side.max <= 100'000, "a label has room for five digits");

inline std::vector<Label> make_labels(int count, std::string_view before, std::string_view after) {
  std::vector<Label> labels(count);
  for (int number = 0; number < count; ++number) {
    const std::string text = std::string(before).append(std::to_string(number)).append(after);
    labels[number].length = text.size();
    std::memcpy(&labels[number].bytes, text.data(), text.size());
  }
  return labels;
}

inline char* append(char* end, Label label) {
  std::memcpy(end, &label.bytes, sizeof label.bytes);
  return end + label.length;
}

inline char* append_run(char* end, Lane lane, Run run, const Label* rows, const Label* columns) {
  if (is_horizontal(run.gate)) {
    lane.for_each(Only{run.cars}, run.begin, run.end, [&, row = rows[run.line]](int column) {
      end = append(append(end, row), columns[column]);
    });
  } else {
    lane.for_each(Only{run.cars}, run.begin, run.end, [&, column = columns[run.line]](int row) {
      end = append(append(end, rows[row]), column);
    });
  }
  return end;
}

inline void write_order(const Gates& gates, const Clearing& clearing, Style style, Sink& output) {
  constexpr std::ptrdiff_t kBlock = 64 << 10;  // large enough to write, small enough to cache
  const Lot& lot = gates.lot();
  const std::vector<Label> rows = make_labels(lot.rows(), "(", style == Style::spaced ? ", " : ",");
  const std::vector<Label> columns = make_labels(lot.columns(), "", ")\n");
  std::vector<char> buffer(kBlock + 2 * sizeof(Label::bytes) * (rows.size() + columns.size()));
  char* end = buffer.data();
  for (const Run run : clearing.runs) {
    end = append_run(end, gates.lane({run.gate, run.line}), run, rows.data(), columns.data());
    while (end - buffer.data() >= kBlock) {
      output.write({buffer.data(), kBlock});
      end = std::copy(buffer.data() + kBlock, end, buffer.data());
    }
  }
  output.write({buffer.data(), static_cast<std::size_t>(end - buffer.data())});
}

inline Text describe_jam(const Lot& lot, const std::vector<Square>& jam) {
  std::string cycle;
  for (const Square car : jam) cycle += name_of(car) + " " + lot.letter_at(car) + " -> ";
  return say({"the lot cannot be emptied; each of these cars has the next in its way: {0}",
              "ο χώρος δεν μπορεί να αδειάσει· καθένα από αυτά τα αυτοκίνητα έχει το επόμενο "
              "στον δρόμο του: {0}"},
             cycle + name_of(jam.front()));
}

}  // namespace plegma::cars
