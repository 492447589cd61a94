#include "languages/reports/samples.hpp"

#include <algorithm>
#include <set>

#include "languages/reports/stack.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

std::optional<std::int64_t> address_of(std::string_view word) {
  return word.starts_with("0x") ? leading_number(word.substr(2), 16) : std::nullopt;
}

/// The program is killed as it writes, so its last line may be cut short.
std::vector<std::string_view> whole_lines(std::string_view samples) {
  return split(samples.substr(0, samples.rfind('\n') + 1), '\n');
}

}  // namespace

std::string addresses_in(std::string_view samples) {
  std::set<std::string_view> seen;
  std::string addresses;
  for (const std::string_view sample : whole_lines(samples)) {
    for (const std::string_view word : split(sample, ' ')) {
      if (address_of(word) && seen.insert(word).second) addresses.append(word).append("\n");
    }
  }
  return addresses;
}

LinesByAddress read_line_table(std::string_view output, std::string_view source_name) {
  LinesByAddress table;
  std::int64_t address = 0;
  for (const std::string_view entry : split(output, '\n')) {
    address = address_of(entry).value_or(address);
    if (const int line = own_line_in(entry, source_name)) table[address].push_back(line);
  }
  return table;
}

std::vector<Sample> read_samples(std::string_view samples, const LinesByAddress& table) {
  constexpr std::int64_t kMostBytes = std::int64_t{1} << 40;  // so that no sum overflows
  std::vector<Sample> read;
  for (const std::string_view line : whole_lines(samples)) {
    const std::vector<std::string_view> words = split(line, ' ');
    if (words.size() < 3) continue;
    Sample sample{Sample::Kind::time,
                  std::clamp<std::int64_t>(leading_number(words[1]).value_or(0), 0, kMostBytes),
                  {}};
    if (words[0] == "heap") sample.kind = Sample::Kind::heap;
    if (words[0] == "stack") sample.kind = Sample::Kind::stack;
    for (std::size_t at = 2; at < words.size(); ++at) {
      const auto known = table.find(address_of(words[at]).value_or(-1));
      if (known != table.end())
        sample.lines.insert(sample.lines.end(), known->second.begin(), known->second.end());
      if (const int own = place_number(words[at])) sample.lines.push_back(own);
    }
    if (!sample.lines.empty()) read.push_back(std::move(sample));
  }
  return read;
}

}  // namespace plegma
