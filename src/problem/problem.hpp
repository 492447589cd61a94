// All that the tools know of a problem. Only bytes cross this interface.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "problem/candidates.hpp"
#include "problem/checker.hpp"
#include "problem/generator.hpp"
#include "problem/trace.hpp"

namespace plegma {

struct Resources {
  double seconds;
  int memory_mb;
  int output_mb;
};

struct Subtask {
  int points;
  Text condition;
};

/// A problem that has no Greek gives its texts with Text::verbatim.
struct Description {
  std::string id;
  Text title;
  Text origin;
  Resources resources;
  std::vector<std::string> styles;  // the first is the default; most problems have none
  std::vector<Subtask> subtasks;    // the last holds every legal input
  std::vector<Text> limits;

  std::string_view default_style() const {
    return styles.empty() ? std::string_view() : styles.front();
  }
  int max_score() const {
    int total = 0;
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

struct TestCase {
  std::string name;
  bool is_sample;                           // shown, but worth no points
  std::function<std::string()> make_input;  // on demand, as some are large
  bool is_small = true;                     // even a slow method is quick on it
  std::optional<Scale> scale{};
};

/// Empty if the answer was written. Otherwise why there is none, and nothing was written.
using NoAnswer = std::optional<Text>;

/// Its functions may be called from several threads at once. An empty style means the default.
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

  /// Its own files, such as "statement.en.md" and "solutions/textbook.cpp", in order of path.
  virtual std::vector<std::string> file_paths() const { return {}; }
  virtual std::optional<std::string> file(std::string_view /*path*/) const { return std::nullopt; }

  virtual std::optional<Generator> generator() const { return std::nullopt; }

  /// The same input, cleanly spelled in a style.
  virtual std::string respell(std::string_view input, std::string_view /*style*/) const {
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

  /// `output`, if not null, is an answer to judge.
  virtual std::optional<trace::Trace> explain(Source& /*input*/, Source* /*output*/,
                                              Budget& /*budget*/) const {
    return std::nullopt;
  }

 private:
  Description description_;
};

/// These throw Error if the problem lacks the part.
Generator generator_of(const Problem& problem);
std::string file_of(const Problem& problem, std::string_view path);

/// Those of its files' paths that begin and end so.
std::vector<std::string> paths_matching(const Problem& problem, std::string_view prefix,
                                        std::string_view suffix);

}  // namespace plegma
