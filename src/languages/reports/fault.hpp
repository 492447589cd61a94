// A fault that a tool saw in a running program, in terms that belong to no one language.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "languages/reports/stack.hpp"

namespace plegma {

struct Fault {
  enum class Kind {
    index,         // outside an array; `index` and `size` if the tool gives them
    overrun,       // outside a block of memory, with no index to tell
    empty,         // an element of an empty container
    past_end,      // an iterator at end()
    before_start,  // an iterator that is moved back from begin()
    null,          // a pointer, a reference or None
    dangling,      // freed, out of scope, or invalidated
    wild,          // any other address that is not the program's
    unset,         // `origin` is the function or the allocation that the value came from
    overflow,      // `detail` is the operation, and `name` the type
    shift,         // by `index` bits, in a type of `size` bits
    division,      // by zero
    no_return,     // `origin`, if known, is where the missing value was used
    comparator,    // that puts an element before itself
    assertion,     // the program's own
    exception,     // `name` is its type, and `detail` its message
    aborted,       // in any other way; `detail` is the library's rule that was broken, if one was
    recursion,     // `size`, if known, is the interpreter's limit
    memory         // `name` and `size` are those of the largest variable, if known
  };

  Kind kind;
  int line = 0;    // in the student's file; 0 if it is not known
  int column = 0;  // in bytes, from 1
  int origin = 0;  // a line
  std::string name{};
  std::string detail{};
  std::optional<std::int64_t> index{};
  std::optional<std::int64_t> size{};
  bool is_on_heap = false;     // of an unset value
  bool is_in_array = false;    // the same
  bool is_in_reading = false;  // of an exception: the library for input threw it

  /// The checks take more stack and memory, and the library's debug mode has rules that right
  /// programs break. Any other fault is one in the real build too.
  bool is_undefined_behaviour() const {
    return kind != Kind::recursion && kind != Kind::memory && kind != Kind::aborted;
  }

  /// `stack` has the student's own lines, innermost first.
  void take_line(const std::vector<int>& stack) {
    const int innermost = stack.empty() ? 0 : stack.front();
    line = kind == Kind::recursion ? repeated_line(stack) : innermost;
  }
};

/// Each takes the standard error of a run, which the program itself may have written to, and the
/// name under which its source was compiled.
std::optional<Fault> read_valgrind_report(std::string_view errors, std::string_view source_name);
std::optional<Fault> read_python_report(std::string_view errors, std::string_view source_name);
std::optional<Fault> read_java_report(std::string_view errors, std::string_view source_name);
std::optional<Fault> read_pascal_report(std::string_view errors, std::string_view source_name);

/// The same for a checked build of C or C++: its first overflow, and the fault that stopped it.
std::vector<Fault> read_sanitizer_reports(std::string_view errors, std::string_view source_name);

}  // namespace plegma
