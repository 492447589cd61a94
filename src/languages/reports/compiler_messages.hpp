// Reads the errors and warnings of GCC, javac, Python and Free Pascal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plegma {

struct CompilerMessage {
  bool is_error;
  int line;          // the student's own that led to it; 0 if there is none
  int column;        // 0 if the message is about another file
  std::string text;  // with plain quotes
  std::string rest;  // the lines that follow it, up to the next message
};

std::vector<CompilerMessage> read_compiler_messages(std::string_view output,
                                                    std::string_view source_name);

}  // namespace plegma
