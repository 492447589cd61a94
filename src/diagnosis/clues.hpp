// What the detectors have seen, as plain data. `rank` decides which of it the student hears and in
// what order, and `finding_of` then puts it into words.
#pragma once

#include <set>
#include <variant>

#include "diagnosis/growth.hpp"
#include "languages/explanations/explanations.hpp"
#include "mutation/edit_search.hpp"

namespace plegma {

/// A fault that a check has caught in one run.
struct SeenFault {
  /// What a second build showed, in which the fault does no harm.
  enum class Cure { not_tried, passes, fails_otherwise, changes_nothing };

  Fault fault;
  std::optional<std::string> test{};  // of that run, unless its input has no name
  bool is_on_the_failure = false;     // that run's input is the failing one
  bool has_small_input = false;
  std::optional<std::string> wrong_without_it{};  // a test with a wrong answer and no fault
  Cure cure = Cure::not_tried;
};

/// Something wrong with what is printed, as opposed to what is worked out.
struct OutputMistake {
  enum class Kind {
    form,             // `advice` says how to write the same values
    surplus,          // `advice` says on which side of the answer something else stands
    wrong_words,      // `printed` stands where `expected` should
    label,            // `printed` is a prompt or a label, and all is right without it
    label_and_more,   // the same, beside a mistake of form
    needless_prints,  // all is right without the prints on `lines`
    // The checker has not accepted the outputs with these two put right.
    misspelling,
    prompt
  };

  Kind kind;
  int line = 0;
  int column = 0;
  std::string printed{};
  std::string expected{};
  Text advice{};
  std::set<int> lines{};
  std::optional<LineEdit> edit{};

  bool is_confirmed() const { return kind != Kind::misspelling && kind != Kind::prompt; }
  /// True if no logic could be behind it: the program prints something that no answer ever has.
  bool is_only_printing() const {
    return kind == Kind::label || kind == Kind::label_and_more || kind == Kind::needless_prints;
  }
};

/// The program answers exactly as one with this mistake does.
struct KnownBug {
  Text description;
};

/// Where the time of a program that is too slow goes.
struct TimeUse {
  enum class Kind { endless, clock_loop, branching, slow, reading, printing, flushing };
  /// What stands on its line.
  enum class Code { loop, recursion, statement };

  Kind kind;
  int line = 0;
  Code code = Code::loop;
  long percent = 0;  // of the time
  std::optional<Growth> growth{};
  std::string dimension{};  // that the growth is in, such as "N"
};

/// What takes the memory of a program.
struct MemoryUse {
  enum class Kind {
    allocation,   // as the program runs
    fixed_array,  // that it declares
    untouched,    // the same, but unused here, so that only a stricter judge would count it
    uncompilable
  };

  Kind kind;
  LargeArray block;
  std::int64_t total_bytes = 0;  // of all the fixed arrays
  bool has_small_input = false;
};

/// One of the edits of a fix: the first, or the second that completes a partial one.
struct SuggestedEdit {
  Fix fix;
  bool is_second = false;

  const Edit& edit() const { return is_second && fix.second ? *fix.second : fix.edit; }
};

/// Why a real judge would refuse the program.
struct Objection {
  Explanation explanation;
};

struct CompileError {
  Explanation explanation;
};

/// The program does not do its part for the jury's code: the grader's, or the interactor's.
struct Breach {
  std::string_view code;
  Explanation explanation;
};

using Clue = std::variant<SeenFault, OutputMistake, KnownBug, TimeUse, MemoryUse, SuggestedEdit,
                          ReadingMistake, Warning, Objection, CompileError, Breach>;

/// By detector.
struct Clues {
  std::optional<Verdict> verdict{};  // of the failure; nothing if the program has passed
  std::optional<Breach> breach{};
  std::optional<ReadingMistake> reading{};
  std::optional<Warning> greek_letter{};
  std::vector<SeenFault> faults{};  // of one run, in the order in which they happened
  std::vector<TimeUse> time{};
  std::optional<Clue> memory{};  // a MemoryUse, or a SeenFault of recursion
  std::optional<KnownBug> known_bug{};
  std::vector<OutputMistake> output{};
  std::optional<Fix> fix{};
  std::vector<Warning> warnings{};
  std::vector<Clue> objections{};  // each an Objection or a MemoryUse
};

/// A checked build fills unset values with a pattern that makes a huge number or a wild address. So
/// a fault of these kinds may be only the effect of an unset value, or of an overflow.
bool may_come_from_garbage(const Fault& fault);

/// Whether, on a small failing input, a function ran off its end or a recursion never stopped.
bool is_runaway(const SeenFault& seen);

}  // namespace plegma
