// What a program did on one input, step by step. docs/tracing.md describes it for users.
#pragma once

#include <cstdint>
#include <optional>

#include "tracing/value.hpp"

namespace plegma {

/// So many steps are kept from the start of a run, and so many before the place that matters most.
constexpr std::int64_t kStepsKept = 1'000;

/// In a recursion, each depth has one of its own.
struct TracedVariable {
  std::string name;
  int depth;           // of its call, from 1; 0 for a global
  int first_line = 0;  // of its scope, if that is known
  int last_line = INT32_MAX;
};

struct Change {
  std::size_t variable;
  std::vector<std::string> path;  // from the variable to the part that changed
  std::string name;               // such as "a[1]"
  Value value;
  bool is_made = true;  // by this step, as a global's first value is not
  /// The same, and false too if another of the step's changes replaces it, or is the same one under
  /// a parameter's name.
  bool is_shown = is_made;
};

struct Step {
  enum class Kind {
    statement,
    round,  // a loop starts a round, or finds that it is over
    call,   // a function starts
    resume  // its caller goes on
  };

  Kind kind;
  int line;
  int depth;                 // of calls
  std::int64_t skipped = 0;  // the steps just before it that were left out
  std::vector<Change> changes{};
  std::string input{};         // what it read
  std::string output{};        // what it printed
  std::size_t input_end = 0;   // the bytes that have been read when it ends
  std::size_t output_end = 0;  // and printed
  bool has_failed_read = false;

  bool shows_something() const;
};

struct Trace {
  /// Whether the traced run printed what the plain one did, and ended as it did.
  enum class Agreement { same, different, unknown };

  std::vector<TracedVariable> variables;
  std::vector<Step> steps;
  bool lacks_the_end = false;               // there were more steps after the last of these
  std::optional<std::size_t> wrong_step{};  // which printed the first wrong output
  std::optional<std::size_t> input_end{};   // the bytes read in all, if the run ended by itself
  Agreement agreement = Agreement::unknown;

  bool is_cut() const;
};

}  // namespace plegma
