// Where `stress` gets its new inputs and their answers from, when the problem lacks either.
#pragma once

#include "cli/run_options.hpp"
#include "jury/shaped_problem.hpp"

namespace plegma::cli {

constexpr Option kAgainst{
    "against",
    "PROGRAM",
    {"take the right answers from this program, such as a brute force",
     "παίρνει τις σωστές απαντήσεις από αυτό το πρόγραμμα, π.χ. μια εξαντλητική λύση"}};

class StressInputs {
 public:
  /// Says what it assumes. Under --against it also writes a generator for the student to edit, and
  /// throws Error if there is no way to make inputs.
  StressInputs(NamedProblem& named, const CommandLine& line, Console& console);

  const Problem& problem() const { return shaped_ ? *shaped_ : named_.get(); }

  /// Nothing unless the inputs are guessed.
  std::optional<Text> shape() const;

  /// "edit p/generator.py", or "add" it.
  const Text& remedy() const { return remedy_; }

 private:
  void guess_inputs(bool writes_script);
  bool write_script(const std::string& text);

  NamedProblem& named_;
  Console& console_;
  std::optional<ShapedProblem> shaped_;
  Text remedy_;
};

}  // namespace plegma::cli
