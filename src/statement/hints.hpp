// The steps from a first idea to full marks, from a problem's hints.en.md or hints.el.md.
// docs/own-problems.md describes those files.
#pragma once

#include <optional>
#include <vector>

#include "model/problem.hpp"
#include "statement/document.hpp"

namespace plegma {

struct Hint {
  int subtask;     // the one that it leads to, from 1
  Nodes question;  // with its example
  Nodes answer;
};

/// In English if there are no Greek ones. Empty if the problem has none.
std::vector<Hint> hints_of(const Problem& problem, Language language);

/// `number` counts from 1.
Text hint_title(const Description& about, const std::vector<Hint>& hints, std::size_t number);

constexpr Phrase kHintAnswer{"The answer, once you have tried on paper",
                             "Η απάντηση, αφού πρώτα δοκιμάσεις στο χαρτί"};

/// The number, from 1, of the first hint for this subtask or a later one.
std::optional<int> first_hint_for(const Problem& problem, int subtask);

}  // namespace plegma
