#include "platform/arguments.hpp"

#include <getopt.h>

namespace plegma {

std::vector<Argument> sort_arguments(std::span<char*> arguments,
                                     std::span<const KnownOption> known) {
  using Kind = Argument::Kind;
  std::vector<option> table;
  for (const auto& [name, takes_value] : known)
    table.push_back({name, takes_value ? required_argument : no_argument, nullptr, 0});
  table.push_back({});

  std::vector<Argument> sorted;
  const int count = static_cast<int>(arguments.size());
  for (;;) {
    const std::string_view word = optind < count ? arguments[optind] : "";
    int index = 0;
    // '-' keeps operands in order; ':' silences getopt, and tells a missing value from a bad name.
    const int kind = getopt_long(count, arguments.data(), "-:h", table.data(), &index);
    if (kind == -1) break;
    if (kind == 1) {
      sorted.push_back({Kind::operand, optarg});
    } else if (kind == 'h') {
      sorted.push_back({Kind::option, "help"});
    } else if (kind == 0 && word.substr(2, word.find('=') - 2) == table[index].name) {
      sorted.push_back({Kind::option, table[index].name, optarg != nullptr ? optarg : ""});
    } else {
      sorted.push_back({kind == ':' ? Kind::lacks_value : Kind::unknown, word});
    }
  }
  for (int at = optind; at < count; ++at) sorted.push_back({Kind::operand, arguments[at]});
  return sorted;
}

}  // namespace plegma
