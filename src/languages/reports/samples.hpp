// Reads what the probes in probes/ write while a program runs. Each line is one sample:
//
//   time   1 if it was inside a library, else 0     and then the stack, innermost first:
//   heap   the bytes by which it passed its peak      lines, or addresses that start with 0x
//   stack  the same
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace plegma {

struct Sample {
  enum class Kind { time, heap, stack };

  Kind kind;
  std::int64_t value;
  std::vector<int> lines;  // the student's own, innermost first
};

/// An address stands for several lines where functions were inlined.
using LinesByAddress = std::map<std::int64_t, std::vector<int>>;

/// Each once, and one to a line, as addr2line takes them.
std::string addresses_in(std::string_view samples);

/// From `addr2line -a -i`.
LinesByAddress read_line_table(std::string_view output, std::string_view source_name);

/// Those with no line of the student's are left out.
std::vector<Sample> read_samples(std::string_view samples, const LinesByAddress& table);

}  // namespace plegma
