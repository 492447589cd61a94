// Writes an order of pushes. No number is formatted twice: a line is two copies from tables.
#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "problems/cars/algorithm/runs.hpp"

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
    lane.for_each(Only{run.cars}, run.begin, run.end, [&, row = rows[run.line]](auto column) {
      end = append(append(end, row), columns[column]);
    });
  } else {
    lane.for_each(Only{run.cars}, run.begin, run.end, [&, column = columns[run.line]](auto row) {
      end = append(append(end, rows[row]), column);
    });
  }
  return end;
}

/// Calls write(std::string_view) with one block of the answer after another.
template <class Write>
void write_order(const Gates& gates, const Runs& runs, Style style, Write write) {
  constexpr std::ptrdiff_t kBlock = 64 << 10;  // large enough to write, small enough to cache
  const Lot& lot = gates.lot();
  const std::vector<Label> rows = make_labels(lot.rows(), "(", style == Style::spaced ? ", " : ",");
  const std::vector<Label> columns = make_labels(lot.columns(), "", ")\n");
  std::vector<char> buffer(kBlock + 2 * sizeof(Label::bytes) * (rows.size() + columns.size()));
  char* end = buffer.data();
  for (const Run run : runs) {
    end = append_run(end, gates.lane({run.gate, run.line}), run, rows.data(), columns.data());
    while (end - buffer.data() >= kBlock) {
      write(std::string_view(buffer.data(), kBlock));
      end = std::copy(buffer.data() + kBlock, end, buffer.data());
    }
  }
  write(std::string_view(buffer.data(), end - buffer.data()));
}

}  // namespace plegma::cars
