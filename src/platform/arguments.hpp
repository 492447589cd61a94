// Sorts a program's arguments with getopt_long. Larger parsers build their tables before `main` and
// report only in English; start-up is most of a Bingo run, and errors must also come in Greek.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace plegma {

struct KnownOption {
  const char* name;
  bool takes_value;
};

struct Argument {
  /// An abbreviation is unknown too: a new option would change its meaning.
  enum class Kind { operand, option, lacks_value, unknown };

  Kind kind;
  std::string_view word;  // an option's name; else the argument as it was written
  std::string_view value{};
};

/// `arguments` is `argv`, with the program's name first. -h is the option "help".
std::vector<Argument> sort_arguments(std::span<char*> arguments,
                                     std::span<const KnownOption> known);

}  // namespace plegma
