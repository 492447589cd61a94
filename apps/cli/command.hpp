// A command described as data, from which parsing, help, the man page and completion all work.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "util/message.hpp"

namespace plegma::cli {

enum class Exit {
  done = 0,
  no = 1,        // wrong answer, illegal input, less than full score, counterexample, jam
  unusable = 2,  // the call or its input cannot be used, or the result cannot be written
  gave_up = 3,   // a budget ran out, the jury's answer is wrong, or an internal failure
};

struct Operand {
  enum class Count { one, optional, any };

  std::string_view name;
  Count count = Count::one;
};

struct Option {
  const char* name;
  std::string_view value;  // as the help shows it; empty for a flag
  Phrase help;
};

class CommandLine;
class Console;

struct Command {
  std::string_view name;
  std::span<const Operand> operands;  // those that must be given come first, and any number last
  Phrase summary;
  Phrase details;
  std::span<const Option> options;
  std::string_view example;
  Exit (*run)(const CommandLine& line, Console& console);
};

std::span<const Command* const> all_commands();

/// "plegma solve PROBLEM [INPUT]"
std::string usage_of(const Command& command);

}  // namespace plegma::cli
