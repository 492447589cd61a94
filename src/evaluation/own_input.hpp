// An input that a student wrote, made fit for their program.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/problem.hpp"

namespace plegma {

class OwnInput {
 public:
  /// Takes any formatting that `solve` does. Throws Error if it is malformed or has no answer.
  /// A problem with no solution takes any text.
  OwnInput(const Problem& problem, Source& source);

  const std::string& name() const { return name_; }

  /// Cleanly formatted, as a judge would give it. With no style, in the one that it was written in.
  std::string normalized(std::optional<std::string_view> style) const;

  /// If so, a program that fails on it may still be right.
  bool is_past_the_contests_limits() const;

 private:
  const Problem& problem_;
  std::string name_;
  std::string text_;
};

}  // namespace plegma
