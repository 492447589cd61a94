// What a problem's checker takes and gives.
#pragma once

#include <functional>
#include <optional>

#include "model/budget.hpp"
#include "util/stream.hpp"

namespace plegma {

/// Judges outputs for one input: why an output is wrong, or nothing if it is right.
/// Throws Error if the input turns out to have no answer.
using Checker = std::function<std::optional<Text>(Source& output)>;
using MakeChecker = Checker (*)(Source& input, Budget& budget);

template <class Mistake>
std::optional<Text> reason_of(const std::optional<Mistake>& mistake) {
  return mistake ? std::optional(mistake->reason) : std::nullopt;
}

inline Text verdict_of(const std::optional<Text>& reason) {
  return reason ? say({"wrong answer: {0}", "λάθος απάντηση: {0}"}, *reason)
                : say({"accepted", "σωστή απάντηση"});
}

/// A checker needs no answer from the jury. One that is given is only itself put to the test.
inline void require_right_answer(const Checker& checker, Source& jury_answer) {
  if (const std::optional<Text> reason = checker(jury_answer)) {
    throw JuryFailure(say({"jury failure: the given answer is itself wrong: {0}",
                           "σφάλμα της επιτροπής: η απάντηση που δόθηκε ως σωστή είναι λάθος: {0}"},
                          *reason));
  }
}

}  // namespace plegma
