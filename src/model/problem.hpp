// All that the tools know of a problem. Only bytes cross this interface.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/assumptions.hpp"
#include "model/by_hand.hpp"
#include "model/candidates.hpp"
#include "model/checker.hpp"
#include "model/generator.hpp"
#include "model/replay.hpp"
#include "model/source_file.hpp"

namespace plegma {

class Referee;  // judge/referee.hpp

struct Resources {
  double seconds;
  int memory_mb;
  int output_mb;
};

struct Subtask {
  double points;
  Text condition;  // empty for one that is the whole problem
};

/// Those that a program uses in place of the standard streams.
struct IoFiles {
  std::optional<std::string> input{};
  std::optional<std::string> output{};
  /// By the problem, and then a missing name stands for the standard stream. Otherwise they are
  /// only what a program was seen to use, and the input is on standard input too.
  bool is_required = false;

  bool has_any() const { return input || output; }
};

/// A problem that has no Greek gives its texts with Text::verbatim.
struct Description {
  std::string id;
  Text title;
  Text origin;
  Resources resources;
  std::vector<std::string> styles;  // the first is the default; most problems have none
  std::vector<Subtask> subtasks;    // never empty
  std::vector<Text> limits;
  Text credit{};  // the statement's last sentence, if any
  IoFiles files{};
  bool has_only_samples = false;  // or those, and a few tests of a student's own
  bool compares_outputs = true;   // otherwise a run that ends well is neither right nor wrong
  Assumed assumed{};
  bool is_interactive = false;  // a program talks to the jury's, which alone sees the input
  int most_passes = 1;          // runs of a program on one test
  std::vector<std::string> sample_dialogues{};  // with `<` before the jury's lines, and `>` else
  std::vector<GraderFiles> graders{};           // some, if it asks for a function

  std::string_view default_style() const {
    return styles.empty() ? std::string_view() : styles.front();
  }
  bool has_subtasks() const { return !subtasks.front().condition.empty(); }
  /// Those that a table of scores has columns for.
  std::size_t shown_subtasks() const { return has_subtasks() ? subtasks.size() : 0; }

  double max_score() const {
    double total = 0;
    for (const Subtask& subtask : subtasks) total += subtask.points;
    return total;
  }
};

/// The quantity that makes a test large, and a test of the same kind at any other value of it.
struct Scale {
  Dimension dimension;
  std::uint64_t value;
  std::function<std::string(std::uint64_t value)> make_input;
};

inline Scale scale_of(const LargeInput& input, std::uint64_t seed) {
  return {input.dimension, input.value,
          [input, seed](std::uint64_t value) { return generate_input(input, seed, value); }};
}

/// What a program loses by failing a test. Subtasks count from 1.
struct TestScoring {
  std::vector<int> needed_by{};  // all of each of these subtasks
  int shares_in = 0;             // and of this one, an equal part with the others that share in it
  std::vector<int> gates{};      // those of the first that a partly right output does not harm
};

/// What a test's own checker makes of an output.
struct CheckResult {
  std::optional<Text> reason{};  // why it is not wholly right
  double credit = 0;             // and then, the part of the test's points that it still earns
  bool checker_crashed = false;
  bool is_partly_right = false;  // it was accepted, but for less than the test's points
};

using TestChecker = std::function<CheckResult(Source& output)>;

inline TestChecker all_or_nothing(Checker checker) {
  return [checker = std::move(checker)](Source& output) { return CheckResult{checker(output)}; };
}

/// A sample as a statement shows it.
struct ShownSample {
  std::string input;
  std::string output;
};

/// What comes with a test that is kept in files. Two of those may have the same input, and yet not
/// be judged alike.
struct StoredTest {
  TestScoring scoring;
  std::function<std::string()> answer;
  std::function<TestChecker()> checker;
  /// For a folder's test: its files, and why its input is illegal in one of its own subtasks.
  std::optional<std::string> input_file{};
  std::optional<std::string> answer_file{};  // if there is none, the solution gives the answer
  std::function<std::optional<Text>()> objection{};

  bool lacks_answer_file() const { return input_file && !answer_file; }
};

struct TestCase {
  std::string name;
  bool is_sample;                           // shown in the statement
  std::function<std::string()> make_input;  // on demand, as some are large
  bool is_small = true;                     // even a slow method is quick on it
  std::optional<Scale> scale{};
  std::optional<StoredTest> stored{};    // without it, all of that is worked out from the input
  std::function<ShownSample()> shown{};  // of a stored sample
  bool is_own = false;                   // a student has added it
  bool has_secret_files = false;         // a sample that has other files for showing
};

/// The input that a program answers if it has a common misunderstanding.
struct Misreading {
  Text advice;
  std::function<std::string(std::string_view input)> apply;
};

struct Picture {
  std::string name;  // for an export: any system takes it, and no other picture has it
  std::string media_type;
  std::string bytes;
};

/// Those that a coach's problem may lack.
enum class Part { tests, solution, validator, generator, checker, statement, hints, editorial };

/// Empty if the answer was written. Otherwise why there is none, and nothing was written.
using NoAnswer = std::optional<Text>;

/// Its functions may be called from several threads at once. An empty style means the default.
/// What a program has printed for an input.
struct Printed {
  const std::string* input;
  std::string output;
};

class Problem {
 public:
  explicit Problem(Description description) : description_(std::move(description)) {}
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  virtual ~Problem() = default;

  const Description& description() const { return description_; }

  virtual NoAnswer solve(Source& input, Sink& output, std::string_view style,
                         Budget& budget) const = 0;

  /// The subtasks, from 1, that a legal input belongs to. Throws InputError at the first violation.
  virtual std::vector<int> validate(Source& input) const = 0;

  virtual Checker checker(Source& input, Budget& budget) const = 0;

  /// The samples, then the rest, smallest subtask first.
  virtual std::vector<TestCase> tests(std::string_view style) const = 0;

  // The rest is optional.

  /// If the part is missing: that it is, and which file to add.
  virtual std::optional<Text> lack_of(Part /*part*/) const { return std::nullopt; }

  /// Whether the part is a file or a program of the problem's author, and not Plegma's own code.
  /// Each use of such a program takes as long as a run of a student's does.
  virtual bool is_external(Part /*part*/) const { return false; }

  /// Null unless a jury's program takes part in each run, and gives its verdict. Then `solve` and
  /// `checker` throw Error.
  virtual const Referee* referee() const { return nullptr; }

  /// False if a new input can be judged without one.
  virtual bool needs_solution() const { return true; }

  /// The answer that is kept with a test, if the input is that test's.
  virtual std::optional<std::string> stored_answer(std::string_view /*input*/) const {
    return std::nullopt;
  }

  /// False if nothing can tell a right output for it from a wrong one.
  virtual bool can_judge(std::string_view /*input*/) const { return true; }

  /// For many small inputs at once: false unless the input is legal and the output surely right.
  virtual std::vector<bool> sift(std::span<const Printed> attempts,
                                 const std::function<bool()>& is_cancelled) const;

  /// Whether its author has said which inputs are legal. A guess at that does not count.
  virtual bool has_validator() const { return !lack_of(Part::validator); }

  /// Like `validate`, but it may stop at the first subtask that fits.
  virtual bool is_legal(std::string_view input) const;

  /// Its own files, such as "statement.en.md" and "solutions/textbook.cpp", in order of path.
  virtual std::vector<std::string> file_paths() const { return {}; }
  virtual std::optional<std::string> file(std::string_view /*path*/) const { return std::nullopt; }

  /// One that a text such as "statement" shows. Nothing if no page can show its kind. Throws Error
  /// if it is not there.
  virtual std::optional<Picture> picture(std::string_view /*text*/,
                                         const std::string& /*address*/) const {
    return std::nullopt;
  }

  virtual std::optional<Generator> generator() const { return std::nullopt; }

  /// The same input, cleanly formatted in a style.
  virtual std::string normalize(std::string_view input, std::string_view /*style*/) const {
    return std::string(input);
  }

  /// The boldest steps come first.
  virtual std::vector<Candidate> simpler_inputs(std::string_view /*input*/,
                                                std::string_view /*style*/) const {
    return {};
  }

  /// Where a wrong output first goes wrong, as an offset into it. Only a problem with several right
  /// answers needs to say: for the others it is the first difference from the answer.
  virtual std::optional<std::size_t> locate_mistake(std::string_view /*input*/,
                                                    std::string_view /*output*/) const {
    return std::nullopt;
  }

  virtual std::vector<Misreading> misreadings() const { return {}; }

  /// How many of its hints, from the first, the source of a right program plainly follows already.
  /// A program that is not too slow is too large.
  virtual int hints_followed_by(std::string_view /*source*/, bool /*is_too_slow*/) const {
    return 0;
  }

  /// `output`, if not null, is an answer to judge.
  virtual std::optional<replay::Replay> explain(Source& /*input*/, Source* /*output*/,
                                                Budget& /*budget*/) const {
    return std::nullopt;
  }

  /// For playing and editing in a browser.
  virtual std::optional<by_hand::Rules> hand_rules() const { return std::nullopt; }

 private:
  Description description_;
};

/// What it lacks for telling a right output on a new input; nothing if it lacks nothing.
std::optional<Text> why_no_answers(const Problem& problem);

/// What it lacks for making an input simpler, and for judging new inputs; nothing if it lacks
/// nothing. An input on which a program crashes can be made simpler with no answer.
std::optional<Text> why_no_shrinking(const Problem& problem, bool needs_answers = true);
std::optional<Text> why_no_generating(const Problem& problem);

/// Nothing if its tests can give a score.
std::optional<Text> why_no_score(const Problem& problem);

/// Those of its limits that are only defaults.
std::vector<Assumption> assumed_limits(const Description& about);

/// Whether its generator is a guess that no validator checks.
bool may_generate_illegal_inputs(const Problem& problem);

/// These throw Error if the problem lacks the part.
void require_part(const Problem& problem, Part part);
Generator generator_of(const Problem& problem);
std::string file_of(const Problem& problem, std::string_view path);

/// Those of its files' paths that begin and end so.
std::vector<std::string> paths_matching(const Problem& problem, std::string_view prefix,
                                        std::string_view suffix);

}  // namespace plegma
