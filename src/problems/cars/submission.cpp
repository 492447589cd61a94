// Reads a lot, with or without spaces between its cells, and prints an order of pushes.
#include <array>
#include <cstdio>
#include <string_view>
#include <utility>
#include <vector>

#include "util/core/plain_input.hpp"
#include "problems/cars/algorithm/clearing.hpp"
#include "problems/cars/algorithm/order_text.hpp"
#include "problems/cars/algorithm/row_text.hpp"

using namespace plegma;
using namespace plegma::cars;

/// "spaced" prints (4, 3), and "compact" prints (4,3).
constexpr std::string_view kAnswerStyle = "spaced";

/// False if the input has no such rows.
static bool read_rows(Lot& lot) {
  const int room = 2 * lot.columns() + 1;
  std::vector<char> line(room + kRowPadding);
  for (int row = 0; row < lot.rows(); ++row) {
    std::ungetc(read_visible_byte(), stdin);
    if (std::fgets(line.data(), room, stdin) == nullptr) return false;
    const std::string_view text(line.data());
    if (!store_row(text.substr(0, text.find_last_not_of(" \r\n") + 1), row, lot)) return false;
  }
  return true;
}

int main() {
  // Large reads, and no second buffer to cut up the large writes.
  static std::array<char, 1 << 16> input_buffer;
  std::setvbuf(stdin, input_buffer.data(), _IOFBF, input_buffer.size());
  std::setvbuf(stdout, nullptr, _IONBF, 0);

  const auto rows = static_cast<int>(read_number());
  const auto columns = static_cast<int>(read_number());
  Lot lot(rows, columns);
  if (!read_rows(lot)) return 2;

  Gates gates(std::move(lot));
  const Clearing clearing = clear(gates);
  if (!clearing.jam.empty()) return 1;  // the contest's lots never jam
  write_order(gates, clearing.runs, style_named(kAnswerStyle),
              [](std::string_view block) { std::fwrite(block.data(), 1, block.size(), stdout); });
}
