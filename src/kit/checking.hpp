// What every problem's `validate` and `make_checker` functions take and give.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "kit/budget.hpp"
#include "kit/stream.hpp"

namespace plegma {

/// The subtasks, from 1, that a legal input belongs to. Throws InputError at the first violation.
using ValidateFunction = std::vector<int> (*)(Source& input);

/// Judges outputs for one input: why an output is wrong, or nothing if it is right.
/// Throws Error if the input turns out to have no answer.
using Checker = std::function<std::optional<Text>(Source& output)>;
using MakeChecker = Checker (*)(Source& input, Budget& budget);

template <class Mistake>
std::optional<Text> reason_of(const std::optional<Mistake>& mistake) {
  return mistake ? std::optional(mistake->reason) : std::nullopt;
}

constexpr Phrase kWrongJuryAnswer{
    "jury failure: the given answer is itself wrong: {0}",
    "σφάλμα της επιτροπής: η απάντηση που δόθηκε ως σωστή είναι λάθος: {0}"};

struct Verdict {
  enum class Kind { accepted, wrong, jury_failure };
  Kind kind;
  Text message;
};

/// The checker needs no `jury_answer`. One that is given is only itself put to the test.
inline Verdict judge_output(const Checker& checker, Source& output, Source* jury_answer) {
  if (const auto reason = jury_answer != nullptr ? checker(*jury_answer) : std::nullopt) {
    return {Verdict::Kind::jury_failure, say(kWrongJuryAnswer, *reason)};
  }
  if (const auto reason = checker(output)) {
    return {Verdict::Kind::wrong, say({"wrong answer: {0}", "λάθος απάντηση: {0}"}, *reason)};
  }
  return {Verdict::Kind::accepted, say({"accepted", "σωστή απάντηση"})};
}

}  // namespace plegma
